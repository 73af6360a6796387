//! `pacarena tune`: better values for a bot's parameters.

mod args;
mod start;

pub(super) use args::Args;

use crate::arena::base::{log, note, print, FileKind, KeptOutput, Outputs};
use crate::arena::cli::flags::GameFlags;
use crate::arena::cli::learning::{self, claim_weights, remember};
use crate::arena::cli::stale::warn_if_stale;
use crate::arena::games;
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::rounds::{Crew, Rounds, StateFile};
use crate::arena::lab::tune::{counts_in, listing, Account, State, Terms, Tuning};
use crate::arena::run::interrupt::{self, Interrupted};
use crate::arena::run::{BotSpec, Runner};
use crate::common::{Settings, WeightsFile};
use anyhow::{bail, Context, Result};

/// By default the closing test has one game for this many of the run.
const GAMES_PER_TEST_GAME: u64 = 4;

pub(super) fn run(args: Args) -> Result<()> {
    Outputs::default().claim("--state", args.state.as_deref(), FileKind::Resumed)?;
    let mut file = args.state.as_deref().map(StateFile::open).transpose()?;
    let stored = file.as_mut().map(StateFile::load::<State>).transpose()?.flatten();
    let stored_terms = stored.as_ref().map(|state| &state.terms);
    let game = args.game.or(stored_terms.map(|terms| terms.game));
    let kit = games::kit(game.context("the --state is not there yet; name the game")?);
    let mut terms = args.terms(kit.game, stored_terms)?;
    let subject = args.subject(kit, &mut terms, stored.is_some())?;
    if args.list {
        let listed = subject.declared().iter().filter(|it| counts_in(it, args.flags.league));
        return Ok(print(listing(listed))?);
    }
    let start = subject.starting()?;
    let bots =
        [vec![start.bot.clone()], learning::rivals(kit, kit.bots(&args.rivals)?, &terms.rivals)?]
            .concat();
    args.claim(&terms, &bots)?;
    let parameters = args.parameters(&subject, &terms, stored.as_ref())?;
    let Terms { league, turn_ms, start_ms, .. } = terms;
    let (setup, options) = (terms.setup()?, GameFlags { league, turn_ms, start_ms }.options(false));
    let starts = parameters.iter().map(|it| (it.name.into(), it.default.into()));
    let mut state = stored.unwrap_or_else(|| State::new(terms, starts.collect()));
    let mut rivals = Entrant::all(&kit, &setup, bots.clone(), file.is_some())?;
    state.bind_to(&rivals).with_context(|| args.another_run())?;
    args.set_goal(&mut state);
    if file.is_some() {
        let as_typed = BotSpec { name: state.terms.bot.clone(), ..start.bot.clone() };
        remember(kit, bots[1..].iter().chain([&as_typed]));
    }
    warn_if_stale(kit.game, &bots);
    let tuning = Tuning { setup, options, subject, entrant: rivals.remove(0), parameters, rivals };
    args.tune(&tuning, state, file)
}

/// Those of a built-in bot that has weights.
fn weights_of(bot: &BotSpec) -> Result<(&Settings, &WeightsFile)> {
    match &bot.runner {
        Runner::BuiltIn { settings: settings @ Settings { weights: Some(file), .. }, .. } => {
            Ok((settings, file))
        }
        _ => bail!(
            "--output is for the built-in `search`; leave it out, and keep the line on stdout"
        ),
    }
}

impl Args {
    /// `bots` are the subject at its starting values, and then the rivals.
    fn claim(&self, terms: &Terms, bots: &[BotSpec]) -> Result<()> {
        let mut outputs = Outputs::sparing(bots.iter().flat_map(BotSpec::files));
        outputs.claim("--state", self.state.as_deref(), FileKind::Resumed)?;
        outputs.claim("--html", self.html.as_deref(), FileKind::Page)?;
        self.output.iter().try_for_each(|_| weights_of(&bots[0]).map(drop))?;
        claim_weights(&mut outputs, "--output", self.output.as_deref(), terms.game)
    }

    fn tune(&self, tuning: &Tuning, mut state: State, mut file: Option<StateFile>) -> Result<()> {
        let bots = tuning.rivals.iter().chain([&tuning.entrant]).map(|entrant| &entrant.bot);
        let mut crew = Crew::new(self.jobs.count(), self.hosts.connect(&tuning.setup, bots)?);
        let test_games = state.test_games.unwrap_or(state.goal.div_ceil(GAMES_PER_TEST_GAME));
        interrupt::defer();
        let save = |state: &State, _: &Crew| file.iter_mut().try_for_each(|file| file.save(state));
        let mut ending = tuning.run(&mut state, &mut crew, save);
        let mut account = Account { tuning, state: &state, check: None };
        if ending.is_ok() && test_games > 0 && account.bot().is_ok() {
            ending = tuning.check(&state, test_games, &mut crew).map(|it| account.check = Some(it));
        }
        crew.leave();
        match ending {
            Err(error) if !error.is::<Interrupted>() => Err(error),
            ending => self.show(&account).and(ending),
        }
    }

    fn show(&self, account: &Account) -> Result<()> {
        if self.json {
            print(format_args!("{:#}\n", account.json()))?;
        }
        self.html.iter().try_for_each(|path| account.page()?.save(path))?;
        let (bot, Tuning { entrant, rivals, .. }) = (account.bot()?, account.tuning);
        log(account);
        rivals.iter().chain([entrant]).filter_map(Entrant::blind_spot).for_each(|text| note(&text));
        if !self.json {
            print(bot + "\n")?;
        }
        if let Some(path) = &self.output {
            let kept = KeptOutput::new(path, None).write(weights_text(account)?)?;
            kept.iter().for_each(|line| note(line));
        }
        Ok(())
    }
}

fn weights_text(Account { tuning, state, .. }: &Account) -> Result<String> {
    let (subject, (settings, file)) =
        (learning::subject(state.terms.game), weights_of(&tuning.entrant.bot)?);
    let mut model = subject.model_of(file);
    let tuned = tuning.parameters.iter().map(|parameter| parameter.name).zip(tuning.tuned(state));
    let values = settings.values.iter().copied().chain(tuned);
    model.values.extend(values.map(|(name, value)| (name.into(), value.into())));
    let Terms { game, bot, seed, .. } = &state.terms;
    Ok(subject.text(
        &model,
        &[format!("Tuned from `{bot}` by `pacarena tune {game}`, with --seed {seed}.")],
    ))
}
