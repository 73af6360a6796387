//! What must stay the same when a fit is resumed.

use crate::arena::base::Game;
use crate::arena::lab::matches::Shard;
use crate::arena::lab::results::Fingerprint;
use serde::{Deserialize, Serialize};

/// The most games between two updates, which are held in memory.
pub(crate) const MAX_BATCH: u64 = 65_536;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub fresh: bool,
    /// The file that it started from, if that is not the shipped one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    pub seed: i64,
    pub work: u64,
    /// The games of a round, where the user chooses them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u64>,
    /// Pac-Man's games between two updates, where the user chooses them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batch: Option<u64>,
    /// The learner's parameters, as `--set` gave them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    /// The user's own, beside the pool's usual ones.
    pub rivals: Vec<String>,
    pub rival_fingerprints: Vec<Fingerprint>,
    pub shard: Shard,
}

impl Terms {
    pub fn new(game: Game, seed: i64, work: u64) -> Terms {
        Terms {
            game,
            league: game.last_league(),
            fresh: false,
            from: None,
            seed,
            work,
            round: None,
            batch: None,
            set: None,
            rivals: Vec::new(),
            rival_fingerprints: Vec::new(),
            shard: Shard::WHOLE,
        }
    }
}
