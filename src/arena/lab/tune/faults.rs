//! The games of a run in which a bot was disqualified, and who that was.

use crate::arena::base::Fault;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// How many culprits are kept, and how many of those a message names.
const KEPT: usize = 20;
const NAMED: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Faults {
    pub games: u64,
    /// From the most faults down.
    pub culprits: Vec<Culprit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Culprit {
    /// The values that were tried, such as `span=0`, or a rival.
    bot: String,
    is_rival: bool,
    faults: u64,
    first: Fault,
}

impl Faults {
    pub fn blame(&mut self, bot: &str, is_rival: bool, fault: &Fault) {
        if let Some(culprit) = self.culprits.iter_mut().find(|culprit| culprit.bot == bot) {
            culprit.faults += 1;
        } else if self.culprits.len() < KEPT {
            self.culprits.push(Culprit {
                bot: bot.into(),
                is_rival,
                faults: 1,
                first: fault.clone(),
            });
        }
        self.culprits.sort_by_key(|culprit| Reverse(culprit.faults));
    }

    /// One line on who was disqualified in how many of these games, and why.
    pub fn account(&self, games: u64) -> String {
        let named =
            self.culprits.iter().take(NAMED).map(|Culprit { bot, is_rival, first, .. }| {
                let bot = if *is_rival { format!("the rival `{bot}`") } else { bot.clone() };
                format!("{bot} ({first})")
            });
        let more = if self.culprits.len() > NAMED { ", and others" } else { "" };
        let named = Vec::from_iter(named).join(", ");
        format!("a bot was disqualified in {} of {games} games: {named}{more}", self.games)
    }
}
