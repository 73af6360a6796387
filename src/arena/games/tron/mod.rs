//! The Tron referee. Where the game's statement is silent, it follows the rulings in docs/tron.md.

pub(super) mod amend;
pub(super) mod chance;
mod draw;
mod events;
pub(super) mod explain;
pub(crate) mod fit;
pub(crate) mod measure;
pub(super) mod page;
pub(super) mod reconstruct;
pub(super) mod review;
mod territory;
#[cfg(test)]
mod tests;

use crate::arena::base::{excerpt, Counts, Game, Picture, Referee, Reply, Setup};
use crate::common::{parse_strategy, Parameter, Rng, Settings};
use crate::tron::bot::{Guarded, Plan, STRATEGIES};
use crate::tron::rules::{
    Action, Actions, Cell, Cells, Cleared, Observation, Seat, State, CHARGES, MAX_PLAYERS,
};
use std::time::{Duration, Instant};

/// How much of an unknown word a fault repeats, in characters.
const QUOTED: usize = 40;

/// A game of Tron in progress.
#[derive(Clone, Debug)]
pub(crate) struct TronReferee {
    /// The truth, at the start of the coming turn.
    pub state: State,
    pub players: usize,
    pub turns_played: u32,
    /// The legal answers of the last turn.
    pub played: Actions,
    /// The cells cleared in the last turn.
    pub cleared: Cleared,
    answers: Actions,
    /// The cells that each drone has filled, and that no helper bot has cleared since.
    trails: [Cells; MAX_PLAYERS],
    survived: [u32; MAX_PLAYERS],
    met_head_on: [bool; MAX_PLAYERS],
    /// The distance between the two closest starts.
    start_gap: u32,
}

impl TronReferee {
    pub fn start(players: usize, seed: i64) -> TronReferee {
        TronReferee::at(State::random(players, &mut Rng::new(seed.cast_unsigned())))
    }

    fn at(state: State) -> TronReferee {
        let cell = |id: usize| state.drones[id].cell;
        let gaps = state.living().flat_map(|a| (0..a).map(move |b| cell(a).distance(cell(b))));
        TronReferee {
            state,
            players: state.living().count(),
            turns_played: 0,
            played: Actions::default(),
            cleared: Cleared::new(),
            answers: Actions::default(),
            trails: state.drones.map(|drone| Cells::of(drone.cell)),
            survived: [0; MAX_PLAYERS],
            met_head_on: [false; MAX_PLAYERS],
            start_gap: gaps.min().unwrap_or(0) as u32,
        }
    }

    pub fn seat(&self, player: usize) -> Seat {
        Seat { players: self.players, me: player }
    }

    pub fn observation(&self, player: usize) -> Observation {
        Observation {
            charges: self.state.drones[player].charges,
            heads: self.state.drones.map(|drone| drone.alive.then_some(drone.cell)),
            cleared: self.cleared.to_vec(),
        }
    }
}

fn cell_line(cell: Option<Cell>) -> String {
    cell.map(Cell::point).map_or("-1 -1".into(), |(x, y)| format!("{x} {y}"))
}

impl Referee for TronReferee {
    const GAME: Game = Game::Tron;
    const TURN_LIMIT: Duration = Duration::from_millis(100);
    const FIRST_TURN_LIMIT: Duration = Duration::ZERO;
    /// No interpreter starts within a turn of 100 ms on a busy machine.
    const START_ALLOWANCE: Duration = Duration::from_secs(3);
    const REMOVED: &'static str = STRATEGIES[0].removed;

    type Bot = Guarded;
    /// A bot has no use for it, since the next input shows it.
    type Played = Option<Action>;
    type Thoughts = Vec<Plan>;

    fn strategies() -> Vec<(&'static str, Vec<Parameter>)> {
        STRATEGIES
            .iter()
            .map(|strategy| (strategy.name, strategy.declared().copied().collect()))
            .collect()
    }

