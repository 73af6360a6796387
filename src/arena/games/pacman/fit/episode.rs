//! One game of a fit.

use super::super::PacmanReferee;
use super::pool::{Opponent, Rival};
use super::position::Position;
use crate::arena::base::{Game, Referee, Reply, Setup};
use crate::arena::run::{bot_seed, interrupt, judge, BotSpec, PlayOptions, Seat};
use crate::common::{Budget, Meter, Settings};
use crate::pacman::bot::search::fog::judgement::Weights;
use crate::pacman::bot::search::fog::learning::Experiment;
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::Bot;
use crate::pacman::rules::{PacSet, SLOTS, TEAM};
use anyhow::{bail, Result};
use std::time::{Duration, Instant};

/// In pellets. A higher one gives more trials, but of a sloppier bot than the one that ships.
const TEMPERATURE: f32 = 0.35;
/// The first turn's work, in turns. The arena's 20 would take a quarter of the fit.
const FIRST_TURN_FACTOR: u64 = 3;
/// So long that a busy machine does not change a fit.
const TURN_LIMIT: Duration = Duration::from_secs(10);

pub(super) struct Episode {
    pub rival_kind: usize,
    pub learner_seat: usize,
    /// Before each turn, and after the last.
    pub positions: Vec<Position>,
    /// For each turn, the pacs that killed or died in it.
    pub fighters: Vec<PacSet>,
    pub trials: Vec<Trial>,
}

pub(super) struct Trial {
    /// Counted from 0.
    pub turn: usize,
    pub player: usize,
    pub experiment: Experiment,
}

/// What all games of a fit share.
pub(super) struct Table {
    pub league: u8,
    pub work: u64,
}

enum Player {
    Exploring(Box<Fog>),
    Exploiting(Box<Fog>),
    Other(Seat<PacmanReferee>),
}

impl Table {
    /// A game to learn from, unless the rival was at fault in it.
    pub fn explore(&self, weights: &Weights, rival: &Rival, seed: i64) -> Result<Option<Episode>> {
        let (mut referee, seat) = (PacmanReferee::start(self.league, seed), rival.learner_seat);
        let fog = |weights: &Weights, player: usize| self.fog(&referee, weights, player, seed);
        let opponent = match &rival.opponent {
            Opponent::Itself => Player::Exploring(fog(weights, 1 - seat)),
            Opponent::Earlier(weights) => Player::Exploiting(fog(weights, 1 - seat)),
            Opponent::Bot(bot) => self.other(&referee, bot, 1 - seat, seed)?,
        };
        let mut players = [Player::Exploring(fog(weights, seat)), opponent];
        players.rotate_right(seat);
        let (mut positions, mut fighters, mut trials) = (vec![Position::of(&referee)], Vec::new(), Vec::new());
        while !referee.is_over() {
            if let Some(cause) = self.play_turn(&mut referee, &mut players, &mut trials)? {
                match rival.opponent {
                    Opponent::Bot(bot) if referee.turns_played == 1 => bail!("the rival `{bot}` cannot play: {cause}"),
                    _ => return Ok(None),
                }
            }
            positions.push(Position::of(&referee));
            fighters.push(fighters_of_last_turn(&referee));
        }
        Ok(Some(Episode { rival_kind: rival.kind, learner_seat: seat, positions, fighters, trials }))
    }

    /// By how much these weights win, when the bot plays its best.
    pub fn margin(&self, weights: &Weights, rival: &BotSpec, seat: usize, seed: i64) -> Result<i64> {
        let mut referee = PacmanReferee::start(self.league, seed);
        let learner = Player::Exploiting(self.fog(&referee, weights, seat, seed));
        let mut players = [learner, self.other(&referee, rival, 1 - seat, seed)?];
        players.rotate_right(seat);
        while !referee.is_over() {
            if let Some(cause) = self.play_turn(&mut referee, &mut players, &mut Vec::new())? {
                bail!("a game held back against `{rival}` ended in a fault: {cause}");
            }
        }
        Ok(i64::from(referee.state.scores[seat]) - i64::from(referee.state.scores[1 - seat]))
    }

    fn fog(&self, referee: &PacmanReferee, weights: &Weights, player: usize, seed: i64) -> Box<Fog> {
        let (budget, seed) = (Some(Budget::Work(self.work)), Some(bot_seed(seed, player)));
        Box::new(Fog::with_weights(&referee.maze, &Settings { budget, seed, ..Settings::default() }, weights))
    }

    fn other(&self, referee: &PacmanReferee, bot: &BotSpec, player: usize, seed: i64) -> Result<Player> {
        let setup = Setup::new(Game::Pacman, Some(self.league), 2, seed)?;
        Ok(Player::Other(Seat::new(referee, &setup, player, bot, &PlayOptions::default())?))
    }

    /// Returns the cause of any fault.
    fn play_turn(
        &self,
        referee: &mut PacmanReferee,
        players: &mut [Player; 2],
        trials: &mut Vec<Trial>,
    ) -> Result<Option<String>> {
        let (turn, mut cause) = (referee.turns_played, None);
        let work = self.work.saturating_mul(if turn == 0 { FIRST_TURN_FACTOR } else { 1 });
        for (player, bot) in players.iter_mut().enumerate() {
            let (reply, experiments) = bot.answer(referee, player, &mut Meter::new(Budget::Work(work), Instant::now()));
            interrupt::check()?;
            let fault = judge(referee, player, turn + 1, &reply);
            cause = cause.or(fault.map(|fault| format!("{}: {}", fault.kind.name(), fault.cause)));
            trials.extend(experiments.into_iter().map(|experiment| Trial { turn: turn as usize, player, experiment }));
        }
        referee.end_turn();
        Ok(cause)
    }
}

impl Player {
    fn answer(&mut self, referee: &PacmanReferee, player: usize, meter: &mut Meter) -> (Reply, Vec<Experiment>) {
        let explores = matches!(self, Player::Exploring(_));
        let fog = match self {
            Player::Other(seat) => return (seat.ask(referee, player, TURN_LIMIT), Vec::new()),
            Player::Exploring(fog) | Player::Exploiting(fog) => fog,
        };
        fog.observe(&referee.observation(player));
        let (orders, experiments) =
            if explores { fog.explore(meter, TEMPERATURE) } else { (fog.decide(meter), Vec::new()) };
        fog.played(&orders);
        (Reply::answer(orders.to_string()), experiments)
    }
}

/// The victims, and the enemies that were on or beside them.
fn fighters_of_last_turn(referee: &PacmanReferee) -> PacSet {
    let mut fighters = 0;
    for step in &referee.steps {
        let pacs = &step.state.pacs;
        for victim in crate::common::bits(step.killed) {
            let enemies = (0..SLOTS).filter(|slot| slot / TEAM != victim / TEAM && pacs[*slot].alive);
            let killers = enemies.filter(|&slot| referee.maze.distance(pacs[slot].cell, pacs[victim].cell) <= 1);
            fighters |= killers.fold(1 << victim, |set, slot| set | 1 << slot);
        }
    }
    fighters
}
