//! What bots report on stderr for outside runners, in lines such as `[PDATA] depth = 4`.

use crate::arena::base::{scalar_text, Record};
use serde_json::Value;
use std::collections::BTreeMap;

/// Whose value it is: no player's for `[TDATA]`, and of no one turn unless the tag names it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub player: Option<usize>,
    pub turn: Option<u32>,
    pub name: String,
}

pub(super) type Values = BTreeMap<Key, Value>;

/// The last value counts, but `[PDATA+]` adds up. Anything but a whole number stays text.
pub(super) fn reported(record: &Record) -> Values {
    let mut values = Values::new();
    for exchange in record.turns.iter().flatten() {
        let lines = exchange.reply.stderr.lines();
        for (key, text, adds) in lines.filter_map(|line| parse(line, exchange.player)) {
            let value = if adds { sum(values.get(&key), text) } else { Some(value_of(text)) };
            values.extend(value.map(|value| (key, value)));
        }
    }
    values
}

/// The key, the value, and whether it is to be added.
fn parse(line: &str, player: usize) -> Option<(Key, &str, bool)> {
    let (tag, rest) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    let player = match tag.trim_end_matches('+').to_ascii_uppercase().as_str() {
        "TDATA" => None,
        "PDATA" => Some(player),
        _ => return None,
    };
    let (turn, rest) = match rest.strip_prefix('[') {
        Some(rest) => {
            rest.split_once(']').and_then(|(turn, rest)| Some((Some(turn.parse().ok()?), rest)))?
        }
        None => (None, rest),
    };
    let (name, text) = rest.split_once('=')?;
    let key = Key { player, turn, name: name.trim().to_owned() };
    (!key.name.is_empty()).then_some((key, text.trim(), tag.ends_with('+')))
}

fn value_of(text: &str) -> Value {
    text.parse::<i64>().map_or_else(|_| text.into(), Value::from)
}

/// `None` if the text is no number.
fn sum(so_far: Option<&Value>, text: &str) -> Option<Value> {
    let (zero, value) = (Value::from(0), value_of(text));
    let so_far = so_far.filter(|value| number(value).is_some()).unwrap_or(&zero);
    let whole = so_far.as_i64().zip(value.as_i64()).and_then(|(a, b)| a.checked_add(b));
    whole.map(Value::from).or(Some(value_of(&(number(so_far)? + number(&value)?).to_string())))
}

/// `NaN` and `inf` are none: they would spoil every mean that a runner takes.
pub(super) fn number(value: &Value) -> Option<f64> {
    scalar_text(value).parse().ok().filter(|number: &f64| number.is_finite())
}