    fn parse_strategy(text: &str) -> Result<(&'static str, Settings), String> {
        parse_strategy(STRATEGIES, text).map(|(strategy, settings)| (strategy.name, settings))
    }

    fn new(setup: &Setup) -> TronReferee {
        TronReferee::start(setup.players, setup.seed)
    }

    fn new_bot(&self, player: usize, strategy: &str, settings: &Settings) -> Guarded {
        let strategy =
            STRATEGIES.iter().find(|known| known.name == strategy).expect("the name was parsed");
        Guarded::new(strategy.make, settings.clone(), self.seat(player))
    }

    fn ask(&self, player: usize, bot: &mut Guarded) -> Reply {
        Reply::of_built_in(bot.answer(&self.observation(player), Instant::now()))
    }

    fn follow(&self, player: usize, bot: &mut Guarded, _: &str) {
        bot.follow(&self.observation(player));
    }

    fn played(&self, _: usize, answer: &str) -> Option<Action> {
        Action::ALL.into_iter().find(|action| action.word().eq_ignore_ascii_case(answer.trim()))
    }

    fn think(
        &self,
        player: usize,
        bot: &mut Guarded,
        _: &Option<Action>,
        tells: bool,
    ) -> Result<Vec<Plan>, String> {
        bot.think(&self.observation(player), tells)
    }

    fn input(&self, player: usize) -> String {
        let Observation { charges, heads, cleared } = self.observation(player);
        let mut lines = if self.turns_played == 0 {
            vec![self.players.to_string(), player.to_string()]
        } else {
            vec![]
        };
        lines.push(charges.to_string());
        lines.extend(heads.into_iter().take(self.players).map(cell_line));
        lines.push(cleared.len().to_string());
        lines.extend(cleared.into_iter().map(Some).map(cell_line));
        lines.join("\n") + "\n"
    }

    fn is_playing(&self, player: usize) -> bool {
        self.state.drones[player].alive && self.state.living().count() > 1
    }

    fn take_answer(&mut self, player: usize, answer: &str) -> Result<(), String> {
        match self.played(player, answer) {
            None => Err(format!(
                "expected UP, DOWN, LEFT, RIGHT or DEPLOY, not \"{}\"",
                excerpt(answer, QUOTED)
            )),
            Some(Action::Deploy) if self.turns_played == 0 => {
                Err("DEPLOY is not allowed on the first turn".into())
            }
            action => {
                self.answers[player] = action;
                Ok(())
            }
        }
    }

    fn put_out(&mut self, player: usize) {
        self.answers[player] = None;
    }

    fn end_turn(&mut self) {
        self.turns_played += 1;
        self.played = std::mem::take(&mut self.answers);
        let goals: [_; MAX_PLAYERS] =
            std::array::from_fn(|id| self.state.drones[id].goal(self.played[id]?));
        self.cleared = self.state.step(self.played);
        for (id, drone) in self.state.drones.iter_mut().enumerate() {
            // A drone at fault has stood still for this turn, and goes out with those that crashed
            // in it.
            drone.alive &= self.played[id].is_some();
            self.cleared.iter().for_each(|&cell| self.trails[id].remove(cell));
            if drone.alive {
                self.trails[id].insert(drone.cell);
            }
            self.survived[id] += u32::from(drone.alive);
            self.met_head_on[id] |= goals[id].is_some_and(|goal| self.state.free.contains(goal));
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.survived[..self.players].to_vec()
    }

    fn stats(&self, player: usize) -> Counts {
        let shots = CHARGES - self.state.drones[player].charges;
        vec![("shots", shots.into()), ("head_on_crashes", self.met_head_on[player].into())]
    }

    fn facts(&self) -> Counts {
        vec![("players", self.players as u32), ("start_gap", self.start_gap)]
    }

    fn draw(&self) -> Picture {
        draw::draw(&self.state, &self.trails[..self.players])
    }
}
