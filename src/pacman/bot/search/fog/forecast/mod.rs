//! Plays the enemies forward in many sampled worlds, and boils that down to what each cell is
//! worth to us at each moment.

mod meetings;
mod pellets;
mod worlds;

pub(crate) use meetings::Meeting;
pub(crate) use pellets::LEFTOVER_UNIT;
pub(crate) use worlds::{MAX_WORLDS, MEETING_TURNS, TICKS};

use super::judgement::CROWDING;
use super::scene::Scene;
use super::terrain::Terrain;
use crate::common::Rng;
use crate::pacman::rules::TEAM;
use meetings::MeetingPrices;
use pellets::PelletPrices;
use worlds::Worlds;

pub(crate) struct Forecast {
    /// The cost of two of our pacs passing one cell at the same time.
    pub crowding: f32,
    pub worlds: Worlds,
    pub pellets: PelletPrices,
    pub meetings: MeetingPrices,
}

impl Forecast {
    pub fn new(terrain: &Terrain) -> Forecast {
        Forecast {
            crowding: 0.0,
            worlds: Worlds::new(),
            pellets: PelletPrices::new(terrain),
            meetings: MeetingPrices::new(),
        }
    }

    /// `doomed` has the chance of killing each enemy that the fights already count.
    pub fn refresh(&mut self, scene: &Scene, doomed: [f32; TEAM], worlds: usize, rng: &mut Rng) {
        self.worlds.sample(scene, doomed, worlds, rng);
        self.pellets.refresh(scene, &self.worlds);
        self.meetings.refresh(scene, &self.worlds, &self.pellets.features);
        self.crowding = scene.judgement.factor(CROWDING, &[1.0]);
    }
}
