//! All that `pacarena report` shows.

use super::breakdown::Breakdown;
use super::comparison::{Comparison, Pairing};
use crate::arena::base::{printable, Game};
use crate::arena::lab::results::{read_results, GameResult, Spellings, Version, Versions};
use crate::arena::lab::stats::Sprt;
use anyhow::{bail, ensure, Context, Result};
use serde_json::{json, Value};
use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub(crate) struct Report {
    pub(super) game: Game,
    /// One for each command that played first, in the order met.
    pub(super) breakdowns: Vec<Breakdown>,
    pub(super) comparisons: Vec<Comparison>,
    repeats: u64,
    /// What the user should know about the files.
    pub notes: Vec<String>,
}

/// The games read so far.
#[derive(Default)]
struct Merge {
    sprt: Option<Sprt>,
    game: Option<Game>,
    breakdowns: Vec<Breakdown>,
    spellings: Spellings,
    versions: Versions,
    first_bots: HashSet<Version>,
    pairing: Pairing,
    hasher: RandomState,
    seen: HashSet<u64>,
    repeats: u64,
}

impl Merge {
    fn add(&mut self, mut result: GameResult) -> Result<()> {
        self.spellings.unify(&mut result.bots);
        let result = &result;
        let GameResult { game, league, seed, seat, repeat, bots, turn_ms, .. } = result;
        let our_game = *self.game.get_or_insert(*game);
        ensure!(
            *game == our_game,
            "a game of {game}, after games of {our_game}; report them apart"
        );
        let versions = result.versions(&mut self.versions);
        if !self.seen.insert(self.hasher.hash_one((league, seed, seat, repeat, &versions, turn_ms)))
        {
            self.repeats += 1;
            return Ok(());
        }
        self.pairing.add(result, &versions);
        self.first_bots.insert(versions[0].clone());
        let place =
            self.breakdowns.iter().position(|known| known.bot == bots[0]).unwrap_or_else(|| {
                self.breakdowns.push(Breakdown::new(bots[0].clone(), self.sprt));
                self.breakdowns.len() - 1
            });
        self.breakdowns[place].add(result);
        Ok(())
    }
}

impl Report {
    pub fn read(paths: &[PathBuf], sprt: Option<Sprt>) -> Result<Report> {
        let (mut merge, mut notes) = (Merge { sprt, ..Merge::default() }, Vec::new());
        for path in paths {
            notes.extend(read_results(path, |line| merge.add(GameResult::parse(line)?))?);
        }
        let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
        let game = merge
            .game
            .with_context(|| format!("there are no finished games in {}", names.join(", ")))?;
        let comparisons = merge.pairing.comparisons(&merge.versions);
        let Merge { mut breakdowns, first_bots, repeats, .. } = merge;
        if let Some(other) = breakdowns.get(1).filter(|_| comparisons.is_empty()) {
            bail!(
                "one first bot is `{}` and another first bot is `{}`, and they met no rival on the same seeds; \
                 report them apart, or give the files to `ladder`",
                breakdowns[0].bot,
                other.bot
            );
        }
        if first_bots.len() > breakdowns.len() {
            ensure!(
                sprt.is_none(),
                "the first bot changed between these games; give --sprt those of one version"
            );
            notes.push(
                "the first bot changed between these games; its versions are counted together"
                    .into(),
            );
        }
        for breakdown in &mut breakdowns {
            let is_tested = sprt.is_none() || breakdown.summary.test().is_some();
            ensure!(is_tested, "--sprt needs games with one number of players");
            breakdown.path = breakdown.summary.test_path();
        }
        Ok(Report { game, breakdowns, comparisons, repeats, notes })
    }

    pub fn json(&self) -> Value {
        let mut object = self.breakdowns[0].json();
        object["repeats"] = json!(self.repeats);
        object["comparisons"] = json!(self.comparisons);
        object["others"] = self.breakdowns[1..].iter().map(Breakdown::json).collect();
        object
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, breakdown) in self.breakdowns.iter().enumerate() {
            let gap = if place > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}: {}", self.game, printable(&breakdown.bot))?;
            if place == 0 && self.repeats > 0 {
                writeln!(out, "repeated games, counted once: {}", self.repeats)?;
            }
            write!(out, "{breakdown}")?;
        }
        self.comparisons
            .iter()
            .try_for_each(|comparison| writeln!(out, "\n{}", printable(&comparison.to_string())))
    }
}
