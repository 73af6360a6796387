//! Games for this package's benchmarks. It is no part of the interface, and may change in any
//! release.

pub use super::games::tron::measure::TronSample;
use crate::arena::base::{Game, Referee, Setup};
use crate::arena::games;
use crate::arena::games::pacman::PacmanReferee;
use crate::arena::lab::fit::{Fit, Terms};
use crate::arena::run::{Outcome, PlayOptions};
use crate::common::{Budget, Meter, Settings};
use crate::pacman::bot::{search::fog::Fog, Bot};
use crate::pacman::rules::{Cell, Orders, State, SLOTS};
use std::time::Instant;

/// Of the mazes of the greatest size, 35 by 17, among seeds 0 to 89,999, the one with the most
/// floor: 313 cells. It has five pacs a side.
pub const LARGEST_MAZE: i64 = 28610;

/// A Pac-Man game of `greedy` against itself.
pub struct Sample {
    /// What player 0 was sent in each turn. The first begins with the maze.
    pub inputs: Vec<String>,
    /// The state before each turn, with the cells that the pacs wanted in its first step.
    pub steps: Vec<(State, [Cell; SLOTS])>,
}

impl Sample {
    /// Plays the game.
    pub fn new(league: u8, seed: i64) -> Sample {
        let record = play(league, seed, true).record.expect("the game was recorded");
        let mut referee = PacmanReferee::new(&record.setup);
        let steps = record.turns.iter().map(|turn| {
            let before = referee.state;
            referee.replay_turn(turn);
            (before, referee.steps[0].wanted)
        });
        Sample {
            steps: steps.collect(),
            inputs: record.exchanges(0).map(|exchange| exchange.input.clone()).collect(),
        }
    }
}

/// The fog planner in a game against itself on the largest maze.
pub struct FogPosition(Fog);

impl FogPosition {
    /// The work a turn, which also sets how fine the planner's model is: about a millisecond's.
    const WORK: u64 = 500;

    /// Player 0's planner, once it has decided the turn after these.
    pub fn after_turns(turns: u32) -> FogPosition {
        let mut referee = PacmanReferee::start(4, LARGEST_MAZE);
        let settings = Settings { budget: Some(Budget::Work(Self::WORK)), ..Settings::default() };
        let mut players = [(); 2].map(|()| FogPosition(Fog::new(&referee.maze, &settings)));
        for _ in 0..=turns {
            for (player, position) in players.iter_mut().enumerate() {
                position.0.observe(&referee.observation(player));
                let orders = position.decide(Self::WORK);
                position.0.played(&orders);
                referee
                    .take_answer(player, &orders.to_string())
                    .expect("the bot's answers are legal");
            }
            referee.end_turn();
        }
        let [first, _] = players;
        first
    }

    /// The work of a turn before its route search.
    pub fn look_ahead(&mut self) {
        self.0.look_ahead(&Meter::new(Budget::Work(Self::WORK), Instant::now()));
    }

    /// Decides the same turn again.
    pub fn decide(&mut self, work: u64) -> Orders {
        self.0.decide(&mut Meter::new(Budget::Work(work), Instant::now()))
    }
}

/// Plays the games of `fit pacman` in league 4, from the shipped weights. Given a seed, it returns
/// the bytes that are kept of that game.
pub fn fit_games(work: u64) -> impl Fn(i64) -> usize {
    let (subject, terms) = (games::pacman::fit::subject(), Terms::new(Game::Pacman, 0, work));
    let fit = Fit::new(&subject, &terms, Vec::new(), false).expect("the reference builds");
    let learner = fit.learner;
    let model = subject.shipped_model().expect("the shipped weights are whole");
    move |seed| learner.play(&model, seed).expect("the pool can play").len()
}

/// Plays a Pac-Man game of `greedy` against itself, as a match does, and returns its number of
/// turns.
pub fn play_greedy_game(league: u8, seed: i64) -> u32 {
    play(league, seed, false).turns
}

fn play(league: u8, seed: i64, record: bool) -> Outcome {
    let setup = Setup::new(Game::Pacman, Some(league), 2, seed).expect("the league exists");
    let kit = games::kit(Game::Pacman);
    let greedy = kit.bot("greedy").expect("greedy is built in");
    kit.play(&setup, &[&greedy; 2], &PlayOptions { record, ..PlayOptions::default() })
        .expect("no process is started")
}
