//! The derivative of a route's score by each learnt coefficient, with the route held still.

use crate::pacman::bot::search::fog::fight::{Choice, KILL, TERMS};
use crate::pacman::bot::search::fog::forecast::{MEETING_TURNS, TICKS};
use crate::pacman::bot::search::fog::judgement::*;
use crate::pacman::bot::search::fog::kernels::add_scaled;
use crate::pacman::bot::search::fog::plan::{Board, Route, Timing, TERRITORY_UNIT};
use crate::pacman::bot::search::fog::terrain::{APPROACHES, ROUND_A_CORNER};
use crate::pacman::rules::{Cell, Kind};
use std::array::from_fn;

#[derive(Clone)]
pub(crate) struct Slopes(pub [f32; COEFFICIENTS]);

impl Slopes {
    pub const ZERO: Slopes = Slopes([0.0; COEFFICIENTS]);

    /// Adds `weight` times the slopes of what a route adds to the board. This mirrors `Board::lay`.
    pub fn add_route(&mut self, board: &Board, choice: &Choice, route: &Route, weight: f32) {
        self.add(FIGHT, &own_fight_terms(board, choice), weight);
        self.add(STRIDE, &choice.features, weight);
        let length = board.scene.parameters.route_cells;
        for (last_cells @ [.., cell], timing, is_new) in route.steps(length) {
            let earliest = board.arrival[cell.index()];
            if is_new && timing.tick < earliest {
                self.add_gain(board, cell.index(), timing.tick.into(), weight);
                self.add_gain(board, cell.index(), earliest.into(), -weight);
            }
            let weights = [weight, f32::from(is_new) * weight];
            self.add_meeting(board, route.stride.pac.kind, last_cells, timing, weights);
            self.add(CROWDING, &[-board.crowding(earliest, timing.tick)], weight);
        }
        self.add(
            ENDING,
            &board.forecast.pellets.features.of(route.cells[length - 1].index()),
            weight,
        );
        let mut after = board.clone();
        after.lay(route);
        self.add_leftover(&after, weight);
    }

    fn add<const N: usize>(&mut self, head: Head<N>, features: &[f32; N], amount: f32) {
        add_scaled(&mut self.0[head.start..], head.unit * amount, features);
    }

    fn add_case<const N: usize>(&mut self, head: Head<N>, case: usize, amount: f32) {
        self.0[head.start + case] += head.unit * amount;
    }

    fn add_gain(&mut self, board: &Board, cell: usize, tick: usize, weight: f32) {
        if tick >= TICKS {
            return;
        }
        let (prices, turns) = (&board.forecast.pellets, 0.5 * tick as f32);
        let (features, delay) = (prices.features.of(cell), delay_features(turns));
        let (denial, discount) =
            (prices.denial[tick][cell], board.scene.parameters.discount.powf(turns));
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
            add_scaled(&mut sums, claim(cell), &features.of(cell));
        }
        self.add(LEFTOVER, &sums, weight * TERRITORY_UNIT);
    }

    /// `weights` are those of the threat and of the chance. This mirrors `MeetingPrices::refresh`.
    fn add_meeting(
        &mut self,
        board: &Board,
        kind: Kind,
        last_cells @ [.., cell]: [Cell; 3],
        timing: Timing,
        weights: [f32; 2],
    ) {
        let (turn, pace) = (usize::from(timing.tick / 2), usize::from(timing.pace));
        if !(1..MEETING_TURNS).contains(&turn) {
            return;
        }
        let (worlds, meetings) = (&board.forecast.worlds, &board.forecast.meetings);
        let approach = board.scene.terrain.approach(last_cells, timing.tick.into());
        let mouth = board.scene.terrain.pocket(cell).mouth;
        let (paced, here) = (meetings.pace_factors[pace], meetings.cell_factors[cell.index()]);
        let threat = weights[0] * paced.threat * here.threat;
        let chance = weights[1] * paced.chance * here.chance;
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
                let is_along = |theirs: usize| theirs == approach && theirs != ROUND_A_CORNER;
                let fitting = (0..APPROACHES).filter(|&theirs| is_along(theirs) == (part % 2 == 1));
                let present = &worlds.present[turn - 1 + part / 2];
                let present: f32 = fitting.map(|theirs| present[theirs][kind][cell.index()]).sum();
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
        let features = &board.forecast.pellets.features.fixed[cell.index()];
        self.add(THREAT_CELL, features, threats);
        self.add(CHANCE_CELL, features, chances);
        self.add_case(THREAT_PACE, pace, threats);
        self.add_case(CHANCE_PACE, pace, chances);
    }
}

/// A choice's fight terms, without the part of its kills that the teammates' routes already count.
fn own_fight_terms(board: &Board, choice: &Choice) -> [f32; FIGHT_TERMS] {
    let (mut terms, kill_terms) = (choice.fight_terms(), [KILL, TERMS + KILL]);
    let kills: f32 = kill_terms.iter().map(|&term| terms[term]).sum();
    let own_share = (1.0 - board.shared_kills(&choice.kills) / kills.max(1e-6)).clamp(0.0, 1.0);
    kill_terms.iter().for_each(|&term| terms[term] *= own_share);
    terms
}
