//! `pacarena match`: many games, and what they prove.

use super::flags::{random_series, GameFlags, JobsFlag, BOT_HELP, MAX_GAMES};
use super::hosts_flag::HostsFlag;
use super::stale::warn_if_stale;
use crate::arena::base::{note, print, FileKind, Game, Outputs, Setup};
use crate::arena::games;
use crate::arena::lab::matches::{
    read_seeds, Entrant, Ledger, Match, Schedule, Seeds, Shard, Typed,
};
use crate::arena::lab::results::{groups_table, is_same_command};
use crate::arena::lab::stats::Sprt;
use crate::arena::lab::workers::cores;
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::BotSpec;
use anyhow::{bail, ensure, Result};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

const DEFAULT_GAMES: u64 = 200;
const MAX_REPEATS: u64 = 100_000;
const DEFAULT_SPRT_GAMES: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  pacarena match pacman search:ms=10 greedy --games 100
  pacarena match pacman new.rs old.rs --sprt 0,10 --out new.jsonl     until it is clear; run again to resume
  pacarena match pacman new.rs old.rs 'python3 bot.py' --gauntlet --records losses
  pacarena match pacman new.rs old.rs --seeds lost.txt --repeat 20    hard seeds, or bad luck?
  pacarena match tron search:ms=10 greedy greedy greedy               four at the table";

/// Play many games, and say how strong the first bot is
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    #[arg(value_name = "BOT", help = BOT_HELP, required = true)]
    bots: Vec<String>,
    /// Games over all shards and rivals, rounded up so that a seed is played from every seat
    /// against every rival [default: 200]
    ///
    /// With --sprt it is a cap, 100000 by default. With --seeds it is a cap too, and the default is
    /// all of them.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Stop once it is clear whether the first bot is ELO0 or ELO1 stronger, with 5% error either
    /// way
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    flags: GameFlags,
    /// Fixes the series of seeds and the built-in bots' choices [default: that of --out, or a
    /// random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Play the seeds in this file: a list, or a table with a column `seed`
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    seeds: Option<PathBuf>,
    /// Play each seed this many times from every seat, to tell a hard seed from bad luck
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=MAX_REPEATS))]
    repeat: u64,
    /// Play the first bot against each of the others in turn
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    hosts: HostsFlag,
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
    let seeds = match &args.seeds {
        Some(path) => Seeds::Listed(read_seeds(path)?),
        None => Seeds::Series(args.seed.unwrap_or_else(random_series)),
    };
    let mut plan = args.plan(seeds)?;
    let mut ledger = Ledger::new(&plan, args.records.clone());
    if let Some(path) = &args.out {
        ledger.resume(&mut plan, path, args.seed.is_none() && args.seeds.is_none())?;
        // It is for a ladder that takes these games in, which says so if a bot is not on the list.
        let _ = Typed::load(plan.kit).remember(plan.lineups.iter().flatten().map(|it| &it.bot));
    }
    let bots = || plan.lineups.iter().flatten().map(|entrant| &entrant.bot);
    warn_if_stale(args.game, bots());
    let mut hosts = args.hosts.connect(&plan.setup, bots())?;
    let (resumed, started) = (ledger.summary.standing.games(), Instant::now());
    interrupt::defer();
    let ending = ledger.play(&plan, args.jobs.count(), hosts.as_mut());
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    let blind_spots =
        BTreeSet::from_iter(plan.lineups.iter().flatten().filter_map(Entrant::blind_spot));
    blind_spots.iter().for_each(|text| note(text));
    if args.json {
        let mut object = ledger.summary.json();
        object["series"] = plan.schedule.seeds.series().into();
        print(format_args!("{object:#}\n"))?;
    } else {
        let rivals = groups_table("rival", &ledger.summary.rivals());
        let rivals = if args.gauntlet { format!("\n{rivals}") } else { String::new() };
        let (fresh, seconds) =
            (ledger.summary.standing.games() - resumed, started.elapsed().as_secs_f64());
        let pace =
            format!("played {fresh} in {seconds:.1} s, {:.1} a second", fresh as f64 / seconds);
        let notes = String::from_iter(
            args.notes(&plan, resumed, ending.is_err()).iter().flat_map(|note| ["; ", note]),
        );
        print(format_args!("{}\n{}{rivals}\n{pace}{notes}\n", heading(&plan), ledger.summary))?;
    }
    ending
}

