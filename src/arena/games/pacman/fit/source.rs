//! The weights as Rust source.

use super::layout::PRICE_WEIGHTS;
use super::names::{coefficient_names, habit_names, CONTEXT};
use crate::arena::base::printable;
use crate::arena::lab::fit::Model;
use crate::pacman::bot::search::fog::judgement::{COEFFICIENTS, CONTEXTS, WEIGHT_UNIT};

/// The text of `judgement/weights.rs`. `recipe` says how the model was made, a sentence a line.
pub(crate) fn source(model: &Model, recipe: &[String]) -> String {
    let mut text =
        String::from_iter(recipe.iter().map(|line| format!("//! {}\n", printable(line))));
    text += "\n/// The games that these weights have learnt from.\n";
    text += &format!("pub(crate) const GAMES: u64 = {};\n\n", model.experience);
    text += &format!(
        "/// In units of `WEIGHT_UNIT`. The columns: {}.\n#[rustfmt::skip]\n",
        CONTEXT.join(", ")
    );
    let (prices, habits) = model.weights.split_at(PRICE_WEIGHTS);
    text += &format!("pub(super) const PRICES: [[i16; {CONTEXTS}]; {COEFFICIENTS}] = [\n");
    for (row, name) in prices.chunks(CONTEXTS).zip(coefficient_names()) {
        text += &format!("    [{}], // {name}\n", Vec::from_iter(row.iter().map(number)).join(","));
    }
    text += "];\n\n/// In the same units.\n#[rustfmt::skip]\n";
    text += &format!("pub(super) const HABITS: [i16; {}] = [\n", habits.len());
    for (weight, name) in habits.iter().zip(habit_names()) {
        text += &format!("    {}, // {name}\n", number(weight));
    }
    text + "];\n"
}

fn number(weight: &f32) -> String {
    format!("{:4}", (weight / WEIGHT_UNIT).round() as i16)
}

#[cfg(test)]
mod tests {
    use super::super::first_model;
    use super::*;

    #[test]
    fn the_shipped_weights_are_written_back_as_they_stand() {
        let shipped = include_str!("../../../../pacman/bot/search/fog/judgement/weights.rs");
        assert!(shipped.ends_with(&source(&first_model(false), &[])));
    }
}
