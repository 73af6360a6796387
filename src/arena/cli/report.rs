//! `pacarena report`: what the files of `match --out` say.

use crate::arena::base::{note, print, FileKind, Outputs};
use crate::arena::lab::report::Report;
use crate::arena::lab::stats::Sprt;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena report new.jsonl
  pacarena report shards/*.jsonl --sprt 0,10 --html test.html
  pacarena report new.jsonl old.jsonl     two versions that met one rival with one --seed";

/// Merge the results of matches, show where the first bot is weak, and compare versions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Files from `match --out`; a repeated game counts once
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Say what the sequential test makes of these games
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Write the report as a page of plots too
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    Outputs::sparing(&args.files).claim("--html", args.html.as_deref(), FileKind::Page)?;
    let report = Report::read(&args.files, args.sprt)?;
    if let Some(path) = &args.html {
        report.page()?.save(path)?;
    }
    report.notes.iter().for_each(|text| note(text));
    Ok(if args.json { print(format_args!("{:#}\n", report.json())) } else { print(report) }?)
}
