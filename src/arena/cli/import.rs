//! `pacarena import`: a download from the real arena becomes a record.

use super::study::for_stdout;
use crate::arena::base::{print, read_text, tell, FileKind, Outputs, Record};
use crate::arena::games::pacman::download::{self, Imported};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  pacarena import loss.json -o loss.txt      then `pacarena view loss.txt`
  pacarena import loss.json --league 2       the record goes to stdout";

/// Turn a Pac-Man game downloaded from the arena into a record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game's JSON from the site or its API, or the API's text log
    #[arg(value_name = "DOWNLOAD.json")]
    download: PathBuf,
    /// The league, from 1 to 4 [default: the file's, or else the highest that reproduces its
    /// scores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    league: Option<u8>,
    /// Where to write the record [default: stdout]
    #[arg(short, long, value_name = "RECORD")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    Outputs::sparing([&args.download]).claim("-o", args.output.as_deref(), FileKind::Record)?;
    let text = read_text(&args.download, download::MAX_MEGABYTES)?;
    let Imported { record, other_league } = download::import(&text, args.league)
        .with_context(|| args.download.display().to_string())?;
    match &args.output {
        Some(path) => save(&record, path)?,
        None => print(for_stdout(&record.to_string()))?,
    }
    if let Some((taken, other)) = record.setup.league.zip(other_league) {
        tell(format_args!(
            "pacarena: note: the download names no league, so {taken} was taken; \
             --league {other} gives the same scores, but other inputs"
        ));
    }
    Ok(())
}

fn save(record: &Record, path: &Path) -> Result<()> {
    record.save(path)?;
    let (turns, scores) = (record.turns.len(), &record.scores);
    Ok(print(format!("{}: {} to {} after turn {turns}\n", record.setup, scores[0], scores[1]))?)
}
