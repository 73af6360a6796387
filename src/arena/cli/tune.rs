//! `pacarena tune`: better values for a built-in bot's parameters.

use super::flags::{random_series, GameFlags, JobsFlag, MAX_GAMES};
use crate::arena::base::{print, Game, Setup, Table};
use crate::arena::games;
use crate::arena::lab::tune::{rounded, State, Subject, Terms, Tuning};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::with_setting;
use crate::common::Parameter;
use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

/// The budget of a bot that is given none. The arena's own would make a run take days.
const DEFAULT_BUDGET: &str = "ms=5";
const MAX_BATCH: u64 = 100_000;

const EXAMPLES: &str = "\
Stdout is one line, the bot with its new values, for `match` or `bundle --strategy`.

Examples:
  pacarena tune pacman --list                                       the parameters and their ranges
  pacarena tune pacman search:ms=5 --games 4000 --state tune.json   run again to resume
  pacarena tune tron --work 2000 --rival old.rs --players 4";

/// Tune a built-in bot's parameters by playing games (SPSA)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    /// A built-in bot, with its budget (5 ms if it has none) and any values to start from
    #[arg(default_value = "search")]
    bot: String,
    /// The parameters to tune; NAME* is all that begin so [default: those with an effect in this league]
    #[arg(long, alias = "params", value_name = "NAME,...", value_delimiter = ',')]
    parameters: Vec<String>,
    /// List the parameters, and play nothing
    #[arg(long)]
    list: bool,
    /// The games to play in all, with those of --state
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// The bot's time for a turn
    #[arg(long, value_name = "N", conflicts_with = "work")]
    ms: Option<String>,
    /// The bot's playouts or positions a turn, which makes the run repeatable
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
}

fn positive(text: &str, most: f64) -> Result<f64> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= most);
    number.with_context(|| format!("expected a number above 0, up to {most}"))
}

pub(super) fn run(args: Args) -> Result<()> {
    if args.list {
        let subject = Subject::new(args.game, games::kit(args.game), &args.bot)?;
        return Ok(print(table(&subject, subject.declared(), None))?);
    }
    let mut tuning = args.tuning()?;
    interrupt::defer();
    let ending = tuning.run(args.games, args.jobs.count(), args.state.as_deref());
    if ending.as_ref().is_err_and(|error| !error.is::<Interrupted>()) {
        return ending;
    }
    let Tuning { subject, parameters, state, faults, .. } = &tuning;
    let (values, games) = (tuning.values(), state.trials.saturating_mul(tuning.games_per_trial()));
    eprint!("{}", table(subject, parameters, Some(&values)));
    let (tuned, declared) = (parameters.len(), subject.declared().len());
    eprintln!("tuned {tuned} of {declared} parameters over {games} games, --seed {}", state.terms.seed);
    if *faults > 0 {
        eprintln!("a bot was put out in {faults} of the games just played; `match` names the cause");
    }
    print(subject.text(parameters, &values) + "\n")?;
    ending
}

impl Args {
    fn tuning(&self) -> Result<Tuning> {
        let setup = Setup::new(self.game, self.flags.league, self.players, 0)?;
        let bot = self.bot_with_budget()?;
        let (subject, rivals) =
            (Subject::new(self.game, games::kit(self.game), &bot)?, games::kit(self.game).bots(&self.rivals)?);
        let stored = self.state.as_deref().map(State::load).transpose()?.flatten();
        let seed = self.seed.or(stored.as_ref().map(|state| state.terms.seed)).unwrap_or_else(random_series);
        let terms = self.terms(&setup, bot, seed);
        let parameters = self.parameters(&subject, &setup, stored.as_ref())?;
        if let Some((state, path)) = stored.as_ref().zip(self.state.as_ref()) {
            let same = state.check(&terms, &Vec::from_iter(parameters.iter().map(|parameter| parameter.name)));
            same.with_context(|| format!("{} is another run's, so choose another --state", path.display()))?;
        }
        let starts = parameters.iter().map(|parameter| (parameter.name.into(), subject.start(parameter).into()));
        let state = stored.unwrap_or_else(|| State::new(terms, starts.collect()));
        Ok(Tuning { setup, options: self.flags.options(false), subject, parameters, rivals, state, faults: 0 })
    }

    fn bot_with_budget(&self) -> Result<String> {
        let has_budget = Subject::new(self.game, games::kit(self.game), &self.bot)?.settings.budget.is_some();
        let flag = self.ms.as_ref().map(|ms| format!("ms={ms}")).or(self.work.as_ref().map(|it| format!("work={it}")));
        let budget = flag.or((!has_budget).then(|| DEFAULT_BUDGET.into()));
        Ok(with_setting(&self.bot, budget))
    }

    fn terms(&self, setup: &Setup, bot: String, seed: i64) -> Terms {
        let Setup { game, league, players, .. } = *setup;
        let Args { batch, perturbation, rate, flags: GameFlags { turn_ms, .. }, .. } = *self;
        Terms { game, league, players, bot, rivals: self.rivals.clone(), turn_ms, seed, batch, perturbation, rate }
    }

    fn parameters(&self, subject: &Subject, setup: &Setup, stored: Option<&State>) -> Result<Vec<Parameter>> {
        if !self.parameters.is_empty() {
            return subject.named(&self.parameters);
        }
        if let Some(state) = stored {
            return Ok(subject.declared().iter().filter(|it| state.values.contains_key(it.name)).copied().collect());
        }
        let effective = subject.effective(setup, self.jobs.count())?;
        ensure!(!effective.is_empty(), "no parameter changed the sample games; name some with --parameters");
        Ok(effective)
    }
}

fn table(subject: &Subject, parameters: &[Parameter], values: Option<&[f64]>) -> Table {
    let columns = if values.is_some() { 5 } else { 4 };
    let mut table = Table::new(&["parameter", "least", "most", "start", "tuned"][..columns]);
    for (place, parameter) in parameters.iter().enumerate() {
        let tuned = values.map(|values| rounded(parameter, values[place]));
        let numbers = [parameter.min, parameter.max, subject.start(parameter)].into_iter().chain(tuned);
        table.row([parameter.name.to_owned()].into_iter().chain(numbers.map(|number| number.to_string())));
    }
    table
}
