//! What happened in a turn, in words.

use super::PacmanReferee;
use crate::arena::base::Event;
use crate::common::bits;
use crate::pacman::rules::{Cell, Maze, Point, State, Step, TEAM};

impl PacmanReferee {
    /// The abilities, bumps, deaths and super pellets of the last turn, which began in the state
    /// `before`.
    pub fn events(&self, before: &State) -> Vec<Event> {
        let mut events = Vec::new();
        for slot in bits(before.living()) {
            let (was, is) = (before.pacs[slot], self.steps[0].state.pacs[slot]);
            if is.kind != was.kind {
                events.push(event(slot, format!("switches to {}", is.kind.name())));
            } else if is.speed_turns > was.speed_turns {
                events.push(event(slot, "speeds up".into()));
            }
        }
        let mut start = before;
        for (number, step) in (1..).zip(&self.steps) {
            let when =
                if self.steps.len() > 1 { format!(" in step {number}") } else { String::new() };
            let happened = self.step_events(start, step);
            events.extend(
                happened.into_iter().map(|event| Event { text: event.text + &when, ..event }),
            );
            start = &step.state;
        }
        for player in [0, 1] {
            let gift = self.state.scores[player] - start.scores[player];
            let text = format!("Player {player} is handed the {gift} points that are left");
            events.extend((gift > 0).then_some(Event { text, player, grave: false }));
        }
        events
    }

    fn step_events(&self, start: &State, step: &Step) -> Vec<Event> {
        let pacs = &step.state.pacs;
        let at = |cell: Cell| {
            let Point { x, y } = self.maze.point(cell);
            format!("({x}, {y})")
        };
        let bumps = bits(step.blocked)
            .map(|slot| event(slot, format!("is blocked from {}", at(step.wanted[slot]))));
        let deaths = bits(step.killed).map(|slot| {
            let victim = pacs[slot];
            let killer = killer(&self.maze, start, step, slot);
            let by = killer
                .map(|killer| format!(" by pac {} ({})", killer % TEAM, pacs[killer].kind.name()));
            let text = format!(
                "({}) is killed{} at {}",
                victim.kind.name(),
                by.unwrap_or_default(),
                at(victim.cell)
            );
            Event { grave: true, ..event(slot, text) }
        });
        let eaters =
            bits(step.state.living()).filter(|&slot| start.supers.contains(pacs[slot].cell));
        let meals = eaters
            .map(|slot| event(slot, format!("eats the super pellet at {}", at(pacs[slot].cell))));
        bumps.chain(deaths).chain(meals).collect()
    }
}

/// The slot of the pac that ate a victim in a step, which began in the state `start`.
pub(super) fn killer(maze: &Maze, start: &State, step: &Step, victim: usize) -> Option<usize> {
    let pacs = &step.state.pacs;
    let enemies = bits(start.living()).filter(|&other| other / TEAM != victim / TEAM);
    let hunters = enemies.filter(|&other| pacs[other].kind.beats(pacs[victim].kind));
    hunters.min_by_key(|&other| maze.distance(pacs[other].cell, pacs[victim].cell))
}

fn event(slot: usize, deed: String) -> Event {
    let (player, id) = (slot / TEAM, slot % TEAM);
    Event { text: format!("Player {player}'s pac {id} {deed}"), player, grave: false }
}