impl Args {
    fn plan(&self, seeds: Seeds) -> Result<Match> {
        ensure!(self.bots.len() >= 2, "a match needs at least two bots");
        if self.sprt.is_some() && self.shard.is_some() {
            bail!("a shard sees too few games for --sprt; give it to `report`, with the shards' files");
        }
        let (players, allowed) =
            (if self.gauntlet { 2 } else { self.bots.len() }, self.game.players());
        if !allowed.contains(&players) {
            bail!(
                "{} takes up to {} players, not {players}; --gauntlet plays them in turn",
                self.game,
                allowed.end()
            );
        }
        let setup = Setup::new(self.game, self.flags.league, players, 0)?;
        let schedule = self.schedule(seeds, players as u64);
        let entrants = self.entrants(&setup)?;
        let lineups = entrants[1..]
            .chunks(players - 1)
            .map(|rivals| [&entrants[..1], rivals].concat())
            .collect();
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
        let repeated = rivals.iter().enumerate().find(|&(place, rival)| {
            rivals[..place].iter().any(|other| is_same_command(other, rival))
        });
        if let Some((_, rival)) = repeated.filter(|_| self.gauntlet) {
            bail!("the rival `{rival}` appears twice in the gauntlet");
        }
        let kit = games::kit(self.game);
        let bots = kit.bots(&self.bots)?;
        let mut outputs =
            Outputs::sparing(bots.iter().flat_map(BotSpec::files).chain(self.seeds.clone()));
        outputs.claim("--out", self.out.as_deref(), FileKind::Results)?;
        outputs.claim_folder("--records", self.records.as_deref())?;
        Entrant::all(&kit, setup, bots, self.out.is_some())
    }

    fn schedule(&self, seeds: Seeds, players: u64) -> Schedule {
        let lineups = (self.bots.len() as u64 - 1) / (players - 1);
        let per_seed = self.repeat * lineups * players;
        let wanted = match (&seeds, self.sprt) {
            (Seeds::Listed(list), _) => {
                self.games.unwrap_or(u64::MAX).min(list.len() as u64 * per_seed)
            }
            (_, Some(_)) => self.games.unwrap_or(DEFAULT_SPRT_GAMES),
            (_, None) => self.games.unwrap_or(DEFAULT_GAMES),
        };
        // A cap is not to be passed, so it is rounded down.
        let whole_seeds = if self.sprt.is_some() {
            (wanted / per_seed).max(1)
        } else {
            wanted.div_ceil(per_seed)
        };
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        Schedule {
            seeds,
            lineups,
            players,
            repeats: self.repeat,
            games: whole_seeds * per_seed,
            shard,
        }
    }

    /// What went otherwise than the user may think.
    fn notes(&self, plan: &Match, resumed: u64, interrupted: bool) -> Vec<String> {
        let (games, per_seed, jobs) =
            (plan.schedule.games, plan.schedule.games_per_seed(), self.jobs.count());
        let changed = self.games.filter(|&asked| asked != games);
        let notes = [
            (resumed > 0).then(|| format!("{resumed} resumed")),
            changed.map(|asked| {
                format!("--games {asked} became {games}, since each seed takes {per_seed} games")
            }),
            (jobs > cores())
                .then(|| format!("{jobs} jobs shared {} cores, which slows timed bots", cores())),
            interrupted.then(|| "interrupted".into()),
            (interrupted && self.out.is_some()).then(|| "the same command resumes".into()),
        ];
        notes.into_iter().flatten().collect()
    }
}

fn heading(plan: &Match) -> String {
    let names = |entrants: &[Entrant]| {
        Vec::from_iter(entrants.iter().map(|it| it.bot.to_string())).join(" + ")
    };
    let rivals = Vec::from_iter(plan.lineups.iter().map(|lineup| names(&lineup[1..]))).join(", ");
    let league = plan.setup.league.map(|league| format!(", league {league}")).unwrap_or_default();
    let series =
        plan.schedule.seeds.series().map(|series| format!(", --seed {series}")).unwrap_or_default();
    format!("{}{league}{series}: {} against {rivals}", plan.setup.game, plan.lineups[0][0].bot)
}
