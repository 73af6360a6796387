//! One first bot's games, in all and by kind of maze.

use crate::arena::base::Table;
use crate::arena::lab::results::{
    groups_json, groups_table, Contrast, GameResult, Standing, Summary,
};
use crate::arena::lab::stats::Sprt;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt;

/// Each way to group games: its key among a game's facts, its heading, and how many values make a
/// group.
const GROUPINGS: [(&str, &str, u32); 3] =
    [("league", "league", 1), ("pacs", "pacs", 1), ("cells", "maze size (cells)", 50)];

pub(super) struct Breakdown {
    pub bot: String,
    pub summary: Summary,
    /// For each grouping, the groups by their least value.
    groups: [BTreeMap<u32, Standing>; GROUPINGS.len()],
    pub contrast: Contrast,
    /// The sequential test's games and ratio, now and then.
    pub path: Vec<(f64, f64)>,
}

/// A grouping's key, its heading, and its groups with their names.
type Grouping<'a> = (&'static str, &'static str, Vec<(String, &'a Standing)>);

impl Breakdown {
    pub fn new(bot: String, sprt: Option<Sprt>) -> Breakdown {
        let (groups, contrast) = Default::default();
        Breakdown { bot, summary: Summary::new(sprt), groups, contrast, path: Vec::new() }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.summary.add(result);
        self.contrast.add(result);
        for (groups, (key, _, width)) in self.groups.iter_mut().zip(GROUPINGS) {
            let value = if key == "league" {
                result.league.map(u32::from)
            } else {
                result.facts.get(key).copied()
            };
            if let Some(value) = value {
                groups.entry(value / width * width).or_default().add(result);
            }
        }
    }

    pub fn groupings(&self) -> impl Iterator<Item = Grouping<'_>> {
        self.groups.iter().zip(GROUPINGS).map(|(groups, (key, title, width))| {
            let name = |least: u32| match width {
                1 => least.to_string(),
                _ => format!("{least}-{}", least.saturating_add(width - 1)),
            };
            (key, title, groups.iter().map(|(&least, standing)| (name(least), standing)).collect())
        })
    }

    fn tables(&self) -> impl Iterator<Item = Table> + '_ {
        let filled = self.groupings().filter(|(_, _, groups)| !groups.is_empty());
        filled.map(|(_, title, groups)| groups_table(title, &groups))
    }

    pub fn json(&self) -> Value {
        let mut object = self.summary.json();
        object["wins_against_losses"] = self.contrast.json();
        for (key, _, groups) in self.groupings() {
            object[format!("by_{key}")] = groups_json(&groups);
        }
        object
    }
}

impl fmt::Display for Breakdown {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}", self.summary, groups_table("rival", &self.summary.rivals()))?;
        self.tables().try_for_each(|table| write!(out, "\n{table}"))?;
        write!(out, "\n{}", self.contrast)
    }
}
