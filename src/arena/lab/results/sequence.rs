//! A sequential test over games that come in any order. It takes the seeds in the order of their
//! match, and its first crossing of a bound is its verdict, whatever was played later.

use crate::arena::lab::results::GameResult;
use crate::arena::lab::stats::{Sample, Sprt, Verdict};
use std::cell::OnceCell;
use std::collections::HashMap;

/// A verdict rests on faults if its ratio, without them, is short of this share of its bound.
const SAFE_SHARE_OF_BOUND: f64 = 2.0 / 3.0;
/// Each point of the path is this factor beyond the last, so a long test has few.
const PATH_STEP: f64 = 1.01;

pub(super) struct Sequence {
    /// Known for the games of one match. Its seeds are then taken as soon as they are due, so
    /// memory stays constant.
    games_per_seed: Option<u64>,
    /// The seeds that `walk` has yet to take: by their position in that match, or else by seed.
    waiting: HashMap<i64, SeedGames>,
    walk: Walk,
    /// `walk`, once it has gone on through the waiting seeds.
    whole: OnceCell<Walk>,
}

struct SeedGames {
    /// The series and index of its first game, and the seed.
    order: (Option<i64>, u64, i64),
    players: usize,
    all: Tally,
    faultless: Tally,
}

#[derive(Default)]
struct Tally {
    points: u64,
    games: u64,
}

/// The test, up to its verdict or else its last seed.
#[derive(Clone)]
pub(super) struct Walk {
    pub sprt: Sprt,
    pub llr: f64,
    pub verdict: Option<Verdict>,
    /// The games and the ratio, now and then.
    path: Vec<(f64, f64)>,
    players: usize,
    all: Sample,
    faultless: Sample,
}

impl Sequence {
    pub fn new(sprt: Sprt, games_per_seed: Option<u64>) -> Sequence {
        let (all, faultless, path) = (Sample::default(), Sample::default(), vec![(0.0, 0.0)]);
        let walk = Walk { sprt, llr: 0.0, verdict: None, path, players: 2, all, faultless };
        Sequence { games_per_seed, waiting: HashMap::new(), walk, whole: OnceCell::new() }
    }

    pub fn add(&mut self, result: &GameResult) {
        if self.is_settled() {
            return;
        }
        self.whole.take();
        let position = self.games_per_seed.map(|games| (result.index / games).cast_signed());
        let order = (result.series, result.index, result.seed);
        let seed = self.waiting.entry(position.unwrap_or(result.seed)).or_insert_with(|| {
            let (all, faultless) = Default::default();
            SeedGames { order, players: result.bots.len(), all, faultless }
        });
        seed.order = seed.order.min(order);
        seed.all.add(result);
        if !result.has_fault() {
            seed.faultless.add(result);
        }
        while let Some(seed) = self.take_due() {
            self.walk.step(&seed);
        }
    }

    fn take_due(&mut self) -> Option<SeedGames> {
        let due = self.walk.all.seeds().cast_signed();
        let is_whole = self.waiting.get(&due)?.all.games == self.games_per_seed?;
        is_whole.then(|| self.waiting.remove(&due))?
    }

    /// Whether there is a verdict that no missing game of the match can change.
    pub fn is_settled(&self) -> bool {
        self.walk.verdict.is_some()
    }

    /// The test over all the seeds so far, passing over any that are missing.
    pub fn walk(&self) -> &Walk {
        self.whole.get_or_init(|| {
            let (mut walk, mut rest) = (self.walk.clone(), Vec::from_iter(self.waiting.values()));
            rest.sort_unstable_by_key(|seed| seed.order);
            rest.into_iter().for_each(|seed| walk.step(seed));
            walk
        })
    }
}

impl Tally {
    fn add(&mut self, result: &GameResult) {
        self.points += result.points();
        self.games += 1;
    }

    /// Only a seed that was played from every seat counts.
    fn add_to(&self, sample: &mut Sample, players: usize) {
        if self.games > 0 && self.games.is_multiple_of(players as u64) {
            sample.add(self.points, self.games);
        }
    }
}

impl Walk {
    fn step(&mut self, seed: &SeedGames) {
        if self.verdict.is_some() {
            return;
        }
        self.players = seed.players;
        seed.all.add_to(&mut self.all, seed.players);
        seed.faultless.add_to(&mut self.faultless, seed.players);
        self.llr = self.sprt.llr(&self.all, seed.players);
        self.verdict = Sprt::verdict_at(self.llr, self.games());
        let games = self.games() as f64;
        if self.path.last().is_some_and(|&(last, _)| games > PATH_STEP * last) {
            self.path.push((games, self.llr));
        }
    }

    /// The games that the ratio covers.
    pub fn games(&self) -> u64 {
        self.all.games()
    }

    pub fn path(&self) -> Vec<(f64, f64)> {
        let mut path = self.path.clone();
        path.push((self.games() as f64, self.llr));
        path.dedup();
        path
    }

    /// Whether the verdict is in doubt once its games with faults are left out. `None` without a
    /// verdict.
    pub fn needs_its_faults(&self) -> Option<bool> {
        let llr = self.sprt.llr(&self.faultless, self.players);
        let support = if self.verdict? == Verdict::H1 { llr } else { -llr };
        Some(support < SAFE_SHARE_OF_BOUND * Sprt::bound())
    }
}
