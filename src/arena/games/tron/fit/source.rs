//! The two networks as a fit's list of weights, and as the text of the bot's `weights.rs`.

use crate::arena::base::printable;
use crate::arena::lab::fit::Model;
use crate::tron::bot::search::evaluation::Evaluator;
use crate::tron::bot::search::layer::HIDDEN;
use crate::tron::bot::search::network::WEIGHT_UNIT;

const NETWORKS: [&str; 2] = ["DUEL", "CROWD"];

pub(super) fn weights_of(mut evaluator: Evaluator) -> Vec<f32> {
    evaluator.duel.rows().chain(evaluator.crowd.rows()).flat_map(|row| *row).collect()
}

pub(super) fn evaluator_of(weights: &[f32]) -> Evaluator {
    let mut evaluator = Evaluator::blank();
    let rows = evaluator.duel.rows().chain(evaluator.crowd.rows());
    rows.zip(weights.chunks(HIDDEN)).for_each(|(row, weights)| row.copy_from_slice(weights));
    evaluator
}

/// A stored fit finds its weights by these names, so none may change.
pub(crate) fn weight_names() -> Vec<String> {
    let (mut names, rows) = (Vec::new(), Evaluator::blank().duel.rows().count());
    for network in NETWORKS {
        for row in 0..rows {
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
    let networks = model.weights.chunks(model.weights.len() / NETWORKS.len());
    for (name, weights) in NETWORKS.into_iter().zip(networks) {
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
