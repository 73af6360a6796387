//! A true position as the critic sees it. Every number is player 0's less player 1's.

use crate::pacman::rules::{Cell, Maze, Pac, State, SUPER_VALUE, TEAM};
use std::array::from_fn;
use std::sync::LazyLock;

pub(super) const FEATURES: usize = 17;
/// The places of two of them.
const MIDDLING_SHARES: usize = 4;
const RACES: usize = 6;

/// What is left of a pac's claim on a pellet a step farther away: near, middling and far.
const FADES: [f32; 3] = [0.7, 0.85, 0.94];
const FARTHEST: usize = 63;
static CLOSENESS: LazyLock<[[f32; 3]; FARTHEST + 1]> =
    LazyLock::new(|| from_fn(|distance| FADES.map(|fade| fade.powi(distance as i32))));

pub(super) struct Position {
    pub lead: f64,
    pub points_left: f64,
    /// They tell how the points that are left will be shared.
    pub features: [f64; FEATURES],
}

impl Position {
    /// A guess at how the points that are left will be shared, which needs no fit: each pellet by
    /// the teams' claims on it.
    pub fn rough_outlook(&self) -> f64 {
        self.features[MIDDLING_SHARES] + self.features[RACES]
    }

    pub fn of(maze: &Maze, state: &State) -> Position {
        let lead = f64::from(state.scores[0]) - f64::from(state.scores[1]);
        if state.points_left() == 0 {
            return Position { lead, points_left: 0.0, features: [0.0; FEATURES] };
        }
        let living = |team: &[Pac]| Vec::from_iter(team.iter().filter(|pac| pac.alive).copied());
        let teams = [living(&state.pacs[..TEAM]), living(&state.pacs[TEAM..])];
        let [ours, theirs] =
            [0, 1].map(|player| team_features(maze, state, &teams[player], &teams[1 - player]));
        let features = from_fn(|feature| f64::from(ours[feature] - theirs[feature]));
        Position { lead, points_left: state.points_left().into(), features }
    }
}

fn team_features(maze: &Maze, state: &State, team: &[Pac], enemies: &[Pac]) -> [f32; FEATURES] {
    let (mut nearest, mut shares, mut races) = ([0.0; 3], [0.0; 3], [0.0; 2]);
    for cell in state.pellets.iter().map(Cell::new) {
        let [(our_most, our_sum), (their_most, their_sum)] =
            [team, enemies].map(|pacs| claims(maze, pacs, cell));
        if state.supers.contains(cell) {
            let odds = (our_most[0] / their_most[0]).min(100.0);
            races[0] += f32::from(SUPER_VALUE) * odds / (1.0 + odds);
            races[1] += f32::from(SUPER_VALUE) * f32::from(odds > 1.0);
        } else {
            nearest = from_fn(|fade| nearest[fade] + our_most[fade]);
            shares =
                from_fn(|fade| shares[fade] + our_sum[fade] / (our_sum[fade] + their_sum[fade]));
        }
    }
    let left = state.points_left() as f32;
    let pellets_a_step = state.pellets.len() as f32 / maze.cell_count() as f32;
    let sum = |feature: &dyn Fn(&Pac) -> f32| team.iter().map(feature).sum::<f32>();
    let boost = sum(&|pac| pac.speed_turns.into());
    let cooldown = sum(&|pac| pac.cooldown.into());
    let hunger = sum(&|pac| {
        let distances = state.pellets.iter().map(|cell| maze.distance(pac.cell, Cell::new(cell)));
        distances.min().unwrap_or(0).min(12).into()
    });
    let size = team.len() as f32;
    [
        nearest[0],
        nearest[1],
        nearest[2],
        shares[0],
        shares[1],
        shares[2],
        races[0],
        races[1],
        size,
        size * left / (team.len() + enemies.len()) as f32,
        size.sqrt() * left,
        boost,
        boost * pellets_a_step,
        cooldown,
        cooldown * pellets_a_step,
        hunger,
        hunger * pellets_a_step,
    ]
}

/// For each fade, the closeness of a team's nearest pac to a cell, and the sum of all their
/// closeness.
fn claims(maze: &Maze, pacs: &[Pac], cell: Cell) -> ([f32; 3], [f32; 3]) {
    let (mut most, mut sum) = ([f32::MIN_POSITIVE; 3], [f32::MIN_POSITIVE; 3]);
    for pac in pacs {
        let closeness = CLOSENESS[usize::from(maze.distance(pac.cell, cell)).min(FARTHEST)];
        most = from_fn(|fade| most[fade].max(closeness[fade]));
        sum = from_fn(|fade| sum[fade] + closeness[fade]);
    }
    (most, sum)
}
