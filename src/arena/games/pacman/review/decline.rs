//! Why a chance fell in turns without a death, a stall or a lost race.

use super::history::{cells, History};
use crate::arena::games::pacman::value::{Danger, Prospects};
use crate::arena::study::review::{Cause, Kind};
use crate::pacman::rules::{Cell, Maze, Pac, Point, State, SUPER_VALUE, TEAM};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const OUTEATEN: Kind = Kind("outeaten");
const LOST_GROUND: Kind = Kind("lost_ground");
const DANGER: Kind = Kind("danger");
const MISSED_KILL: Kind = Kind("missed_kill");

/// The maze in thirds, row by row.
const REGIONS: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "centre",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];
/// A point of a prospect comes about this often, and so weighs this much against a point eaten.
const PROSPECT_WORTH: f32 = 0.5;

/// Names whichever lost the most points: the eating, the ground, or the dangers on either side.
pub(super) fn cause(history: &History, player: usize, turns: RangeInclusive<usize>) -> Cause {
    let last = history.turn(*turns.end());
    // The state of the last step has no points that were handed over.
    let end = State { pacs: last.after.pacs, ..last.steps[last.steps.len() - 1].state };
    let span = Span { history, player, start: history.turn(*turns.start()).before, end, turns };
    let [then, now] = [&span.start, &span.end]
        .map(|it| Prospects::of_teams(&history.maze, &history.dead_ends, it, &Default::default()));
    let gain =
        |team: usize, measure: fn(&Prospects) -> f32| measure(&now[team]) - measure(&then[team]);
    let lost_ground = gain(1 - player, Prospects::territory) - gain(player, Prospects::territory);
    let eaten = |team: usize| (span.end.scores[team] - span.start.scores[team]) as f32;
    let danger = |it: &Prospects| it.danger.total();
    let suspects = [
        (eaten(1 - player) - eaten(player), Some(span.outeaten())),
        (PROSPECT_WORTH * lost_ground, Some(span.lost_ground())),
        (PROSPECT_WORTH * gain(player, danger), span.danger()),
        (-PROSPECT_WORTH * gain(1 - player, danger), span.missed_kill()),
    ];
    let named = suspects.into_iter().filter_map(|(points, cause)| Some((points, cause?)));
    named.max_by(|a, b| a.0.total_cmp(&b.0)).expect("two causes are always named").1
}

struct Span<'a> {
    history: &'a History,
    player: usize,
    turns: RangeInclusive<usize>,
    start: State,
    end: State,
}

impl Span<'_> {
    fn worth(&self, cell: Cell) -> i32 {
        if self.start.supers.contains(cell) {
            SUPER_VALUE.into()
        } else {
            1
        }
    }

    fn outeaten(&self) -> Cause {
        let meals = self.turns.clone().flat_map(|turn| self.history.turn(turn).meals());
        let losses = meals.map(|(slot, cell)| {
            (cell, if slot / TEAM == self.player { -self.worth(cell) } else { self.worth(cell) })
        });
        let (region, lost) = worst_region(&self.history.maze, losses);
        let [own, theirs] =
            [self.player, 1 - self.player].map(|it| self.end.scores[it] - self.start.scores[it]);
        let place = if lost > 0 {
            format!(", and gains {lost} in the {region} of the maze")
        } else {
            String::new()
        };
        OUTEATEN.because(format!("the rival eats {theirs} points to {own}{place}"))
    }

    fn lost_ground(&self) -> Cause {
        let maze = &*self.history.maze;
        let is_ours = |state: &State, cell: Cell| {
            let way =
                |player| team(state, player).map(|(_, pac)| maze.distance(pac.cell, cell)).min();
            way(self.player) <= way(1 - self.player)
        };
        let food = self.end.pellets.iter().map(Cell::new);
        let losses = food.map(|cell| {
            let [was, is] = [&self.start, &self.end].map(|state| i32::from(is_ours(state, cell)));
            (cell, (was - is) * self.worth(cell))
        });
        LOST_GROUND.because(match worst_region(maze, losses) {
            (region, lost @ 2..) => {
                format!("the rival gets nearer to {lost} points in the {region} of the maze")
            }
            _ => "the rival gets better placed for the points that are left".into(),
        })
    }

    /// The pac of a team that is in the greatest danger, and the enemy nearest to it.
    fn threat(&self, state: &State, player: usize) -> Option<[(usize, Pac); 2]> {
        let History { maze, dead_ends, .. } = self.history;
        let enemies = Vec::from_iter(team(state, 1 - player).map(|(_, pac)| pac));
        let danger = |pac: &Pac| Danger::of(maze, dead_ends, pac, &enemies).total();
        let threatened = team(state, player).filter(|(_, pac)| danger(pac) > 0.0);
        let prey = threatened.max_by(|a, b| danger(&a.1).total_cmp(&danger(&b.1)))?;
        let hunters = team(state, 1 - player)
            .filter(|(_, pac)| pac.is_ready() || pac.kind.beats(prey.1.kind));
        Some([prey, hunters.min_by_key(|(_, pac)| maze.distance(pac.cell, prey.1.cell))?])
    }

    fn danger(&self) -> Option<Cause> {
        let [(id, prey), (enemy, hunter)] = self.threat(&self.end, self.player)?;
        let (place, gap) =
            (self.history.at(prey.cell), cells(self.history.maze.distance(prey.cell, hunter.cell)));
        let deed = format!("is at {place} with no switch ready, and enemy {enemy} is {gap} away");
        self.start.pacs[self.player * TEAM + id].alive.then(|| DANGER.because_pac(id, deed))
    }

    fn missed_kill(&self) -> Option<Cause> {
        let [(enemy, prey), (id, _)] = self.threat(&self.start, 1 - self.player)?;
        let deed = format!(
            "lets enemy {enemy} escape from {}, though it could not switch",
            self.history.at(prey.cell)
        );
        self.end.pacs[(1 - self.player) * TEAM + enemy]
            .alive
            .then(|| MISSED_KILL.because_pac(id, deed))
    }
}

/// A player's living pacs, with their ids.
fn team(state: &State, player: usize) -> impl Iterator<Item = (usize, Pac)> + '_ {
    state.pacs[player * TEAM..][..TEAM].iter().copied().enumerate().filter(|(_, pac)| pac.alive)
}

/// The region in which the most points were lost, and how many.
fn worst_region(maze: &Maze, losses: impl Iterator<Item = (Cell, i32)>) -> (&'static str, i32) {
    let mut totals = BTreeMap::new();
    for (cell, loss) in losses {
        let Point { x, y } = maze.point(cell);
        let third = |at: u8, size: u8| (6 * usize::from(at) + 3) / (2 * usize::from(size));
        let region = REGIONS[3 * third(y, maze.height()) + third(x, maze.width())];
        *totals.entry(region).or_insert(0) += loss;
    }
    totals.into_iter().max_by_key(|&(_, loss)| loss).unwrap_or_default()
}
