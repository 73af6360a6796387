//! The Pac-Man referee. From a seed and the answers it gives the very game that CodinGame's does.

pub(super) mod amend;
mod answer;
pub(super) mod chance;
mod choices;
pub(crate) mod download;
mod draw;
mod events;
pub(super) mod explain;
pub(crate) mod fit;
mod generate;
mod input;
mod java_random;
mod league;
#[cfg(test)]
mod library_tests;
pub(super) mod page;
pub(super) mod reconstruct;
pub(super) mod review;
mod sight;
#[cfg(test)]
pub(crate) mod tests;
mod value;

pub(crate) use answer::Answer;

use crate::arena::base::{Counts, Game, Picture, Referee, Reply, Setup};
use crate::common::{parse_strategy, Parameter, Settings};
use crate::pacman::bot::{Guarded, Thoughts, STRATEGIES};
use crate::pacman::rules::{Maze, Orders, Pac, PacSet, State, Step, Turn, LAST_TURN, TEAM};
use arrayvec::ArrayVec;
use league::League;
use std::sync::Arc;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    supers: u32,
    bumps: u32,
    idle: u32,
}

/// A game of Pac-Man in progress.
#[derive(Clone, Debug)]
pub(crate) struct PacmanReferee {
    pub maze: Arc<Maze>,
    /// The truth, at the start of the coming turn.
    pub state: State,
    /// The pacs that each player began with.
    pub team_size: usize,
    pub turns_played: u32,
    /// The steps of the last turn.
    pub steps: ArrayVec<Step, 2>,
    /// What each player's answer in the last turn was taken to say.
    pub played: [Answer; 2],
    league: League,
    answers: [Answer; 2],
    is_out: [bool; 2],
    is_over: bool,
    tallies: [Tally; 2],
}

