//! `pacarena explain`: a bot's view of one turn.

use super::stale::warn_if_shown_stale;
use super::study::PlayerOfRecord;
use crate::arena::base::print;
use crate::arena::games;
use crate::arena::study::reconstruct::Reconstruction;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  pacarena explain loss.txt --player 0 --turn 37
  pacarena explain loss.txt --player 0 --turn 37 --pac 3         why did that pac go there?
  pacarena explain loss.txt --player 0 --turn 37 --bot .         what does my edit make of it?
  pacarena explain loss.txt --player 0 --turn 37 --work 50000    would more search have helped?";

/// Show what a bot believes in one turn of a record, and the plans that it weighs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    game: PlayerOfRecord,
    /// The turn, counted from 1
    #[arg(long, value_name = "N")]
    turn: usize,
    /// Also list every order of this pac, with its score, its risk and its fights
    #[arg(long, value_name = "N")]
    pac: Option<usize>,
    #[command(flatten)]
    reconstruction: Reconstruction,
}

pub(super) fn run(args: Args) -> Result<()> {
    let (record, player) = args.game.load(Some(args.turn))?;
    let stand_in = games::stand_in(&args.reconstruction, &record, player)?;
    warn_if_shown_stale(record.setup.game, &args.reconstruction);
    Ok(print(games::explain(&stand_in, args.turn, args.pac)?)?)
}
