//! Prices each stride of our pacs by the fights that it can lead to in this turn.
//!
//! Each pair of our pac and a state that an enemy may be in is a small simultaneous game. A payoff
//! is a kill or a death now, or what follows from where the two end up: the next turn's game, or the
//! chance of a forced kill. Each game allows for the chance that our stride is blocked.

mod blocks;
mod chase;
mod duel;
mod game;
mod inspect;
mod kills;
mod matchup;
mod prospects;

pub(crate) use game::{softmax, Row};
pub(crate) use kills::Kills;
pub(crate) use matchup::{KILL, TERMS};
pub(crate) use prospects::{Choice, Prospects};
