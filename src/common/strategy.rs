//! Named strategies, and the text that picks one: `search:ms=10,discount=0.9`.

use super::budget::{Budget, MAX_WORK};
use super::input::quoted;
use super::parameters::Parameter;
use super::rng::Rng;
use super::weights::Shipped;
#[cfg(not(bundled))]
use super::weights::WeightsFile;
#[cfg(not(bundled))]
use std::sync::Arc;
use std::time::Duration;

/// The longest turn that `ms` accepts: an hour.
const MAX_MILLIS: f64 = 3_600_000.0;

/// A way to play. `Make` is the game's function that builds the bot.
pub(crate) struct Strategy<Make> {
    pub name: &'static str,
    /// The strategy's groups of parameters. No name stands twice.
    pub parameters: &'static [&'static [Parameter]],
    /// The names of the parameters that an earlier release had, with spaces between.
    #[cfg(not(bundled))]
    pub removed: &'static str,
    /// What it has learnt, if anything. `weights=FILE` then takes that from another file.
    pub weights: Option<&'static Shipped>,
    pub make: Make,
}

impl<Make> Strategy<Make> {
    /// All of the strategy's parameters.
    pub fn declared(&self) -> impl Iterator<Item = &'static Parameter> {
        self.parameters.iter().copied().flatten()
    }

    /// The settings with the weights at `path`, or else with the shipped ones.
    #[cfg(not(bundled))]
    pub fn with_weights(&self, settings: Settings, path: Option<&str>) -> Result<Settings, String> {
        let declared = Vec::from_iter(self.declared().copied());
        let file =
            self.weights.map(|shipped| shipped.load(path, &declared, self.removed)).transpose()?;
        Ok(Settings { weights: file.map(Arc::new), ..settings })
    }

    /// Reads `KEY=VALUE,…` into the settings.
    pub(super) fn assign(&self, settings: &mut Settings, assignments: &str) -> Result<(), String> {
        for assignment in assignments.split(',').filter(|text| !text.trim().is_empty()) {
            let pair = assignment.split_once('=');
            let (name, value) =
                pair.ok_or_else(|| format!("expected NAME=VALUE, not {}", quoted(assignment)))?;
            self.set(settings, name.trim(), value.trim())?;
        }
        Ok(())
    }

    fn set(&self, settings: &mut Settings, name: &str, text: &str) -> Result<(), String> {
        if ["ms", "first_ms", "work", "seed"].contains(&name) {
            return settings.set(name, text);
        }
        #[cfg(not(bundled))]
        if name == "weights" && self.weights.is_some() {
            *settings = self.with_weights(settings.clone(), Some(text))?;
            return Ok(());
        }
        let Some(parameter) = self.declared().find(|parameter| parameter.name == name) else {
            let cause = format!("{} has no parameter {}", self.name, quoted(name));
            #[cfg(not(bundled))]
            let cause = cause
                + "; "
                + &super::inspect::hint(name, self.declared().map(|it| it.name), self.removed);
            return Err(cause);
        };
        let Parameter { name, min, max, is_whole, .. } = *parameter;
        let value =
            text.parse().ok().map(|value: f32| if is_whole { value.round() } else { value });
        let value = value.filter(|value| (min..=max).contains(value));
        let value = value.ok_or_else(|| {
            format!("{name} takes a number from {min} to {max}, not {}", quoted(text))
        })?;
        settings.choose(name, value);
        Ok(())
    }
}

/// What was chosen for a bot beyond its strategy. Whatever is left out keeps its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub(crate) budget: Option<Budget>,
    /// The time for the first turn, if the budget is a time.
    pub(crate) first_turn: Option<Duration>,
    pub(crate) seed: Option<u64>,
    pub(crate) values: Vec<(&'static str, f32)>,
    #[cfg(not(bundled))]
    pub(crate) weights: Option<Arc<WeightsFile>>,
}

impl Settings {
    /// Random numbers from the bot's seed: the same in each game with `--seed` or `--work`.
    pub fn seeded_rng(&self) -> Rng {
        Rng::new(self.seed.unwrap_or(0))
    }

    /// The value chosen for a parameter, or else the one tuned for it.
    #[doc(hidden)]
    pub fn value(&self, name: &str) -> Option<f32> {
        let value = self.values.iter().find(|&&(other, _)| other == name).map(|&(_, value)| value);
        #[cfg(not(bundled))]
        let value = value.or_else(|| self.weights.as_ref()?.value(name));
        value
    }

    pub(crate) fn choose(&mut self, name: &'static str, value: f32) {
        self.values.retain(|&(other, _)| other != name);
        self.values.push((name, value));
    }

