//! `pacarena review`: the turning points of games, and their causes.

use super::stale::warn_if_edited;
use super::study::Records;
use crate::arena::base::{print, printable, tell};
use crate::arena::games;
use crate::arena::study::reconstruct::Reconstruction;
use crate::arena::study::review::{Index, Ranking, Report};
use crate::arena::study::seat::Seat;
use anyhow::Result;
use std::cell::LazyCell;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pacarena review loss.txt
  pacarena match pacman new.rs old.rs --records games --keep-wins
  pacarena review games --html pages      the causes, dearest first; then open pages/index.html";

/// Find the turns that decided games, and rank their causes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    records: Records,
    /// Your seat, counted from 0 [default: from each file's name, or the bot that is in every game,
    /// or the loser]
    #[arg(long, value_name = "N")]
    player: Option<usize>,
    /// Print a line of JSON for each record, with each turn's chances and events
    #[arg(long)]
    json: bool,
    /// Write each game's page into this folder, and an index.html that links to the turning points
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For the pages")]
    reconstruction: Reconstruction,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut index = args.html.as_deref().map(Index::create).transpose()?;
    let (mut ranking, mut games_seen) = (Ranking::default(), Vec::new());
    let own_name = LazyCell::new(|| args.records.name_in_every_game());
    args.records.read_each(args.player, |path, record| {
        let seat = match args.player {
            Some(player) => Seat { player, reason: "by --player" },
            None => Seat::find(path, &record, || own_name.as_deref()),
        };
        let report = Report { path, record: &record, review: &games::review(&record), seat };
        ranking.add(&report);
        if let Some(index) = &mut index {
            if !games_seen.contains(&record.setup.game) {
                games_seen.push(record.setup.game);
                warn_if_edited(record.setup.game);
            }
            index.add(&report, &games::page(&record, &args.reconstruction)?)?;
        }
        Ok(print(if args.json { format!("{}\n", report.json()) } else { format!("{report}\n") })?)
    })?;
    if !args.json && ranking.games() > 1 {
        print(&ranking)?;
    }
    if let Some(index) = index {
        let path = index.finish(&ranking)?;
        tell(format_args!("The index is {}", printable(&path.to_string_lossy())));
    }
    Ok(())
}
