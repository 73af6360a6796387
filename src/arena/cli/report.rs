//! `pacarena report`: what the files of `match --out` say.

use crate::arena::base::{print, printable};
use crate::arena::lab::results::Report;
use crate::arena::lab::stats::Sprt;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena report new.jsonl
  pacarena report shards/*.jsonl --sprt 0,10 --json";

/// Merge the results of matches, and show where the first bot is weak
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Files from `match --out`, all with the same first bot; a repeated game counts once
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Say what the sequential test makes of these games
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    let report = Report::read(&args.files, args.sprt)?;
    for note in &report.notes {
        eprintln!("pacarena: note: {}", printable(note));
    }
    Ok(if args.json { print(format_args!("{:#}\n", report.json())) } else { print(report) }?)
}
