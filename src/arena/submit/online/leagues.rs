//! The site's leagues, their rules, and when the user was in which.

use chrono::{DateTime, FixedOffset};
use serde::Deserialize;

pub(super) type Moment = DateTime<FixedOffset>;

/// Reads a time such as `2026-10-11T15:00:00Z`.
pub(super) fn moment(text: &Option<String>) -> Option<Moment> {
    DateTime::parse_from_rfc3339(text.as_ref()?).ok()
}

/// The number of the rules that a league plays by.
pub(super) fn rules_of(league: &str) -> u8 {
    match league.to_lowercase().as_str() {
        "wood 2" => 1,
        "wood 1" => 2,
        "bronze" => 3,
        _ => 4,
    }
}

/// The leagues that the user entered, oldest first.
#[derive(Default, Deserialize)]
pub(super) struct History(Vec<Stay>);

#[derive(Deserialize)]
pub(super) struct Stay {
    pub league: String,
    pub entered_at: Option<String>,
}

impl History {
    /// The rules that the user played by at a time.
    pub fn rules_at(&self, time: Moment) -> Option<u8> {
        let mut stays = self.0.iter().rev();
        let stay =
            stays.find(|stay| moment(&stay.entered_at).is_some_and(|entered| entered <= time));
        stay.or(self.0.first()).map(|stay| rules_of(&stay.league))
    }

    /// When the user entered their present league.
    pub fn last_entry(&self) -> Option<Moment> {
        moment(&self.0.last()?.entered_at)
    }

    /// The last promotion that brought new rules.
    pub fn last_change(&self) -> Option<&Stay> {
        self.0
            .windows(2)
            .rfind(|pair| rules_of(&pair[0].league) != rules_of(&pair[1].league))
            .map(|pair| &pair[1])
    }
}
