//! A run. A trial compares two settings on one seed, from every seat; the values move after each
//! batch of trials.

use super::faults::Faults;
use super::spsa::Spsa;
use super::state::{State, Terms};
use super::subject::{assignments, rounded, Subject};
use super::template::Candidate;
use crate::arena::base::Setup;
use crate::arena::lab::matches::{seed_in_series, Entrant};
use crate::arena::lab::results::{are_heavy, GameResult};
use crate::arena::lab::rounds::{Crew, Rounds, Table};
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::PlayOptions;
use crate::common::{Parameter, Rng};
use anyhow::Result;

pub(crate) struct Tuning {
    /// Every game's setup, with the run's series for a seed.
    pub setup: Setup,
    pub options: PlayOptions,
    pub subject: Subject,
    /// The subject at its starting values.
    pub entrant: Entrant,
    pub parameters: Vec<Parameter>,
    /// With none, the two settings play each other.
    pub rivals: Vec<Entrant>,
}

/// The bot with one setting of the tuned parameters.
pub(super) struct Side {
    candidate: Candidate,
    /// Such as `life=2.1,span=0`.
    values: String,
}

impl Rounds for Tuning {
    type State = State;

    /// Plays a batch. Each trial has its own random numbers, so neither the workers nor a pause
    /// change the run.
    fn advance(&self, state: &mut State, crew: &mut Crew) -> Result<bool> {
        let Terms { perturbation, rate, batch, margin, .. } = state.terms;
        let spsa = Spsa { trials: self.trials_in(state.goal), perturbation, rate };
        // With this many faults, no games to come could make the result count.
        if state.trials >= spsa.trials || are_heavy(state.faults.games, self.games_in(spsa.trials))
        {
            return Ok(false);
        }
        let (numbers, mut values) =
            (state.trials..spsa.trials.min(state.trials + batch), self.values(state));
        let trials = Vec::from_iter(numbers.clone().map(|number| {
            let mut rng = Rng::new(seed_in_series(!self.setup.seed, number).cast_unsigned());
            spsa.trial(number, &self.parameters, &values, &mut rng)
        }));
        let sides = crew.compute(&trials, |trial| self.sides(&trial.plus, &trial.minus))?;
        let stage = format!("tuning with {} players", self.setup.players);
        crew.enter(&stage, self.games_in(state.trials), self.games_in(spsa.trials));
        let results = self.play(numbers.clone().zip(&sides), &mut state.faults, crew)?;
        let all_points = WHOLE_POINT as f64 * self.setup.players as f64;
        for (trial, games) in trials.iter().zip(results.chunks(self.games_in(1) as usize)) {
            trial.update(
                self.lead(games, margin) as f64 / all_points,
                &self.parameters,
                &mut values,
            );
        }
        let names = self.parameters.iter().map(|parameter| parameter.name.to_owned());
        state.move_to(numbers.end, names.zip(values).collect());
        Ok(true)
    }
}

impl Tuning {
    pub(super) fn games_in(&self, trials: u64) -> u64 {
        trials
            .saturating_mul(self.setup.players as u64 * if self.rivals.is_empty() { 1 } else { 2 })
    }

    pub(super) fn trials_in(&self, games: u64) -> u64 {
        games.div_ceil(self.games_in(1))
    }

    /// The present values, in the order of the parameters.
    fn values(&self, state: &State) -> Vec<f64> {
        self.parameters.iter().map(|parameter| state.values[parameter.name]).collect()
    }

    /// The present values as they are printed.
    pub fn tuned(&self, state: &State) -> Vec<f32> {
        self.parameters
            .iter()
            .zip(self.values(state))
            .map(|(it, value)| rounded(it, value))
            .collect()
    }

    pub(super) fn sides(&self, first: &[f32], second: &[f32]) -> Result<[Side; 2]> {
        let side = |values| {
            let candidate = self.subject.candidate(&self.parameters, values);
            candidate
                .map(|candidate| Side { candidate, values: assignments(&self.parameters, values) })
        };
        Ok([side(first)?, side(second)?])
    }

    /// How many points a trial's games put its first side ahead of its second.
    fn lead(&self, games: &[GameResult], margin: Option<f64>) -> i64 {
        let points = |result: &GameResult| match margin {
            // The scores of a game that a fault ended say nothing about its play.
            Some(scale) if !result.has_fault() => points_by_margin(result.margin(), scale),
            _ => result.points().cast_signed(),
        };
        let (first, second) = games.split_at(self.setup.players);
        let [first, second] = [first, second].map(|games| games.iter().map(points).sum::<i64>());
        if self.rivals.is_empty() {
            // Between the two settings, what one gains over par the other loses.
            2 * (first - WHOLE_POINT.cast_signed())
        } else {
            first - second
        }
    }

    /// The games of these trials, by trial and then by seat. They are seen from the first side, and
    /// against a rival then again from the second.
    pub(super) fn play<'a>(
        &self,
        trials: impl Iterator<Item = (u64, &'a [Side; 2])>,
        faults: &mut Faults,
        crew: &mut Crew,
    ) -> Result<Vec<GameResult>> {
        let (mut tables, mut names) = (Vec::new(), Vec::new());
        for (number, sides) in trials {
            let setup = Setup { seed: seed_in_series(self.setup.seed, number), ..self.setup };
            let seated = |side: &'a Side| {
                (self.entrant.playing_as(side.candidate.bot.clone()), side.values.as_str())
            };
            let rival =
                number.checked_rem(self.rivals.len() as u64).map(|it| &self.rivals[it as usize]);
            let other = rival.map_or(seated(&sides[1]), |it| (it.clone(), it.bot.name.as_str()));
            for (first, name) in sides[..1 + usize::from(rival.is_some())].iter().map(seated) {
                tables.push(Table { setup, first, others: other.0.clone() });
                names.extend(std::iter::repeat_n([name, other.1], setup.players));
            }
        }
        let results = crew.play_tables(&self.subject.kit, &tables, &self.options)?;
        for (result, names) in results.iter().zip(names).filter(|(result, _)| result.has_fault()) {
            faults.games += 1;
            for (bot, fault) in result.faults.iter().enumerate() {
                let is_rival = bot > 0 && !self.rivals.is_empty();
                fault.iter().for_each(|fault| faults.blame(names[bot.min(1)], is_rival, fault));
            }
        }
        Ok(results)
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
