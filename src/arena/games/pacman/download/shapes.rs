//! The JSON of a finished game, in each shape that the site, its API and other tools give it.

use super::text_log;
use crate::arena::base::{excerpt, scalar_text};
use anyhow::{anyhow, bail, ensure, Context, Result};
use serde::Deserialize;
use serde_json::Value;

/// How much of a wrong value an error repeats, in characters.
const QUOTED: usize = 40;
/// The arena's leagues above this one have its rules.
const TOP_LEAGUE: u64 = 4;

/// What a download says, whatever its shape.
pub(super) struct Download {
    pub seed: i64,
    pub league: Option<u8>,
    /// `None` for a player that was disqualified, whose true score the site may withhold.
    pub scores: [Option<u32>; 2],
    /// Empty where they are not known.
    pub names: Vec<String>,
    pub frames: Vec<Frame>,
}

#[derive(Debug, Default, Deserialize)]
pub(super) struct Frame {
    #[serde(alias = "agentId")]
    pub agent: Option<i64>,
    pub stdout: Option<String>,
    pub stderr: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a game's JSON object")]
struct Members {
    game_result: Option<Value>,
    log: Option<Value>,
    success: Option<Value>,
    /// Of a test game.
    status: Option<Value>,
    seed: Option<Value>,
    #[serde(alias = "game_options")]
    referee_input: Option<String>,
    league: Option<Value>,
    question_title: Option<String>,
    scores: Option<Vec<f64>>,
    agents: Option<Value>,
    frames: Option<Vec<Frame>>,
}

impl Download {
    pub fn parse(text: &str) -> Result<Download> {
        let members = Members::parse(text)?.unwrapped()?;
        if let Some(status @ ("running" | "failed")) =
            members.status.as_ref().and_then(Value::as_str)
        {
            ensure!(
                members.frames.is_some(),
                "this test game has no log, since its status is `{status}`"
            );
        }
        Ok(Download {
            frames: members.frames.context("this is not a downloaded game: it has no `frames`")?,
            scores: scores(members.scores)?,
            seed: seed(members.seed, members.referee_input)?,
            league: league(members.league, members.question_title),
            names: members.agents.as_ref().and_then(names).unwrap_or_default(),
        })
    }
}

impl Members {
    fn parse(text: &str) -> Result<Members> {
        if text_log::is_one(text) {
            return Members::deserialize(text_log::to_json(text)?).map_err(complaint);
        }
        ensure!(
            text.trim_start().starts_with('{'),
            "this is not a downloaded game, which is a JSON object or a text log"
        );
        serde_json::from_str(text).map_err(complaint)
    }

    /// With the members of a game that stands under `gameResult`, `log` or `success`. The outer
    /// ones count first.
    fn unwrapped(self) -> Result<Members> {
        let inner = match (&self.game_result, &self.log, &self.success) {
            (Some(game @ Value::Object(_)), ..)
            | (_, Some(game @ Value::Object(_)), _)
            | (.., Some(game @ Value::Object(_))) => {
                Members::deserialize(game).map_err(complaint)?.unwrapped()?
            }
            (_, Some(Value::String(log)), _) if text_log::is_one(log) => Members::parse(log)?,
            _ => return Ok(self),
        };
        Ok(Members {
            seed: self.seed.or(inner.seed),
            referee_input: self.referee_input.or(inner.referee_input),
            league: self.league.or(inner.league),
            question_title: self.question_title.or(inner.question_title),
            scores: self.scores.or(inner.scores),
            agents: self.agents.or(inner.agents),
            frames: self.frames.or(inner.frames),
            ..self
        })
    }
}

fn complaint(error: serde_json::Error) -> anyhow::Error {
    match error.classify() {
        serde_json::error::Category::Eof => {
            anyhow!("the download is cut short at line {}", error.line())
        }
        _ => anyhow!("this is not a downloaded game: {}", excerpt(&error.to_string(), 4 * QUOTED)),
    }
}

fn seed(member: Option<Value>, options: Option<String>) -> Result<i64> {
    let option = options.and_then(|options| {
        let mut pairs = options.lines().filter_map(|line| line.split_once('='));
        pairs.find(|(key, _)| key.trim() == "seed").map(|(_, value)| value.to_owned())
    });
    let text = option.or(member.as_ref().map(scalar_text));
    let text =
        text.context("the download has no seed in `refereeInput`, `game_options` or `seed`")?;
    text.trim().parse().map_err(|_| {
        anyhow!("the seed `{}` is not a whole number of 64 bits", excerpt(&text, QUOTED))
    })
}

fn league(member: Option<Value>, title: Option<String>) -> Option<u8> {
    let number = |text: &str| {
        text.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok().filter(|&n| n > 0)
    };
    let level = || number(title?.to_lowercase().split_once("level")?.1.trim_start());
    member
        .and_then(|member| number(&scalar_text(&member)))
        .or_else(level)
        .map(|level: u64| level.min(TOP_LEAGUE) as u8)
}

fn scores(scores: Option<Vec<f64>>) -> Result<[Option<u32>; 2]> {
    let scores = scores.context("the download has no `scores`; has the game ended?")?;
    let [first, second] = scores[..] else {
        bail!("this is not a Pac-Man game: it has {} players", scores.len())
    };
    ensure!(
        first.fract() == 0.0 && second.fract() == 0.0,
        "this is not a Pac-Man game: its scores are not whole"
    );
    Ok([first, second].map(|score| (score >= 0.0).then_some(score as u32)))
}

fn names(agents: &Value) -> Option<Vec<String>> {
    let name = |player: usize| {
        let agent = agents.as_array()?.iter().find(|agent| agent["index"] == player)?;
        let mut places = ["/name", "/codingamer/pseudo", "/arenaboss/nickname"].into_iter();
        places.find_map(|place| agent.pointer(place)?.as_str()).map(str::to_owned)
    };
    let names = [0, 1].map(name);
    names.iter().any(Option::is_some).then(|| names.map(Option::unwrap_or_default).into())
}
