//! `pacarena inputs`: the lines that one player of a record was sent.

use super::study::PlayerOfRecord;
use crate::arena::base::print;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  pacarena inputs loss.txt --player 0 | pacbot
  pacarena inputs loss.txt --player 1 --turn 37 > input.txt     for a debugger, or a test";

/// Print exactly the lines that a player was sent, to pipe into a bot
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    game: PlayerOfRecord,
    /// Stop after this turn, counted from 1 [default: the last]
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let (record, player) = args.game.load(args.turn)?;
    let exchanges = record.exchanges(player).take(args.turn.unwrap_or(usize::MAX));
    Ok(print(String::from_iter(exchanges.map(|exchange| exchange.input.as_str())))?)
}
