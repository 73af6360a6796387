//! One turn's input, as sets.

use crate::pacman::bot::search::fog::terrain::Terrain;
use crate::pacman::rules::{CellSet, Observation, Pac, SUPER_VALUE, TEAM};

#[derive(Clone, Copy, Default)]
pub(crate) struct View {
    pub scores: [u32; 2],
    /// By id. A dead pac that is not listed is the default one.
    pub ours: [Pac; TEAM],
    /// By id: the enemies in sight, and in league 4 the dead ones.
    pub enemies: [Option<Pac>; TEAM],
    pub visible: CellSet,
    /// The pellets listed, of either size.
    pub pellets: CellSet,
    pub supers: CellSet,
    pub lists_a_dead_pac: bool,
}

impl View {
    pub fn new(terrain: &Terrain, observation: &Observation) -> View {
        let mut view = View { scores: observation.scores, ..View::default() };
        for seen in &observation.pacs {
            view.lists_a_dead_pac |= !seen.pac.alive;
            if !seen.mine {
                view.enemies[seen.id] = Some(seen.pac);
            } else if seen.pac.alive {
                view.ours[seen.id] = seen.pac;
                view.visible = view.visible | *terrain.sight(seen.pac.cell);
            }
        }
        for pellet in &observation.pellets {
            view.pellets.insert(pellet.cell);
            if pellet.value == SUPER_VALUE {
                view.supers.insert(pellet.cell);
            }
        }
        view
    }

    /// The points that the super pellets are worth beyond ordinary ones.
    pub fn super_bonus(&self) -> u32 {
        u32::from(SUPER_VALUE - 1) * self.supers.len()
    }

    /// Our living pacs.
    pub fn living(&self) -> impl Iterator<Item = &Pac> {
        self.ours.iter().filter(|pac| pac.alive)
    }

    /// The living enemies in sight.
    pub fn sighted(&self) -> impl Iterator<Item = &Pac> {
        self.enemies.iter().flatten().filter(|pac| pac.alive)
    }
}
