//! `pacarena review`: the turning points of games, and their causes.

use super::flags::JobsFlag;
use super::stale::warn_if_shown_stale;
use super::study::Records;
use crate::arena::base::{print, tell, Game, Record};
use crate::arena::games;
use crate::arena::lab::matches::Progress;
use crate::arena::run::interrupt;
use crate::arena::study::reconstruct::Reconstruction;
use crate::arena::study::review::{method, Confirmation, Index, Rankings, Report, Review, Spool};
use crate::arena::study::seat::Seat;
use anyhow::Result;
use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const EFFORTS: RangeInclusive<f64> = 0.01..=100.0;

/// A test may have hundreds, and these take a few minutes to confirm.
const LOSSES_OF_A_TEST: usize = 20;

const EXAMPLES: &str = "\
Each fall is checked by playing on from before and after it, and each loss is searched for a better
order. That takes some 20 seconds of one core a game. Ctrl-C shows what is confirmed so far.

Examples:
  pacarena review                         the losses of the last `pacarena test` here
  pacarena review loss.txt
  pacarena match pacman new.rs old.rs --records games --keep-wins
  pacarena review games --html pages      the causes, costliest first; then open pages/index.html
  pacarena review games --quick           an instant estimate, for hundreds of games";

/// Find the turns that decided games, and rank their causes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("paths", |paths| paths.required(false)))]
pub(super) struct Args {
    #[command(flatten)]
    records: Records,
    /// Your seat, counted from 0 [default: from each file's name, or the bot that is in every game,
    /// or the loser]
    #[arg(long, value_name = "N")]
    player: Option<usize>,
    /// Give the instant estimate, with no playouts. Its falls may be far off
    #[arg(long)]
    quick: bool,
    /// Multiply the playouts, and the time, by this; 4 halves the intervals
    #[arg(long, value_name = "X", default_value_t = 1.0, conflicts_with = "quick")]
    #[arg(value_parser = effort)]
    effort: f64,
    /// Fixes the playouts [default: each game's own seed, so a review repeats]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Print a line of JSON for each record, with each turn's chances and events
    #[arg(long)]
    json: bool,
    /// Write each game's page into this folder, and an index.html that links to the turning points
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For the pages")]
    reconstruction: Reconstruction,
}

fn effort(text: &str) -> Result<f64, String> {
    let effort = text.parse().ok().filter(|effort| EFFORTS.contains(effort));
    effort.ok_or_else(|| format!("give a number from {} to {}", EFFORTS.start(), EFFORTS.end()))
}

pub(super) fn run(mut args: Args) -> Result<()> {
    args.records.or_last_test(if args.quick { usize::MAX } else { LOSSES_OF_A_TEST })?;
    let mut findings = Findings {
        args: &args,
        index: args.html.as_deref().map(Index::create).transpose()?,
        rankings: Rankings::default(),
        games: Spool::default(),
        has_any: false,
        games_drawn: Vec::new(),
    };
    let own_name = LazyCell::new(|| args.records.name_in_every_game());
    let mut progress = Progress::new(0, args.records.count()?);
    interrupt::defer();
    let outcome = args.records.read_each(args.player, |path, record| {
        let seat = match args.player {
            Some(player) => Seat { player, reason: Some("by --player") },
            None => Seat::find(path, &record, || own_name.as_deref()),
        };
        let review = args.review(path, &record, seat.player, &mut progress)?;
        findings.add(&Report { path, record: &record, review: &review, seat })?;
        progress.advance(1, String::new);
        Ok(interrupt::check()?)
    });
    drop(progress);
    // Minutes of playouts are not thrown away for a signal, or for a page that cannot be written.
    if findings.has_any {
        findings.show()?;
    }
    outcome
}

impl Args {
    fn review(
        &self,
        path: &Path,
        record: &Record,
        player: usize,
        progress: &mut Progress,
    ) -> Result<Review> {
        if self.html.is_some() {
            // A wrong --bot is refused before the playouts, not after them.
            games::stand_in(&self.reconstruction, record, player)?;
        }
        if self.quick {
            return Ok(games::review(record));
        }
        let mut playouts = 0;
        let on_playout = &mut || {
            playouts += 1;
            progress.advance(0, || format!("{playouts} playouts of this game"));
        };
        let (effort, jobs) = (self.effort, self.jobs.count());
        let series = self.seed.unwrap_or(record.setup.seed);
        games::confirmed_review(
            record,
            Confirmation { path, player, effort, series, jobs, on_playout },
        )
    }
}

/// The reviews so far.
struct Findings<'a> {
    args: &'a Args,
    index: Option<Index>,
    rankings: Rankings,
    /// As text.
    games: Spool,
    has_any: bool,
    /// Those that have a page.
    games_drawn: Vec<Game>,
}

impl Findings<'_> {
    /// A game that Ctrl-C broke off is shown, but has no page and is not ranked.
    fn add(&mut self, report: &Report) -> Result<()> {
        self.has_any = true;
        if self.args.json {
            print(format!("{}\n", report.json()))?;
        } else {
            self.games.push(&format!("\n{report}"))?;
        }
        interrupt::check()?;
        let page = self.write_page(report)?;
        self.rankings.add(report, page.as_deref());
        Ok(())
    }

    /// Returns the page's name, if pages are wanted.
    fn write_page(&mut self, report: &Report) -> Result<Option<String>> {
        let Some(index) = &mut self.index else { return Ok(None) };
        let game = report.record.setup.game;
        if !self.games_drawn.contains(&game) {
            self.games_drawn.push(game);
            warn_if_shown_stale(game, &self.args.reconstruction);
        }
        let review = Review { index: Some(Index::NAME), ..report.review.clone() };
        let page = games::page(report.record, review, &self.args.reconstruction)?;
        // A signal cuts short the searches whose plans the page shows.
        interrupt::check()?;
        index.add(report, &page).map(Some)
    }

    fn show(self) -> Result<()> {
        let method = method(self.args.quick);
        if !self.args.json {
            if self.rankings.games() > 1 {
                print(&self.rankings)?;
            }
            print(format!("{method}\n"))?;
            self.games.drain(print)?;
        }
        if let Some(index) = self.index.filter(|_| self.rankings.games() > 0) {
            let path = index.finish(&self.rankings, &method)?;
            tell(format_args!("The index is {}", path.display()));
        }
        Ok(())
    }
}
