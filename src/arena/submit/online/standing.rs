//! How the user's ranked bot fares, as the site tells it.

use super::api::Api;
use super::leagues::History;
use super::puzzle::PUZZLE;
use anyhow::Result;
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Standing {
    pub submission_id: Option<u64>,
    #[serde(default)]
    pub in_progress: bool,
    pub percentage: Option<f64>,
    pub score: Option<f64>,
    pub rank: Option<u64>,
    pub total: Option<u64>,
    pub league: Option<String>,
    pub league_rank: Option<u64>,
    pub league_total: Option<u64>,
    pub league_boss: Option<Boss>,
    #[serde(default)]
    pub league_history: History,
    pub eligible_for_promotion: Option<bool>,
    pub next_promotion_in_seconds: Option<f64>,
    pub promotion_mode: Option<String>,
    pub boss_battle_wins_required: Option<usize>,
    pub next_league_opens_at: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Boss {
    pub name: Option<String>,
    pub rank: Option<u64>,
    pub score: Option<f64>,
}

impl Standing {
    pub fn fetch(api: &Api) -> Result<Standing> {
        api.get(&format!("{PUZZLE}/progress"))
    }
}
