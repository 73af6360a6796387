//! The networks as a fit's list of weights, and as the text of the bot's `weights.rs`.

use crate::arena::base::printable;
use crate::arena::lab::fit::Model;
use crate::tron::bot::search::evaluation::{Evaluator, STAGES};
use crate::tron::bot::search::layer::{Layer, HIDDEN};
use crate::tron::bot::search::network::{Network, ROWS, WEIGHT_UNIT};

/// The constants of `weights.rs`. Each holds a network for each stage.
const CONSTANTS: [&str; 2] = ["DUEL", "CROWD"];
/// What each stage adds to the names of its weights. The late one keeps those of older states.
const STAGE_MARKS: [&str; STAGES] = [" early", ""];

fn rows(evaluator: &mut Evaluator) -> impl Iterator<Item = &mut Layer> {
    evaluator.duel.iter_mut().chain(&mut evaluator.crowd).flat_map(Network::rows)
}

pub(super) fn weights_of(mut evaluator: Evaluator) -> Vec<f32> {
    rows(&mut evaluator).flat_map(|row| *row).collect()
}

pub(super) fn evaluator_of(weights: &[f32]) -> Evaluator {
    let mut evaluator = Evaluator::blank();
    for (row, weights) in rows(&mut evaluator).zip(weights.chunks(HIDDEN)) {
        row.copy_from_slice(weights);
    }
    evaluator
}

/// A state from before there were stages has only the late networks, which then serve both.
pub(crate) fn migrate(model: &mut Model) {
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

/// A stored fit finds its weights by these names, so none may change.
pub(crate) fn weight_names() -> Vec<String> {
    let mut names = Vec::new();
    for network in CONSTANTS.iter().flat_map(|name| STAGE_MARKS.map(|mark| format!("{name}{mark}")))
    {
        for row in 0..ROWS {
            names.extend((0..HIDDEN).map(|unit| format!("{network} {row} {unit}")));
        }
    }
    names
}

/// `recipe` says how the model was made, a sentence a line.
pub(crate) fn source(model: &Model, recipe: &[String]) -> String {
    let mut text = String::from(
        "//! The fitted weights, written by `pacarena fit`. `Network` says what each row holds.\n",
    );
    text.extend(recipe.iter().map(|line| format!("//! {}\n", printable(line))));
    text += "\nuse super::layer::HIDDEN;\n";
    text += "\n/// The games that these weights have learnt from.\n";
    text += &format!("pub(crate) const GAMES: u64 = {};\n", model.experience);
    for (name, weights) in CONSTANTS.into_iter().zip(model.weights.chunks(STAGES * ROWS * HIDDEN)) {
        text += &format!("\n#[rustfmt::skip]\npub(super) const {name}: &[[i32; HIDDEN]] = &[\n");
        for row in weights.chunks(HIDDEN) {
            let row = row.iter().map(|weight| (weight / WEIGHT_UNIT).round() as i32);
            text += &format!("    {:?},\n", Vec::from_iter(row));
        }
        text += "];\n";
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tron::bot::search::weights::GAMES;

    #[test]
    fn the_shipped_weights_are_written_back_as_they_stand() {
        let shipped = include_str!("../../../../tron/bot/search/weights.rs").replace('\r', "");
        let model = Model::new(weights_of(Evaluator::default()), GAMES);
        assert!(shipped.ends_with(source(&model, &[]).split_once('\n').unwrap().1));
        assert_eq!(evaluator_of(&model.weights), Evaluator::default());
        assert_eq!(weight_names().len(), model.weights.len());
    }
}
