//! The steps of a training. Those of `fit`, of `tune` and of the trial take turns.

use super::account::{heading, round_line};
use super::gate::Gate;
use super::recipe::recipe;
use super::state::{Round, State, Step};
use super::terms::Terms;
use super::trial::{Guard, Scores, Trial, Verdict};
use crate::arena::base::Game;
use crate::arena::lab::fit::{self, Fit, Model, Subject};
use crate::arena::lab::matches::{seed_in_series, Entrant};
use crate::arena::lab::rounds::{Crew, Rounds};
use crate::arena::lab::tune::{self, counts_in, named, rounded, Tuning};
use crate::arena::run::{BotSpec, PlayOptions};
use crate::common::{Parameter, WeightsFile};
use anyhow::{anyhow, Context, Result};
use std::time::{Duration, Instant};

/// The most games that Tron's fit holds at once, in about 3 GB.
const MAX_FIT_ROUND: u64 = 40_000;
/// So long that a busy machine does not change a trial.
const TURN_LIMIT: Duration = Duration::from_secs(10);
/// The rate of tuning, shared among the parameters. Each drifts with the luck of the games, and at
/// this rate their drift costs a few Elo in all, however many rounds pass.
const RATE_OF_ALL: f64 = 4.0;
/// Pac-Man learns from margins, which have less luck in them and so allow a higher rate.
const MARGIN: f64 = 12.0;
const MARGIN_RATE: f64 = 2.0;
/// A round's tuning changes its values about this often, within limits on a batch's seeds.
const BATCHES: u64 = 16;
const BATCH_SEEDS: [u64; 2] = [16, 128];

pub(crate) struct Training<'a> {
    subject: &'a Subject,
    fit: Option<Fit>,
    parameters: Vec<Parameter>,
    /// The reference, then the user's rivals.
    pool: Vec<Entrant>,
    /// Writes the submission of the champion that was saved last.
    submit: &'a dyn Fn() -> Result<()>,
}

impl Rounds for Training<'_> {
    type State = State;

    fn advance(&self, state: &mut State, crew: &mut Crew) -> Result<bool> {
        if !state.has_submission {
            crew.leave();
            crew.tell("bundling the champion, and trying the submission");
            (self.submit)()?;
            (state.has_submission, state.former_champion) = (true, None);
        } else if state.goal.is_some_and(|goal| state.rounds_done() >= goal) {
            return Ok(false);
        } else {
            let started = Instant::now();
            crew.heading = heading(state, crew.deadline) + ": ";
            let ending = self.step(state, crew);
            state.seconds += started.elapsed().as_secs_f64();
            ending?;
        }
        Ok(true)
    }
}

