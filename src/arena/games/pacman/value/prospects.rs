//! What a team stands to gain or lose in the true position.

use super::claims::{claims, Claims};
use super::danger::{Danger, DeadEnds};
use super::itinerary::Itinerary;
use crate::pacman::rules::{Maze, Pac, State, SLOTS, TEAM};
use arrayvec::ArrayVec;

#[derive(Clone, Copy, Default)]
pub(crate) struct Prospects {
    claims: Claims,
    pacs: f32,
    /// The points left, shared by the teams' sizes.
    workforce: f32,
    speed_turns: f32,
    cooldown: f32,
    /// The pacs' dangers, each times the part of `workforce` that goes with a pac.
    pub danger: Danger,
}

impl Prospects {
    /// The first two are in points, and make the rough margin.
    pub const NAMES: [&str; 19] = [
        "share of the pellets",
        "share of the super pellets",
        "nearest to super pellets",
        "first on super pellets",
        "pellets on its way",
        "time to those",
        "rival's share of those",
        "share of the others",
        "closeness to the others",
        "pacs",
        "workforce",
        "root of the pacs, by the points left",
        "turns of speed",
        "turns of speed, by the food",
        "cooldown",
        "cooldown, by the food",
        "hunted",
        "outgunned",
        "cornered",
    ];

    pub fn of_teams(
        maze: &Maze,
        dead_ends: &DeadEnds,
        state: &State,
        itineraries: &[Itinerary; SLOTS],
    ) -> [Prospects; 2] {
        let living = |player| state.team(player).iter().copied().filter(|pac| pac.alive);
        let teams = [0, 1].map(|player| ArrayVec::<Pac, TEAM>::from_iter(living(player)));
        let (left, claims) = (state.points_left() as f32, claims(maze, state, itineraries));
        [0, 1].map(|player| {
            let (own, rivals) = (&teams[player], &teams[1 - player]);
            let workforce = |pacs: f32| left * pacs / (pacs + rivals.len() as f32).max(1.0);
            let pacs = own.len() as f32;
            let mut prospects = Prospects {
                claims: claims[player],
                pacs,
                workforce: workforce(pacs),
                ..Prospects::default()
            };
            let life = workforce(pacs) - workforce(pacs - 1.0);
            for pac in own {
                prospects.speed_turns += f32::from(pac.speed_turns);
                prospects.cooldown += f32::from(pac.cooldown);
                prospects.danger.add(Danger::of(maze, dead_ends, pac, rivals), life);
            }
            prospects
        })
    }

    /// The points that are left, each shared by the teams' closeness to it.
    pub fn territory(&self) -> f32 {
        self.claims.shares + self.claims.races[0]
    }

    /// In the order of [`Self::NAMES`].
    pub(super) fn features(&self, maze: &Maze, state: &State) -> [f32; Self::NAMES.len()] {
        let Prospects { claims, pacs, workforce, speed_turns, cooldown, danger } = *self;
        let pellets_a_step = state.pellets.len() as f32 / maze.cell_count() as f32;
        [
            claims.shares,
            claims.races[0],
            claims.races[1],
            claims.races[2],
            claims.planned,
            claims.delays,
            claims.stolen,
            claims.later_shares,
            claims.later_closeness,
            pacs,
            workforce,
            pacs.sqrt() * state.points_left() as f32,
            speed_turns,
            speed_turns * pellets_a_step,
            cooldown,
            cooldown * pellets_a_step,
            danger.hunted,
            danger.outgunned,
            danger.cornered,
        ]
    }
}
