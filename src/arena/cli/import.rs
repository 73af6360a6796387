//! `pacarena import`: a download from the real arena becomes a record.

use super::study::{for_stdout, keep_apart};
use crate::arena::{download, print, read_text};
use anyhow::{Context, Result};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena import loss.json -o loss.txt      then `pacarena view loss.txt`
  pacarena import loss.json --league 2       the record goes to stdout";

/// Turn a Pac-Man game downloaded from the arena into a record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game's JSON, from the site or its API
    #[arg(value_name = "DOWNLOAD.json")]
    download: PathBuf,
    /// The league, from 1 to 4 [default: the file's, or else the highest that reproduces its scores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    league: Option<u8>,
    /// Where to write the record [default: stdout]
    #[arg(short, long, value_name = "RECORD")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let json = read_text(&args.download, download::MAX_MEGABYTES)?;
    let record = download::import(&json, args.league).with_context(|| args.download.display().to_string())?;
    let Some(path) = &args.output else { return Ok(print(for_stdout(&record.to_string()))?) };
    keep_apart(&args.download, path)?;
    record.save(path)?;
    let (turns, scores) = (record.turns.len(), &record.scores);
    Ok(print(format!("{}: {} to {} after turn {turns}\n", record.setup, scores[0], scores[1]))?)
}
