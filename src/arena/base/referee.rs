//! The one trait that a game implements.

use super::{Exchange, Game, Picture, Record, Reply, Setup};
use crate::common::inspect::Wire;
use crate::common::{Parameter, Settings};
use std::time::Duration;

/// Named numbers, in the order to show them. The names are keys in stored results.
pub(crate) type Counts = Vec<(&'static str, u32)>;

/// One game in progress. In a turn, each player that is still playing gets its input and replies;
/// then the turn ends.
pub(crate) trait Referee: Sized + 'static {
    const GAME: Game;
    const TURN_LIMIT: Duration;
    /// The least time that the first turn gets, whatever the limit of the others.
    const FIRST_TURN_LIMIT: Duration;
    /// How long a program may take to start, before the clock of its first turn runs.
    const START_ALLOWANCE: Duration = Duration::ZERO;
    /// The parameters that the built-in bots once had, with spaces between.
    const REMOVED: &'static str;

    /// One of our own bots, run in process.
    type Bot;
    /// What a bot is told of an answer that is played in place of its own.
    type Played: Wire;
    /// What a bot tells of a turn.
    type Thoughts: Wire + Default;

    /// The names of the built-in bots, each with its parameters.
    fn strategies() -> Vec<(&'static str, Vec<Parameter>)>;
    /// Reads a built-in bot's text, such as `search:ms=10`, into its name and settings.
    fn parse_strategy(text: &str) -> Result<(&'static str, Settings), String>;

    fn new(setup: &Setup) -> Self;
    /// Builds a bot from what `parse_strategy` returned.
    fn new_bot(&self, player: usize, strategy: &str, settings: &Settings) -> Self::Bot;
    /// Gives a built-in bot the player's observation, and nothing else, and returns its answer and
    /// stderr.
    fn ask(&self, player: usize, bot: &mut Self::Bot) -> Reply;
    /// Gives a built-in bot the player's observation, and tells it an answer in place of its own.
    fn follow(&self, player: usize, bot: &mut Self::Bot, answer: &str);
    /// An answer in this turn, as a bot is told it.
    fn played(&self, player: usize, answer: &str) -> Self::Played;
    /// Like `follow`, but the bot searches in full, and gives its thoughts if it `tells` them. An
    /// error is the line about a panic.
    fn think(
        &self,
        player: usize,
        bot: &mut Self::Bot,
        played: &Self::Played,
        tells: bool,
    ) -> Result<Self::Thoughts, String>;
    /// The lines that a player is sent in this turn, each with its line break. Other players'
    /// answers do not change it.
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
    /// The board, for a terminal.
    fn draw(&self) -> Picture;

    /// Takes an answer or the lack of one, and puts out a player at fault. An error is the cause of
    /// an illegal answer.
    fn take_reply(&mut self, player: usize, answer: Option<&str>) -> Result<(), String> {
        let taken = answer.map_or(Ok(()), |answer| self.take_answer(player, answer));
        if answer.is_none() || taken.is_err() {
            self.put_out(player);
        }
        taken
    }

    /// A record's game at the start of a turn, counted from 1.
    fn before_turn(record: &Record, turn: usize) -> Self {
        let mut referee = Self::new(&record.setup);
        record.turns[..turn - 1].iter().for_each(|past| referee.replay_turn(past));
        referee
    }

    /// Plays one turn of a record.
    fn replay_turn(&mut self, turn: &[Exchange]) {
        for exchange in turn {
            // The record already holds the fault.
            let _ = self.take_reply(exchange.player, exchange.reply.answer.as_deref());
        }
        self.end_turn();
    }
}
