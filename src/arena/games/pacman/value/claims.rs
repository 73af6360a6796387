//! Each team's claims on the pellets that are left.

use super::itinerary::Itinerary;
use crate::common::bits;
use crate::pacman::rules::{Cell, Maze, State, ARENA_CELLS, SLOTS, SUPER_VALUE, TEAM};
use std::array::from_fn;
use std::sync::LazyLock;

/// What is left of a pac's claim on a pellet a step farther away.
const FADE: f32 = 0.85;
static CLOSENESS: LazyLock<[f32; 64]> = LazyLock::new(|| from_fn(|steps| FADE.powi(steps as i32)));

#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// Its part of the ordinary pellets, by closeness.
    pub shares: f32,
    /// The points of the super pellets: by its part, by being nearest, and by being first on them.
    pub races: [f32; 3],
    /// The ordinary pellets that it will be first on.
    pub planned: f32,
    /// The sums over those of the time until then, and of the rival's part.
    pub delays: f32,
    pub stolen: f32,
    /// Its part of the pellets on nobody's way, and its closeness to them, from where it will be.
    pub later_shares: f32,
    pub later_closeness: f32,
}

pub(super) fn claims(maze: &Maze, state: &State, itineraries: &[Itinerary; SLOTS]) -> [Claims; 2] {
    let (mut claims, arrivals) = ([Claims::default(); 2], first_arrivals(state, itineraries));
    let places =
        Vec::from_iter(bits(state.living()).map(|slot| (slot / TEAM, state.pacs[slot].cell)));
    let ends = Vec::from_iter(bits(state.living()).map(|slot| {
        (slot / TEAM, itineraries[slot].stops.last().map_or(state.pacs[slot].cell, |stop| stop.0))
    }));
    for cell in state.pellets.iter() {
        let (now, first) = (Nearness::of(maze, &places, cell), arrivals[cell]);
        if state.supers.contains(cell) {
            for (team, Claims { races, .. }) in claims.iter_mut().enumerate() {
                let odds = (now.most[team] / now.most[1 - team]).min(10.0).powi(2);
                let is_first =
                    first.is_some_and(|first| first.teams[team] && !first.teams[1 - team]);
                let parts = [odds / (1.0 + odds), f32::from(odds > 1.0), f32::from(is_first)];
                *races = from_fn(|race| races[race] + f32::from(SUPER_VALUE) * parts[race]);
            }
            continue;
        }
        let later = first.is_none().then(|| Nearness::of(maze, &ends, cell));
        for (team, claims) in claims.iter_mut().enumerate() {
            claims.shares += now.shares[team];
            if let Some(first) = first.filter(|first| first.teams[team]) {
                claims.planned += 1.0;
                claims.delays += first.delay / 10.0;
                claims.stolen += now.shares[1 - team];
            }
            if let Some(later) = &later {
                claims.later_shares += later.shares[team];
                claims.later_closeness += later.most[team];
            }
        }
    }
    claims
}

/// By team: the closeness of its nearest pac to a cell, and its part of all pacs' closeness.
struct Nearness {
    most: [f32; 2],
    shares: [f32; 2],
}

impl Nearness {
    /// `places` has each pac's team and cell.
    fn of(maze: &Maze, places: &[(usize, Cell)], cell: usize) -> Nearness {
        let [mut most, mut sums] = [[f32::MIN_POSITIVE; 2]; 2];
        let (distances, closeness) = (maze.distances_from(Cell::new(cell)), &*CLOSENESS);
        for &(team, place) in places {
            let near = closeness[usize::from(distances[place.index()]).min(closeness.len() - 1)];
            most[team] = most[team].max(near);
            sums[team] += near;
        }
        Nearness { most, shares: sums.map(|sum| sum / (sums[0] + sums[1])) }
    }
}

#[derive(Clone, Copy)]
struct Arrival {
    /// The ticks until then.
    delay: f32,
    /// Both teams may come at once.
    teams: [bool; 2],
}

fn first_arrivals(
    state: &State,
    itineraries: &[Itinerary; SLOTS],
) -> [Option<Arrival>; ARENA_CELLS] {
    let mut arrivals = [None::<Arrival>; ARENA_CELLS];
    for slot in bits(state.living()) {
        for &(cell, delay) in &itineraries[slot].stops {
            let team = slot / TEAM;
            match &mut arrivals[cell.index()] {
                Some(first) if first.delay <= delay => first.teams[team] |= first.delay == delay,
                later => *later = Some(Arrival { delay, teams: [team == 0, team == 1] }),
            }
        }
    }
    arrivals
}
