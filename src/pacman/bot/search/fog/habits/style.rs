//! How this rival differs from the usual one, as far as the game has shown.

use super::situation::Situation;
use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::bot::search::fog::terrain::Terrain;
use crate::pacman::rules::Pac;

/// A number each for switching, for holding an ability back, and for closing on a prey.
pub(crate) type Traits = [f32; 3];
pub(crate) const SWITCHES: usize = 0;
pub(crate) const WAITS: usize = 1;
pub(crate) const HUNTS: usize = 2;

/// An enemy that closes on a prey within this many cells is hunting it.
const HUNTING_RANGE: u8 = 5;

#[derive(Default)]
pub(crate) struct Style {
    /// What each trait adds to a stride's log odds.
    pub log_odds: Traits,
    /// The variance of those. It starts at the parameter `reading`.
    pub doubts: Traits,
}

impl Style {
    /// One step of a recursive fit. A surprise is how much more often the rival showed a trait than
    /// the habits expected, which is also the slope of the log likelihood.
    pub fn learn(&mut self, surprises: Traits) {
        for ((log_odds, doubt), surprise) in
            self.log_odds.iter_mut().zip(&mut self.doubts).zip(surprises)
        {
            *doubt /= 1.0 + *doubt * surprise * surprise;
            *log_odds += *doubt * surprise;
        }
    }
}

/// Tells the traits that each stride of this enemy would show.
pub(crate) fn traits_of<'a>(
    terrain: &'a Terrain,
    situation: &Situation,
    pac: &Pac,
) -> impl Fn(&Stride) -> Traits + 'a {
    let prey = situation.ours.iter().filter(|ours| pac.kind.beats(ours.pac.kind));
    let nearest = prey.map(|ours| (terrain.distance(ours.pac.cell, pac.cell), ours.pac.cell)).min();
    let quarry = nearest.filter(|&(distance, _)| distance <= HUNTING_RANGE);
    move |stride| {
        let hunts = quarry.is_some_and(|(far, cell)| terrain.distance(cell, stride.end()) < far);
        [stride.ability_flags()[1], f32::from(stride.pac.is_ready()), f32::from(hunts)]
    }
}
