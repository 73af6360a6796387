//! A run. A trial compares two settings on one seed, from every seat; the values move after each
//! batch of trials.

use super::spsa::Spsa;
use super::state::{State, Terms};
use super::subject::{rounded, Subject};
use super::template::Candidate;
use crate::arena::base::Setup;
use crate::arena::lab::matches::{in_parallel, play_checked, seed_in_series, Entrant, Progress};
use crate::arena::lab::results::GameResult;
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::PlayOptions;
use crate::common::{Parameter, Rng};
use anyhow::Result;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::path::Path;

pub(crate) struct Tuning {
    /// Every game's setup, but for the seed.
    pub setup: Setup,
    pub options: PlayOptions,
    pub subject: Subject,
    /// The subject at its starting values.
    pub entrant: Entrant,
    pub parameters: Vec<Parameter>,
    /// With none, the two settings play each other.
    pub rivals: Vec<Entrant>,
    pub state: State,
    /// The games of this sitting in which a bot was put out.
    pub faults: u64,
}

/// One game of a trial, seen from the first of its two settings or, against a rival, from the
/// second.
pub(super) struct Played {
    pub side: usize,
    pub result: GameResult,
}

impl Tuning {
    pub(super) fn games_per_trial(&self) -> u64 {
        self.setup.players as u64 * if self.rivals.is_empty() { 1 } else { 2 }
    }

    /// The present values, in the order of the parameters.
    fn values(&self) -> Vec<f64> {
        self.parameters.iter().map(|parameter| self.state.values[parameter.name]).collect()
    }

    /// The present values as they are printed.
    pub(super) fn tuned(&self) -> Vec<f32> {
        self.parameters
            .iter()
            .zip(self.values())
            .map(|(parameter, value)| rounded(parameter, value))
            .collect()
    }

    /// Goes on until `games` have been played in all, and saves the state before the first batch
    /// and after each.
    pub fn run(&mut self, games: u64, jobs: usize, path: Option<&Path>) -> Result<()> {
        let Terms { perturbation, rate, batch, .. } = self.state.terms;
        let size = self.games_per_trial();
        let spsa = Spsa { trials: games.div_ceil(size), perturbation, rate };
        let mut progress =
            Progress::new(self.state.trials.saturating_mul(size), spsa.trials * size);
        loop {
            self.state.mark_path();
            path.map(|path| self.state.save(path)).transpose()?;
            if self.state.trials >= spsa.trials {
                return Ok(());
            }
            self.learn(
                spsa,
                self.state.trials..spsa.trials.min(self.state.trials + batch),
                jobs,
                &mut progress,
            )?;
        }
    }

    /// Plays a batch. Each trial has its own random numbers, so neither the workers nor a pause
    /// change the run.
    fn learn(
        &mut self,
        spsa: Spsa,
        numbers: Range<u64>,
        jobs: usize,
        progress: &mut Progress,
    ) -> Result<()> {
        let mut values = self.values();
        let trials = BTreeMap::from_iter(numbers.clone().map(|number| {
            let mut rng = Rng::new(seed_in_series(!self.state.terms.seed, number).cast_unsigned());
            (number, spsa.trial(number, &self.parameters, &values, &mut rng))
        }));
        let mut sides = BTreeMap::new();
        let build =
            |number| Ok((number, self.sides(&trials[&number].plus, &trials[&number].minus)?));
        in_parallel(jobs, numbers.clone(), build, |(number, built)| {
            sides.insert(number, built);
            Ok(ControlFlow::Continue(()))
        })?;
        let status = self
            .parameters
            .iter()
            .zip(self.tuned())
            .map(|(it, value)| format!("{}={value}", it.name));
        let status = Vec::from_iter(status).join(",");
        let (mut leads, mut faults) = (BTreeMap::<u64, i64>::new(), 0);
        self.play(
            numbers.clone(),
            |number| &sides[&number],
            jobs,
            |number, played| {
                *leads.entry(number).or_default() += self.lead(&played);
                faults += u64::from(played.result.has_fault());
                progress.advance(1, || status.clone());
            },
        )?;
        let all_points = WHOLE_POINT as f64 * self.setup.players as f64;
        for (number, trial) in &trials {
            trial.update(leads[number] as f64 / all_points, &self.parameters, &mut values);
        }
        self.state.values =
            self.parameters.iter().map(|parameter| parameter.name.to_owned()).zip(values).collect();
        (self.state.trials, self.faults) = (numbers.end, self.faults + faults);
        Ok(())
    }

    pub(super) fn sides(&self, first: &[f32], second: &[f32]) -> Result<[Candidate; 2]> {
        Ok([
            self.subject.candidate(&self.parameters, first)?,
            self.subject.candidate(&self.parameters, second)?,
        ])
    }

    /// How many points a game puts the first side ahead of the second.
    fn lead(&self, Played { side, result }: &Played) -> i64 {
        let points = match self.state.terms.margin {
            // The scores of a game that a fault ended say nothing about its play.
            Some(scale) if !result.has_fault() => points_by_margin(result.margin(), scale),
            _ => result.points().cast_signed(),
        };
        let par = (WHOLE_POINT / self.setup.players as u64).cast_signed();
        match (self.rivals.is_empty(), side) {
            // Between the two settings, what one gains over par the other loses.
            (true, _) => 2 * (points - par),
            (false, 0) => points,
            (false, _) => -points,
        }
    }

    /// Plays all games of the trials with these numbers, and hands each to `take`.
    pub(super) fn play<'a>(
        &self,
        numbers: Range<u64>,
        sides: impl Fn(u64) -> &'a [Candidate; 2] + Sync,
        jobs: usize,
        mut take: impl FnMut(u64, Played) + Send,
    ) -> Result<()> {
        let size = self.games_per_trial() as usize;
        let games = numbers.flat_map(|number| (0..size).map(move |game| (number, game)));
        let work = |(number, game)| Ok((number, self.play_game(number, sides(number), game)?));
        in_parallel(jobs, games, work, |(number, played)| {
            take(number, played);
            Ok(ControlFlow::Continue(()))
        })
    }

    fn play_game(&self, number: u64, sides: &[Candidate; 2], game: usize) -> Result<Played> {
        let players = self.setup.players;
        let sides = sides.each_ref().map(|side| self.entrant.playing_as(side.bot.clone()));
        let rival =
            number.checked_rem(self.rivals.len() as u64).map(|place| &self.rivals[place as usize]);
        let (side, seat) = (game / players, game % players);
        let mut table = vec![rival.unwrap_or(&sides[1]); players];
        table[0] = &sides[side];
        let setup = Setup { seed: seed_in_series(self.state.terms.seed, number), ..self.setup };
        let (result, _) = play_checked(&self.subject.kit, &setup, &table, seat, &self.options)?;
        Ok(Played { side, result })
    }
}

/// A duel's share of a point. A close game is mostly luck, so it counts as nearly a draw; a rout
/// counts as no more than a win. Whole numbers add up the same in whatever order the games end.
fn points_by_margin(margin: i64, scale: f64) -> i64 {
    (WHOLE_POINT as f64 * 0.5 * (1.0 + (margin as f64 / scale).tanh())).round() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_game_counts_as_nearly_a_draw() {
        let points = [-200, -12, -3, 0, 3, 12, 200].map(|margin| points_by_margin(margin, 12.0));
        assert_eq!(points, [0, 1, 5, 6, 7, 11, 12]);
    }
}
