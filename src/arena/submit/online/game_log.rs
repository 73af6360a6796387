//! What the API's log of a game says beyond its moves, which are for `download::import`.

use serde::Deserialize;
use std::cmp::Ordering;

#[derive(Deserialize)]
pub(super) struct GameLog {
    pub game_id: Option<u64>,
    #[serde(default)]
    agents: Vec<Agent>,
    #[serde(default)]
    frames: Vec<Frame>,
    #[serde(default)]
    scores: Vec<f64>,
    /// The agents' indexes, winner first.
    #[serde(default)]
    pub ranking: Vec<usize>,
}

#[derive(Deserialize)]
struct Agent {
    index: usize,
    name: Option<String>,
    #[serde(default)]
    me: bool,
}

#[derive(Deserialize)]
struct Frame {
    agent: Option<i64>,
    stdout: Option<String>,
    error: Option<CodeError>,
}

/// A failed build or a crash. The site shows only the user's own.
#[derive(Deserialize)]
pub(super) struct CodeError {
    pub line: Option<i64>,
    #[serde(default)]
    pub message: String,
}

impl GameLog {
    pub fn my_seat(&self) -> Option<usize> {
        self.agents.iter().find(|agent| agent.me).map(|agent| agent.index)
    }

    pub fn error(&self) -> Option<&CodeError> {
        self.frames.iter().find_map(|frame| frame.error.as_ref())
    }

    pub fn has_answer_of(&self, seat: usize) -> bool {
        self.frames.iter().any(|frame| frame.agent == Some(seat as i64) && frame.stdout.is_some())
    }

    /// Such as `won 145 to 69 against Bob`.
    pub fn result(&self, seat: usize) -> String {
        let rival = self
            .agents
            .iter()
            .find(|agent| agent.index != seat)
            .and_then(|agent| agent.name.as_deref());
        let rival = rival.unwrap_or("an unnamed bot");
        let (Some(mine), Some(theirs)) =
            (self.scores.get(seat), self.scores.get(usize::from(seat == 0)))
        else {
            return format!("no result against {rival}");
        };
        let verdict = match mine.total_cmp(theirs) {
            Ordering::Greater => "won",
            Ordering::Equal => "drew",
            Ordering::Less => "lost",
        };
        format!("{verdict} {mine} to {theirs} against {rival}")
    }
}
