//! `pacarena tune`: better values for a bot's parameters.

use super::flags::{random_series, GameFlags, JobsFlag, MAX_GAMES};
use super::stale::warn_if_stale;
use crate::arena::base::{log, note, print, FileKind, Game, Outputs, Setup, StateLock};
use crate::arena::games;
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::tune::{counts_in, declare, effective, listing};
use crate::arena::lab::tune::{Account, Range, Start, State, Subject, Terms, Tuning};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{with_setting, BotSpec};
use crate::common::Parameter;
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

/// The budget of a bot that is given none. The arena's own would make a run take days.
const DEFAULT_BUDGET: &str = "ms=5";
/// By default the closing test has one game for this many of the run.
const GAMES_PER_TEST_GAME: u64 = 4;
const MAX_BATCH: u64 = 100_000;
/// On a wider scale, many leads would be rounded to draws.
const MAX_MARGIN: f64 = 50.0;

const EXAMPLES: &str = "\
Stdout is the bot with its new values: a line for `match` or `bundle --strategy`, or the source of a .rs file that has
placeholders in its text. The table and the closing test go to stderr.

Examples:
  pacarena tune pacman --list                                       the parameters and what they mean
  pacarena tune pacman search:ms=5 --games 4000 --state tune.json   run again to resume
  pacarena tune tron --work 2000 --rival old.rs --players 4
  pacarena tune pacman 'python3 bot.py --power {power} --depth {depth}' \\
      --range power=0..4 --start power=1 --range depth=1..8 --whole depth";

/// Tune a bot's parameters by playing games (SPSA)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    /// A built-in bot, with its budget (5 ms if it has none) and any values to start from; or a
    /// command or a .rs file with {NAME} where each value goes
    #[arg(default_value = "search")]
    bot: String,
    /// The values that {NAME} may take; one for each placeholder
    #[arg(long = "range", value_name = "NAME=LEAST..MOST")]
    ranges: Vec<Range>,
    /// The value that {NAME} starts from [default: the middle of its range]
    #[arg(long = "start", value_name = "NAME=VALUE", value_delimiter = ',')]
    starts: Vec<Start>,
    /// The placeholders that take whole numbers
    #[arg(long = "whole", value_name = "NAME,...", value_delimiter = ',')]
    wholes: Vec<String>,
    /// The parameters to tune; NAME* is all that begin so [default: those with an effect in this
    /// league]
    #[arg(long, alias = "params", value_name = "NAME,...", value_delimiter = ',')]
    parameters: Vec<String>,
    /// List the parameters, those of --league if it is given, and play nothing
    #[arg(long)]
    list: bool,
    /// The games to play in all, with those of --state
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// The games of the closing test against the starting values; 0 leaves it out [default: a
    /// quarter of --games]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(0..=MAX_GAMES))]
    test_games: Option<u64>,
    /// A built-in bot's time for a turn
    #[arg(long, value_name = "N", conflicts_with = "work")]
    ms: Option<String>,
    /// A built-in bot's playouts or positions a turn, which makes the run repeatable
    #[arg(long, value_name = "N")]
    work: Option<String>,
    /// Tune against this bot and not by self-play; several take turns
    #[arg(long = "rival", value_name = "BOT")]
    rivals: Vec<String>,
    /// The players in each game
    #[arg(long, value_name = "N", default_value_t = 2)]
    players: usize,
    #[command(flatten)]
    flags: GameFlags,
    /// Fixes the series of seeds and trials [default: that of --state, or a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Keep the run in this file, and resume from it
    #[arg(long, alias = "out", value_name = "FILE")]
    state: Option<PathBuf>,
    /// The seeds played between two changes of the values; raise it to fill many cores
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u64).range(1..=MAX_BATCH))]
    batch: u64,
    /// How far to either side a value is tried, as a share of its range
    #[arg(long, value_name = "X", default_value_t = 0.1, value_parser = |text: &str| positive(text, 0.5))]
    perturbation: f64,
    /// A factor on the size of the steps
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = |text: &str| positive(text, 100.0))]
    rate: f64,
    /// Learn from each game's margin, not only from who won: a lead counts as tanh(lead / POINTS)
    /// of a win, to the nearest sixth. Pac-Man only; try 12
    #[arg(long, value_name = "POINTS", value_parser = |text: &str| positive(text, MAX_MARGIN))]
    margin: Option<f64>,
    /// Print the result as JSON, in place of the bot
    #[arg(long, conflicts_with = "list")]
    json: bool,
    /// Write each parameter's path as a page of plots
    #[arg(long, value_name = "FILE", conflicts_with = "list")]
    html: Option<PathBuf>,
}

fn positive(text: &str, most: f64) -> Result<f64> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= most);
    number.with_context(|| format!("expected a number above 0, up to {most}"))
}

