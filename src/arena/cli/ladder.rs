//! `pacarena ladder`: ratings for many bots at once.

use super::flags::{random_series, GameFlags, JobsFlag, BOT_HELP, MAX_GAMES};
use super::stale::warn_if_stale;
use crate::arena::base::{note, print, FileKind, Game, Outputs};
use crate::arena::games;
use crate::arena::lab::ladder::{Ladder, Rules, Standings};
use crate::arena::lab::results::is_same_command;
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::BotSpec;
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
The file's bots play on if you have named them before, in this folder. The others are only rated:
no command is ever run because a file holds it. By default --league and --turn-ms are the file's.

Examples:
  pacarena ladder pacman new=search:ms=10 old.rs greedy --out ladder.jsonl --games 600
  pacarena ladder pacman 'mine=python3 bot.py' --out ladder.jsonl --games 900    a new bot joins
  pacarena ladder pacman --out ladder.jsonl --from shard*.jsonl --html ladder.html   rates, and plays nothing";

/// Rate any number of bots, playing the most informative pairs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    #[arg(value_name = "BOT", help = format!("{BOT_HELP}. NAME=BOT gives it a short name"))]
    bots: Vec<String>,
    /// The ladder's games, a line of JSON each; it resumes from them
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The games in all, with those in the file [default: 100 a bot; no more if no bot is named]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_GAMES))]
    games: Option<u64>,
    /// Copy in the games of earlier matches, shards or ladders; a BOT that ends in .jsonl does the
    /// same
    #[arg(long, value_name = "FILE", num_args = 1..)]
    from: Vec<PathBuf>,
    /// Play only the bots that are named; the file's others keep their ratings
    #[arg(long)]
    only: bool,
    /// The players in each game [default: those of the file, or 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    #[command(flatten)]
    flags: GameFlags,
    /// Fixes the series of seeds [default: that of the file, or a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Print the ratings as JSON
    #[arg(long)]
    json: bool,
    /// Write the ratings as a page of plots too
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let (files, texts): (Vec<&String>, Vec<&String>) =
        args.bots.iter().partition(|text| is_results(text));
    let files = Vec::from_iter(files.into_iter().map(PathBuf::from).chain(args.from.clone()));
    let (names, commands) = named_bots(&texts)?;
    let rules = Rules { game: args.game, league: args.flags.league, players: args.players };
    rules.setup()?;
    let kit = games::kit(args.game);
    let bots = kit.bots(&commands)?;
    let mut outputs = Outputs::sparing(bots.iter().flat_map(BotSpec::files).chain(files.clone()));
    outputs.claim("--out", Some(&args.out), FileKind::Results)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;

    let mut ladder = Ladder::open(kit, rules, &args.out, &files)?;
    for (bot, name) in bots.into_iter().zip(names) {
        ladder.enter(bot, name)?;
    }
    let total = args.games.unwrap_or_else(|| ladder.default_games());
    if total > ladder.games() && !args.only {
        ladder.recall_others()?;
    }
    ladder.check_total(total)?;
    warn_if_stale(args.game, ladder.bots());
    let series = args.seed.or(ladder.series()).unwrap_or_else(random_series);
    interrupt::defer();
    let ending = ladder.play(total, series, args.flags.options(false), args.jobs.count());
    let standings = ladder.standings();
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>() || standings.is_none()) {
        return ending;
    }
    let none =
        || format!("{} has no games between two bots; name some to play", args.out.display());
    let standings = standings.with_context(none)?;
    ladder.notes.iter().for_each(|text| note(text));
    args.show(&standings)?;
    ending
}

impl Args {
    fn show(&self, standings: &Standings) -> Result<()> {
        if self.json {
            print(serde_json::to_string_pretty(standings)? + "\n")?;
        } else {
            print(standings)?;
        }
        self.html.iter().try_for_each(|path| standings.page()?.save(path))
    }
}

fn is_results(text: &str) -> bool {
    text.ends_with(".jsonl") && (Path::new(text).is_file() || !text.contains(' '))
}

/// The short names, and the bots without them.
fn named_bots<'a>(texts: &[&'a String]) -> Result<(Vec<Option<&'a str>>, Vec<&'a str>)> {
    let (mut names, mut commands) = (Vec::new(), Vec::<&str>::new());
    for text in texts {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "_-.+".contains(it))
        };
        let named =
            text.split_once('=').filter(|(name, _)| is_name(name) && !Path::new(text).is_file());
        let (name, command) =
            named.map_or((None, text.as_str()), |(name, command)| (Some(name), command));
        let is_repeated = commands.iter().any(|other| is_same_command(other, command));
        ensure!(!is_repeated, "the bot `{command}` appears twice; name it once");
        if let Some(name) = name {
            ensure!(
                !names.contains(&Some(name)),
                "two bots are called `{name}`; give each its own name"
            );
        }
        names.push(name);
        commands.push(command);
    }
    Ok((names, commands))
}