impl PacmanReferee {
    /// The start of a game in a league from 1 to 4.
    pub fn start(league: u8, seed: i64) -> PacmanReferee {
        let league = League(league);
        let (maze, state) = generate::generate(seed, league);
        PacmanReferee {
            maze: Arc::new(maze),
            state,
            team_size: state.living().count_ones() as usize / 2,
            turns_played: 0,
            steps: ArrayVec::new(),
            played: Default::default(),
            league,
            answers: Default::default(),
            is_out: [false; 2],
            is_over: false,
            tallies: Default::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// A player's pacs by id, dead ones too.
    pub fn team(&self, player: usize) -> &[Pac] {
        &self.state.pacs[player * TEAM..][..self.team_size]
    }

    fn deaths(&self, player: usize) -> u32 {
        self.team(player).iter().filter(|pac| !pac.alive).count() as u32
    }

    /// Books the last turn, which began in the state `before`.
    fn tally(&mut self, mut before: State, idle: PacSet) {
        let count = |pacs: PacSet, player: usize| {
            (pacs >> (player * TEAM) & ((1 << TEAM) - 1)).count_ones()
        };
        for step in &self.steps {
            for (slot, pac) in step.state.pacs.iter().enumerate() {
                self.tallies[slot / TEAM].supers +=
                    u32::from(pac.alive && before.supers.contains(pac.cell));
            }
            before = step.state;
        }
        let blocked = self.steps.iter().fold(0, |blocked, step| blocked | step.blocked);
        for (player, tally) in self.tallies.iter_mut().enumerate() {
            tally.bumps += count(blocked, player);
            tally.idle += count(idle, player);
        }
    }

    /// The only player left standing gets the points that are left.
    fn hand_over(&mut self) {
        let stands = [0, 1].map(|player| !self.is_out[player] && self.state.has_pacs(player));
        if stands[0] != stands[1] {
            self.state.scores[usize::from(stands[1])] += self.state.points_left();
            (self.state.pellets, self.state.supers) = Default::default();
        }
    }
}

impl Referee for PacmanReferee {
    const GAME: Game = Game::Pacman;
    const TURN_LIMIT: Duration = Duration::from_millis(50);
    const FIRST_TURN_LIMIT: Duration = Duration::from_secs(1);

    const REMOVED: &'static str = STRATEGIES[0].removed;

    type Bot = Guarded;
    type Played = Orders;
    type Thoughts = Thoughts;

    fn strategies() -> Vec<(&'static str, Vec<Parameter>)> {
        STRATEGIES
            .iter()
            .map(|strategy| (strategy.name, strategy.declared().copied().collect()))
            .collect()
    }

    fn parse_strategy(text: &str) -> Result<(&'static str, Settings), String> {
        parse_strategy(STRATEGIES, text).map(|(strategy, settings)| (strategy.name, settings))
    }

    fn new(setup: &Setup) -> PacmanReferee {
        PacmanReferee::start(setup.league.unwrap_or(setup.game.leagues()), setup.seed)
    }

    fn new_bot(&self, _: usize, strategy: &str, settings: &Settings) -> Guarded {
        let strategy =
            STRATEGIES.iter().find(|known| known.name == strategy).expect("the name was parsed");
        Guarded::new(strategy.make, settings.clone(), Arc::clone(&self.maze))
    }

    fn ask(&self, player: usize, bot: &mut Guarded) -> Reply {
        Reply::of_built_in(bot.answer(&self.observation(player), Instant::now()))
    }

    fn follow(&self, player: usize, bot: &mut Guarded, answer: &str) {
        bot.follow(&self.observation(player), &self.played(player, answer));
    }

    fn played(&self, player: usize, answer: &str) -> Orders {
        let mut told = Answer::default();
        // An illegal answer ends the game, so its cause is of no use to the bot.
        let _ = told.read(answer, self.team(player), &self.maze);
        told.orders
    }

    fn think(
        &self,
        player: usize,
        bot: &mut Guarded,
        played: &Orders,
        tells: bool,
    ) -> Result<Thoughts, String> {
        bot.think(&self.observation(player), played, tells)
    }

    fn input(&self, player: usize) -> String {
        let mut text = String::new();
        let maze =
            if self.turns_played == 0 { input::write_maze(&mut text, &self.maze) } else { Ok(()) };
        maze.and_then(|()| {
            input::write_observation(&mut text, &self.maze, &self.observation(player))
        })
        .expect("writing to a string cannot fail");
        text
    }

    fn is_playing(&self, _: usize) -> bool {
        !self.is_over()
    }

    fn take_answer(&mut self, player: usize, answer: &str) -> Result<(), String> {
        self.answers[player].read(
            answer,
            &self.state.pacs[player * TEAM..][..self.team_size],
            &self.maze,
        )
    }

    fn put_out(&mut self, player: usize) {
        self.is_out[player] = true;
    }

    fn end_turn(&mut self) {
        self.turns_played += 1;
        self.played = std::mem::take(&mut self.answers);
        let (before, is_last, is_anyone_out) =
            (self.state, self.turns_played == LAST_TURN, self.is_out != [false; 2]);
        let orders = self.played.each_ref().map(|answer| &answer.orders);
        let mut turn = Turn::start(&self.maze, &mut self.state, orders);
        turn.step();
        if !is_last && !is_anyone_out {
            turn.second_step();
        }
        let idle = turn.idle;
        self.steps = turn.end();
        self.tally(before, idle);
        self.is_over = is_last || is_anyone_out || self.state.is_decided();
        if self.is_over && !is_last {
            self.hand_over();
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.state.scores.to_vec()
    }

    fn stats(&self, player: usize) -> Counts {
        let Tally { supers, bumps, idle } = self.tallies[player];
        let (deaths, kills) = (self.deaths(player), self.deaths(1 - player));
        vec![
            ("deaths", deaths),
            ("kills", kills),
            ("super_pellets", supers),
            ("bumps", bumps),
            ("idle_turns", idle),
        ]
    }

    fn facts(&self) -> Counts {
        let (width, height) = (self.maze.width().into(), self.maze.height().into());
        vec![
            ("pacs", self.team_size as u32),
            ("cells", self.maze.cell_count() as u32),
            ("width", width),
            ("height", height),
        ]
    }

    fn draw(&self) -> Picture {
        draw::draw(&self.maze, self.steps.last().map_or(&self.state, |step| &step.state))
    }
}