impl<'a> Training<'a> {
    pub fn new(
        subject: &'a Subject,
        state: &State,
        rivals: Vec<Entrant>,
        submit: &'a dyn Fn() -> Result<()>,
    ) -> Result<Training<'a>> {
        let (terms, declared) = (&state.terms, subject.parameters());
        state.candidate.validate(subject.weight_names.len()).context("the state is damaged")?;
        let is_trained = |it: &Parameter| {
            counts_in(it, terms.league) && !it.is_whole && !subject.untrained.contains(&it.name)
        };
        let parameters = match &terms.parameters[..] {
            [] => declared.into_iter().filter(is_trained).collect(),
            patterns => named(&subject.kit, &declared, patterns)?,
        };
        let bots = rivals.iter().map(|rival| rival.bot.clone()).collect();
        let fit = terms.has_fit().then(|| Fit::new(subject, &fit_terms(terms, 0), bots, false));
        let reference = Entrant::unmarked((subject.reference)(terms.test_work())?);
        let pool = [vec![reference], rivals].concat();
        Ok(Training { subject, fit: fit.transpose()?, parameters, pool, submit })
    }

    /// The rivals that it plays, for the hosts.
    pub fn bots(&self) -> impl Iterator<Item = &BotSpec> {
        self.pool.iter().map(|rival| &rival.bot).chain(self.fit.iter().flat_map(|fit| &fit.bots))
    }

    /// Takes a step of the round's present part, or moves on to the next part.
    fn step(&self, state: &mut State, crew: &mut Crew) -> Result<()> {
        let trial = matches!(state.step, Step::Trial(_)).then(|| self.trial(state)).transpose()?;
        match &mut state.step {
            Step::Start => self.start_round(state, crew),
            Step::Fit(fit) => {
                if !self.fit.as_ref().context("this league has no fit")?.advance(fit, crew)? {
                    state.candidate = fit.model.clone();
                    state.step = self.tuning_step(state, 2);
                }
            }
            Step::Tune(tuning) => {
                if !self.tuning(&state.terms, &state.candidate, tuning)?.advance(tuning, crew)? {
                    state.candidate.values.extend(tuning.values.clone());
                    let (players, most) = (tuning.terms.players, *state.terms.game.players().end());
                    state.step = if players < most {
                        self.tuning_step(state, most)
                    } else {
                        Step::Trial(Scores::default())
                    };
                }
            }
            Step::Trial(scores) => {
                let trial = trial.context("it was set up above")?;
                if !trial.advance(scores, crew)? {
                    let verdict = trial.verdict(scores)?;
                    self.end_round(state, verdict, crew);
                }
            }
        }
        Ok(())
    }

    fn start_round(&self, state: &mut State, crew: &mut Crew) {
        state.sizes = state.terms.sizes(state.candidate.experience);
        let games = state.sizes.fit + state.sizes.tuning;
        crew.tell(&format!("{}learning from {games} games", crew.heading));
        state.step = if self.fit.is_some() {
            let terms = fit_terms(&state.terms, series(state, 0));
            let mut fit = fit::State::new(self.subject, terms, state.candidate.clone());
            fit.goal = state.sizes.fit;
            Step::Fit(Box::new(fit))
        } else {
            self.tuning_step(state, 2)
        };
    }

    fn tuning_step(&self, state: &State, players: usize) -> Step {
        let (game, league) = (state.terms.game, state.terms.league);
        let tables = if *game.players().end() > 2 { 2 } else { 1 };
        let (games, margin) =
            (state.sizes.tuning / tables, (game == Game::Pacman).then_some(MARGIN));
        let rate = RATE_OF_ALL * margin.map_or(1.0, |_| MARGIN_RATE) / self.parameters.len() as f64;
        let usual = (games / players as u64 / BATCHES).clamp(BATCH_SEEDS[0], BATCH_SEEDS[1]);
        let terms = tune::Terms {
            league,
            players,
            batch: state.terms.batch.map_or(usual, |games| games.div_ceil(players as u64)),
            rate: rate.min(1.0),
            margin,
            ..tune::Terms::new(game, "the candidate", series(state, players as u64))
        };
        let start = |it: &Parameter| {
            (
                it.name.into(),
                state.candidate.values.get(it.name).copied().unwrap_or(it.default.into()),
            )
        };
        let mut tuning = tune::State::new(terms, self.parameters.iter().map(start).collect());
        tuning.goal = games;
        Step::Tune(Box::new(tuning))
    }

    fn tuning(&self, terms: &Terms, candidate: &Model, state: &tune::State) -> Result<Tuning> {
        let entrant = self.entrant("the candidate", self.subject.file_of(candidate), terms.work)?;
        let is_tuned = |it: &&Parameter| state.values.contains_key(it.name);
        Ok(Tuning {
            setup: state.terms.setup()?,
            options: PlayOptions::default(),
            subject: tune::Subject::described(self.subject.kit, entrant.bot.clone())?,
            entrant,
            parameters: self.parameters.iter().filter(is_tuned).copied().collect(),
            rivals: Vec::new(),
        })
    }

    fn trial(&self, state: &State) -> Result<Trial> {
        let (terms, work) = (&state.terms, state.terms.test_work());
        let stored = |name, text| {
            let file = WeightsFile::parse(text)
                .and_then(|it| it.for_parameters(&self.subject.parameters(), ""));
            self.entrant(name, file.map_err(|cause| anyhow!("{name} in the state {cause}"))?, work)
        };
        let (mut duel, sibling) = (terms.duel()?, terms.sibling()?);
        duel.seed = series(state, 1);
        let name = match sibling.league {
            Some(league) => format!("the champion in league {league}"),
            None => format!("{} copies of the champion", sibling.players - 1),
        };
        let first = state.champion_round().map(|_| stored("the first weights", &state.first));
        let rivals = self.pool.iter().cloned().chain(first.transpose()?);
        let rivals =
            rivals.map(|it| Guard { name: it.bot.name.clone(), setup: duel, rival: Some(it) });
        let attempt = (1 + state.rounds.len() - state.champion_round().unwrap_or(0)) as u64;
        Ok(Trial {
            kit: self.subject.kit,
            options: PlayOptions { turn_limit: Some(TURN_LIMIT), ..PlayOptions::default() },
            duel,
            gate: Gate { attempt, max_seeds: state.sizes.trial.div_ceil(2).max(1) },
            candidate: self.entrant(
                "the candidate",
                self.subject.file_of(&self.contender(state)),
                work,
            )?,
            champion: stored("the champion", &state.champion)?,
            pool: [Guard { name, setup: sibling, rival: None }].into_iter().chain(rivals).collect(),
        })
    }

    /// The candidate as it would be shipped, with short values.
    fn contender(&self, state: &State) -> Model {
        let mut model = state.candidate.clone();
        for parameter in &self.parameters {
            let value = model.values.get_mut(parameter.name);
            value.into_iter().for_each(|value| *value = rounded(parameter, *value).into());
        }
        model
    }

    fn entrant(&self, name: &str, weights: WeightsFile, work: u64) -> Result<Entrant> {
        self.subject.bot(name, &format!("search:work={work}"), weights).map(Entrant::unmarked)
    }

    fn end_round(&self, state: &mut State, verdict: Verdict, crew: &mut Crew) {
        let (number, games) = (state.rounds.len() + 1, state.sizes.fit + state.sizes.tuning);
        if verdict.promoted {
            let recipe = recipe(&state.terms, number, &verdict, &state.first);
            let text = self.subject.text(&self.contender(state), &recipe);
            state.former_champion = Some(std::mem::replace(&mut state.champion, text));
            state.has_submission = false;
            // The fit's pool has the first weights and the champion's.
            state.candidate.earlier.truncate(1);
            state.candidate.earlier.push(state.candidate.weights.clone());
        }
        crew.leave();
        crew.tell(&round_line(number, &verdict));
        state.rounds.push(Round { games, verdict });
        state.step = Step::Start;
    }
}

/// The seeds of one part of the round in play. No other part or round has them.
fn series(state: &State, part: u64) -> i64 {
    seed_in_series(seed_in_series(state.terms.seed, state.rounds_done()), part)
}

fn fit_terms(terms: &Terms, seed: i64) -> fit::Terms {
    let (league, round) = (terms.league, Some(MAX_FIT_ROUND));
    fit::Terms {
        league,
        round,
        batch: terms.batch.filter(|_| terms.game == Game::Pacman),
        rivals: terms.rivals.clone(),
        ..fit::Terms::new(terms.game, seed, terms.work)
    }
}
