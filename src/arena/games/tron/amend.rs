//! Another answer in place of a recorded one.

use super::TronReferee;
use crate::arena::base::{Record, Referee};
use anyhow::{anyhow, Result};

pub(crate) fn amended_answer(
    record: &Record,
    player: usize,
    turn: usize,
    line: &str,
) -> Result<String> {
    TronReferee::before_turn(record, turn)
        .take_answer(player, line)
        .map_err(|cause| anyhow!(cause))?;
    Ok(line.trim().to_ascii_uppercase())
}
