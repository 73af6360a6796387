//! The strategy `search`.

use super::Strategy;

pub(super) const STRATEGY: Strategy = Strategy { name: "search", ..super::greedy::STRATEGY };
