//! Fitted weights as the text of the bot's `weights.rs`.

use crate::tron::bot::search::evaluation::Evaluator;
use crate::tron::bot::search::network::{Network, WEIGHT_UNIT};

const HEADER: &str = "\
//! The fitted weights, written by `pacarena fit`. `Network` says what each row holds.

use super::network::HIDDEN;
";

pub(crate) fn source(evaluator: &Evaluator) -> String {
    format!("{HEADER}\n{}\n{}", table("DUEL", &evaluator.duel), table("CROWD", &evaluator.crowd))
}

fn table(name: &str, network: &Network) -> String {
    let rows = network
        .0
        .as_flattened()
        .iter()
        .map(|layer| layer.map(|weight| (weight / WEIGHT_UNIT).round() as i16));
    let rows = String::from_iter(rows.map(|row| format!("    {row:?},\n")));
    format!("#[rustfmt::skip]\npub(super) const {name}: &[[i16; HIDDEN]] = &[\n{rows}];\n")
}
