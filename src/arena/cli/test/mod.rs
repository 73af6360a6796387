//! `pacarena test`: the working tree against a revision.

mod args;
mod probe;
mod sides;

pub(super) use args::Args;

use super::flags::random_series;
use super::last_test::TestFolder;
use crate::arena::base::{log, path_word, print, Setup};
use crate::arena::games;
use crate::arena::lab::matches::{Entrant, Ledger, Match, Schedule, Seeds, Shard};
use crate::arena::lab::results::Summary;
use crate::arena::lab::stats::Verdict;
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{patience, PlayOptions};
use anyhow::Result;
use probe::{probe, table_name, Change, Probe};
use serde_json::{json, Value};
use sides::Sides;

pub(super) fn run(args: Args) -> Result<()> {
    let sides = Sides::find(&args.base)?;
    match probe(&sides, &args)? {
        Probe::Changed(change) => test(&sides, &change, &args),
        Probe::Identical(words) if args.json => {
            log(format_args!("identical: {words}"));
            let more = json!({"series": args.seed, "identical": true, "first_difference": null});
            print_json(&Summary::new(Some(args.sprt)), more)
        }
        Probe::Identical(words) => Ok(print(format_args!("identical: {words}"))?),
    }
}

fn test(sides: &Sides, change: &Change, args: &Args) -> Result<()> {
    let mut plan = plan(sides, change.setup, args)?;
    let versions = Vec::from_iter(plan.lineups[0].iter().map(|it| (&it.bot.name, &it.fingerprint)));
    let folder = TestFolder::open(&sides.package, (table_name(&plan.setup), versions, args.seed))?;
    let mut ledger = Ledger::new(&plan, Some(folder.losses()));
    ledger.resume(&mut plan, &folder.results(), args.seed.is_none())?;
    change.difference.record.save(&folder.first_difference())?;
    let resumed = ledger.summary.standing.games();
    let resumed =
        if resumed > 0 { format!("Resuming after {resumed} games.\n") } else { String::new() };
    let opening = format!("{}\n{resumed}", change.text(&folder.first_difference()));
    if args.json {
        log(opening);
    } else {
        print(opening)?;
    }
    let mut hosts = args.hosts.connect(&plan.setup, plan.lineups[0].iter().map(|it| &it.bot))?;
    interrupt::defer();
    let ending = ledger.play(&plan, args.jobs.count(), hosts.as_mut());
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    let (summary, line) = (&ledger.summary, commit_line(&plan, &ledger.summary, &sides.base));
    if args.json {
        let more = json!({
            "series": plan.schedule.seeds.series(),
            "identical": false,
            "first_difference": change.json(&folder.first_difference()),
            "results": folder.results().to_string_lossy(),
            "records": folder.losses().to_string_lossy(),
            "commit_line": line,
        });
        print_json(summary, more)?;
    } else {
        let (advice, losses) = (advice(summary, ending.is_err()), path_word(&folder.losses()));
        print(format_args!(
            "{summary}\n{advice}\n`pacarena review` studies the losses, which are in {losses}\n\n\
             For the commit message:\n{line}\n"
        ))?;
    }
    ending
}

/// The working tree takes each seat in turn, and the base all the others.
fn plan(sides: &Sides, setup: Setup, args: &Args) -> Result<Match> {
    let (kit, players) = (games::kit(setup.game), setup.players as u64);
    let mut lineup = Entrant::all(&kit, &setup, sides.bots(setup.game, args, true)?.into(), true)?;
    lineup.resize(setup.players, lineup[1].clone());
    let schedule = Schedule {
        seeds: Seeds::Series(args.seed.unwrap_or_else(random_series)),
        lineups: 1,
        players,
        repeats: 1,
        games: (args.games / players).max(1) * players,
        shard: Shard::WHOLE,
    };
    // Both sides keep to their budget, so only a hang should put one out.
    let budget = lineup[0].bot.budget().filter(|_| args.ms.is_some());
    let turn_limit = budget.map(patience);
    let options = PlayOptions { turn_limit, record: true, ..PlayOptions::default() };
    let (lineups, sprt) = (vec![lineup], Some(args.sprt));
    Ok(Match { kit, setup, lineups, schedule, options, sprt, keep_wins: false })
}

fn print_json(summary: &Summary, more: Value) -> Result<()> {
    let mut object = summary.json();
    more.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
    Ok(print(format_args!("{object:#}\n"))?)
}

fn advice(summary: &Summary, is_interrupted: bool) -> &'static str {
    match summary.test().and_then(|(.., verdict)| verdict) {
        Some(Verdict::H1) => "The edit passed.",
        Some(Verdict::H0) => "The edit did not pass.",
        None if is_interrupted => "Interrupted; the same command resumes.",
        None => "There is no verdict yet; the same command with more --games goes on.",
    }
}

fn commit_line(plan: &Match, summary: &Summary, base: &str) -> String {
    let (totals, bot) = (summary.standing.totals(), &plan.lineups[0][0].bot.name);
    let budget = bot.split_once(' ').map(|(_, flags)| format!(", {flags}")).unwrap_or_default();
    let test = summary.test().map(|(sprt, _, verdict)| {
        let verdict =
            verdict.map_or("no verdict".into(), |verdict| format!("{verdict:?} accepted"));
        format!("; SPRT {},{}: {verdict}", sprt.elo0, sprt.elo1)
    });
    format!(
        "Elo {} in {} games against {base} ({}{budget}){}",
        totals.elo_text(),
        totals.games,
        table_name(&plan.setup),
        test.unwrap_or_default()
    )
}
