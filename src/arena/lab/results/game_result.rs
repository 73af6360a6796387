//! One line of a results file. Each line says all about its game, so files can be joined with
//! `cat`.

use super::versions::{Fingerprint, Version, Versions};
use crate::arena::base::{Counts, Fault, Game, Rescues, Setup};
use crate::arena::lab::stats::{AnswerTimes, WHOLE_POINT};
use crate::arena::run::Outcome;
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(crate) const VERSION: u32 = 1;

/// A finished game, seen from the first bot. Its lists are in command-line order, not by seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameResult {
    version: u32,
    pub game: Game,
    pub league: Option<u8>,
    pub seed: i64,
    /// The first bot's. Bot `i` sat in `(seat + i) % players`.
    pub seat: usize,
    pub bots: Vec<String>,
    /// What a ladder calls the bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    pub scores: Vec<u32>,
    pub faults: Vec<Option<Fault>>,
    /// Empty unless some bot had a rescued turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rescues: Vec<Rescues>,
    pub turns: u32,
    /// The match's `--seed`, unless its seeds were listed.
    pub series: Option<i64>,
    /// The game's number in its match, from 0.
    pub index: u64,
    /// Which playing of its seed it belongs to, from 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub repeat: u64,
    pub turn_ms: Option<u64>,
    /// What tells one version of each bot from another.
    pub fingerprints: Vec<Fingerprint>,
    pub record: Option<String>,
    pub facts: BTreeMap<String, u32>,
    pub stats: Vec<BTreeMap<String, u32>>,
    pub times: Vec<AnswerTimes>,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// How a game ended for the first bot. A draw is a shared first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    /// A game as the player in `seat` had it. `bots` are the names from that seat on, round the
    /// table.
    pub fn new(setup: &Setup, seat: usize, bots: Vec<String>, outcome: &Outcome) -> GameResult {
        let seats = || (0..setup.players).map(|bot| (seat + bot) % setup.players);
        let named = |counts: &Counts| {
            counts.iter().map(|&(name, count)| (name.to_owned(), count)).collect()
        };
        let any_rescued = !outcome.rescues.iter().all(Rescues::is_empty);
        GameResult {
            version: VERSION,
            game: setup.game,
            league: setup.league,
            seed: setup.seed,
            seat,
            bots,
            names: Vec::new(),
            scores: seats().map(|seat| outcome.scores[seat]).collect(),
            faults: seats().map(|seat| outcome.faults[seat].clone()).collect(),
            rescues: seats()
                .filter(|_| any_rescued)
                .map(|seat| outcome.rescues[seat].clone())
                .collect(),
            turns: outcome.turns,
            series: None,
            index: 0,
            repeat: 0,
            turn_ms: None,
            fingerprints: vec![Fingerprint::default(); setup.players],
            record: None,
            facts: named(&outcome.facts),
            stats: seats().map(|seat| named(&outcome.stats[seat])).collect(),
            times: seats()
                .map(|seat| AnswerTimes::of_game(outcome.times[seat].iter().copied()))
                .collect(),
        }
    }

    pub fn parse(line: &str) -> Result<GameResult> {
        let result: GameResult = crate::arena::base::parse_versioned(line, VERSION)
            .context("not a game from `match --out`")?;
        let Setup { players, league, .. } =
            Setup::new(result.game, result.league, result.bots.len(), result.seed)?;
        ensure!(league == result.league, "the league is missing");
        let GameResult { scores, faults, fingerprints, stats, times, .. } = &result;
        let lengths = [scores.len(), faults.len(), fingerprints.len(), stats.len(), times.len()];
        ensure!(
            lengths == [players; 5],
            "a list does not have one entry for each of the {players} bots"
        );
        ensure!(result.seat < players, "there is no seat {} among {players} players", result.seat);
        Ok(result)
    }

    /// The first bot's score less the best of the others.
    pub fn margin(&self) -> i64 {
        i64::from(self.scores[0]) - self.scores[1..].iter().max().map_or(0, |&best| i64::from(best))
    }

    pub fn finish(&self) -> Finish {
        match self.margin() {
            1.. => Finish::Win,
            0 => Finish::Draw,
            _ => Finish::Loss,
        }
    }

    /// The first bot's share of the first place, in parts of [`WHOLE_POINT`].
    pub fn points(&self) -> u64 {
        let sharers = self.scores.iter().filter(|&&score| score == self.scores[0]).count() as u64;
        u64::from(self.margin() >= 0) * WHOLE_POINT / sharers
    }

    pub fn has_fault(&self) -> bool {
        self.faults.iter().any(Option::is_some)
    }

    /// Which version each bot is.
    pub fn versions(&self, known: &mut Versions) -> Vec<Version> {
        self.bots
            .iter()
            .zip(&self.fingerprints)
            .map(|(bot, print)| known.identify(bot, self.league, print))
            .collect()
    }
}