pub(super) fn run(args: Args) -> Result<()> {
    let setup = Setup::new(args.game, args.flags.league, args.players, 0)?;
    ensure!(
        args.margin.is_none() || args.game == Game::Pacman,
        "--margin is for Pac-Man, whose games are won on points"
    );
    let (subject, text) = args.subject()?;
    if args.list {
        return Ok(print(listing(
            subject.declared().iter().filter(|it| counts_in(it, args.flags.league)),
        ))?);
    }
    let start = subject.starting()?;
    let bots = [vec![start.bot.clone()], subject.kit.bots(&args.rivals)?].concat();
    let mut outputs = Outputs::sparing(bots.iter().flat_map(BotSpec::files));
    outputs.claim("--state", args.state.as_deref(), FileKind::Resumed)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;
    let _lock = args.state.as_deref().map(StateLock::take).transpose()?;
    let mut tuning = args.tuning(setup, subject, text, bots.clone())?;
    warn_if_stale(args.game, &bots);

    interrupt::defer();
    let (jobs, test_games) =
        (args.jobs.count(), args.test_games.unwrap_or(args.games.div_ceil(GAMES_PER_TEST_GAME)));
    let ran = tuning.run(args.games, jobs, args.state.as_deref());
    let (check, ending) = match ran
        .and_then(|()| (test_games > 0).then(|| tuning.check(test_games, jobs)).transpose())
    {
        Ok(check) => (check, Ok(())),
        Err(error) if error.is::<Interrupted>() => (None, Err(error)),
        Err(error) => return Err(error),
    };
    args.show(&Account { tuning: &tuning, check })?;
    ending
}

impl Args {
    /// The bot to tune, and its text with any budget.
    fn subject(&self) -> Result<(Subject, String)> {
        let (kit, declared) =
            (games::kit(self.game), declare(&self.ranges, &self.starts, &self.wholes)?);
        let flag = self
            .ms
            .as_ref()
            .map(|ms| format!("ms={ms}"))
            .or(self.work.as_ref().map(|it| format!("work={it}")));
        if !kit.is_built_in(&self.bot) {
            ensure!(
                flag.is_none(),
                "--ms and --work are for a built-in bot; write this one's budget in its command"
            );
            return Ok((Subject::template(kit, &self.bot, declared)?, self.bot.clone()));
        }
        ensure!(
            declared.is_empty(),
            "a built-in bot has its own ranges; choose among them with --parameters"
        );
        let has_budget =
            (kit.parse_strategy)(&self.bot).is_ok_and(|(_, settings)| settings.budget.is_some());
        let text = with_setting(&self.bot, flag.or((!has_budget).then(|| DEFAULT_BUDGET.into())));
        Ok((Subject::built_in(self.game, kit, &text)?, text))
    }

    /// `bots` are the subject at its starting values, and then the rivals.
    fn tuning(
        &self,
        setup: Setup,
        subject: Subject,
        text: String,
        bots: Vec<BotSpec>,
    ) -> Result<Tuning> {
        let stored = self.state.as_deref().map(State::load).transpose()?.flatten();
        let seed = self
            .seed
            .or(stored.as_ref().map(|state| state.terms.seed))
            .unwrap_or_else(random_series);
        let terms = self.terms(&setup, &subject, text, seed);
        let parameters = self.parameters(&subject, &setup, stored.as_ref())?;
        let path = self.state.clone().unwrap_or_default();
        let another_run =
            || format!("{} is another run's, so choose another --state", path.display());
        if let Some(state) = &stored {
            let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name));
            state.check(&terms, &names).with_context(another_run)?;
            if state.lacks_fingerprints() {
                note(&format!(
                    "{} has no fingerprints, so an earlier change to a bot cannot be seen",
                    path.display()
                ));
            }
        }
        let starts =
            parameters.iter().map(|parameter| (parameter.name.into(), parameter.default.into()));
        let mut state = stored.unwrap_or_else(|| State::new(terms, starts.collect()));
        let mut rivals = Entrant::all(&subject.kit, &setup, bots, self.state.is_some())?;
        state.bind_to(&Vec::from_iter(&rivals)).with_context(another_run)?;
        let (entrant, options) = (rivals.remove(0), self.flags.options(false));
        Ok(Tuning { setup, options, subject, entrant, parameters, rivals, state, faults: 0 })
    }

    fn terms(&self, setup: &Setup, subject: &Subject, bot: String, seed: i64) -> Terms {
        let Setup { game, league, players, .. } = *setup;
        let Args { batch, perturbation, rate, margin, flags: GameFlags { turn_ms, .. }, .. } =
            *self;
        let range = |Parameter { name, min, max, default, is_whole, .. }: &Parameter| {
            format!("{name}={min}..{max} from {default}{}", if *is_whole { ", whole" } else { "" })
        };
        let mut ranges =
            Vec::from_iter(subject.declared().iter().filter(|_| !subject.is_built_in()).map(range));
        ranges.sort();
        let rivals = self.rivals.clone();
        Terms {
            game,
            league,
            players,
            bot,
            ranges,
            rivals,
            turn_ms,
            seed,
            batch,
            perturbation,
            rate,
            margin,
        }
    }

    fn parameters(
        &self,
        subject: &Subject,
        setup: &Setup,
        stored: Option<&State>,
    ) -> Result<Vec<Parameter>> {
        if !self.parameters.is_empty() {
            return subject.named(&self.parameters);
        }
        if let Some(state) = stored {
            return Ok(subject
                .declared()
                .iter()
                .filter(|it| state.values.contains_key(it.name))
                .copied()
                .collect());
        }
        if !subject.is_built_in() {
            return Ok(subject.declared().to_vec());
        }
        let effective = effective(subject, setup, self.jobs.count())?;
        ensure!(
            !effective.is_empty(),
            "no parameter changed the sample games; name some with --parameters"
        );
        Ok(effective)
    }

    fn show(&self, account: &Account) -> Result<()> {
        log(account);
        let Tuning { entrant, rivals, .. } = account.tuning;
        rivals.iter().chain([entrant]).filter_map(Entrant::blind_spot).for_each(|text| note(&text));
        print(if self.json { format!("{:#}\n", account.json()) } else { account.bot() + "\n" })?;
        self.html.iter().try_for_each(|path| account.page()?.save(path))
    }
}