    /// The fitted weights that were chosen, or else the shipped ones.
    pub(crate) fn numbers<'a>(&'a self, shipped: &'a Shipped) -> &'a [i32] {
        #[cfg(not(bundled))]
        if let Some(file) = &self.weights {
            return &file.numbers;
        }
        shipped.numbers()
    }

    /// Sets `ms`, `first_ms`, `work` or `seed`, which every strategy has.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let wrong = |wanted: &str| format!("{name} takes {wanted}, not {}", quoted(text));
        match name {
            "ms" | "first_ms" | "first-ms" => {
                let millis =
                    text.parse().ok().filter(|&millis| millis > 0.0 && millis <= MAX_MILLIS);
                let millis: f64 = millis.ok_or_else(|| wrong("a number above 0, up to 3600000"))?;
                let time = Duration::from_secs_f64(millis / 1000.0);
                if name == "ms" {
                    self.budget = Some(Budget::Time(time));
                } else {
                    self.first_turn = Some(time);
                }
            }
            "work" => {
                let work = text.parse().ok().filter(|work| (1..=MAX_WORK).contains(work));
                self.budget = Some(Budget::Work(
                    work.ok_or_else(|| wrong("a whole number from 1 to 100000000"))?,
                ));
            }
            _ => {
                let seed = text.parse().or_else(|_| text.parse().map(i64::cast_unsigned));
                self.seed = Some(seed.map_err(|_| wrong("a whole number of 64 bits"))?);
            }
        }
        Ok(())
    }
}

/// The choice as it is put to a user: `search or greedy`.
pub(super) fn strategy_names<Make>(strategies: &[Strategy<Make>]) -> String {
    Vec::from_iter(strategies.iter().map(|strategy| strategy.name)).join(" or ")
}

/// Reads `NAME` or `NAME:KEY=VALUE,…`. An error is one line that names the cause.
pub(crate) fn parse_strategy<Make>(
    strategies: &'static [Strategy<Make>],
    text: &str,
) -> Result<(&'static Strategy<Make>, Settings), String> {
    let (name, assignments) = text.split_once(':').unwrap_or((text, ""));
    let Some(strategy) = strategies.iter().find(|strategy| strategy.name == name.trim()) else {
        return Err(format!(
            "there is no strategy {}; choose {}",
            quoted(name),
            strategy_names(strategies)
        ));
    };
    let mut settings = Settings::default();
    #[cfg(not(bundled))]
    {
        settings = strategy.with_weights(settings, None)?;
    }
    strategy.assign(&mut settings, assignments)?;
    Ok((strategy, settings))
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::common::parameters! {
        Weights in [3, 4] {
            /// What is left
            /// a turn later.
            discount = 0.9, 0.5, 1.0;
            spite = 1.0, 0.0, 3.0;
            cells: usize in [4] = 12, 8, 32;
        }
    }

    const STRATEGIES: &[Strategy<()>] = &[Strategy {
        name: "search",
        parameters: &[Weights::DECLARED],
        removed: "haste",
        weights: None,
        make: (),
    }];

    #[test]
    fn chosen_values_replace_defaults() {
        let (_, settings) =
            parse_strategy(STRATEGIES, "search:work=7, discount=0.75,seed=-1").unwrap();
        let weights = Weights::new(&settings);
        assert_eq!((weights.discount, weights.spite), (0.75, 1.0));
        assert_eq!((settings.budget, settings.seed), (Some(Budget::Work(7)), Some(u64::MAX)));
    }

    #[test]
    fn a_whole_number_is_rounded() {
        let cells = |text| Weights::new(&parse_strategy(STRATEGIES, text).unwrap().1).cells;
        assert_eq!(["search", "search:cells=15.99", "search:cells=15.4"].map(cells), [12, 16, 15]);
    }

    #[test]
    fn a_declaration_tells_the_meaning_and_the_leagues() {
        let [discount, _, cells] = Weights::DECLARED else { panic!("there are three") };
        assert_eq!(discount.meaning.trim(), "What is left a turn later.");
        assert_eq!((discount.leagues, discount.is_whole), (&[3, 4][..], false));
        assert_eq!((cells.leagues, cells.is_whole), (&[4][..], true));
    }

    #[test]
    fn mistakes_name_their_cause() {
        for (text, cause) in [
            ("serch", "choose search"),
            ("search:spit=1", "discount, spite"),
            ("search:haste=1", "it was removed"),
            ("search:discount=2", "from 0.5 to 1"),
            ("search:discount=NaN", "from 0.5 to 1"),
            ("search:discount", "NAME=VALUE"),
            ("search:ms=inf", "ms takes"),
            ("search:work=0", "work takes"),
        ] {
            let error = parse_strategy(STRATEGIES, text).err().unwrap();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
