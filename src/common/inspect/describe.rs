//! The answer to `--describe`.

use super::cue::CUE_VERSION;
use crate::common::parameters::Parameter;
use crate::common::strategy::{Settings, Strategy};

/// One JSON object. A parameter's `default` is the value that these settings give it.
pub(crate) fn description<Make>(
    game: &str,
    strategy: &Strategy<Make>,
    settings: &Settings,
) -> String {
    let parameters = strategy.declared().map(|parameter| {
        let Parameter { name, meaning, leagues, is_whole, default, min, max } = *parameter;
        let (default, meaning) = (settings.value(name).unwrap_or(default), string(meaning.trim()));
        format!(
            "\n  {{\"name\": {}, \"default\": {default}, \"min\": {min}, \"max\": {max}, \
             \"whole\": {is_whole}, \"leagues\": {leagues:?}, \"meaning\": {meaning}}}",
            string(name)
        )
    });
    let parameters = Vec::from_iter(parameters).join(",");
    format!("{{\"game\": \"{game}\", \"cues\": {CUE_VERSION}, \"parameters\": [{parameters}\n]}}")
}

fn string(text: &str) -> String {
    let escaped = text.chars().map(|symbol| match symbol {
        '"' | '\\' | '\0'..' ' => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.into(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
