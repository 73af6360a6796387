//! The part of a game's line that a ladder needs. Skipping the rest makes a long file quick to
//! read.

use crate::arena::base::{Fault, Game, Setup};
use crate::arena::lab::results::{Fingerprint, GameResult, VERSION};
use anyhow::{bail, Result};

#[derive(serde::Deserialize)]
pub(super) struct Line {
    version: u32,
    pub game: Game,
    pub league: Option<u8>,
    pub turn_ms: Option<u64>,
    pub seed: i64,
    pub seat: usize,
    pub series: Option<i64>,
    pub index: u64,
    #[serde(default)]
    pub repeat: u64,
    pub bots: Vec<String>,
    #[serde(default)]
    pub names: Vec<String>,
    pub fingerprints: Vec<Fingerprint>,
    pub scores: Vec<u32>,
    pub faults: Vec<Option<Fault>>,
}

impl Line {
    pub fn parse(text: &str) -> Result<Line> {
        if let Some(line) = serde_json::from_str(text).ok().filter(Line::is_sound) {
            return Ok(line);
        }
        // The full reader says what is wrong.
        GameResult::parse(text)?;
        bail!("not a game from `match --out` or `ladder`")
    }

    fn is_sound(&self) -> bool {
        let players = self.bots.len();
        let lengths = [self.fingerprints.len(), self.scores.len(), self.faults.len()];
        let has_rules = Setup::new(self.game, self.league, players, 0)
            .is_ok_and(|setup| setup.league == self.league);
        self.version <= VERSION && has_rules && lengths == [players; 3] && self.seat < players
    }
}
