//! The decision behind each death.

use super::history::{cells, History};
use crate::arena::games::pacman::events::killer;
use crate::arena::study::review::{Incident, Kind};
use crate::common::bits;
use crate::pacman::rules::{Order, TEAM};

const SPENT_COOLDOWN: Kind = Kind("spent_cooldown");
const DEAD_END: Kind = Kind("dead_end");
const AMBUSH: Kind = Kind("ambush");
const LOST_GUESS: Kind = Kind("lost_guess");
const CHASE: Kind = Kind("chase");

/// How many turns before a death a decision may lie.
const LOOK_BACK: usize = 7;
/// Enemies within this many cells are in a fight.
const FIGHT_RANGE: u16 = 6;

pub(super) fn find(history: &History) -> Vec<Incident> {
    let mut incidents = Vec::new();
    for turn in 1..=history.last_turn() {
        for (start, step) in history.turn(turn).moves() {
            for victim in bits(step.killed) {
                let Some(killer) = killer(&history.maze, start, step, victim) else { continue };
                incidents.push(Death { history, turn, victim, killer }.incident());
            }
        }
    }
    incidents
}

struct Death<'a> {
    history: &'a History,
    turn: usize,
    /// Slots.
    victim: usize,
    killer: usize,
}

/// The turn of a decision, and what the pac did in it.
type Blame = (Kind, usize, String);

impl Death<'_> {
    fn incident(&self) -> Incident {
        let causes = [Self::spent_cooldown, Self::dead_end, Self::ambush, Self::lost_guess];
        let (kind, turn, deed) =
            causes.iter().find_map(|cause| cause(self)).unwrap_or_else(|| self.chase());
        let after = &self.history.turn(self.turn).after.pacs;
        let (eater, place) =
            (after[self.killer].kind.name(), self.history.at(after[self.victim].cell));
        let when = if turn < self.turn { format!(" in turn {}", self.turn) } else { String::new() };
        let text =
            format!("{deed}; enemy {} ({eater}) eats it at {place}{when}", self.killer % TEAM);
        Incident {
            player: self.victim / TEAM,
            turns: turn..=self.turn,
            cause: kind.because_pac(self.victim % TEAM, text),
            is_notable: false,
        }
    }

    /// From the turn of the death backwards.
    fn recent_turns(&self) -> impl Iterator<Item = usize> {
        (1..=self.turn).rev().take(1 + LOOK_BACK)
    }

    fn gap(&self, turn: usize) -> u16 {
        self.history.gap([self.victim, self.killer], turn)
    }

    /// Whether the victim's player could see that it was in this fight.
    fn is_fighting(&self, turn: usize) -> bool {
        self.gap(turn) <= FIGHT_RANGE && self.history.is_seen(self.killer, turn)
    }

    /// The first turn of the run, up to the death, in which something held.
    fn since(&self, holds: impl Fn(usize) -> bool) -> Option<usize> {
        self.recent_turns().take_while(|&turn| holds(turn)).last()
    }

    fn spent_cooldown(&self) -> Option<Blame> {
        let abilities = self
            .recent_turns()
            .filter_map(|turn| Some((turn, self.history.ability(self.victim, turn)?)));
        let (turn, ability) = abilities.last()?;
        // Everyone knows where the enemies start: on the mirror images of one's own pacs.
        let is_known = self.is_fighting(turn) || (turn == 1 && self.gap(turn) <= FIGHT_RANGE);
        let gap = cells(self.gap(turn));
        is_known.then(|| match ability {
            Order::Switch(kind) => {
                (LOST_GUESS, turn, format!("switches to {}, {gap} from an enemy", kind.name()))
            }
            _ => (SPENT_COOLDOWN, turn, format!("boosts {gap} from an enemy, so it cannot switch")),
        })
    }

    fn dead_end(&self) -> Option<Blame> {
        let History { maze, dead_ends, .. } = self.history;
        let pac = |slot, turn| self.history.pac(slot, turn);
        let (hunter, prey) = (pac(self.killer, self.turn), pac(self.victim, self.turn));
        let mouth = dead_ends.mouth(prey.cell)?;
        if prey.is_ready() || !dead_ends.shuts_in(maze, &hunter, &prey) {
            return None;
        }
        let inside = self.since(|turn| dead_ends.mouth(pac(self.victim, turn).cell).is_some())?;
        let deed =
            format!("goes in at {} with no switch ready, and is shut in", self.history.at(mouth));
        Some((DEAD_END, (inside - 1).max(1), deed))
    }

    /// The killer was hidden, or came into sight when it was too late to run or to switch.
    fn ambush(&self) -> Option<Blame> {
        let is_hidden = |&turn: &usize| !self.history.is_seen(self.killer, turn);
        let could_answer = self.history.pac(self.victim, self.turn).is_ready();
        let turn = self.recent_turns().take(if could_answer { 1 } else { 2 }).find(is_hidden)?;
        let seen = (1..turn).rev().find(|turn| !is_hidden(turn));
        let seen = seen.map_or("never seen".into(), |turn| format!("last seen in turn {turn}"));
        let gap = cells(self.gap(turn));
        Some((AMBUSH, turn, format!("walks on with an enemy out of sight, {gap} away and {seen}")))
    }

    fn lost_guess(&self) -> Option<Blame> {
        if self.history.pac(self.victim, self.turn).is_ready() {
            let gap = cells(self.gap(self.turn));
            return Some((LOST_GUESS, self.turn, format!("keeps its type, {gap} from an enemy")));
        }
        let switches = |&turn: &usize| {
            matches!(self.history.ability(self.killer, turn), Some(Order::Switch(_)))
        };
        let turn = self.recent_turns().filter(|&turn| self.is_fighting(turn)).find(switches)?;
        Some((LOST_GUESS, turn, "stays near an enemy that switches, and cannot answer".into()))
    }

    fn chase(&self) -> Blame {
        let turn = self.since(|turn| self.gap(turn) <= FIGHT_RANGE).unwrap_or(self.turn);
        (
            CHASE,
            turn,
            format!("is run down from {} away, with no switch ready", cells(self.gap(turn))),
        )
    }
}
