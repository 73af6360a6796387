//! Tron positions for this package's benchmarks.

use super::TronReferee;
use crate::arena::base::Referee;
use crate::tron::bot::search::evaluation::Evaluator;
use crate::tron::bot::Player;
use crate::tron::rules::{Observation, Seat, State};
use std::time::Instant;

const GAMES: i64 = 8;
const BOT: &str = "search:work=200,trust=0";

/// Games of `search` against itself, from the first turn until a drone is out.
pub struct TronSample {
    /// The seat of player 0.
    pub seat: Seat,
    /// What player 0 saw in the first game.
    pub observations: Vec<Observation>,
    /// The same as text.
    pub inputs: Vec<String>,
    states: Vec<State>,
    evaluator: Evaluator,
}

impl TronSample {
    /// Plays the games.
    pub fn new(players: usize) -> TronSample {
        let (mut observations, mut inputs, mut states) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..GAMES {
            let mut game = TronReferee::start(players, seed);
            let mut bots =
                Vec::from_iter((0..players).flat_map(|id| Player::new(BOT, game.seat(id))));
            while game.state.living().count() == players {
                if seed == 0 {
                    observations.push(game.observation(0));
                    inputs.push(game.input(0));
                }
                states.push(game.state);
                for (id, bot) in bots.iter_mut().enumerate() {
                    let action = bot.answer(&game.observation(id), Instant::now());
                    game.take_answer(id, action.word()).expect("it is legal");
                }
                game.end_turn();
            }
        }
        TronSample {
            seat: Seat { players, me: 0 },
            observations,
            inputs,
            states,
            evaluator: Evaluator::default(),
        }
    }

    /// The positions of all games.
    pub fn positions(&self) -> u64 {
        self.states.len() as u64
    }

    /// Evaluates every position, with AVX2 where the processor has it.
    pub fn evaluate(&self) -> f32 {
        self.states.iter().map(|state| self.evaluator.strengths(state, 0)[0]).sum()
    }

    /// Evaluates every position without them.
    pub fn evaluate_portably(&self) -> f32 {
        self.states.iter().map(|state| self.evaluator.portable_strengths(state, 0)[0]).sum()
    }
}
