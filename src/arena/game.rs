//! What the arena needs to know of a game. A new game is a [`Referee`], a variant of [`Game`] and an arm in `Game::kit`.

use super::{driver, record, BotSpec, Outcome, PacmanReferee, PlayOptions, Record, Reply, TronReferee};
use crate::common::{Parameter, Settings};
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Named numbers, in the order to show them. The names are keys in stored results.
pub(crate) type Counts = Vec<(&'static str, u32)>;

/// One game in progress. In a turn, each player that is still playing gets its input and replies; then the turn ends.
pub(crate) trait Referee: Sized {
    const NAME: &'static str;
    const PLAYERS: RangeInclusive<usize>;
    /// The leagues count from 1, and the last is the default; 0 for a game without any.
    const LEAGUES: u8;
    const TURN_LIMIT: Duration;
    /// The least time that the first turn gets, whatever the limit of the others.
    const FIRST_TURN_LIMIT: Duration;

    /// One of our own bots, run in process.
    type Bot;

    /// The names of the built-in bots, each with its parameters.
    fn strategies() -> Vec<(&'static str, Vec<Parameter>)>;
    /// Reads a built-in bot's text, such as `search:ms=10`, into its name and settings.
    fn parse_strategy(text: &str) -> Result<(&'static str, Settings), String>;

    fn new(setup: &Setup) -> Self;
    /// Builds a bot from what `parse_strategy` returned.
    fn new_bot(&self, player: usize, strategy: &str, settings: &Settings) -> Self::Bot;
    /// Gives a built-in bot the player's observation, and nothing else, and returns its answer line.
    fn ask(&self, player: usize, bot: &mut Self::Bot) -> String;
    /// The lines that a player is sent in this turn, each with its line break. Other players' answers do not change it.
    fn input(&self, player: usize) -> String;

    /// Whether a player is to be asked in this turn. Nobody is once the game is over.
    fn is_playing(&self, player: usize) -> bool;
    /// Takes a player's answer. An error is the cause of an illegal one, and `put_out` follows.
    fn take_answer(&mut self, player: usize, answer: &str) -> Result<(), String>;
    /// Notes that a player was at fault in this turn.
    fn put_out(&mut self, player: usize);
    /// Carries out the answers.
    fn end_turn(&mut self);

    /// A score for each player; the higher wins.
    fn scores(&self) -> Vec<u32>;
    /// What a player did, for telling wins from losses: `deaths`, `kills` and the like.
    fn stats(&self, player: usize) -> Counts;
    /// What the seed decided, for grouping games: `pacs`, `width` and the like.
    fn facts(&self) -> Counts;
    /// The board as lines of text, with a legend.
    fn draw(&self) -> String;

    /// Takes an answer or the lack of one, and puts out a player at fault. An error is the cause of an illegal answer.
    fn take_reply(&mut self, player: usize, answer: Option<&str>) -> Result<(), String> {
        let taken = answer.map_or(Ok(()), |answer| self.take_answer(player, answer));
        if answer.is_none() || taken.is_err() {
            self.put_out(player);
        }
        taken
    }

    /// Plays one turn of a record.
    fn replay_turn(&mut self, turn: &[super::Exchange]) {
        for exchange in turn {
            // The record already holds the fault.
            let _ = self.take_reply(exchange.player, exchange.reply.answer.as_deref());
        }
        self.end_turn();
    }
}

/// The games of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    Pacman,
    Tron,
}

/// Gives a player's next reply in a replay, if there is one.
pub(super) type Replies<'a> = &'a mut dyn FnMut(usize) -> Option<Reply>;

/// A [`Referee`] type as a value, so that no command needs to be generic.
pub(crate) struct Kit {
    pub name: &'static str,
    pub players: RangeInclusive<usize>,
    pub leagues: u8,
    pub turn_limit: Duration,
    pub strategies: fn() -> Vec<(&'static str, Vec<Parameter>)>,
    pub parse_strategy: fn(&str) -> Result<(&'static str, Settings), String>,
    pub(super) play: fn(&Setup, &[&BotSpec], &PlayOptions) -> Result<Outcome>,
    pub(super) replay: fn(&Setup, Replies) -> Result<Outcome>,
}

impl Kit {
    fn of<R: Referee>() -> Kit {
        Kit {
            name: R::NAME,
            players: R::PLAYERS,
            leagues: R::LEAGUES,
            turn_limit: R::TURN_LIMIT,
            strategies: R::strategies,
            parse_strategy: R::parse_strategy,
            play: driver::play::<R>,
            replay: record::replay::<R>,
        }
    }
}

impl Game {
    pub fn kit(self) -> Kit {
        match self {
            Game::Pacman => Kit::of::<PacmanReferee>(),
            Game::Tron => Kit::of::<TronReferee>(),
        }
    }

    /// The game of a name, in any letter case.
    pub fn named(name: &str) -> Option<Game> {
        clap::ValueEnum::from_str(name, true).ok()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.kit().name)
    }
}

/// All that fixes a game before the first answer. It prints as `pacman, league 4, seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub game: Game,
    /// `None` exactly where the game has no leagues.
    pub league: Option<u8>,
    pub players: usize,
    pub seed: i64,
}

impl Setup {
    /// Checks the number of players and the league, and fills in the default league.
    pub fn new(game: Game, league: Option<u8>, players: usize, seed: i64) -> Result<Setup> {
        let Kit { players: allowed, leagues, .. } = game.kit();
        let (least, most) = (allowed.start(), allowed.end());
        let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
        ensure!(allowed.contains(&players), "{game} takes {wanted} players, not {players}");
        if let Some(league) = league {
            ensure!(leagues > 0, "{game} has no leagues");
            ensure!((1..=leagues).contains(&league), "{game} has leagues 1 to {leagues}, not {league}");
        }
        Ok(Setup { game, league: league.or((leagues > 0).then_some(leagues)), players, seed })
    }

    /// A seed that differs from run to run.
    pub fn random_seed() -> i64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()).cast_signed()
    }

    /// Plays the game again from its seed. `replies` gives a player's next reply; running out of them is an error.
    pub fn replay(&self, mut replies: impl FnMut(usize) -> Option<Reply>) -> Result<(Record, Outcome)> {
        let mut outcome = (self.game.kit().replay)(self, &mut replies)?;
        Ok((outcome.record.take().expect("a replay is always recorded"), outcome))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let league = self.league.map(|league| format!(", league {league}")).unwrap_or_default();
        write!(out, "{}{league}, seed {}", self.game, self.seed)
    }
}
