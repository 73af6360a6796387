//! What the API's log of a game says beyond its moves, which are for `download::import`.

use serde::Deserialize;
use serde_json::Value;
use std::cmp::Ordering;

/// How the referee's lines tell of a timeout.
const TIMEOUT_WORDS: [&str; 3] = ["timeout", "timed out", " in time"];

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
    fail_cause: Option<Value>,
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
    /// In these two, `$0` stands for agent 0.
    referee: Option<String>,
    summary: Option<String>,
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

    /// Such as `lost 69 to 145 against Bob: your bot had a timeout`.
    pub fn result(&self, seat: usize) -> String {
        let late = self.late_agents();
        let cause = match (late.contains(&seat), late.iter().any(|&agent| agent != seat)) {
            (true, true) => ": both bots had a timeout",
            (true, false) => ": your bot had a timeout",
            (false, true) => ": the opponent had a timeout",
            (false, false) => "",
        };
        self.score_line(seat) + cause
    }

    /// The agents that did not answer in time. `fail_cause` names none, so alone it means the loser.
    fn late_agents(&self) -> Vec<usize> {
        let mut late = Vec::new();
        for frame in &self.frames {
            let lines = frame.referee.iter().chain(&frame.summary).flat_map(|text| text.lines());
            for (subject, rest) in lines.map(|line| self.split_subject(line)) {
                if TIMEOUT_WORDS.iter().any(|words| rest.to_lowercase().contains(words)) {
                    late.extend(subject.or(frame.agent.and_then(|agent| agent.try_into().ok())));
                }
            }
        }
        if late.is_empty() && self.fail_cause.as_ref().is_some_and(|cause| cause == "TIMEOUT") {
            late.extend(self.ranking.last().copied().or(self.my_seat()));
        }
        late
    }

    /// The agent that a line is about, and what it says of it: a nickname may hold any word.
    fn split_subject<'a>(&self, line: &'a str) -> (Option<usize>, &'a str) {
        let by_number =
            (0..2).find_map(|index| Some((Some(index), line.split_once(&format!("${index}"))?.1)));
        let by_name = self.agents.iter().find_map(|agent| {
            let rest = line.strip_prefix(agent.name.as_deref()?)?;
            rest.starts_with([' ', ':']).then_some((Some(agent.index), rest))
        });
        by_number.or(by_name).unwrap_or((None, line))
    }

    fn score_line(&self, seat: usize) -> String {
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
