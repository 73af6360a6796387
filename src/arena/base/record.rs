//! A game as text: its seed, every line sent and answered, and the scores. docs/formats.md has the
//! format.

use super::{printable, write_atomically, Fault, FaultKind, Setup};
use anyhow::Result;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What a bot did with a turn's input.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Reply {
    /// Its line, if it gave one. The default reply is a timeout.
    pub answer: Option<String>,
    /// Why it gave none, if that is known.
    pub failure: Option<(FaultKind, String)>,
    pub time: Option<Duration>,
    pub stderr: String,
}

impl Reply {
    pub fn answer(line: impl Into<String>) -> Reply {
        Reply { answer: Some(line.into()), ..Reply::default() }
    }

    /// A built-in bot's answer, with the line that its program would write on stderr.
    pub fn of_built_in((answer, notice): (impl ToString, Option<String>)) -> Reply {
        Reply {
            stderr: notice.map_or(String::new(), |line| line + "\n"),
            ..Reply::answer(answer.to_string())
        }
    }

    pub fn failure(kind: FaultKind, cause: String) -> Reply {
        Reply { failure: Some((kind, cause)), ..Reply::default() }
    }
}

/// One player's part of a turn.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Exchange {
    pub player: usize,
    /// The lines that it was sent, each with its line break.
    pub input: String,
    pub reply: Reply,
    /// What put it out in this turn.
    pub fault: Option<Fault>,
}

/// A whole game, which the referee has played or checked. It prints as its file.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Record {
    pub setup: Setup,
    /// The bots by player; empty where they are not known.
    pub names: Vec<String>,
    /// Each turn has an exchange for each player that was asked, in their order.
    pub turns: Vec<Vec<Exchange>>,
    pub scores: Vec<u32>,
}

impl Record {
    pub fn save(&self, path: &Path) -> Result<()> {
        write_atomically(path, self.to_string())
    }

    /// Saves it under a name that is free, since a timed game that is overwritten cannot be had
    /// again.
    pub fn save_as_new(&self, folder: &Path, stem: &str) -> Result<PathBuf> {
        let copies = (2_u64..).map(|copy| format!("{stem}_{copy}.txt"));
        let mut paths =
            [format!("{stem}.txt")].into_iter().chain(copies).map(|name| folder.join(name));
        let path = paths.find(|path| !path.exists()).expect("the numbers do not run out");
        self.save(&path)?;
        Ok(path)
    }

    /// A player's exchanges, from turn 1 until it was no longer asked.
    pub fn exchanges(&self, player: usize) -> impl Iterator<Item = &Exchange> {
        self.turns.iter().flatten().filter(move |exchange| exchange.player == player)
    }
}

/// For each player, how many scored more: 0 is first, and ties share a rank.
pub(crate) fn ranks(scores: &[u32]) -> Vec<usize> {
    scores.iter().map(|score| scores.iter().filter(|&other| other > score).count()).collect()
}

/// By player: 1 for a win, 0 for a loss, and an even part of a shared first place.
pub(crate) fn first_place_shares(scores: &[u32]) -> Vec<f64> {
    let ranks = ranks(scores);
    let firsts = ranks.iter().filter(|&&rank| rank == 0).count();
    ranks.iter().map(|&rank| f64::from(rank == 0) / firsts as f64).collect()
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.setup.league {
            Some(league) => writeln!(out, "league {league}")?,
            None => writeln!(out, "game {}", self.setup.game)?,
        }
        writeln!(out, "seed {}", self.setup.seed)?;
        for (player, name) in self.names.iter().enumerate() {
            writeln!(out, "bot {player} {}", printable(name))?;
        }
        self.turns.iter().flatten().try_for_each(|exchange| exchange.fmt(out))?;
        writeln!(
            out,
            "scores{}",
            String::from_iter(self.scores.iter().map(|score| format!(" {score}")))
        )
    }
}

impl fmt::Display for Exchange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Exchange { player, input, reply, .. } = self;
        input.lines().try_for_each(|line| writeln!(out, "{player}>{line}"))?;
        match &reply.answer {
            Some(answer) => writeln!(out, "{player}<{answer}")?,
            None => writeln!(out, "{player}!timeout")?,
        }
        if let Some((kind, cause)) = &reply.failure {
            writeln!(out, "{player}?{} {}", kind.name(), printable(cause))?;
        }
        if let Some(time) = reply.time {
            writeln!(out, "{player}@{:.3}", time.as_secs_f64() * 1000.0)?;
        }
        // Some readers take a lone carriage return for a line break.
        reply
            .stderr
            .lines()
            .flat_map(|line| line.split('\r'))
            .try_for_each(|line| writeln!(out, "{player}#{line}"))
    }
}
