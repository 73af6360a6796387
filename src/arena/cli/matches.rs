//! `pacarena match`: many games, and what they prove.

use super::flags::{cores, random_series, GameFlags, JobsFlag, BOT_HELP, MAX_GAMES};
use crate::arena::base::{print, Game, Setup};
use crate::arena::games;
use crate::arena::lab::matches::{fingerprint, Entrant, Ledger, Match, Schedule, Seeds, Shard};
use crate::arena::lab::stats::Sprt;
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::BotSpec;
use anyhow::{bail, ensure, Result};
use std::path::PathBuf;
use std::time::Instant;

const DEFAULT_GAMES: u64 = 200;
const DEFAULT_SPRT_GAMES: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  pacarena match pacman search:ms=10 greedy --games 100
  pacarena match pacman new.rs old.rs --sprt 0,10 --out new.jsonl     until it is clear; run again to resume
  pacarena match pacman new.rs old.rs 'python3 bot.py' --gauntlet --records losses
  pacarena match tron search:ms=10 greedy greedy greedy               four at the table";

/// Play many games, and say how strong the first bot is
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    #[arg(value_name = "BOT", help = BOT_HELP, required = true)]
    bots: Vec<String>,
    /// Games over all shards and rivals, rounded up so that a seed is played from every seat [default: 200]
    ///
    /// With --sprt it is a cap, 100000 by default. With --seeds it is a cap too, and the default is all of them.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Stop once it is clear whether the first bot is ELO0 or ELO1 stronger, with 5% error either way
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    flags: GameFlags,
    /// Fixes the series of seeds and the built-in bots' choices [default: that of --out, or a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Play the seeds in this file, one a line
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    seeds: Option<PathBuf>,
    /// Play the first bot against each of the others in turn
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Play only part I of N, counted from 1; `report` merges the parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Add a line of JSON for each game to this file, and resume from the games in it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Keep the record of each loss, and of each game with a fault, in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Keep the records of wins and draws too, as a control for `review`
    #[arg(long, requires = "records")]
    keep_wins: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut plan = args.plan()?;
    let mut ledger = Ledger::new(&plan, args.records.clone())?;
    if let Some(path) = &args.out {
        ledger.resume(&mut plan, path, args.seed.is_none() && args.seeds.is_none())?;
    }
    let (resumed, started) = (ledger.summary.standing.games(), Instant::now());
    interrupt::defer();
    let ending = ledger.play(&plan, args.jobs.count());
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    if args.json {
        let mut object = ledger.summary.json();
        object["series"] = plan.schedule.seeds.series().into();
        print(format_args!("{object:#}\n"))?;
    } else {
        let rivals = if args.gauntlet { format!("\n{}", ledger.summary.rivals()) } else { String::new() };
        let (fresh, seconds) = (ledger.summary.standing.games() - resumed, started.elapsed().as_secs_f64());
        let pace = format!("played {fresh} in {seconds:.1} s, {:.1} a second", fresh as f64 / seconds);
        let notes = String::from_iter(args.notes(&plan, resumed, ending.is_err()).iter().flat_map(|note| ["; ", note]));
        print(format_args!("{}\n{}{rivals}\n{pace}{notes}\n", heading(&plan), ledger.summary))?;
    }
    ending
}

impl Args {
    fn plan(&self) -> Result<Match> {
        ensure!(self.bots.len() >= 2, "a match needs at least two bots");
        if self.sprt.is_some() && self.shard.is_some() {
            bail!("a shard sees too few games for --sprt; give it to `report`, with the shards' files");
        }
        let (players, allowed) = (if self.gauntlet { 2 } else { self.bots.len() }, self.game.players());
        if !allowed.contains(&players) {
            bail!("{} takes up to {} players, not {players}; --gauntlet plays them in turn", self.game, allowed.end());
        }
        let setup = Setup::new(self.game, self.flags.league, players, 0)?;
        let schedule = self.schedule(players as u64)?;
        let entrants = self.entrants(&setup)?;
        let lineups = entrants[1..].chunks(players - 1).map(|rivals| [&entrants[..1], rivals].concat()).collect();
        Ok(Match {
            kit: games::kit(self.game),
            setup,
            lineups,
            schedule,
            options: self.flags.options(self.records.is_some()),
            sprt: self.sprt,
            keep_wins: self.keep_wins,
        })
    }

    fn entrants(&self, setup: &Setup) -> Result<Vec<Entrant>> {
        let rivals = &self.bots[1..];
        let repeated = rivals.iter().enumerate().find(|&(place, rival)| rivals[..place].contains(rival));
        if let Some((_, rival)) = repeated.filter(|_| self.gauntlet) {
            bail!("the rival `{rival}` stands twice in the gauntlet");
        }
        let kit = games::kit(self.game);
        let entrant = |bot: BotSpec| {
            let fingerprint =
                self.out.as_ref().map(|_| fingerprint(&kit, setup, &bot)).transpose()?.unwrap_or_default();
            Ok(Entrant { bot, fingerprint })
        };
        kit.bots(&self.bots)?.into_iter().map(entrant).collect()
    }

    fn schedule(&self, players: u64) -> Result<Schedule> {
        let lineups = (self.bots.len() as u64 - 1) / (players - 1);
        let series = || Ok(Seeds::Series(self.seed.unwrap_or_else(random_series)));
        let seeds = self.seeds.as_deref().map_or_else(series, Seeds::read)?;
        let wanted = match (&seeds, self.sprt) {
            (Seeds::Listed(list), _) => self.games.unwrap_or(u64::MAX).min(list.len() as u64 * lineups * players),
            (_, Some(_)) => self.games.unwrap_or(DEFAULT_SPRT_GAMES),
            (_, None) => self.games.unwrap_or(DEFAULT_GAMES),
        };
        // A cap is not to be passed, so it is rounded down.
        let rounds = if self.sprt.is_some() { (wanted / players).max(1) } else { wanted.div_ceil(players) };
        Ok(Schedule { seeds, lineups, players, games: rounds * players, shard: self.shard.unwrap_or(Shard::WHOLE) })
    }

    /// What went otherwise than the user may think.
    fn notes(&self, plan: &Match, resumed: u64, interrupted: bool) -> Vec<String> {
        let (games, jobs) = (plan.schedule.games, self.jobs.count());
        let changed = self.games.filter(|&asked| asked != games);
        let notes = [
            (resumed > 0).then(|| format!("{resumed} resumed")),
            changed.map(|asked| format!("--games {asked} became {games}, since a seed is played once from every seat")),
            (jobs > cores()).then(|| format!("{jobs} jobs shared {} cores, which slows timed bots", cores())),
            interrupted.then(|| "interrupted".into()),
            (interrupted && self.out.is_some()).then(|| "the same command resumes".into()),
        ];
        notes.into_iter().flatten().collect()
    }
}

fn heading(plan: &Match) -> String {
    let names = |entrants: &[Entrant]| Vec::from_iter(entrants.iter().map(|it| it.bot.to_string())).join(" + ");
    let rivals = Vec::from_iter(plan.lineups.iter().map(|lineup| names(&lineup[1..]))).join(", ");
    let league = plan.setup.league.map(|league| format!(", league {league}")).unwrap_or_default();
    let series = plan.schedule.seeds.series().map(|series| format!(", --seed {series}")).unwrap_or_default();
    format!("{}{league}{series}: {} against {rivals}", plan.setup.game, plan.lineups[0][0].bot)
}
