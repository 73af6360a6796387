//! The built-in bot whose parameters are tuned.

use crate::arena::base::{Game, Setup};
use crate::arena::lab::matches::{in_parallel, sample_answers, Progress};
use crate::arena::run::Runner;
use crate::arena::run::{BotSpec, Kit};
use crate::common::{Parameter, Settings};
use anyhow::{anyhow, ensure, Result};
use std::ops::ControlFlow;

/// How many games may show that a parameter has an effect.
const PROBES: i64 = 3;
/// A value is printed to this many digits of its range.
const DIGITS: i32 = 3;

pub(crate) struct Subject {
    pub kit: Kit,
    strategy: &'static str,
    pub settings: Settings,
    declared: Vec<Parameter>,
}

impl Subject {
    pub fn new(game: Game, kit: Kit, text: &str) -> Result<Subject> {
        let parsed = (kit.parse_strategy)(text);
        let (strategy, settings) = parsed.map_err(|cause| anyhow!("cannot tune `{text}`: {cause}"))?;
        let declared = (kit.strategies)().into_iter().filter(|&(name, _)| name == strategy).flat_map(|(_, all)| all);
        let declared = Vec::from_iter(declared);
        ensure!(!declared.is_empty(), "{game}'s {strategy} has no parameters to tune");
        Ok(Subject { kit, strategy, settings, declared })
    }

    pub fn declared(&self) -> &[Parameter] {
        &self.declared
    }

    /// The value that the run starts from.
    pub fn start(&self, parameter: &Parameter) -> f32 {
        self.settings.value(parameter.name).unwrap_or(parameter.default)
    }

    /// The parameters with these names. A name that ends in `*` stands for all that begin so.
    pub fn named(&self, patterns: &[String]) -> Result<Vec<Parameter>> {
        let fits = |pattern: &str, name: &str| {
            pattern.trim().strip_suffix('*').map_or(pattern.trim() == name, |start| name.starts_with(start))
        };
        let names = Vec::from_iter(self.declared.iter().map(|parameter| parameter.name));
        for pattern in patterns {
            let is_known = names.iter().any(|name| fits(pattern, name));
            ensure!(is_known, "{} has no parameter `{pattern}`; it has {}", self.strategy, names.join(", "));
        }
        let is_chosen = |parameter: &&Parameter| patterns.iter().any(|pattern| fits(pattern, parameter.name));
        Ok(self.declared.iter().filter(is_chosen).copied().collect())
    }

    /// The parameters that change a few sample games. Another league's would only drift, to that league's harm.
    pub fn effective(&self, setup: &Setup, jobs: usize) -> Result<Vec<Parameter>> {
        let answers = |seed, bot: &BotSpec| sample_answers(&self.kit, &Setup { seed, ..*setup }, bot);
        let mut idle = self.declared.clone();
        for seed in 0..PROBES {
            let usual = answers(seed, &self.bot(&[], &[]))?;
            let probe = |parameter: Parameter| {
                let is_low = self.start(&parameter) < parameter.min.midpoint(parameter.max);
                let far_end = if is_low { parameter.max } else { parameter.min };
                Ok((parameter, answers(seed, &self.bot(&[parameter], &[far_end]))? == usual))
            };
            let mut progress = Progress::new(0, idle.len() as u64);
            in_parallel(jobs, std::mem::take(&mut idle).into_iter(), probe, |(parameter, is_idle)| {
                progress
                    .advance(1, || format!("finding the parameters with an effect, round {} of {PROBES}", seed + 1));
                idle.extend(is_idle.then_some(parameter));
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(self.declared.iter().filter(|parameter| !idle.contains(parameter)).copied().collect())
    }

    fn with(&self, parameters: &[Parameter], values: impl Iterator<Item = f32>) -> Settings {
        let mut settings = self.settings.clone();
        settings.values.retain(|&(name, _)| parameters.iter().all(|parameter| parameter.name != name));
        settings.values.extend(parameters.iter().map(|parameter| parameter.name).zip(values));
        settings
    }

    /// The bot with these values.
    pub fn bot(&self, parameters: &[Parameter], values: &[f32]) -> BotSpec {
        let settings = self.with(parameters, values.iter().copied());
        BotSpec { name: self.strategy.into(), runner: Runner::BuiltIn { strategy: self.strategy, settings } }
    }

    /// The text that names the bot with these values. It has no budget: that of tuning must not end up in a submission.
    pub fn text(&self, parameters: &[Parameter], values: &[f64]) -> String {
        let settings = self.with(parameters, parameters.iter().zip(values).map(|(it, &value)| rounded(it, value)));
        let assignments = Vec::from_iter(settings.values.iter().map(|(name, value)| format!("{name}={value}")));
        format!("{}:{}", self.strategy, assignments.join(","))
    }
}

/// A value as it is printed: short, and within its range.
pub(crate) fn rounded(parameter: &Parameter, value: f64) -> f32 {
    let range = f64::from((parameter.max - parameter.min).max(f32::MIN_POSITIVE));
    let scale = 10_f64.powi(DIGITS - range.log10().floor() as i32);
    (((value * scale).round() / scale) as f32).clamp(parameter.min, parameter.max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_values_are_short_and_within_range() {
        let printed = |min, max, value| {
            rounded(&Parameter { name: "", meaning: "", leagues: &[], is_whole: false, default: min, min, max }, value)
                .to_string()
        };
        assert_eq!(printed(0.5, 1.0, 0.912_345_6), "0.9123");
        assert_eq!(printed(0.0, 500.0, 123.456), "123.5");
        assert_eq!(printed(0.0, 1.999_99, 1.999_99), "1.99999");
    }
}
