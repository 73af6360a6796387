//! The networks as a fit's list of weights, and the names of those.

use crate::arena::lab::fit::Model;
use crate::tron::bot::search::evaluation::{Evaluator, STAGES};
use crate::tron::bot::search::layer::HIDDEN;
use crate::tron::bot::search::network::{Network, ROWS};

/// Each holds a network for each stage.
const TABLES: [&str; 2] = ["DUEL", "CROWD"];
/// What each stage adds to the names of its weights. The late one keeps those of older states.
const STAGE_MARKS: [&str; STAGES] = [" early", ""];
/// The rows of one network in a `weights.rs`.
const SOURCE_ROWS: usize = 108;

pub(super) fn weights_of(mut evaluator: Evaluator) -> Vec<f32> {
    evaluator.networks_mut().flat_map(Network::rows).flat_map(|row| *row).collect()
}

pub(super) fn evaluator_of(weights: &[f32]) -> Evaluator {
    Evaluator::from_list(weights.iter().copied())
}

/// Weights from before there were stages have only the late networks, which then serve both.
pub(super) fn migrate(model: &mut Model, _: &[String]) {
    for weights in model.earlier.iter_mut().chain([&mut model.weights]) {
        let mut evaluator = evaluator_of(weights);
        for [early, late] in [&mut evaluator.duel, &mut evaluator.crowd] {
            if *early == Network::ZERO {
                early.clone_from(late);
            }
        }
        *weights = weights_of(evaluator);
    }
}

/// Stored weights are found by these names, so none may change.
pub(super) fn rows() -> Vec<(String, usize)> {
    let networks = TABLES.iter().flat_map(|table| STAGE_MARKS.map(|mark| format!("{table}{mark}")));
    networks.flat_map(|name| (0..ROWS).map(move |row| (format!("{name} {row}"), HIDDEN))).collect()
}

pub(super) fn weight_names() -> Vec<String> {
    let units = |(row, units)| (0..units).map(move |unit| format!("{row} {unit}"));
    rows().into_iter().flat_map(units).collect()
}

pub(super) fn name_source_row(table: &str, place: usize, rows: usize) -> String {
    let length = if rows > SOURCE_ROWS * 3 / 2 { rows.div_ceil(2) } else { rows };
    let is_late = place + length >= rows;
    format!("{table}{} {}", STAGE_MARKS[usize::from(is_late)], place % length)
}
