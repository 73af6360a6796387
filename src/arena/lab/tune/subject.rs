//! The bot whose parameters are tuned.

use super::template::{Candidate, Template};
use crate::arena::base::Game;
use crate::arena::run::{BotSpec, Kit, Runner};
use crate::common::{Parameter, Settings};
use anyhow::{anyhow, ensure, Result};

/// A value is printed to this many digits of its range.
const DIGITS: i32 = 3;

pub(crate) struct Subject {
    pub kit: Kit,
    form: Form,
    /// Each with the value that the run starts from as its default.
    declared: Vec<Parameter>,
}

enum Form {
    BuiltIn { strategy: &'static str, settings: Settings },
    Template(Template),
}

impl Subject {
    pub fn built_in(game: Game, kit: Kit, text: &str) -> Result<Subject> {
        let parsed = (kit.parse_strategy)(text);
        let (strategy, settings) =
            parsed.map_err(|cause| anyhow!("cannot tune `{text}`: {cause}"))?;
        let declared = (kit.strategies)()
            .into_iter()
            .filter(|&(name, _)| name == strategy)
            .flat_map(|(_, all)| all);
        let from_start = |it: Parameter| Parameter {
            default: settings.value(it.name).unwrap_or(it.default),
            ..it
        };
        let declared = Vec::from_iter(declared.map(from_start));
        ensure!(!declared.is_empty(), "{game}'s {strategy} has no parameters to tune");
        Ok(Subject { kit, form: Form::BuiltIn { strategy, settings }, declared })
    }

    /// A command or a `.rs` file, with a placeholder for each parameter.
    pub fn template(kit: Kit, command: &str, declared: Vec<Parameter>) -> Result<Subject> {
        Ok(Subject {
            kit,
            form: Form::Template(Template::new(kit.game, command, &declared)?),
            declared,
        })
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.form, Form::BuiltIn { .. })
    }

    pub fn declared(&self) -> &[Parameter] {
        &self.declared
    }

    /// The parameters with these names. A name that ends in `*` stands for all that begin so.
    pub fn named(&self, patterns: &[String]) -> Result<Vec<Parameter>> {
        let fits = |pattern: &str, name: &str| {
            pattern
                .trim()
                .strip_suffix('*')
                .map_or(pattern.trim() == name, |start| name.starts_with(start))
        };
        let names = Vec::from_iter(self.declared.iter().map(|parameter| parameter.name));
        for pattern in patterns {
            let is_known = names.iter().any(|name| fits(pattern, name));
            ensure!(is_known, "the bot has no parameter `{pattern}`; it has {}", names.join(", "));
        }
        let is_chosen =
            |parameter: &&Parameter| patterns.iter().any(|pattern| fits(pattern, parameter.name));
        Ok(self.declared.iter().filter(is_chosen).copied().collect())
    }

    /// The bot at its starting values, which holds on to any program that was built for it.
    pub fn starting(&self) -> Result<Candidate> {
        self.candidate(&[], &[])
    }

    /// The bot with these values, and its other parameters at their start.
    pub(super) fn candidate(&self, parameters: &[Parameter], values: &[f32]) -> Result<Candidate> {
        match self.form {
            Form::BuiltIn { strategy, ref settings } => {
                let runner = Runner::BuiltIn {
                    strategy,
                    settings: with_values(settings, parameters, values),
                };
                Ok(Candidate { bot: BotSpec { name: strategy.into(), runner }, _workshop: None })
            }
            Form::Template(ref template) => template.candidate(&self.setting(parameters, values)),
        }
    }

    /// The bot with these values, as text. It has no budget: that of tuning must not end up in a
    /// submission.
    pub(super) fn text(&self, parameters: &[Parameter], values: &[f32]) -> String {
        match &self.form {
            Form::BuiltIn { strategy, settings } => {
                let values = with_values(settings, parameters, values).values;
                let assignments =
                    Vec::from_iter(values.iter().map(|(name, value)| format!("{name}={value}")));
                format!("{strategy}:{}", assignments.join(","))
            }
            Form::Template(template) => template.text(&self.setting(parameters, values)),
        }
    }

    fn setting(&self, parameters: &[Parameter], values: &[f32]) -> Vec<(Parameter, f32)> {
        let value = |it: &Parameter| {
            parameters.iter().position(|other| other == it).map_or(it.default, |at| values[at])
        };
        self.declared.iter().map(|parameter| (*parameter, value(parameter))).collect()
    }
}

fn with_values(settings: &Settings, parameters: &[Parameter], values: &[f32]) -> Settings {
    let mut settings = settings.clone();
    settings.values.retain(|&(name, _)| parameters.iter().all(|parameter| parameter.name != name));
    settings
        .values
        .extend(parameters.iter().map(|parameter| parameter.name).zip(values.iter().copied()));
    settings
}

/// A value as it is printed: short, and within its range.
pub(super) fn rounded(parameter: &Parameter, value: f64) -> f32 {
    let range = f64::from((parameter.max - parameter.min).max(f32::MIN_POSITIVE));
    let scale =
        if parameter.is_whole { 1.0 } else { 10_f64.powi(DIGITS - range.log10().floor() as i32) };
    // Adding zero takes the sign off a negative zero.
    (((value * scale).round() / scale) as f32).clamp(parameter.min, parameter.max) + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_values_are_short_and_within_range() {
        let printed = |is_whole, min, max, value| {
            let parameter =
                Parameter { name: "", meaning: "", leagues: &[], is_whole, default: min, min, max };
            rounded(&parameter, value).to_string()
        };
        assert_eq!(printed(false, 0.5, 1.0, 0.912_345_6), "0.9123");
        assert_eq!(printed(false, 0.0, 500.0, 123.456), "123.5");
        assert_eq!(printed(false, 0.0, 1.999_99, 1.999_99), "1.99999");
        assert_eq!([15.99, -0.2].map(|value| printed(true, -8.0, 32.0, value)), ["16", "0"]);
    }
}
