//! The bot whose parameters are tuned.

use super::ranges::declared;
use super::template::{placeholders, Candidate, Template};
use crate::arena::run::{BotSpec, Kit, Runner};
use crate::common::inspect::hint;
use crate::common::Parameter;
use anyhow::{ensure, Context, Result};

/// A value is printed to this many digits of its range.
const DIGITS: i32 = 3;

pub(crate) struct Subject {
    pub kit: Kit,
    form: Form,
    /// Each with the value that the run starts from as its default.
    declared: Vec<Parameter>,
}

enum Form {
    /// Built in, or a program that has answered `--describe`.
    Described(BotSpec),
    Template(Template),
}

impl Subject {
    pub fn described(kit: Kit, bot: BotSpec) -> Result<Subject> {
        let declared = kit.parameters(&bot).with_context(|| {
            format!("cannot tune `{bot}` unless you write {{NAME}} in it and add --range NAME=LEAST..MOST")
        })?;
        ensure!(!declared.is_empty(), "the bot `{bot}` has no parameters to tune; declare some");
        Ok(Subject { kit, form: Form::Described(bot), declared })
    }

    /// Whether a bot is a command or a `.rs` file with a placeholder for each parameter.
    pub fn is_template(text: &str, ranges: &[String]) -> bool {
        !ranges.is_empty() || placeholders(text).next().is_some()
    }

    pub fn template(kit: Kit, command: &str, ranges: &[String]) -> Result<Subject> {
        ensure!(
            !kit.is_built_in(command),
            "a built-in bot has its own ranges; choose among them with --parameters"
        );
        let declared = declared(ranges)?;
        let template = Template::new(kit.game, command, &declared)?;
        Ok(Subject { kit, form: Form::Template(template), declared })
    }

    pub fn declared(&self) -> &[Parameter] {
        &self.declared
    }

    /// The bot at its starting values, which holds on to any program that was built for it.
    pub fn starting(&self) -> Result<Candidate> {
        self.candidate(&[], &[])
    }

    /// The bot with these values, and its other parameters at their start.
    pub(super) fn candidate(&self, parameters: &[Parameter], values: &[f32]) -> Result<Candidate> {
        let mut bot = match &self.form {
            Form::Described(bot) => bot.clone(),
            Form::Template(template) => {
                return template.candidate(&self.setting(parameters, values))
            }
        };
        for (parameter, &value) in parameters.iter().zip(values) {
            match &mut bot.runner {
                // By way of its text, it would read its weights file again for each value.
                Runner::BuiltIn { settings, .. } => settings.choose(parameter.name, value),
                Runner::Program(_) => bot = self.kit.with_setting(&bot, parameter.name, value)?,
            }
        }
        Ok(Candidate { bot, _workshop: None })
    }

    /// The bot with these values, as text. A built-in one has no budget: that of tuning must not
    /// end up in a submission.
    pub(super) fn text(&self, parameters: &[Parameter], values: &[f32]) -> Result<String> {
        Ok(match &self.form {
            Form::Described(BotSpec { name, runner: Runner::BuiltIn { strategy, .. } }) => {
                let is_kept = |setting: &&str| {
                    let name = setting.split('=').next().unwrap_or_default().trim();
                    !["", "ms", "work", "seed"].contains(&name)
                        && parameters.iter().all(|it| it.name != name)
                };
                let settings = name.split_once(':').unwrap_or_default().1.split(',');
                let kept =
                    String::from_iter(settings.filter(is_kept).flat_map(|it| [it.trim(), ","]));
                format!("{strategy}:{kept}{}", assignments(parameters, values))
            }
            Form::Described(_) => self.candidate(parameters, values)?.bot.name,
            Form::Template(template) => template.text(&self.setting(parameters, values)),
        })
    }

    fn setting(&self, parameters: &[Parameter], values: &[f32]) -> Vec<(Parameter, f32)> {
        let value = |it: &Parameter| {
            parameters.iter().position(|other| other == it).map_or(it.default, |at| values[at])
        };
        self.declared.iter().map(|parameter| (*parameter, value(parameter))).collect()
    }
}

/// The parameters with these names. A name that ends in `*` stands for all that begin so.
pub(crate) fn named(
    kit: &Kit,
    declared: &[Parameter],
    patterns: &[String],
) -> Result<Vec<Parameter>> {
    let fits = |pattern: &str, it: &Parameter| match pattern.trim().strip_suffix('*') {
        Some(start) => it.name.starts_with(start),
        None => it.name == pattern.trim(),
    };
    let names = || declared.iter().map(|it| it.name);
    let is_ours =
        (kit.strategies)().iter().any(|(_, own)| own.iter().map(|it| it.name).eq(names()));
    for pattern in patterns {
        ensure!(
            declared.iter().any(|parameter| fits(pattern, parameter)),
            "the bot has no parameter `{pattern}`; {}",
            hint(
                pattern.trim().trim_end_matches('*'),
                names(),
                if is_ours { kit.removed } else { "" }
            )
        );
    }
    let is_chosen = |it: &&Parameter| patterns.iter().any(|pattern| fits(pattern, it));
    Ok(declared.iter().filter(is_chosen).copied().collect())
}

/// Such as `life=2.1,span=0`.
pub(super) fn assignments(parameters: &[Parameter], values: &[f32]) -> String {
    let pairs = parameters.iter().zip(values);
    Vec::from_iter(pairs.map(|(parameter, value)| format!("{}={value}", parameter.name))).join(",")
}

/// A value as it is printed: short, and within its range.
pub(crate) fn rounded(parameter: &Parameter, value: f64) -> f32 {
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
