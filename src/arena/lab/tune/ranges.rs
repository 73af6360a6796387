//! The parameters of a user's bot, as the command line declares them.

use crate::common::Parameter;
use anyhow::{bail, ensure, Context, Result};
use std::str::FromStr;

/// The largest size up to which an `f32` holds every whole number.
const MAX_SIZE: f32 = 16_777_216.0;
/// The words of a range as a state keeps it.
const FROM: &str = " from ";
const WHOLE: &str = ", whole";

/// `NAME=LEAST..MOST`.
#[derive(Clone)]
pub(crate) struct Range {
    name: String,
    min: f32,
    max: f32,
}

/// `NAME=VALUE`.
#[derive(Clone)]
pub(crate) struct Start {
    name: String,
    value: f32,
}

pub(super) fn is_name(text: &str) -> bool {
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_-".contains(symbol);
    text.starts_with(|symbol: char| symbol.is_alphabetic() || symbol == '_')
        && text.chars().all(is_in_name)
}

fn assignment(text: &str) -> Option<(String, &str)> {
    let (name, value) = text.split_once('=')?;
    is_name(name.trim()).then(|| (name.trim().to_owned(), value))
}

fn number(text: &str) -> Result<f32> {
    let number = text.trim().parse().ok().filter(|number: &f32| number.abs() <= MAX_SIZE);
    number.with_context(|| format!("`{text}` is not a number from -{MAX_SIZE} to {MAX_SIZE}"))
}

impl FromStr for Range {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Range> {
        let form = "expected NAME=LEAST..MOST, such as power=0..4";
        let (name, ends) = assignment(text).context(form)?;
        let ends = ["..=", "..", ":", ","]
            .iter()
            .find_map(|joint| ends.split_once(joint))
            .context(form)?;
        let (min, max) = (number(ends.0)?, number(ends.1)?);
        ensure!(min < max, "the least value must be below the most");
        Ok(Range { name, min, max })
    }
}

impl FromStr for Start {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Start> {
        let (name, value) = assignment(text).context("expected NAME=VALUE, such as power=1.5")?;
        Ok(Start { name, value: number(value)? })
    }
}

/// Each range as a state keeps it, such as `depth=1..8 from 4, whole`. The start is the middle
/// unless one is given.
pub(crate) fn declare(
    ranges: &[Range],
    starts: &[Start],
    wholes: &[String],
) -> Result<Vec<String>> {
    let text = |Parameter { name, min, max, default, is_whole, .. }| {
        format!("{name}={min}..{max}{FROM}{default}{}", if is_whole { WHOLE } else { "" })
    };
    let mut texts = Vec::from_iter(parameters(ranges, starts, wholes)?.into_iter().map(text));
    texts.sort();
    Ok(texts)
}

/// The inverse of [`declare`].
pub(super) fn declared(texts: &[String]) -> Result<Vec<Parameter>> {
    let (mut ranges, mut starts, mut wholes) = (Vec::new(), Vec::new(), Vec::new());
    for text in texts {
        let (range, start) = text.split_once(FROM).context("a range has no start")?;
        let range: Range = range.parse()?;
        wholes.extend(start.ends_with(WHOLE).then(|| range.name.clone()));
        starts.push(Start {
            name: range.name.clone(),
            value: number(start.trim_end_matches(WHOLE))?,
        });
        ranges.push(range);
    }
    parameters(&ranges, &starts, &wholes)
}

fn parameters(ranges: &[Range], starts: &[Start], wholes: &[String]) -> Result<Vec<Parameter>> {
    let mut named = starts.iter().map(|start| &start.name).chain(wholes);
    if let Some(name) = named.find(|&name| ranges.iter().all(|range| range.name != *name)) {
        bail!("`{name}` has no range; add --range {name}=LEAST..MOST");
    }
    let mut parameters = Vec::<Parameter>::new();
    for &Range { ref name, min, max } in ranges {
        ensure!(
            parameters.iter().all(|other| other.name != name),
            "`{name}` has two ranges; give it one"
        );
        let is_whole = wholes.contains(name);
        ensure!(
            !is_whole || min.fract() == 0.0 && max.fract() == 0.0,
            "`{name}` is whole, so give it whole ends"
        );
        let start = starts
            .iter()
            .rfind(|start| start.name == *name)
            .map_or(min.midpoint(max), |start| start.value);
        let default = if is_whole { start.round() } else { start };
        ensure!(
            (min..=max).contains(&default),
            "`{name}` starts at {start}, outside its range; widen that"
        );
        // The built-in parameters' names are static, and these few are needed until the program
        // ends.
        let name = name.clone().leak();
        parameters.push(Parameter { name, meaning: "", leagues: &[], is_whole, default, min, max });
    }
    Ok(parameters)
}
