//! The first step of a test: the search for a table at which play has changed.

use super::args::Args;
use super::sides::Sides;
use crate::arena::base::{path_word, printable, Setup};
use crate::arena::games;
use crate::arena::lab::difference::{Comparison, Difference};
use crate::arena::run::{join, BotSpec};
use anyhow::Result;
use serde_json::{json, Value};
use std::path::Path;

/// The seeds that every table gets, and those that a game's first table gets if it shows nothing
/// on them. An edit that changes one game in ten is then missed once in 150 times.
const SEEDS: [u64; 2] = [8, 48];
/// Without `--seed`, so that a second run shows the same turn.
const SERIES: i64 = 1;

pub(super) struct Change {
    pub setup: Setup,
    pub bots: [BotSpec; 2],
    pub difference: Difference,
    seeds: u64,
    changed: u64,
    repeats: bool,
}

pub(super) enum Probe {
    Changed(Box<Change>),
    /// With the words for what was compared.
    Identical(String),
}

pub(super) fn probe(sides: &Sides, args: &Args) -> Result<Probe> {
    let (series, jobs, tables) =
        (args.seed.unwrap_or(SERIES), args.jobs.count(), sides.tables(args)?);
    let (mut compared, mut games_played) = (Vec::new(), 0);
    for (index, &setup) in tables.iter().enumerate() {
        let bots = sides.bots(setup.game, args, false)?;
        if bots[0].is_same_build(&bots[1]) {
            continue;
        }
        let comparison = Comparison { kit: games::kit(setup.game), setup, versions: &bots };
        let mut findings = comparison.on_seeds(series, 0..SEEDS[0], jobs)?;
        let is_first = tables[..index].iter().all(|earlier| earlier.game != setup.game);
        if findings.first.is_none() && is_first {
            findings = comparison.on_seeds(series, SEEDS[0]..SEEDS[1], jobs)?;
        }
        if let Some(difference) = findings.first {
            let (seeds, changed, repeats) =
                (findings.seeds, findings.changed, comparison.repeats(&difference)?);
            return Ok(Probe::Changed(
                Change { setup, bots, difference, seeds, changed, repeats }.into(),
            ));
        }
        compared.push(table_name(&setup));
        games_played += 2 * findings.seeds;
    }
    let base = &sides.base;
    Ok(Probe::Identical(if compared.is_empty() {
        format!("the working tree builds the same bot as {base}, so there is nothing to test.\n")
    } else {
        format!(
            "the working tree gave every answer that {base} gave, in {games_played} games ({}), so no test was played.\n\
             To judge a change in speed alone: {}\n",
            compared.join("; "),
            sides.timed_match(tables[0].game)
        )
    }))
}

/// Such as `pacman, league 4`.
pub(super) fn table_name(setup: &Setup) -> String {
    match setup.league {
        Some(league) => format!("{}, league {league}", setup.game),
        None => format!("{}, {} players", setup.game, setup.players),
    }
}

impl Change {
    /// `record` is where its game is kept.
    pub fn text(&self, record: &Path) -> String {
        let Change { setup, bots, difference, seeds, changed, repeats } = self;
        let Difference { turn, player, answers, .. } = difference;
        let mut text = format!(
            "Play differs on {changed} of {seeds} seeds ({}). The first difference is on seed {}, in turn {turn}, as player {player}:\n",
            table_name(setup),
            difference.record.setup.seed,
        );
        for ((side, answer), bot) in ["working tree", "base"].iter().zip(answers).zip(bots) {
            text += &format!(
                "  {side:12}  {}\n      pacarena explain {} --player {player} --turn {turn} --bot {}\n",
                answer.as_deref().map_or("no answer".into(), printable),
                path_word(record),
                join(&[&bot.name])
            );
        }
        if !repeats {
            text += "These bots do not repeat their games, so chance or the clock may have made the difference.\n";
        }
        text
    }

    pub fn json(&self, record: &Path) -> Value {
        let Difference { turn, player, answers, record: game } = &self.difference;
        let record = record.to_string_lossy();
        json!({"seed": game.setup.seed, "turn": turn, "player": player, "answers": answers, "record": record})
    }
}
