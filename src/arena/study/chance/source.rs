//! Fits every case, and writes the weights as the text of a game's `chance/weights.rs`.

use super::fit::Examples;
use super::model::ChanceModel;
use crate::arena::base::{excerpt, Game};

/// How many bots the source names for a case, and how many characters of each.
const NAMED_BOTS: usize = 4;
const NAME_LENGTH: usize = 40;

/// A case without games keeps the weights that it has.
pub(crate) fn source(game: Game, model: &ChanceModel, cases: &[Examples]) -> String {
    let mut text =
        format!("//! The win chance's weights, written by `pacarena fit-chance {game}`.\n");
    text += "//! A row for each feature, and a column for each of these:\n//!\n";
    let mut columns = Vec::new();
    for (case, examples) in cases.iter().enumerate() {
        let (column, origin) = match examples.games {
            0 => (model.weights_of(case), "kept from an earlier fit".into()),
            _ => (examples.fit(model.feature_names.len()), origin(examples)),
        };
        text += &format!("//! - {}: {origin}\n", model.cases[case]);
        columns.push(column);
    }
    text +=
        &format!("\n#[rustfmt::skip]\npub(super) const WEIGHTS: &[[f32; {}]] = &[\n", cases.len());
    for (feature, name) in model.feature_names.iter().enumerate() {
        // Three decimals are too few for clippy to take a weight for a famous constant.
        let row = Vec::from_iter(columns.iter().map(|column| format!("{:7.3}", column[feature])));
        text += &format!("    [{}], // {name}\n", row.join(", "));
    }
    text + "];\n"
}

fn origin(examples: &Examples) -> String {
    let names = examples.bots.iter().map(|name| format!("`{}`", excerpt(name, NAME_LENGTH)));
    let mut bots = Vec::from_iter(names.take(NAMED_BOTS)).join(", ");
    if examples.bots.len() > NAMED_BOTS {
        bots += &format!(" and {} more", examples.bots.len() - NAMED_BOTS);
    }
    let of = if bots.is_empty() { "" } else { " of " };
    format!("{} positions from {} games{of}{bots}", examples.positions.len(), examples.games)
}
