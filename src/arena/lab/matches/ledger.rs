//! Runs a match and keeps its books: the totals, the results file and the records.

use super::entrant::Entrant;
use super::outlook::Outlook;
use super::plan::{Finished, Match};
use super::progress::Progress;
use super::remote::MatchWork;
use super::schedule::{Played, Schedule};
use super::seeds::Seeds;
use crate::arena::base::Record;
use crate::arena::lab::hosts::Hosts;
use crate::arena::lab::results::{GameResult, ResultsFile, Spellings, Summary};
use crate::arena::lab::stats::Length;
use crate::arena::lab::workers::{cores, in_parallel};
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
    pub fn new(plan: &Match, records: Option<PathBuf>) -> Ledger {
        let Schedule { lineups, players, repeats, .. } = plan.schedule;
        let summary = Summary::of_match(plan.sprt, lineups, players, repeats);
        Ledger { summary, played: Played::default(), file: None, records }
    }

    /// Counts the games in a results file, and sends the rest there. With `adopt_series`, the
    /// file's seeds go on.
    pub fn resume(&mut self, plan: &mut Match, path: &Path, mut adopt_series: bool) -> Result<()> {
        let mut spellings = Spellings::default();
        let file = ResultsFile::resume(path, |line| {
            let mut result = GameResult::parse(line)?;
            if let Some(series) = result.series.filter(|_| std::mem::take(&mut adopt_series)) {
                plan.schedule.seeds = Seeds::Series(series);
            }
            let place = place_in(plan, &mut result, &mut spellings)
                .context("a game of another match, so choose another --out")?;
            if self.played.insert(place) {
                self.summary.add(&result);
            }
            Ok(())
        })?;
        self.file = Some(file);
        Ok(())
    }

    /// Plays the games that are missing, or until the sequential test has its verdict.
    /// With `hosts` they are played there, and `jobs` does not count.
    pub fn play(&mut self, plan: &Match, jobs: usize, hosts: Option<&mut Hosts>) -> Result<()> {
        let (played, games) = (self.played.clone(), plan.schedule.shard_games());
        if self.summary.is_settled() || (0..games).all(|place| played.contains(place)) {
            return Ok(());
        }
        let missing = (0..games).filter(|&place| !played.contains(place));
        let fixtures = missing.filter_map(|place| plan.schedule.fixture_at(place));
        let cores = hosts.as_ref().map_or(jobs.min(cores()), |hosts| hosts.cores());
        let outlook = self.outlook(plan, cores)?;
        let mut progress = match &outlook {
            Some(outlook) => Progress::open_ended(
                self.summary.standing.games(),
                &outlook.opening(&self.summary.standing),
            ),
            None => Progress::new(self.summary.standing.games(), games),
        };
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        let mut take = |(turn, finished)| {
            // A test takes its games in order. Short games would otherwise count first, and the
            // workers decide its end.
            waiting.insert(if plan.sprt.is_some() { turn } else { due }, finished);
            while let Some(finished) = waiting.remove(&due) {
                due += 1;
                self.enter(plan, finished)?;
                progress.advance(1, || self.status(outlook.as_ref()));
                if self.summary.is_settled() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        };
        let Some(hosts) = hosts else {
            let work = |(turn, fixture)| Ok((turn, plan.play(fixture)?));
            return in_parallel(jobs, fixtures.enumerate(), work, take);
        };
        let work = MatchWork::new(plan, hosts)?;
        hosts.round(&work, fixtures, |(turn, (result, record))| {
            take((turn, Finished { result, record }))
        })
    }

    fn outlook(&self, plan: &Match, cores: usize) -> Result<Option<Outlook>> {
        let Some(sprt) = plan.sprt else { return Ok(None) };
        let length = Length {
            sprt,
            players: plan.setup.players,
            games_per_seed: plan.schedule.games_per_seed(),
        };
        let resumed = self.summary.standing.games();
        let pace = plan.time_a_game()? / cores as u32;
        Ok(Some(Outlook::new(length, plan.schedule.games, pace, cores, resumed)))
    }

    fn status(&self, outlook: Option<&Outlook>) -> String {
        let standing = &self.summary.standing;
        match self.summary.test().zip(outlook) {
            Some(((_, llr, _), outlook)) => {
                format!("LLR {llr:.2}  {}  {standing}", outlook.rest(standing))
            }
            None => standing.to_string(),
        }
    }

    fn enter(&mut self, plan: &Match, Finished { mut result, record }: Finished) -> Result<()> {
        if let Some((folder, record)) = self.records.as_ref().zip(record) {
            result.record = Some(keep_record(folder, plan, &result, &record)?);
        }
        if let Some(file) = &mut self.file {
            file.append(std::slice::from_ref(&result))?;
        }
        self.summary.add(&result);
        Ok(())
    }
}

fn keep_record(
    folder: &Path,
    plan: &Match,
    result: &GameResult,
    record: &Record,
) -> Result<String> {
    let lineup = plan
        .schedule
        .fixture(result.index)
        .filter(|_| plan.lineups.len() > 1)
        .map(|fixture| fixture.lineup);
    let rival = lineup.map(|lineup| format!("_rival{}", lineup + 1)).unwrap_or_default();
    let stem = format!("seed{}_seat{}{rival}", result.seed, result.seat);
    Ok(record.save_as_new(folder, &stem)?.display().to_string())
}

/// A stored game's place in this shard of this match. An error says how the game differs. Its bots
/// get the spelling that the match has for them.
fn place_in(plan: &Match, result: &mut GameResult, spellings: &mut Spellings) -> Result<u64> {
    let text = |number: Option<i64>| number.map_or("not given".into(), |number| number.to_string());
    ensure!(result.game == plan.setup.game, "it is a game of {}", result.game);
    ensure!(
        result.league == plan.setup.league,
        "its league is {}",
        text(result.league.map(i64::from))
    );
    ensure!(
        result.turn_ms == plan.options.turn_ms(),
        "its --turn-ms is {}",
        text(result.turn_ms.map(u64::cast_signed))
    );
    let is_met = |lineup: &Vec<Entrant>| {
        let mut names = Vec::from_iter(lineup.iter().map(|entrant| entrant.bot.name.clone()));
        let mut stored = result.bots.clone();
        spellings.unify(&mut names);
        spellings.unify(&mut stored);
        names == stored
    };
    let met = plan.lineups.iter().position(is_met);
    let Some(lineup) = met else { bail!("its bots are `{}`", result.bots.join("`, `")) };
    result.bots = plan.lineups[lineup].iter().map(|entrant| entrant.bot.name.clone()).collect();
    for (entrant, stored) in plan.lineups[lineup].iter().zip(&result.fingerprints) {
        ensure!(entrant.is_same(stored), "the bot `{}` has changed since", entrant.bot);
    }
    ensure!(result.series == plan.schedule.seeds.series(), "its --seed is {}", text(result.series));
    let expected =
        plan.schedule.fixture(result.index).map(|it| (it.seed, it.repeat, it.lineup, it.seat));
    let stored = (result.seed, result.repeat, lineup, result.seat);
    ensure!(
        expected == Some(stored),
        "it had another list of seeds or rivals, or another --repeat"
    );
    plan.schedule.place_of(result.index).context("it is not in this --shard")
}
