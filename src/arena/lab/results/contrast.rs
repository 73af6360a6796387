//! What sets the first bot's losses apart from its wins.

use super::{Finish, GameResult};
use crate::arena::base::Table;
use serde_json::{json, Value};
use std::collections::BTreeMap;
use std::fmt;

/// The mean of each of a game's counts (deaths, bumps and so on) in wins and in losses. It prints
/// as a table.
#[derive(Default)]
pub(crate) struct Contrast(BTreeMap<String, [Mean; 4]>);

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

impl Contrast {
    pub fn add(&mut self, result: &GameResult) {
        for (bot, stats) in result.stats.iter().enumerate() {
            for (name, &count) in stats {
                let [wins, losses, rival_in_wins, rival_in_losses] =
                    self.0.entry(name.clone()).or_default();
                let mean = match (result.finish(), bot) {
                    (Finish::Draw, _) => continue,
                    (Finish::Win, 0) => wins,
                    (Finish::Loss, 0) => losses,
                    (Finish::Win, _) => rival_in_wins,
                    (Finish::Loss, _) => rival_in_losses,
                };
                mean.sum += u64::from(count);
                mean.count += 1;
            }
        }
    }

    pub fn json(&self) -> Value {
        Value::from_iter(self.0.iter().map(|(name, means)| {
            let [wins, losses, rival_in_wins, rival_in_losses] = means.map(Mean::value);
            let means = json!({
                "in_wins": wins, "in_losses": losses,
                "rival_in_wins": rival_in_wins, "rival_in_losses": rival_in_losses,
            });
            (name.clone(), means)
        }))
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new(&[
            "mean of a game",
            "in wins",
            "in losses",
            "rival in wins",
            "rival in losses",
        ]);
        for (name, means) in &self.0 {
            let cells =
                means.map(|mean| mean.value().map_or("-".into(), |value| format!("{value:.2}")));
            table.row([name.replace('_', " ")].into_iter().chain(cells));
        }
        table
    }
}

impl fmt::Display for Contrast {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.table().fmt(out)
    }
}
