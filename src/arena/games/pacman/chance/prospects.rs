//! What a team has, and stands to gain or lose, in the true position.

use super::danger::{Danger, DeadEnds};
use crate::common::bits;
use crate::pacman::rules::{Cell, Maze, Pac, State, SPEED_TURNS, SUPER_VALUE, TEAM};

/// The head start, in turns, that makes a team's claim e times its rival's. Pacs race for a super
/// pellet, but come by an ordinary one when it suits them.
const PELLET_HEAD_START: f32 = 3.0;
const SUPER_HEAD_START: f32 = 0.8;
/// What is left of a pellet's closeness for each turn of the way.
const CLOSENESS_FADE: f32 = 0.75;

/// All in points, but for the timers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prospects {
    pub score: f32,
    /// The pellets, each shared by who would be there sooner.
    pub territory: f32,
    pub supers: f32,
    /// The pellets, each faded by the way to it.
    pub close_food: f32,
    /// What the team eats if every pac keeps going to its best pellet.
    pub greedy_haul: f32,
    /// The points left, shared by the teams' sizes.
    pub workforce: f32,
    pub speed_turns: f32,
    pub cooldown: f32,
    /// The pacs' dangers, each times the part of `workforce` that goes with a pac.
    pub danger: Danger,
}

impl Prospects {
    pub const NAMES: [&str; 11] = [
        "score",
        "territory",
        "super pellets",
        "close food",
        "greedy haul",
        "workforce",
        "turns of speed",
        "cooldown",
        "hunted",
        "outgunned",
        "cornered",
    ];

    /// In the order of [`Self::NAMES`], if only the part `in_play` of the food can still be eaten.
    pub fn points(&self, in_play: f32) -> [f32; 11] {
        let Danger { hunted, outgunned, cornered } = self.danger;
        let mut points = [
            self.score,
            self.territory,
            self.supers,
            self.close_food,
            self.greedy_haul,
            self.workforce,
            self.speed_turns,
            self.cooldown,
            hunted,
            outgunned,
            cornered,
        ];
        points[1..].iter_mut().for_each(|to_come| *to_come *= in_play);
        points
    }

    pub fn of_teams(maze: &Maze, dead_ends: &DeadEnds, state: &State) -> [Prospects; 2] {
        let living = |team: &[Pac]| Vec::from_iter(team.iter().copied().filter(|pac| pac.alive));
        let teams = [living(&state.pacs[..TEAM]), living(&state.pacs[TEAM..])];
        let (left, hauls) = (state.points_left() as f32, greedy_hauls(maze, state));
        [0, 1].map(|player| {
            let (own, rivals) = (&teams[player], &teams[1 - player]);
            let workforce = |pacs: f32| left * pacs / (pacs + rivals.len() as f32);
            let mut prospects = Prospects {
                score: state.scores[player] as f32,
                greedy_haul: hauls[player],
                workforce: workforce(own.len() as f32),
                ..Prospects::default()
            };
            let life = prospects.workforce - workforce(own.len() as f32 - 1.0);
            for pac in own {
                prospects.speed_turns += f32::from(pac.speed_turns);
                prospects.cooldown += f32::from(pac.cooldown);
                prospects.danger.add(Danger::of(maze, dead_ends, pac, rivals), life);
            }
            prospects.claim_food(maze, state, own, rivals);
            prospects
        })
    }

    fn claim_food(&mut self, maze: &Maze, state: &State, own: &[Pac], rivals: &[Pac]) {
        for cell in state.pellets.iter().map(Cell::new) {
            let soonest = |team: &[Pac]| {
                let arrivals = team.iter().map(|pac| turns_for(pac, maze.distance(pac.cell, cell)));
                arrivals.fold(f32::MAX, f32::min)
            };
            let (ours, theirs) = (soonest(own), soonest(rivals));
            let claim = |head_start: f32| 1.0 / (1.0 + ((ours - theirs) / head_start).exp());
            if state.supers.contains(cell) {
                self.supers += f32::from(SUPER_VALUE) * claim(SUPER_HEAD_START);
            } else {
                self.territory += claim(PELLET_HEAD_START);
                self.close_food += CLOSENESS_FADE.powf(ours);
            }
        }
    }
}

/// The turns that a pac needs for so many cells, with a boost if it has one and that helps.
fn turns_for(pac: &Pac, cells: u16) -> f32 {
    let cells = f32::from(cells);
    let boosted_for = |turns: u8| (cells / 2.0).max(cells - f32::from(turns));
    let as_it_is = boosted_for(pac.speed_turns);
    if pac.is_ready() {
        as_it_is.min(1.0 + boosted_for(SPEED_TURNS - 1))
    } else {
        as_it_is
    }
}

/// Plays the game out without meetings. The pac that can next reach its best pellet eats it.
fn greedy_hauls(maze: &Maze, state: &State) -> [f32; 2] {
    let mut food = Vec::from_iter(state.pellets.iter().map(Cell::new));
    let value = |cell: Cell| if state.supers.contains(cell) { SUPER_VALUE.into() } else { 1 };
    let best = |from: Cell, food: &[Cell]| {
        let cost =
            |cell: &Cell| maze.distance(from, *cell) * (u16::from(SUPER_VALUE) / value(*cell));
        food.iter().copied().min_by_key(cost).unwrap_or(from)
    };
    let eaters = bits(state.living()).map(|slot| {
        let pac = state.pacs[slot];
        Eater { player: slot / TEAM, pac, walked: 0, target: best(pac.cell, &food) }
    });
    let (mut eaters, mut hauls) = (Vec::from_iter(eaters), [0.0; 2]);
    while !food.is_empty() {
        let soonest = eaters.iter().map(|eater| eater.arrival(maze)).fold(f32::MAX, f32::min);
        // All that arrive at one time eat together, so that neither seat is favoured.
        let arriving = eaters.iter_mut().filter(|eater| eater.arrival(maze) == soonest);
        for eater in Vec::from_iter(arriving) {
            eater.walked += maze.distance(eater.pac.cell, eater.target);
            eater.pac.cell = eater.target;
            if let Some(place) = food.iter().position(|&cell| cell == eater.target) {
                food.remove(place);
            }
            hauls[eater.player] += f32::from(value(eater.target));
        }
        for eater in &mut eaters {
            if food.binary_search(&eater.target).is_err() {
                eater.target = best(eater.pac.cell, &food);
            }
        }
    }
    hauls
}

struct Eater {
    player: usize,
    pac: Pac,
    walked: u16,
    target: Cell,
}

impl Eater {
    fn arrival(&self, maze: &Maze) -> f32 {
        turns_for(&self.pac, self.walked + maze.distance(self.pac.cell, self.target))
    }
}
