//! How far a result rests on games in which a bot was disqualified.

use super::game_result::GameResult;
use super::standing::Standing;
use serde_json::{json, Value};

/// With faults in this share of its games, any result rests on them.
const HEAVY_SHARE: f64 = 0.05;

#[derive(Default)]
pub(super) struct Footing {
    faulty_games: u64,
    clean: Standing,
}

/// Whether faults are too many for a result to be taken as one of strength.
pub(crate) fn are_heavy(faulty_games: u64, games: u64) -> bool {
    faulty_games > 0 && faulty_games as f64 >= HEAVY_SHARE * games as f64
}

impl Footing {
    /// `blank` is what the standing of all games starts as.
    pub fn new(blank: Standing) -> Footing {
        Footing { faulty_games: 0, clean: blank }
    }

    pub fn add(&mut self, result: &GameResult) {
        if result.has_fault() {
            self.faulty_games += 1;
        } else {
            self.clean.add(result);
        }
    }

    fn games(&self) -> u64 {
        self.faulty_games + self.clean.games()
    }

    /// `in_doubt` is given for a verdict: whether it is in doubt without the games with faults.
    pub fn rests_on_faults(&self, in_doubt: Option<bool>) -> bool {
        are_heavy(self.faulty_games, self.games())
            || self.faulty_games > 0 && in_doubt == Some(true)
    }

    /// One line, if there were any faults.
    pub fn line(&self, in_doubt: Option<bool>) -> Option<String> {
        let subject = if in_doubt.is_some() { "verdict" } else { "score" };
        let rests = if self.rests_on_faults(in_doubt) {
            "rests on faults"
        } else {
            "hardly depends on its faults"
        };
        let others = match self.clean.games() {
            0 => String::new(),
            _ => format!("; the others give a score of {}", self.clean.totals().score_text()),
        };
        let (faulty, games) = (self.faulty_games, self.games());
        (faulty > 0).then(|| {
            format!(
                "This {subject} {rests}: a bot was disqualified in {faulty} of {games} games{others}"
            )
        })
    }

    pub fn add_json(&self, object: &mut Value, in_doubt: Option<bool>) {
        object["games_with_faults"] = json!(self.faulty_games);
        object["rests_on_faults"] = json!(self.rests_on_faults(in_doubt));
        object["without_faults"] = json!((self.clean.games() > 0).then(|| self.clean.totals()));
    }
}
