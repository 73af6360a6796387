//! Small games that start from a drawing.

use super::{play_turn, PacmanReferee, Seat};
use crate::arena::Referee;
use crate::pacman::rules::{Kind, Maze, Pac, Point, State, TEAM};
use std::sync::Arc;

/// A small game of league 4. In the drawing, `0` and `1` are our pacs, `A` and `B` the enemies, `.`
/// a pellet and `*` a super pellet. All pacs start as rocks on cooldown.
pub(super) struct Position {
    pub referee: PacmanReferee,
    pub seat: Seat,
    pub answers: Vec<String>,
}

impl Position {
    pub fn new(rows: &[&str]) -> Position {
        let symbol = |Point { x, y }| rows[usize::from(y)].as_bytes()[usize::from(x)];
        let maze = Maze::new(rows[0].len() as u8, rows.len() as u8, |point| symbol(point) != b'#');
        let mut state = State::default();
        for cell in maze.cells() {
            let pac = Pac { cooldown: 9, ..Pac::new(cell, Kind::Rock) };
            match symbol(maze.point(cell)) {
                id @ b'0'..=b'1' => state.pacs[usize::from(id - b'0')] = pac,
                id @ b'A'..=b'B' => state.pacs[TEAM + usize::from(id - b'A')] = pac,
                b'.' => state.pellets.insert(cell),
                b'*' => [&mut state.pellets, &mut state.supers]
                    .into_iter()
                    .for_each(|set| set.insert(cell)),
                _ => {}
            }
        }
        let mut referee = PacmanReferee::start(4, 0);
        referee.team_size = state.living().count_ones() as usize / 2;
        (referee.maze, referee.state) = (Arc::new(maze), state);
        Position { seat: Seat::new(&referee, 0, 300, 1), referee, answers: Vec::new() }
    }

    /// The same over a yard of pellets, entered at x = 1, which makes a pac's life worth much.
    pub fn over_a_yard(rows: &[&str]) -> Position {
        let (pellets, walls) = (format!("#{}#", ".".repeat(29)), format!("#.{}.#", "#".repeat(27)));
        let yard = ["#.", &pellets, &walls, &pellets, &walls, &pellets, "#"];
        let rows = Vec::from_iter(rows.iter().chain(&yard).map(|row| format!("{row:#<31}")));
        Position::new(&Vec::from_iter(rows.iter().map(String::as_str)))
    }

    /// Sets the type and timers of the pac in a slot.
    pub fn with(mut self, slot: usize, kind: Kind, speed_turns: u8, cooldown: u8) -> Position {
        let pac = &mut self.referee.state.pacs[slot];
        *pac = Pac { kind, speed_turns, cooldown, ..*pac };
        self
    }

    /// Plays up to `turns` turns against a rival that answers from the truth.
    pub fn play_against(
        mut self,
        turns: usize,
        rival: impl Fn(&PacmanReferee) -> String,
    ) -> Position {
        for _ in 0..turns {
            if !self.referee.is_over() {
                self.seat.observe(&self.referee);
                let answers = [self.seat.decide(), rival(&self.referee)];

                play_turn(&mut self.referee, [&answers[0], &answers[1]]);
                self.seat.played(&self.referee);
                self.answers.push(answers[0].clone());
            }
        }
        self
    }

    pub fn play(self, turns: usize, rival: &str) -> Position {
        self.play_against(turns, |_| rival.to_string())
    }

    pub fn is_alive(&self, slot: usize) -> bool {
        self.referee.state.pacs[slot].alive
    }

    pub fn bumps(&self) -> u32 {
        self.referee.stats(0).into_iter().find(|&(name, _)| name == "bumps").unwrap().1
    }

    pub fn score(&self) -> u32 {
        self.referee.state.scores[0]
    }
}
