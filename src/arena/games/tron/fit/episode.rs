//! One game of a fit.

use super::labels::{label, Turn};
use super::layout::evaluator_of;
use super::pool::{Pool, Rival};
use super::sample::Sample;
use crate::arena::base::{first_place_shares, Referee};
use crate::arena::games::tron::TronReferee;
use crate::arena::lab::fit::Model;
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::{interrupt, judge, BotSpec, Seat};
use crate::common::{Budget, Meter, Rng, Settings};
use crate::tron::bot::search::{evaluation::Evaluator, Search};
use crate::tron::rules::{Action, Actions, State, MAX_PLAYERS};
use anyhow::{bail, ensure, Result};
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};

/// The number of players is drawn from these.
const PLAYERS: [usize; 8] = [2, 2, 2, 3, 4, 4, 4, 4];
/// The chance of a random action, which shows the fit the mistakes that a search must tell from
/// good moves.
const EXPLORATION: f32 = 0.025;
/// In a decided game a search adds little, so its work is divided by this.
const THRIFT: u64 = 6;
/// So long that a busy machine does not change a fit.
const TURN_LIMIT: Duration = Duration::from_secs(10);

/// A game in a few kilobytes. Its positions follow from the seed and the actions.
#[derive(Serialize, Deserialize)]
pub(super) struct Episode {
    players: usize,
    seed: i64,
    /// Each turn's actions, by their index, and what the learner made of it.
    turns: Vec<([Option<usize>; MAX_PLAYERS], Turn)>,
}

impl Episode {
    pub fn samples(self, lambda: f32) -> Vec<Sample> {
        let mut state = TronReferee::start(self.players, self.seed).state;
        let turns = Vec::from_iter(self.turns.into_iter().map(|(actions, turn)| {
            let before = state;
            state.step(actions.map(|index| Action::ALL.get(index?).copied()));
            (before, turn)
        }));
        label(&turns, &state, lambda)
    }
}

/// What all games of a fit share.
pub(super) struct Table {
    pub work: u64,
    pub pool: Pool,
}

impl Table {
    /// A game to learn from, unless the rival was at fault in it. The learner searches for every
    /// seat, also the rival's, so that the labels are those of its own play.
    pub fn explore(&self, model: &Model, seed: i64) -> Result<Option<Episode>> {
        let (evaluator, settings) =
            (evaluator_of(&model.weights), model.settings(&Settings::default()));
        let mut rng = Rng::new(!seed.cast_unsigned());
        let mut referee = TronReferee::start(PLAYERS[rng.below(PLAYERS.len())], seed);
        let mut learners = Vec::from_iter(
            (0..referee.players).map(|_| learner(&evaluator, &settings, rng.next_u64())),
        );
        let (rival, rival_id) =
            (self.pool.draw(&model.earlier, &mut rng), rng.below(referee.players));
        let mut seat = rival
            .map(|rival| self.pool.seat(rival, &settings, &referee, rival_id, seed))
            .transpose()?;
        let (mut turns, mut is_decided) = (Vec::new(), false);
        while referee.state.living().count() > 1 {
            let state = referee.state;
            let work = if is_decided { self.work / THRIFT } else { self.work };
            let (chosen, estimates) = think(&mut learners, &state, work);
            for id in state.living() {
                let mut action = chosen[id].unwrap_or(Action::Deploy);
                if chosen[id].is_some() && estimates[id].is_some() && rng.chance(EXPLORATION) {
                    let sound = state.sound_actions(id);
                    action = sound[rng.below(sound.len())];
                }
                let Some(seat) = seat.as_mut().filter(|_| id == rival_id) else {
                    referee.take_answer(id, action.word()).expect("the learner answers legally");
                    continue;
                };
                match (ask(&mut referee, seat, id)?, rival) {
                    (Some(cause), Some(rival)) if turns.is_empty() => {
                        bail!("the rival `{}` cannot play: {cause}", rival.name())
                    }
                    (Some(_), _) => return Ok(None),
                    (None, _) => {}
                }
            }
            interrupt::check()?;
            referee.end_turn();
            let mut pairs = chosen.into_iter().zip(referee.played);
            let is_off_policy = pairs.any(|(chosen, played)| chosen.is_some() && chosen != played);
            let turn = Turn { estimates, is_off_policy };
            is_decided = turn.is_decided();
            turns.push((referee.played.map(|action| action.map(Action::index)), turn));
        }
        Ok(Some(Episode { players: referee.players, seed, turns }))
    }

    /// The share of the first place that these weights take in the first seat, when the bot plays its best.
    pub fn points(&self, model: &Model, bot: &BotSpec, players: usize, seed: i64) -> Result<u64> {
        let mut referee = TronReferee::start(players, seed);
        let settings = model.settings(&Settings::default());
        let rival = |id| if id == 0 { Rival::Weights(&model.weights) } else { Rival::Bot(bot) };
        let seats = (0..players).map(|id| self.pool.seat(rival(id), &settings, &referee, id, seed));
        let mut seats = seats.collect::<Result<Vec<_>>>()?;
        while referee.is_playing(0) {
            let state = referee.state;
            for id in state.living() {
                let fault = ask(&mut referee, &mut seats[id], id)?;
                ensure!(fault.is_none(), "a validation game against `{bot}` ended in a fault");
            }
            referee.end_turn();
        }
        Ok((first_place_shares(&referee.scores())[0] * WHOLE_POINT as f64).round() as u64)
    }
}

/// Each drone's action and its estimate. A trapped drone has no action, and no chance.
fn think(
    learners: &mut [Search],
    state: &State,
    work: u64,
) -> (Actions, [Option<f32>; MAX_PLAYERS]) {
    let meter = || Meter::new(Budget::Work(work), Instant::now());
    let (mut actions, mut estimates, mut shared) =
        ([None; MAX_PLAYERS], [None; MAX_PLAYERS], [None; MAX_PLAYERS]);
    if state.living().count() > 2 {
        shared = learners[0].think_for_crowd(state, &mut meter());
    }
    for id in state.living() {
        estimates[id] = Some(0.0);
        if !state.sound_actions(id).is_empty() {
            let (action, estimate) = match shared[id] {
                Some((action, chance)) => (action, Some(chance)),
                None => learners[id].think(state, id, &mut meter()),
            };
            (actions[id], estimates[id]) = (Some(action), estimate);
        }
    }
    (actions, estimates)
}

fn learner(evaluator: &Evaluator, settings: &Settings, seed: u64) -> Search {
    // The labels are true chances only if the bot's copies play the plain equilibrium, and a blend
    // would teach the evaluation its own opinion.
    let values = [("trust", 0.0), ("contempt", 0.0), ("blend", 0.0)].into();
    Search::new(&Settings { seed: Some(seed), values, ..settings.clone() }, evaluator.clone())
}

/// Takes a bot's answer, and returns the cause of any fault.
fn ask(
    referee: &mut TronReferee,
    seat: &mut Seat<TronReferee>,
    id: usize,
) -> Result<Option<String>> {
    let (reply, turn) = (seat.ask(referee, id, TURN_LIMIT), referee.turns_played + 1);
    interrupt::check()?;
    let fault = judge(referee, id, turn, &reply);
    Ok(fault.map(|fault| format!("{}: {}", fault.kind.name(), fault.cause)))
}
