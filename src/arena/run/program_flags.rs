//! The settings in the arguments of a program on our library.

use crate::common::Settings;

/// The settings that every bot on the library has.
pub(crate) const COMMON_SETTINGS: [&str; 4] = ["ms", "first_ms", "work", "seed"];
/// The settings that have a flag of their own, in every release.
pub(super) const FLAGGED: [&str; 3] = ["ms", "work", "seed"];

/// Each `--name value` or `--name=value`, with the places of its words.
fn flags(arguments: &[String]) -> impl Iterator<Item = (&str, &str, std::ops::Range<usize>)> {
    arguments.iter().enumerate().filter_map(|(place, word)| {
        let flag = word.strip_prefix("--")?;
        Some(match flag.split_once('=') {
            Some((name, value)) => (name, value, place..place + 1),
            None => (flag, arguments.get(place + 1)?.as_str(), place..place + 2),
        })
    })
}

/// The budget and the seed that they choose.
pub(crate) fn settings_in(arguments: &[String]) -> Settings {
    let mut flags = Vec::from_iter(flags(arguments));
    // The strategy comes first, wherever it stands.
    flags.sort_by_key(|(name, ..)| *name != "strategy");
    let assignments = flags.into_iter().flat_map(|(name, value, _)| match name {
        "strategy" | "set" => value.split([':', ',']).filter_map(|it| it.split_once('=')).collect(),
        _ => vec![(name, value)],
    });
    let mut settings = Settings::default();
    for (name, value) in assignments.filter(|(name, _)| FLAGGED.contains(&name.trim())) {
        // The program itself refuses a wrong value.
        let _ = settings.set(name.trim(), value.trim());
    }
    settings
}

/// Adds a setting, which outranks any earlier one.
pub(super) fn set(arguments: &mut Vec<String>, name: &str, value: &str) {
    if FLAGGED.contains(&name) {
        let is_replaced = |old: &str| FLAGGED.contains(&old) && (old == "seed") == (name == "seed");
        let replaced = flags(arguments).filter(|(old, ..)| is_replaced(old));
        for words in Vec::from_iter(replaced.map(|(.., words)| words)).into_iter().rev() {
            arguments.drain(words.start..words.end.min(arguments.len()));
        }
        arguments.extend([format!("--{name}"), value.into()]);
        return;
    }
    match &mut arguments[..] {
        [.., flag, list] if flag == "--set" => {
            let others = list.split(',').filter(|it| it.split('=').next() != Some(name));
            *list = String::from_iter(others.flat_map(|it| [it, ","])) + name + "=" + value;
        }
        _ => arguments.extend(["--set".into(), format!("{name}={value}")]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Budget;

    fn split(text: &str) -> Vec<String> {
        text.split(' ').map(String::from).collect()
    }

    #[test]
    fn a_flag_outranks_the_strategy() {
        let settings = settings_in(&split("--work=7 --strategy search:ms=5,seed=3"));
        assert_eq!((settings.budget, settings.seed), (Some(Budget::Work(7)), Some(3)));
    }

    #[test]
    fn a_new_setting_replaces_the_old() {
        let mut arguments = split("--ms 5 --seed=1 -v");
        for (name, value) in [("work", "9"), ("a", "1"), ("b", "2"), ("a", "3")] {
            set(&mut arguments, name, value);
        }
        assert_eq!(arguments, split("--seed=1 -v --work 9 --set b=2,a=3"));
    }
}
