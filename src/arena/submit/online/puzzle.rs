//! The Pac-Man puzzle, as the site describes it to this user.

use super::api::Api;
use super::console::say;
use super::leagues::rules_of;
use crate::arena::submit::bundle::share_planner;
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{json, Value};

pub(super) const PUZZLE: &str = "/puzzles/spring-challenge-2020";

/// A bot to send.
pub(crate) struct Entry {
    pub code: String,
    /// The one league that it was bundled for.
    pub league: Option<u8>,
}

#[derive(Deserialize)]
pub(super) struct Puzzle {
    pub league: Option<String>,
    #[serde(default)]
    languages: Vec<Language>,
}

#[derive(Deserialize)]
struct Language {
    id: String,
}

impl Puzzle {
    /// This also opens the user's session, or moves it to their present league.
    pub fn open(api: &Api) -> Result<Puzzle> {
        api.get(PUZZLE)
    }

    /// The number of the rules that the user's league plays by.
    pub fn rules(&self) -> Option<u8> {
        self.league.as_deref().map(rules_of)
    }

    /// What the body of a test game and of a submission both hold. It warns of a bot that was
    /// bundled for other leagues, as after a promotion.
    pub fn body(&self, entry: &Entry) -> Result<Value> {
        if let Some((bundled, rules)) = entry.league.zip(self.rules()) {
            if !share_planner(bundled, rules) {
                say(format!(
                    "Warning: your league on the site has the rules of league {rules}, \
                     where a bundle for league {bundled} plays as greedy."
                ))?;
            }
        }
        let rust = self.languages.iter().find(|language| language.id.eq_ignore_ascii_case("rust"));
        Ok(
            json!({ "language": rust.context("the site does not offer Rust for this puzzle")?.id, "code": entry.code }),
        )
    }
}
