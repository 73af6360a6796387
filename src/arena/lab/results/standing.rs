//! The first bot's wins, draws and losses over some games, and what they prove.

use super::{Finish, GameResult};
use crate::arena::lab::stats::{Estimate, Sample, WHOLE_POINT};
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};
use std::fmt;

/// Games being counted. The order in which they come makes no difference.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    wins: u64,
    draws: u64,
    losses: u64,
    points: u64,
    player_counts: BTreeSet<usize>,
    /// Where this is known, a seed leaves `open` with its last game, so memory stays constant.
    games_per_seed: Option<u64>,
    open: HashMap<i64, OpenSeed>,
    closed: Sample,
}

#[derive(Clone, Debug, Default)]
struct OpenSeed {
    points: u64,
    games: u64,
    players: u64,
}

impl Standing {
    pub fn with_games_per_seed(games: u64) -> Standing {
        Standing { games_per_seed: Some(games), ..Standing::default() }
    }

    pub fn add(&mut self, result: &GameResult) {
        *match result.finish() {
            Finish::Win => &mut self.wins,
            Finish::Draw => &mut self.draws,
            Finish::Loss => &mut self.losses,
        } += 1;
        self.points += result.points();
        self.player_counts.insert(result.bots.len());
        let seed = self.open.entry(result.seed).or_default();
        seed.points += result.points();
        seed.games += 1;
        seed.players = result.bots.len() as u64;
        if Some(seed.games) == self.games_per_seed {
            self.closed.add(seed.points, seed.games);
            self.open.remove(&result.seed);
        }
    }

    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The number of players, if it was the same in all games. Elo has no meaning otherwise.
    pub fn players(&self) -> Option<usize> {
        self.player_counts.first().copied().filter(|_| self.player_counts.len() == 1)
    }

    /// The seeds that were played from every seat.
    pub fn sample(&self) -> Sample {
        let mut sample = self.closed.clone();
        for seed in self.open.values().filter(|seed| seed.games.is_multiple_of(seed.players)) {
            sample.add(seed.points, seed.games);
        }
        sample
    }

    /// The score over those seeds.
    pub fn score(&self) -> Option<Estimate> {
        Estimate::score(&self.sample())
    }

    pub fn totals(&self) -> Totals {
        let sample = self.sample();
        let seed_score = Estimate::score(&sample);
        Totals {
            games: self.games(),
            wins: self.wins,
            draws: self.draws,
            losses: self.losses,
            score: self.points as f64 / (WHOLE_POINT * self.games().max(1)) as f64,
            seeds: sample.seeds(),
            score_interval: seed_score.map(|score| [score.low, score.high]),
            elo: seed_score.zip(self.players()).map(|(score, players)| score.to_elo(players)),
            pentanomial: sample.pentanomial(),
        }
    }
}

/// A standing in figures. The intervals, Elo and pentanomial count cover only the `seeds` played
/// from every seat.
#[derive(Debug, Serialize)]
pub(crate) struct Totals {
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub score: f64,
    pub seeds: u64,
    pub score_interval: Option<[f64; 2]>,
    pub elo: Option<Estimate>,
    pub pentanomial: Option<[u64; 5]>,
}

impl Totals {
    pub fn score_text(&self) -> String {
        let range = self
            .score_interval
            .map(|[low, high]| format!(" ({:.1} to {:.1})", 100.0 * low, 100.0 * high));
        format!("{:.1}%{}", 100.0 * self.score, range.unwrap_or_default())
    }

    pub fn elo_text(&self) -> String {
        self.elo.map_or("unknown".into(), |elo| elo.to_string())
    }
}

/// One line, for a progress bar.
impl fmt::Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let totals = self.totals();
        let Totals { wins, draws, losses, score, .. } = totals;
        write!(out, "+{wins} ={draws} -{losses}  {:.1}%  Elo {}", 100.0 * score, totals.elo_text())
    }
}
