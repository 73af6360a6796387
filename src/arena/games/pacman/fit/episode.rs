//! One game of a fit.

use super::super::PacmanReferee;
use super::pool::{Opponent, Rival};
use super::position::Position;
use crate::arena::base::{Game, Referee, Reply, Setup};
use crate::arena::run::{bot_seed, interrupt, judge, BotSpec, PlayOptions, Seat};
use crate::common::{bits, Budget, Meter, Settings};
use crate::pacman::bot::search::fog::judgement::Weights;
use crate::pacman::bot::search::fog::learning::Experiment;
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::Bot;
use crate::pacman::rules::{PacSet, TEAM};
use anyhow::{bail, Result};
use std::time::{Duration, Instant};

/// The temperature of the draws in pellets, at the end of a game and at its start, where more is at
/// stake. A higher one gives more trials, but of a sloppier bot than the one that ships.
const LAST_TEMPERATURE: f32 = 0.08;
const FIRST_TEMPERATURE: f32 = 0.55;
/// The endgame is slow, and its trials are exact, so most games stop at this share of the points
/// left.
const ENDGAME: f32 = 0.15;
const ONE_WHOLE_GAME_IN: i64 = 4;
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
    pub share_left: f32,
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
    Other(Box<Seat<PacmanReferee>>),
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
        let mut positions = vec![Position::of(&referee.maze, &referee.state)];
        let (mut fighters, mut trials) = (Vec::new(), Vec::new());
        let last_share = if seed % ONE_WHOLE_GAME_IN == 0 { 0.0 } else { ENDGAME };
        while !referee.is_over() && share_left(&referee) > last_share {
            let living = referee.state.living();
            if let Some(cause) = self.play_turn(&mut referee, &mut players, &mut trials)? {
                match rival.opponent {
                    Opponent::Bot(bot) if referee.turns_played == 1 => {
                        bail!("the rival `{bot}` cannot play: {cause}")
                    }
                    _ => return Ok(None),
                }
            }
            positions.push(Position::of(&referee.maze, &referee.state));
            fighters.push(fighters_of_last_turn(&referee, living));
        }
        Ok(Some(Episode {
            rival_kind: rival.kind,
            learner_seat: seat,
            positions,
            fighters,
            trials,
        }))
    }

    /// By how much these weights win, when the bot plays its best.
    pub fn margin(
        &self,
        weights: &Weights,
        rival: &BotSpec,
        seat: usize,
        seed: i64,
    ) -> Result<i64> {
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

    fn fog(
        &self,
        referee: &PacmanReferee,
        weights: &Weights,
        player: usize,
        seed: i64,
    ) -> Box<Fog> {
        let (budget, seed) = (Some(Budget::Work(self.work)), Some(bot_seed(seed, player)));
        Box::new(Fog::with_weights(
            &referee.maze,
            &Settings { budget, seed, ..Settings::default() },
            weights,
        ))
    }

    fn other(
        &self,
        referee: &PacmanReferee,
        bot: &BotSpec,
        player: usize,
        seed: i64,
    ) -> Result<Player> {
        let setup = Setup::new(Game::Pacman, Some(self.league), 2, seed)?;
        Ok(Player::Other(Box::new(Seat::new(
            referee,
            &setup,
            player,
            bot,
            &PlayOptions::default(),
        )?)))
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
            let (reply, experiments) =
                bot.answer(referee, player, &mut Meter::new(Budget::Work(work), Instant::now()));
            interrupt::check()?;
            let fault = judge(referee, player, turn + 1, &reply);
            cause = cause.or(fault.map(|fault| format!("{}: {}", fault.kind.name(), fault.cause)));
            for experiment in experiments {
                trials.push(Trial {
                    turn: turn as usize,
                    player,
                    share_left: share_left(referee),
                    experiment,
                });
            }
        }
        referee.end_turn();
        Ok(cause)
    }
}

impl Player {
    fn answer(
        &mut self,
        referee: &PacmanReferee,
        player: usize,
        meter: &mut Meter,
    ) -> (Reply, Vec<Experiment>) {
        let explores = matches!(self, Player::Exploring(_));
        let fog = match self {
            Player::Other(seat) => return (seat.ask(referee, player, TURN_LIMIT), Vec::new()),
            Player::Exploring(fog) | Player::Exploiting(fog) => fog,
        };
        fog.observe(&referee.observation(player));
        let temperature =
            LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * share_left(referee);
        let (orders, experiments) = if explores {
            fog.explore(meter, temperature)
        } else {
            (fog.decide(meter), Vec::new())
        };
        fog.played(&orders);
        (Reply::answer(orders.to_string()), experiments)
    }
}

fn share_left(referee: &PacmanReferee) -> f32 {
    let (left, eaten) = (referee.state.points_left(), referee.state.scores.iter().sum::<u32>());
    left as f32 / (left + eaten) as f32
}

/// The pacs that were `living` before it and are not now, and the enemies on or beside them.
fn fighters_of_last_turn(referee: &PacmanReferee, living: PacSet) -> PacSet {
    let (pacs, survivors) = (&referee.state.pacs, referee.state.living());
    let victims = living & !survivors;
    let has_killed = |slot: usize, victim: usize| {
        slot / TEAM != victim / TEAM
            && referee.maze.distance(pacs[slot].cell, pacs[victim].cell) <= 1
    };
    let killers =
        bits(survivors).filter(|&slot| bits(victims).any(|victim| has_killed(slot, victim)));
    killers.fold(victims, |set, slot| set | 1 << slot)
}
