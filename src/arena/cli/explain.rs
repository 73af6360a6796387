//! `pacarena explain`: our bot's view of one turn.

use super::study::PlayerOfRecord;
use crate::arena::base::print;
use crate::arena::games;
use crate::arena::study::reconstruct::Reconstruction;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  pacarena explain loss.txt --player 0 --turn 37
  pacarena explain loss.txt --player 0 --turn 37 --work 50000    would more search have helped?";

/// Show what our bot believes in one turn of a record, and the plans that it weighs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    game: PlayerOfRecord,
    /// The turn, counted from 1
    #[arg(long, value_name = "N")]
    turn: usize,
    #[command(flatten)]
    reconstruction: Reconstruction,
}

pub(super) fn run(args: Args) -> Result<()> {
    let (record, player) = args.game.load(Some(args.turn))?;
    Ok(print(games::explain(&games::stand_in(&args.reconstruction, &record, player)?, args.turn))?)
}
