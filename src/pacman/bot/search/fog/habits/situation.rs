//! What the enemies have before them in a turn.

use crate::pacman::bot::search::fog::stride::Stride;
use crate::pacman::rules::{Pac, TEAM};
use arrayvec::ArrayVec;

/// One value for each enemy by id, then ours. Eight lanes let one sweep serve them all.
pub(crate) type Lanes = [f32; 8];

/// One of our pacs as the rival knows it.
#[derive(Clone, Copy)]
pub(crate) struct Impression {
    /// It has the type that it was last seen with.
    pub pac: Pac,
    /// 1 while an enemy sees it, and less with each turn since.
    pub freshness: f32,
}

#[derive(Default)]
pub(crate) struct Situation {
    pub ours: ArrayVec<Impression, TEAM>,
    /// The part of all points that is still on the board.
    pub share_left: f32,
    /// The points that are left for each enemy, against those in the middle of a game.
    pub stake: f32,
    /// Whether nobody has scored yet.
    pub is_start: bool,
    /// By id, once the turn is played: the mirror image of our pac's stride. The two sides start as
    /// mirror images, and good players keep so for a while.
    pub echoes: [Option<Stride>; TEAM],
}
