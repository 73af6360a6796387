//! The list of the ranking games of one of the user's submissions.

use super::api::Api;
use super::leagues::{moment, Moment};
use super::puzzle::PUZZLE;
use crate::arena::lab::results::Finish;
use anyhow::{ensure, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The most that the API gives.
const PAGE_SIZE: u32 = 100;

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    battles: Vec<Battle>,
    next_before: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Battle {
    pub game_id: u64,
    #[serde(default)]
    pub done: bool,
    ended_at: Option<String>,
    /// 0 is first.
    pub my_position: Option<usize>,
    #[serde(default)]
    players: Vec<Player>,
}

#[derive(Deserialize)]
struct Player {
    nickname: Option<String>,
    position: Option<usize>,
    #[serde(default)]
    me: bool,
}

impl Battle {
    /// Every battle of a submission, by default the current one, newest first.
    pub fn all(api: &Api, submission: Option<u64>) -> Result<Vec<Battle>> {
        let whose = submission.map(|id| format!("&submission={id}")).unwrap_or_default();
        let (mut battles, mut before) = (BTreeMap::new(), None);
        loop {
            let cursor = before.map(|id| format!("&before={id}")).unwrap_or_default();
            let page: Page =
                api.get(&format!("{PUZZLE}/battles?limit={PAGE_SIZE}{whose}{cursor}"))?;
            battles.extend(page.battles.into_iter().map(|battle| (battle.game_id, battle)));
            let Some(next) = page.next_before else {
                return Ok(battles.into_values().rev().collect());
            };
            ensure!(
                before.is_none_or(|before| next < before),
                "the server's list of battles goes round in a circle"
            );
            before = Some(next);
        }
    }

    pub fn end(&self) -> Option<Moment> {
        moment(&self.ended_at)
    }

    fn opponent(&self) -> Option<&Player> {
        self.players.iter().find(|player| !player.me)
    }

    pub fn opponent_name(&self) -> &str {
        self.opponent().and_then(|player| player.nickname.as_deref()).unwrap_or("(unnamed)")
    }

    /// The site's own verdict, once there is one.
    pub fn finish(&self) -> Option<Finish> {
        let mine = self.my_position.filter(|_| self.done)?;
        Some(match self.opponent().and_then(|player| player.position) {
            Some(theirs) if theirs == mine => Finish::Draw,
            _ if mine == 0 => Finish::Win,
            _ => Finish::Loss,
        })
    }
}
