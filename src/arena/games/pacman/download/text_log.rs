//! The API's log as text, which it gives unless JSON is asked for.
//!
//! A line at the margin starts a section, such as `frame 3 agent 0`. Its fields are indented,
//! and a field's further lines by four spaces more.

use anyhow::{bail, Context, Result};
use serde_json::{json, Value};

const FIELD_INDENT: &str = "  ";
const FURTHER_INDENT: &str = "    ";
const ADVICE: &str = "fetch it again, or as JSON with `?format=json`";

/// Such a log starts with `game 123`; that of a test game may have its `status:` first.
pub(super) fn is_one(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default().trim_end();
    first.starts_with("status: ")
        || first.strip_prefix("game ").is_some_and(|id| id.parse::<u64>().is_ok())
}

/// The same log as `format=json` gives it.
pub(super) fn to_json(text: &str) -> Result<Value> {
    let (mut log, mut frames) = (json!({}), Vec::new());
    for Section { number, heading, lines } in sections(text) {
        let wrong = || format!("line {number} of the text log cannot be read; {ADVICE}");
        match Vec::from_iter(heading.split_whitespace())[..] {
            ["status:", status] => log["status"] = json!(status),
            ["options:", ..] => {
                let first = &heading["options:".len()..];
                log["game_options"] = json!([&[first], &lines[..]].concat().join("\n"));
            }
            ["agents:"] => log["agents"] = lines.iter().filter_map(|line| agent(line)).collect(),
            ["frame", _] => frames.push(json!({})),
            ["frame", _, "agent", agent] => {
                let agent: i64 = agent.parse().with_context(wrong)?;
                frames.push(
                    json!({ "agent": agent, "stdout": field(&lines, "stdout"), "stderr": field(&lines, "stderr") }),
                );
            }
            ["frame", ..] | ["stdout:", ..] => bail!(wrong()),
            ["result"] => {
                log["scores"] =
                    field(&lines, "scores").and_then(|it| scores(&it)).with_context(wrong)?
            }
            _ => {}
        }
    }
    if !frames.is_empty() {
        log.get("scores")
            .with_context(|| format!("the text log is cut short before its `result`; {ADVICE}"))?;
        log["frames"] = frames.into();
    }
    Ok(log)
}

struct Section<'a> {
    /// Of its heading's line.
    number: usize,
    heading: &'a str,
    lines: Vec<&'a str>,
}

fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        match sections.last_mut() {
            Some(section) if line.starts_with(char::is_whitespace) => section.lines.push(line),
            _ => sections.push(Section { number, heading: line.trim(), lines: Vec::new() }),
        }
    }
    sections
}

fn field(lines: &[&str], name: &str) -> Option<String> {
    let label = format!("{FIELD_INDENT}{name}:");
    let start = lines.iter().position(|line| line.starts_with(&label))?;
    let first = &lines[start][label.len()..];
    let further = lines[start + 1..]
        .iter()
        .map_while(|line| line.strip_prefix(FIELD_INDENT)?.strip_prefix(FURTHER_INDENT));
    Some(
        Vec::from_iter([first.strip_prefix(' ').unwrap_or(first)].into_iter().chain(further))
            .join("\n"),
    )
}

/// Reads `1 Boss 3 (agent_id 1234, rank 56)`.
fn agent(line: &str) -> Option<Value> {
    let (index, rest) = line.trim().split_once(' ')?;
    let name = rest.rsplit_once(" (").map_or(rest, |(name, _)| name);
    Some(json!({ "index": index.parse::<usize>().ok()?, "name": name }))
}

/// Reads `0=145 1=69`.
fn scores(text: &str) -> Option<Value> {
    let score =
        |(index, pair): (usize, &str)| pair.strip_prefix(&format!("{index}="))?.parse::<f64>().ok();
    text.split_whitespace().enumerate().map(score).collect::<Option<Vec<_>>>().map(Value::from)
}
