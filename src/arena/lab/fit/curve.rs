//! The learning curve: the score on games held back, after each doubling of the games.

use crate::arena::base::Table;
use crate::arena::lab::page::{LinePlot, Page};
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    /// The games that this fit had learnt from.
    pub games: u64,
    pub rival: String,
    pub games_held_back: u64,
    pub score: Estimate,
}

impl Checkpoint {
    pub fn score_text(&self) -> String {
        let Estimate { value, low, high } = self.score;
        format!("{:.1}% ({:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
    }
}

pub(crate) fn curve_table(curve: &[Checkpoint]) -> Table {
    let mut table =
        Table::new(&["against", "after games", "score (95% interval)", "games held back"]);
    let mut curve = curve.to_vec();
    curve.sort_by(|a, b| a.rival.cmp(&b.rival));
    for point in &curve {
        table.row([
            point.rival.clone(),
            point.games.to_string(),
            point.score_text(),
            point.games_held_back.to_string(),
        ]);
    }
    table
}

pub(crate) fn curve_page(command: &str, rivals: &[String], curve: &[Checkpoint]) -> Result<Page> {
    let line = |rival: &String| {
        let points = curve.iter().filter(|point| point.rival == *rival);
        points.map(|point| (point.games as f64, 100.0 * point.score.value)).collect()
    };
    let mut page = Page::new("Learning curve");
    page.text(command);
    page.lines(&LinePlot {
        title: "Score on games held back",
        x_label: "games learnt from",
        y_label: "score, %",
        lines: rivals.iter().map(|rival| (rival.as_str(), line(rival))).collect(),
        levels: vec![("even", 50.0)],
    })?;
    page.table(&curve_table(curve));
    Ok(page)
}
