//! Fits the habits' weights to what the rivals really did, by maximum likelihood.

use super::step::step;
use crate::arena::games::pacman::PacmanReferee;
use crate::pacman::bot::search::fog::learning::{Sighting, TrueStride};
use crate::pacman::bot::search::fog::{Walker, TENDENCIES};
use crate::pacman::rules::{route, CellSet, Order, State, SLOTS, TEAM};
use nalgebra::{DMatrix, DVector};
use serde::{Deserialize, Serialize};

/// A [`Sighting`] in a form that can be stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Seen {
    pub made: usize,
    pub strides: Vec<(f32, Vec<f32>)>,
}

impl From<Sighting> for Seen {
    fn from(Sighting { made, strides }: Sighting) -> Seen {
        let strides = strides.into_iter().map(|(chance, slopes)| (chance, slopes.into()));
        Seen { made, strides: strides.collect() }
    }
}

/// Where each pac has come from, and the cells that it has entered since its rival last saw it.
pub(super) struct Trails([(Walker, CellSet); SLOTS]);

impl Trails {
    pub fn new(state: &State) -> Trails {
        Trails(state.pacs.map(|pac| (Walker::new(pac), CellSet::EMPTY)))
    }

    /// What the enemies of `observer` meant to do in the turn just played. One that was blocked or
    /// killed counts too, or the habits would seem more careful than they are.
    pub fn true_strides(&self, referee: &PacmanReferee, observer: usize) -> Vec<TrueStride> {
        let (enemies, orders) =
            (&self.0[(1 - observer) * TEAM..][..TEAM], &referee.played[1 - observer].orders);
        let living = enemies.iter().enumerate().filter(|(_, (walker, _))| walker.pac.alive);
        let strides = living.map(|(id, &(walker, trail))| {
            let mut after = walker.pac;
            match orders.get(id) {
                Some(Order::Move(point)) => {
                    let cells = route(&referee.maze, after.cell, point, after.reach());
                    after.cell = cells[cells.len() - 1];
                }
                Some(ability) => after.use_ability(ability),
                None => {}
            }
            after.tick();
            TrueStride { id, walker, trail, after }
        });
        strides.collect()
    }

    /// Takes in the turn just played.
    pub fn advance(&mut self, referee: &PacmanReferee) {
        let visible = [0, 1].map(|player| referee.visible(player));
        for (slot, (walker, trail)) in self.0.iter_mut().enumerate() {
            for cell in referee.steps.iter().map(|step| step.state.pacs[slot].cell) {
                if cell != walker.pac.cell {
                    walker.came_from = std::mem::replace(&mut walker.pac.cell, cell);
                    trail.insert(cell);
                }
            }
            walker.holds_back = walker.pac.is_ready() && referee.state.pacs[slot].is_ready();
            walker.pac = referee.state.pacs[slot];
            if visible[1 - slot / TEAM].contains(walker.pac.cell) {
                *trail = CellSet::EMPTY;
            }
        }
    }
}

/// One step of Fisher scoring.
pub(super) fn fit_habits<'a>(
    weights: &mut [f32],
    hand_set: &[f32],
    sightings: impl Iterator<Item = &'a Seen>,
    share: f64,
) {
    let mut information = DMatrix::zeros(TENDENCIES, TENDENCIES);
    let mut gradient = DVector::zeros(TENDENCIES);
    for sighting in sightings {
        for (place, (chance, slopes)) in sighting.strides.iter().enumerate() {
            let slopes = DVector::from_iterator(TENDENCIES, slopes.iter().copied().map(f64::from));
            let is_made = f64::from(place == sighting.made);
            // The stride that was made counts in the information too, or one that was thought
            // impossible would throw the weights far.
            information.ger(0.5 * (f64::from(*chance) + is_made), &slopes, &slopes, 1.0);
            gradient += slopes * (is_made - f64::from(*chance));
        }
    }
    step(weights, hand_set, information, gradient, share);
}
