//! What is learnt. A head is one price that the planner uses, with a coefficient for each feature.

/// A run of `N` coefficients.
#[derive(Clone, Copy)]
pub(crate) struct Head<const N: usize> {
    pub start: usize,
    /// What a weight of 1 amounts to. It is the fit's prior: the size that we expect of an effect.
    pub unit: f32,
}

impl<const N: usize> Head<N> {
    const fn then<const M: usize>(self, unit: f32) -> Head<M> {
        Head { start: self.start + N, unit }
    }
}

pub(crate) const CELL_FEATURES: usize = 21;
/// The first of those, which the maze alone decides.
pub(crate) const FIXED: usize = 8;
pub(crate) const STRIDE_FEATURES: usize = 38;
/// The ways in which a pac takes a step; see `Timing`.
pub(crate) const PACES: usize = 5;
/// What a fight can bring, for an enemy out of sight and then for one in sight.
pub(crate) const FIGHT_TERMS: usize = 10;

// Factors, as logarithms, by the features of a cell.
/// On eating a pellet.
pub(crate) const EATING: Head<CELL_FEATURES> = Head { start: 0, unit: 0.07 };
/// On keeping a pellet from the rival.
pub(crate) const DENIAL: Head<CELL_FEATURES> = EATING.then(0.1);
/// On a pellet that is left when our routes end.
pub(crate) const LEFTOVER: Head<CELL_FEATURES> = DENIAL.then(0.11);

// Pellets, by the features of a cell.
/// For passing over it.
pub(crate) const PASSING: Head<CELL_FEATURES> = LEFTOVER.then(0.015);
/// For ending a route on it.
pub(crate) const ENDING: Head<CELL_FEATURES> = PASSING.then(0.03);

// Factors, as logarithms, by how far ahead a thing lies.
pub(crate) const EATING_DELAY: Head<2> = ENDING.then(0.25);
pub(crate) const DENIAL_DELAY: Head<2> = EATING_DELAY.then(0.2);
pub(crate) const THREAT_DELAY: Head<2> = DENIAL_DELAY.then(0.3);
pub(crate) const CHANCE_DELAY: Head<2> = THREAT_DELAY.then(0.3);

// Factors, as logarithms, by the fixed features of the cell of a meeting.
pub(crate) const THREAT_CELL: Head<FIXED> = CHANCE_DELAY.then(0.15);
pub(crate) const CHANCE_CELL: Head<FIXED> = THREAT_CELL.then(0.15);

// Factors, as logarithms, one for each case.
/// On meeting a hunter, being cornered, meeting a twin, meeting a prey, and cornering one.
pub(crate) const MEETING: Head<5> = CHANCE_CELL.then(0.4);
/// On an enemy that comes a turn before us, with us, and a turn after: across our way, or along it.
pub(crate) const CROSSING: Head<6> = MEETING.then(0.3);
pub(crate) const THREAT_PACE: Head<PACES> = CROSSING.then(0.3);
pub(crate) const CHANCE_PACE: Head<PACES> = THREAT_PACE.then(0.3);
pub(crate) const FIGHT: Head<FIGHT_TERMS> = CHANCE_PACE.then(0.4);
pub(crate) const CROWDING: Head<1> = FIGHT.then(0.5);

/// Pellets, by the features of a stride.
pub(crate) const STRIDE: Head<STRIDE_FEATURES> = CROWDING.then(0.3);

/// The coefficients of all heads.
pub(crate) const COEFFICIENTS: usize = STRIDE.start + STRIDE_FEATURES;

/// Whether a coefficient holds to the end of a game, since it sets the level of a price.
pub(crate) fn lasts(coefficient: usize) -> bool {
    let firsts =
        [EATING.start, DENIAL.start, LEFTOVER.start, THREAT_DELAY.start, CHANCE_DELAY.start];
    firsts.contains(&coefficient)
        || (MEETING.start..THREAT_PACE.start).contains(&coefficient)
        // Up to the boost and the switch.
        || (FIGHT.start..STRIDE.start + 2).contains(&coefficient)
}

/// The features of a delay of `turns`: how long it is, and how near to now.
pub(crate) fn delay_features(turns: f32) -> [f32; 2] {
    [turns / 6.0, (1.0 - turns / 3.0).max(0.0)]
}
