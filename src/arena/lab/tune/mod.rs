//! Tuning a built-in bot's parameters by the games that it wins.

mod spsa;
mod state;
mod subject;

pub(crate) use state::{State, Terms};
pub(crate) use subject::{rounded, Subject};

use super::matches::{in_parallel, play_from_seat, seed_in_series, Progress};
use super::stats::WHOLE_POINT;
use crate::arena::base::Setup;
use crate::arena::run::{BotSpec, PlayOptions};
use crate::common::{Parameter, Rng};
use anyhow::Result;
use spsa::{Spsa, Trial};
use std::ops::{ControlFlow, Range};
use std::path::Path;

/// A run. A trial compares two settings on one seed, from every seat; the values move after each batch of trials.
pub(crate) struct Tuning {
    /// Every game's setup, but for the seed.
    pub setup: Setup,
    pub options: PlayOptions,
    pub subject: Subject,
    pub parameters: Vec<Parameter>,
    /// With none, the two settings play each other.
    pub rivals: Vec<BotSpec>,
    pub state: State,
    /// The games of this sitting in which a bot was put out.
    pub faults: u64,
}

impl Tuning {
    pub fn games_per_trial(&self) -> u64 {
        self.setup.players as u64 * if self.rivals.is_empty() { 1 } else { 2 }
    }

    /// The present values, in the order of the parameters.
    pub fn values(&self) -> Vec<f64> {
        self.parameters.iter().map(|parameter| self.state.values[parameter.name]).collect()
    }

    /// Goes on until `games` have been played in all, and saves the state before the first batch and after each.
    pub fn run(&mut self, games: u64, jobs: usize, path: Option<&Path>) -> Result<()> {
        let Terms { perturbation, rate, batch, .. } = self.state.terms;
        let size = self.games_per_trial();
        let spsa = Spsa { trials: games.div_ceil(size), perturbation, rate };
        let mut progress = Progress::new(self.state.trials.saturating_mul(size), spsa.trials * size);
        loop {
            path.map(|path| self.state.save(path)).transpose()?;
            if self.state.trials >= spsa.trials {
                return Ok(());
            }
            self.learn(spsa, self.state.trials..spsa.trials.min(self.state.trials + batch), jobs, &mut progress)?;
        }
    }

    /// Plays a batch. Each trial has its own random numbers, so neither the workers nor a pause change the run.
    fn learn(&mut self, spsa: Spsa, numbers: Range<u64>, jobs: usize, progress: &mut Progress) -> Result<()> {
        let mut values = self.values();
        let trials = Vec::from_iter(numbers.clone().map(|number| {
            let mut rng = Rng::new(seed_in_series(!self.state.terms.seed, number).cast_unsigned());
            (number, spsa.trial(number, &self.parameters, &values, &mut rng))
        }));
        let size = self.games_per_trial() as usize;
        let games = (0..trials.len()).flat_map(|place| (0..size).map(move |game| (place, game)));
        let (mut leads, mut faults) = (vec![0; trials.len()], 0);
        let status = self.subject.text(&self.parameters, &values);
        let play = |(place, game): (usize, usize)| Ok((place, self.play(trials[place].0, &trials[place].1, game)?));
        in_parallel(jobs, games, play, |(place, (lead, has_fault))| {
            leads[place] += lead;
            faults += u64::from(has_fault);
            progress.advance(1, || status.clone());
            Ok(ControlFlow::Continue(()))
        })?;
        for ((_, trial), lead) in trials.iter().zip(leads) {
            let all_points = WHOLE_POINT as f64 * self.setup.players as f64;
            trial.update(lead as f64 / all_points, &self.parameters, &mut values);
        }
        self.state.values = self.parameters.iter().map(|parameter| parameter.name.to_owned()).zip(values).collect();
        (self.state.trials, self.faults) = (numbers.end, self.faults + faults);
        Ok(())
    }

    /// One game of a trial: how many points it puts `plus` ahead of `minus`, and whether a bot was put out.
    fn play(&self, number: u64, trial: &Trial, game: usize) -> Result<(i64, bool)> {
        let players = self.setup.players;
        let [plus, minus] = [&trial.plus, &trial.minus].map(|values| self.subject.bot(&self.parameters, values));
        let rival = (number as usize).checked_rem(self.rivals.len()).map(|place| &self.rivals[place]);
        let (first, sign) = if game < players { (&plus, 1) } else { (&minus, -1) };
        let mut bots = vec![rival.unwrap_or(&minus); players];
        bots[0] = first;
        let setup = Setup { seed: seed_in_series(self.state.terms.seed, number), ..self.setup };
        let (result, _) = play_from_seat(&self.subject.kit, &setup, bots, game % players, &self.options)?;
        let (points, par) = (result.points().cast_signed(), (WHOLE_POINT / players as u64).cast_signed());
        // Between the two settings, what one gains over par the other loses.
        let lead = if rival.is_some() { sign * points } else { 2 * (points - par) };
        Ok((lead, result.faults.iter().any(Option::is_some)))
    }
}
