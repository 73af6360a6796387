//! What must stay the same when a training is resumed, and the sizes of a round that follow.

use crate::arena::base::{Game, Setup};
use crate::arena::lab::results::Fingerprint;
use crate::common::MAX_WORK;
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};

/// By default a round adds a quarter to the games that the weights know, since a smaller gain would
/// not show in a trial. The most is what Tron's fit holds in about 1.3 GB.
const GROWTH: u64 = 4;
const DEFAULT_GAMES: [u64; 2] = [2048, 24_000];
/// The default where there is nothing to fit.
const TUNING_GAMES: u64 = 4096;
/// Tuning gets one of so many games, and the fit the others.
const TUNING_SHARE: u64 = 4;
/// A trial has half as many games as its round at most. That of a small round may have this many
/// all the same, or four times the round's, or it could hardly ever pass.
const SMALL_TRIAL: u64 = 600;
/// The trial's work, in the learner's.
const TEST_WORK_FACTOR: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub fresh: bool,
    pub from: Option<String>,
    pub seed: i64,
    /// The games that a round learns from, where the user chooses them.
    pub games: Option<u64>,
    pub work: u64,
    pub test_games: Option<u64>,
    pub test_work: Option<u64>,
    /// The games between two updates, where the user chooses them.
    #[serde(default)]
    pub batch: Option<u64>,
    /// Names or patterns, where the user chooses what is tuned.
    pub parameters: Vec<String>,
    pub rivals: Vec<String>,
    pub rival_fingerprints: Vec<Fingerprint>,
}

/// A round's games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sizes {
    pub fit: u64,
    pub tuning: u64,
    /// The most against the champion.
    pub trial: u64,
}

impl Terms {
    pub fn new(game: Game, seed: i64, work: u64) -> Terms {
        Terms {
            game,
            league: game.last_league(),
            fresh: false,
            from: None,
            seed,
            games: None,
            work,
            test_games: None,
            test_work: None,
            batch: None,
            parameters: Vec::new(),
            rivals: Vec::new(),
            rival_fingerprints: Vec::new(),
        }
    }

    pub fn validate(&self) -> Result<()> {
        ensure!(
            !self.fresh || self.from.is_none() || self.league.is_some(),
            "--fresh would keep nothing of --from; leave one out"
        );
        ensure!(
            ![self.games, self.test_games, self.batch].contains(&Some(0)),
            "a round has no games"
        );
        ensure!(
            0 < self.work && self.work < self.test_work() && self.test_work() <= MAX_WORK,
            "the trial's work is {}, and must be above the --work of {} and at most {MAX_WORK}; \
             give another --work or --test-work",
            self.test_work(),
            self.work
        );
        self.duel().map(drop)
    }

    pub fn test_work(&self) -> u64 {
        self.test_work.unwrap_or(self.work.saturating_mul(TEST_WORK_FACTOR))
    }

    pub fn duel(&self) -> Result<Setup> {
        Setup::new(self.game, self.league, 2, self.seed)
    }

    /// The other rules that the same weights and parameters serve.
    pub(super) fn sibling(&self) -> Result<Setup> {
        let league =
            self.league.map(|league| if league % 2 == 0 { league - 1 } else { league + 1 });
        Setup::new(self.game, league, *self.game.players().end(), self.seed)
    }

    /// The planner of Pac-Man's leagues 1 and 2 has only parameters.
    pub fn has_fit(&self) -> bool {
        self.league.is_none_or(|league| league > 2)
    }

    /// `experience` is the games that the candidate's weights know.
    pub(super) fn sizes(&self, experience: u64) -> Sizes {
        let growing = (experience / GROWTH).clamp(DEFAULT_GAMES[0], DEFAULT_GAMES[1]);
        let games = self.games.unwrap_or(if self.has_fit() { growing } else { TUNING_GAMES });
        let tuning = if self.has_fit() { games / TUNING_SHARE } else { games };
        let trial = (games / 2).max(SMALL_TRIAL.min(games.saturating_mul(4)));
        Sizes { fit: games - tuning, tuning, trial: self.test_games.unwrap_or(trial) }
    }
}
