//! The terms of a run: what must stay the same when it is resumed.

use crate::arena::base::scalar_text;
use crate::arena::lab::matches::Shard;
use anyhow::{bail, Result};
use serde::de::DeserializeOwned;
use serde::Serialize;
use serde_json::{json, Value};

/// The terms of a run: the stored ones, or else `defaults` with those that were given. `given` has
/// a key for each flag. It fails if a flag differs from a stored term.
pub(crate) fn settle<Terms: Serialize + DeserializeOwned>(
    stored: Option<&Terms>,
    given: Value,
    defaults: Terms,
) -> Result<Terms> {
    let mut terms = json!(stored.unwrap_or(&defaults));
    for (key, value) in given.as_object().into_iter().flatten().filter(|(_, it)| is_given(it)) {
        if stored.is_some() && terms[key] != *value {
            bail!(differs(key, &terms[key], value));
        }
        terms[key] = value.clone();
    }
    Ok(serde_json::from_value(terms)?)
}

fn is_given(value: &Value) -> bool {
    ![Value::Null, json!(false), json!([])].contains(value)
}

/// Such as `it has --seed 1, not --seed 2`.
pub(crate) fn differs(key: &str, stored: &Value, given: &Value) -> String {
    format!("it has {}, not {}", as_typed(key, stored), as_typed(key, given))
}

fn as_typed(key: &str, value: &Value) -> String {
    let flag = match key {
        "game" | "bot" => format!("the {key}"),
        "round" => "--games".into(),
        "rivals" | "ranges" => format!("--{}", key.trim_end_matches('s')),
        _ => format!("--{}", key.replace('_', "-")),
    };
    match value {
        _ if !is_given(value) => format!("no {flag}"),
        Value::Bool(_) => flag,
        Value::String(text) => format!("{flag} {}", shell_words::quote(text)),
        Value::Array(names) if key == "parameters" => {
            format!("{flag} {}", Vec::from_iter(names.iter().map(scalar_text)).join(","))
        }
        Value::Array(items) => Vec::from_iter(items.iter().map(|it| as_typed(key, it))).join(" "),
        _ => match serde_json::from_value::<Shard>(value.clone()) {
            Ok(shard) => format!("{flag} {shard}"),
            Err(_) => format!("{flag} {}", value.to_string().trim_end_matches(".0")),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_fill_in_a_new_run_and_must_agree_with_a_stored_one() {
        let stored = json!({"seed": 1, "rivals": ["a b"], "shard": {"position": 0, "count": 2}});
        let defaults = || json!({"seed": 9, "rate": 1.0});
        let nothing = json!({"seed": null, "rivals": [], "fresh": false});
        assert_eq!(settle(Some(&stored), nothing, defaults()).unwrap(), stored);
        let new = settle(None, json!({"seed": 2, "rate": null}), defaults()).unwrap();
        assert_eq!(new, json!({"seed": 2, "rate": 1.0}));
        for (given, message) in [
            (json!({"seed": 2}), "--seed 1, not --seed 2"),
            (json!({"turn_ms": 5.0}), "no --turn-ms, not --turn-ms 5"),
            (json!({"fresh": true}), "no --fresh, not --fresh"),
            (json!({"rivals": ["a", "b"]}), "--rival 'a b', not --rival a --rival b"),
            (json!({"shard": {"position": 1, "count": 2}}), "--shard 1/2, not --shard 2/2"),
        ] {
            let error = settle(Some(&stored), given, defaults()).unwrap_err();
            assert_eq!(error.to_string(), format!("it has {message}"));
        }
    }
}
