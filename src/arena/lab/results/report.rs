//! Results files merged, and broken down to show where a weakness lies.

use super::file::{read_results, Tail};
use super::summary::{groups_json, groups_table};
use super::{Contrast, GameResult, Standing, Summary};
use crate::arena::base::{printable, Game};
use crate::arena::lab::stats::Sprt;
use anyhow::{ensure, Result};
use serde_json::{json, Value};
use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

/// Each way to group games: its key among a game's facts, its heading, and how many values make a group.
const GROUPINGS: [(&str, &str, u32); 3] =
    [("league", "league", 1), ("pacs", "pacs", 1), ("cells", "maze size (cells)", 50)];

/// All that `pacarena report` shows.
#[derive(Default)]
pub(crate) struct Report {
    /// The game and the first bot, which all lines share.
    subject: Option<(Game, String)>,
    summary: Summary,
    /// For each grouping, the groups by their least value, with their names.
    groups: [BTreeMap<u32, (String, Standing)>; GROUPINGS.len()],
    contrast: Contrast,
    hasher: RandomState,
    seen: HashSet<u64>,
    repeats: u64,
    /// The fingerprints of the first bot, each with the league in which it was taken.
    versions: HashSet<(Option<u8>, String)>,
    /// What the user should know about the files.
    pub notes: Vec<String>,
}

impl Report {
    pub fn read(paths: &[PathBuf], sprt: Option<Sprt>) -> Result<Report> {
        let mut report = Report { summary: Summary::new(sprt), ..Report::default() };
        for path in paths {
            if let Tail::HalfWritten(_) = read_results(path, |result| report.add(&result))? {
                report.notes.push(format!("{} ends in a half-written line, which is left out", path.display()));
            }
        }
        let names = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
        ensure!(report.subject.is_some(), "there are no finished games in {}", names.join(", "));
        ensure!(sprt.is_none() || report.summary.test().is_some(), "--sprt needs games with one number of players");
        let leagues = HashSet::<_>::from_iter(report.versions.iter().map(|(league, _)| league));
        if report.versions.len() > leagues.len() {
            report.notes.push("the first bot changed between these games; its versions are counted together".into());
        }
        Ok(report)
    }

    fn add(&mut self, result: &GameResult) -> Result<()> {
        let GameResult { game, league, seed, seat, bots, fingerprints, turn_ms, .. } = result;
        let (our_game, our_bot) = self.subject.get_or_insert_with(|| (*game, bots[0].clone()));
        ensure!(game == our_game, "a game of {game}, after games of {our_game}; report them apart");
        ensure!(bots[0] == *our_bot, "its first bot is `{}`, after games of `{our_bot}`; report them apart", bots[0]);
        if !self.seen.insert(self.hasher.hash_one((league, seed, seat, bots, fingerprints, turn_ms))) {
            self.repeats += 1;
            return Ok(());
        }
        self.versions.insert((*league, fingerprints[0].clone()));
        self.summary.add(result);
        self.contrast.add(result);
        for (groups, (key, _, width)) in self.groups.iter_mut().zip(GROUPINGS) {
            let value = if key == "league" { league.map(u32::from) } else { result.facts.get(key).copied() };
            if let Some(least) = value.map(|value| value / width * width) {
                let most = least.saturating_add(width - 1);
                let name = || if least == most { least.to_string() } else { format!("{least}-{most}") };
                groups.entry(least).or_insert_with(|| (name(), Standing::default())).1.add(result);
            }
        }
        Ok(())
    }

    fn named_groups(&self, grouping: usize) -> impl Iterator<Item = (&String, &Standing)> {
        self.groups[grouping].values().map(|(name, standing)| (name, standing))
    }

    pub fn json(&self) -> Value {
        let mut object = self.summary.json();
        object["repeats"] = json!(self.repeats);
        object["wins_against_losses"] = self.contrast.json();
        for (grouping, (key, ..)) in GROUPINGS.iter().enumerate() {
            object[format!("by_{key}")] = groups_json(self.named_groups(grouping));
        }
        object
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((game, bot)) = &self.subject {
            writeln!(out, "{game}: {}", printable(bot))?;
        }
        if self.repeats > 0 {
            writeln!(out, "repeated games, counted once: {}", self.repeats)?;
        }
        write!(out, "{}\n{}", self.summary, self.summary.rivals())?;
        for (grouping, (_, title, _)) in GROUPINGS.iter().enumerate() {
            if !self.groups[grouping].is_empty() {
                write!(out, "\n{}", groups_table(title, self.named_groups(grouping)))?;
            }
        }
        write!(out, "\n{}", self.contrast)
    }
}
