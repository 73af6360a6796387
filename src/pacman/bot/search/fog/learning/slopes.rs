//! The derivative of a route's score by each learnt coefficient, with the route held still.

use super::super::fight::Choice;
use super::super::forecast::{MEETING_TURNS, TICKS};
use super::super::judgement::*;
use super::super::plan::{Board, Route, Timing};
use crate::pacman::rules::{Cell, CellSet, Kind};
use std::array::from_fn;

#[derive(Clone)]
pub(crate) struct Slopes(pub [f32; COEFFICIENTS]);

impl Slopes {
    pub const ZERO: Slopes = Slopes([0.0; COEFFICIENTS]);

    /// Adds `weight` times the slopes of what a route adds to the board. This mirrors `Board::lay`.
    pub(super) fn add_route(&mut self, board: &Board, choice: &Choice, route: &Route, weight: f32) {
        self.add(FIGHT, &choice.fight_terms, weight);
        self.add(STRIDE, &choice.features, weight);
        let (mut from, mut entered) = (route.stride.pac.cell, CellSet::EMPTY);
        for (&cell, &timing) in route.cells[..board.length].iter().zip(&route.timings) {
            let (earliest, is_new) = (board.arrival[cell.index()], !entered.contains(cell));
            if is_new && timing.tick < earliest {
                self.add_gain(board, cell.index(), timing.tick.into(), weight);
                self.add_gain(board, cell.index(), earliest.into(), -weight);
            }
            let weights = [weight, f32::from(is_new) * weight];
            self.add_meeting(board, route.stride.pac.kind, [from, cell], timing, weights);
            self.add(CROWDING, &[-board.crowding(earliest, timing.tick)], weight);
            entered.insert(cell);
            from = cell;
        }
        self.add(ENDING, &board.forecast.pellets.features.of(from.index()), weight);
        let mut after = board.clone();
        after.lay(route);
        self.add_leftover(&after, weight);
    }

    /// The part of the score that is for fights and meetings. Each has a factor of its own, so its
    /// slope is its worth.
    pub fn score_for_lives(&self) -> f32 {
        self.total(FIGHT) + self.total(MEETING)
    }

    fn total<const N: usize>(&self, head: Head<N>) -> f32 {
        self.0[head.start..][..N].iter().sum::<f32>() / head.unit
    }

    fn add<const N: usize>(&mut self, head: Head<N>, features: &[f32; N], amount: f32) {
        for (slope, feature) in self.0[head.start..].iter_mut().zip(features) {
            *slope += head.unit * amount * feature;
        }
    }

    fn add_case<const N: usize>(&mut self, head: Head<N>, case: usize, amount: f32) {
        self.0[head.start + case] += head.unit * amount;
    }

    fn add_gain(&mut self, board: &Board, cell: usize, tick: usize, weight: f32) {
        if tick >= TICKS {
            return;
        }
        let prices = &board.forecast.pellets;
        let (features, delay) = (prices.features.of(cell), delay_features(0.5 * tick as f32));
        let (denial, discount) = (prices.denial[tick][cell], prices.discounts[tick]);
        let eating = prices.gain[tick][cell] - denial - discount * prices.passing[cell];
        self.add(EATING, &features, weight * eating);
        self.add(EATING_DELAY, &delay, weight * eating);
        self.add(DENIAL, &features, weight * denial);
        self.add(DENIAL_DELAY, &delay, weight * denial);
        self.add(PASSING, &features, weight * discount);
    }

    fn add_leftover(&mut self, board: &Board, weight: f32) {
        let features = &board.forecast.pellets.features;
        let claim =
            |cell: usize| f32::from(board.leftover[cell]) * f32::from(board.closeness[cell]);
        let mut sums = [0.0; CELL_FEATURES];
        for cell in (0..features.cells).filter(|&cell| board.leftover[cell] != 0) {
            for (sum, field) in sums.iter_mut().zip(&features.fields) {
                *sum += claim(cell) * field[cell];
            }
        }
        self.add(LEFTOVER, &sums, weight * board.territory_unit());
    }

    /// `weights` are those of the threat and of the chance. This mirrors `MeetingPrices::refresh`.
    fn add_meeting(
        &mut self,
        board: &Board,
        kind: Kind,
        [from, cell]: [Cell; 2],
        timing: Timing,
        weights: [f32; 2],
    ) {
        let (turn, pace) = (usize::from(timing.tick / 2), usize::from(timing.pace));
        if !(1..MEETING_TURNS).contains(&turn) {
            return;
        }
        let (worlds, meetings) = (&board.forecast.worlds, &board.forecast.meetings);
        let (axis, mouth) = (board.terrain.axis(from, cell), board.terrain.pocket(cell).mouth);
        let threat = weights[0] * meetings.pace_factors[pace].threat;
        let chance = weights[1] * meetings.pace_factors[pace].chance;
        let [twin, hunter, prey] = kind.relations();
        let cornered = f32::from(mouth != cell) * threat;
        let crossings = [
            (hunter, cell, threat),
            (hunter, mouth, cornered),
            (twin, cell, threat),
            (prey, cell, chance),
        ];
        let mut cases = [0.0; 5];
        for (case, (kind, cell, weight)) in crossings.into_iter().enumerate() {
            let parts: [f32; 6] = from_fn(|part| {
                let their_axis = if part % 2 == 0 { 1 - axis } else { axis };
                let present = worlds.present[turn - 1 + part / 2][their_axis][kind][cell.index()];
                weight * meetings.prices[turn][case] * meetings.crossings[part] * present
            });
            self.add(CROSSING, &parts, 1.0);
            cases[case] = parts.iter().sum();
        }
        cases[4] = chance * meetings.prices[turn][4] * worlds.helpless[turn][prey][cell.index()];
        self.add(MEETING, &cases, 1.0);
        let (threats, chances) = (cases[..3].iter().sum(), cases[3..].iter().sum());
        let delay = delay_features(turn as f32 - 1.0);
        self.add(THREAT_DELAY, &delay, threats);
        self.add(CHANCE_DELAY, &delay, chances);
        self.add_case(THREAT_PACE, pace, threats);
        self.add_case(CHANCE_PACE, pace, chances);
    }
}
