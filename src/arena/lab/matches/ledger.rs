//! Runs a match and keeps its books: the totals, the results file and the records.

use super::schedule::Played;
use super::{in_parallel, Finished, Match, Progress, Seeds};
use crate::arena::base::{make_folder, Record};
use crate::arena::lab::results::{GameResult, ResultsFile, Summary};
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// The games of a match so far.
pub(crate) struct Ledger {
    pub summary: Summary,
    played: Played,
    file: Option<ResultsFile>,
    records: Option<PathBuf>,
}

impl Ledger {
    pub fn new(plan: &Match, records: Option<PathBuf>) -> Result<Ledger> {
        records.as_deref().map(make_folder).transpose()?;
        let summary = Summary::of_match(plan.sprt, plan.schedule.lineups, plan.schedule.players);
        Ok(Ledger { summary, played: Played::default(), file: None, records })
    }

    /// Counts the games in a results file, and sends the rest there. With `adopt_series`, the file's seeds go on.
    pub fn resume(&mut self, plan: &mut Match, path: &Path, mut adopt_series: bool) -> Result<()> {
        let file = ResultsFile::resume(path, |result| {
            if let Some(series) = result.series.filter(|_| std::mem::take(&mut adopt_series)) {
                plan.schedule.seeds = Seeds::Series(series);
            }
            let place = place_in(plan, &result).context("a game of another match, so choose another --out")?;
            if self.played.insert(place) {
                self.summary.add(&result);
            }
            Ok(())
        })?;
        self.file = Some(file);
        Ok(())
    }

    /// Plays the games that are missing, or until the sequential test has its verdict.
    pub fn play(&mut self, plan: &Match, jobs: usize) -> Result<()> {
        if self.has_verdict() {
            return Ok(());
        }
        let (played, games) = (self.played.clone(), plan.schedule.shard_games());
        let missing = (0..games).filter(|&place| !played.contains(place));
        let fixtures = missing.filter_map(|place| plan.schedule.fixture_at(place)).enumerate();
        let mut progress = Progress::new(self.summary.standing.games(), games);
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        let work = |(turn, fixture)| Ok((turn, plan.play(fixture)?));
        in_parallel(jobs, fixtures, work, |(turn, finished)| {
            // A test takes its games in order. Short games would otherwise count first, and the workers decide its end.
            waiting.insert(if plan.sprt.is_some() { turn } else { due }, finished);
            while let Some(finished) = waiting.remove(&due) {
                due += 1;
                let seeds = self.summary.standing.closed_seeds();
                self.enter(plan, finished)?;
                progress.advance(1, || self.status());
                if self.summary.standing.closed_seeds() > seeds && self.has_verdict() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    fn has_verdict(&self) -> bool {
        self.summary.test().is_some_and(|(.., verdict)| verdict.is_some())
    }

    fn status(&self) -> String {
        let test = self.summary.test().map(|(_, llr, _)| format!("LLR {llr:.2}  "));
        format!("{}{}", test.unwrap_or_default(), self.summary.standing)
    }

    fn enter(&mut self, plan: &Match, Finished { mut result, record }: Finished) -> Result<()> {
        if let Some((folder, record)) = self.records.as_ref().zip(record) {
            result.record = Some(keep_record(folder, plan, &result, &record)?);
        }
        if let Some(file) = &mut self.file {
            file.append(&result)?;
        }
        self.summary.add(&result);
        Ok(())
    }
}

fn keep_record(folder: &Path, plan: &Match, result: &GameResult, record: &Record) -> Result<String> {
    let lineup = plan.schedule.fixture(result.index).filter(|_| plan.lineups.len() > 1).map(|fixture| fixture.lineup);
    let rival = lineup.map(|lineup| format!("_rival{}", lineup + 1)).unwrap_or_default();
    let stem = format!("seed{}_seat{}{rival}", result.seed, result.seat);
    Ok(record.save_as_new(folder, &stem)?.display().to_string())
}

/// A stored game's place in this shard of this match. An error says how the game differs.
fn place_in(plan: &Match, result: &GameResult) -> Result<u64> {
    let text = |number: Option<i64>| number.map_or("not given".into(), |number| number.to_string());
    ensure!(result.game == plan.setup.game, "it is a game of {}", result.game);
    ensure!(result.league == plan.setup.league, "its league is {}", text(result.league.map(i64::from)));
    ensure!(result.turn_ms == plan.turn_ms(), "its --turn-ms is {}", text(result.turn_ms.map(u64::cast_signed)));
    let met = plan.lineups.iter().position(|lineup| lineup.iter().map(|entrant| &entrant.bot.name).eq(&result.bots));
    let Some(lineup) = met else { bail!("its bots are `{}`", result.bots.join("`, `")) };
    for (entrant, stored) in plan.lineups[lineup].iter().zip(&result.fingerprints) {
        ensure!(entrant.fingerprint == *stored, "the bot `{}` has changed since", entrant.bot);
    }
    ensure!(result.series == plan.schedule.seeds.series(), "its --seed is {}", text(result.series));
    let expected = plan.schedule.fixture(result.index).map(|fixture| (fixture.seed, fixture.lineup, fixture.seat));
    ensure!(expected == Some((result.seed, lineup, result.seat)), "it had another list of seeds or rivals");
    plan.schedule.place_of(result.index).context("it belongs to another shard")
}
