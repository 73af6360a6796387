//! `pacarena view`: a record as a web page.

use super::stale::warn_if_shown_stale;
use crate::arena::base::{print, printable, write_atomically, FileKind, Outputs};
use crate::arena::games;
use crate::arena::study::reconstruct::Reconstruction;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena view loss.txt                  writes loss.html
  pacarena view loss.txt -o replay.html   open replay.html#turn=37 to start at that turn";

/// Write a record as one web page, with a bot's beliefs and plans
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A record from play, match, import or online
    record: PathBuf,
    /// Where to write the page [default: beside the record, ending in .html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reconstruction: Reconstruction,
}

pub(super) fn run(args: Args) -> Result<()> {
    let record = games::load_record(&args.record)?;
    let path = args.output.clone().unwrap_or_else(|| args.record.with_extension("html"));
    Outputs::sparing([&args.record]).claim("-o", Some(&path), FileKind::Page)?;
    warn_if_shown_stale(record.setup.game, &args.reconstruction);
    write_atomically(&path, games::page(&record, games::review(&record), &args.reconstruction)?)?;
    if args.output.is_none() {
        print(printable(&path.to_string_lossy()) + "\n")?;
    }
    Ok(())
}
