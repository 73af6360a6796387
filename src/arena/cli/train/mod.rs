//! `pacarena train`: a stronger champion, and its submission.

mod args;
mod folder;

pub(super) use args::Args;

use crate::arena::base::{note, print, tell, KeptOutput};
use crate::arena::cli::flags::random_series;
use crate::arena::cli::learning::{self, another_run, as_stored, enter_rivals};
use crate::arena::cli::stale::warn_if_edited;
use crate::arena::lab::fit::Subject;
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::rounds::{settle, Crew, Rounds, StateFile, TimeIsUp};
use crate::arena::lab::train::{Account, State, Terms, Training};
use crate::arena::lab::tune::named;
use crate::arena::run::interrupt::{self, Interrupted};
use anyhow::{Context, Result};
use folder::Folder;
use serde_json::json;
use std::time::{Duration, Instant};

/// A night.
const DEFAULT_TIME: Duration = Duration::from_secs(8 * 3600);

pub(super) fn run(args: Args) -> Result<()> {
    let (started, subject) = (Instant::now(), learning::subject(args.game));
    // A wrong flag must not leave a folder behind.
    let new = (!args.dir.exists()).then(|| args.state(&subject, None)).transpose()?;
    let typed_rivals = subject.kit.bots(&args.rival)?;
    named(&subject.kit, &subject.parameters(), &args.parameters)?;
    let folder = Folder::make(args.game, &args.dir)?;
    let mut file = StateFile::open(&folder.state)?;
    let mut state = match (file.load()?, new) {
        (None, Some(new)) => new,
        (stored, _) => args.state(&subject, stored)?,
    };
    let rivals = learning::rivals(subject.kit, typed_rivals, &state.terms.rivals)?;
    folder.claim(&rivals)?;
    let is_old = state.upgrade();
    let (setup, fingerprints) = (state.terms.duel()?, &mut state.terms.rival_fingerprints);
    let rivals = enter_rivals(subject.kit, &setup, rivals, Some(fingerprints), is_old)?;
    let seed = state.terms.seed;
    let submit = || folder.submit(seed);
    let training = Training::new(&subject, &state, rivals.clone(), &submit)?;
    state.has_submission &= folder.submission.is_file();

    let mut crew = Crew::new(args.jobs.count(), args.hosts.connect(&setup, training.bots())?);
    crew.deadline = state.goal.is_none().then(|| started + args.hours.unwrap_or(DEFAULT_TIME));
    announce(&state);
    let mut champion = KeptOutput::new(&folder.champion, state.former_champion.clone());
    let save = |state: &State, crew: &Crew| {
        rivals.iter().try_for_each(Entrant::check_unchanged)?;
        file.save(state)?;
        champion.write(state.champion.clone())?.iter().for_each(|line| crew.tell(line));
        Account(state).page()?.save(&folder.page)
    };
    interrupt::defer();
    let ending = training.run(&mut state, &mut crew, save);
    crew.leave();
    let ending = match ending {
        Err(error) if error.is::<TimeIsUp>() => Ok(()),
        Err(error) if !error.is::<Interrupted>() => return Err(error),
        ending => ending,
    };
    rivals.iter().filter_map(Entrant::blind_spot).for_each(|text| note(&text));
    let account = Account(&state);
    print(if args.json { format!("{:#}\n", account.json()) } else { account.to_string() })?;
    let dir = args.dir.display();
    if state.has_submission {
        tell(format_args!("the champion and its submission are in {dir}"));
    } else {
        note(&format!("the champion is in {dir}, but is not bundled yet; run the command again"));
    }
    ending
}

fn announce(state: &State) {
    warn_if_edited(state.terms.game);
    let (done, seed) = (state.rounds_done(), state.terms.seed);
    if done > 0 && state.goal.is_some_and(|goal| goal <= done) {
        note(&format!("round {done} is done already; give more --rounds, or --hours"));
    } else {
        tell(format_args!("training with --seed {seed}, from round {}", done + 1));
    }
}

impl Args {
    fn state(&self, subject: &Subject, stored: Option<State>) -> Result<State> {
        let stored_terms = stored.as_ref().map(|state| &state.terms);
        let given = json!({
            "game": self.game, "league": self.league, "fresh": self.fresh, "from": self.from,
            "seed": self.seed, "games": self.games, "work": self.work, "test_work": self.test_work,
            "test_games": self.test_games, "batch": self.batch,
            "parameters": self.parameters,
            "rivals": as_stored(&self.rival, stored_terms.map(|terms| &terms.rivals[..])),
        });
        let defaults = Terms::new(self.game, random_series(), subject.default_work);
        let terms = settle(stored_terms, given, defaults)
            .with_context(|| another_run(&self.dir, "--dir"))?;
        terms.validate()?;
        let mut state = stored.map_or_else(|| State::new(subject, terms), Ok)?;
        state.migrate(subject)?;
        state.goal = self.rounds.or(state.goal.filter(|_| self.hours.is_none()));
        Ok(state)
    }
}
