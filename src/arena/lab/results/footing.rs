//! How far a result rests on games in which a bot was put out.

use super::game_result::GameResult;
use super::standing::Standing;
use crate::arena::lab::stats::{Sprt, Verdict};
use serde_json::{json, Value};

/// With faults in this share of its games, any result rests on them.
const HEAVY_SHARE: f64 = 0.05;
/// So does a verdict whose ratio, without them, is short of this share of its bound.
const SAFE_SHARE_OF_BOUND: f64 = 2.0 / 3.0;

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

    pub fn rests_on_faults(&self, test: Option<(Sprt, Verdict)>) -> bool {
        let is_unproved = |(sprt, verdict): (Sprt, Verdict)| {
            let llr =
                self.clean.players().map_or(0.0, |players| sprt.llr(&self.clean.sample(), players));
            let support = if verdict == Verdict::H1 { llr } else { -llr };
            support < SAFE_SHARE_OF_BOUND * Sprt::bound()
        };
        are_heavy(self.faulty_games, self.games())
            || self.faulty_games > 0 && test.is_some_and(is_unproved)
    }

    /// One line, if there were any faults.
    pub fn line(&self, test: Option<(Sprt, Verdict)>) -> Option<String> {
        let subject = if test.is_some() { "verdict" } else { "score" };
        let rests = if self.rests_on_faults(test) {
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
                "This {subject} {rests}: a bot was put out in {faulty} of {games} games{others}"
            )
        })
    }

    pub fn add_json(&self, object: &mut Value, test: Option<(Sprt, Verdict)>) {
        object["games_with_faults"] = json!(self.faulty_games);
        object["rests_on_faults"] = json!(self.rests_on_faults(test));
        object["without_faults"] = json!((self.clean.games() > 0).then(|| self.clean.totals()));
    }
}
