//! Every turn of a game, to look back and forth in.

use crate::arena::base::{Event, Record, Referee};
use crate::arena::games::pacman::value::DeadEnds;
use crate::arena::games::pacman::PacmanReferee;
use crate::pacman::rules::{Cell, CellSet, Maze, Order, Pac, Point, State, Step, TEAM};
use std::sync::Arc;

pub(crate) struct History {
    pub(super) maze: Arc<Maze>,
    pub(super) dead_ends: DeadEnds,
    turns: Vec<PastTurn>,
}

pub(super) struct PastTurn {
    pub before: State,
    pub steps: Vec<Step>,
    pub after: State,
    /// The cells that each player saw when it answered.
    sight: [CellSet; 2],
    pub events: Vec<Event>,
}

impl History {
    pub fn new(record: &Record) -> History {
        let mut referee = PacmanReferee::new(&record.setup);
        let (maze, dead_ends) = (referee.maze.clone(), DeadEnds::new(&referee.maze));
        let turns = record.turns.iter().map(|exchanges| {
            let (before, sight) = (referee.state, [0, 1].map(|player| referee.visible(player)));
            referee.replay_turn(exchanges);
            let (steps, events) = (referee.steps.to_vec(), referee.events(&before));
            PastTurn { before, steps, after: referee.state, sight, events }
        });
        History { maze, dead_ends, turns: turns.collect() }
    }

    /// Counted from 1.
    pub(super) fn turn(&self, turn: usize) -> &PastTurn {
        &self.turns[turn - 1]
    }

    pub(super) fn last_turn(&self) -> usize {
        self.turns.len()
    }

    /// A slot's pac at the start of a turn.
    pub(super) fn pac(&self, slot: usize, turn: usize) -> Pac {
        self.turn(turn).before.pacs[slot]
    }

    /// The distance between two slots' pacs at the start of a turn.
    pub(super) fn gap(&self, slots: [usize; 2], turn: usize) -> u16 {
        let [one, other] = slots.map(|slot| self.pac(slot, turn).cell);
        self.maze.distance(one, other)
    }

    /// Whether the other player saw a slot's pac when it answered.
    pub(super) fn is_seen(&self, slot: usize, turn: usize) -> bool {
        self.turn(turn).sight[1 - slot / TEAM].contains(self.pac(slot, turn).cell)
    }

    /// The ability that worked for a slot's pac in a turn.
    pub(super) fn ability(&self, slot: usize, turn: usize) -> Option<Order> {
        let (was, is) = (self.pac(slot, turn), self.turn(turn).steps[0].state.pacs[slot]);
        let ability = if is.kind == was.kind { Order::Speed } else { Order::Switch(is.kind) };
        (is.cooldown > was.cooldown).then_some(ability)
    }

    pub(super) fn at(&self, cell: Cell) -> String {
        let Point { x, y } = self.maze.point(cell);
        format!("({x}, {y})")
    }
}

impl PastTurn {
    /// Each step, with the state that it started from.
    pub fn moves(&self) -> impl Iterator<Item = (&State, &Step)> {
        [&self.before].into_iter().chain(self.steps.iter().map(|step| &step.state)).zip(&self.steps)
    }

    /// Each pellet that was eaten, with the slot of its eater.
    pub fn meals(&self) -> impl Iterator<Item = (usize, Cell)> + '_ {
        self.moves().flat_map(|(start, step)| {
            let pacs = step.state.pacs.iter().enumerate();
            pacs.filter(|(_, pac)| pac.alive && start.pellets.contains(pac.cell))
                .map(|(slot, pac)| (slot, pac.cell))
        })
    }
}

/// Such as `1 cell` or `3 cells`.
pub(super) fn cells(count: u16) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
