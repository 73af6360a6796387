//! The learning curve: the score in validation games, after each doubling of the games.

use super::learner::Yardstick;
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
    /// The validation games.
    pub games_held_back: u64,
    pub score: Estimate,
}

/// Such as `54.0% (51.8 to 56.2)`.
pub(crate) fn score_text(score: Estimate) -> String {
    let Estimate { value, low, high } = score.map(|share| 100.0 * share);
    format!("{value:.1}% ({low:.1} to {high:.1})")
}

pub(crate) fn curve_table(curve: &[Checkpoint]) -> Table {
    let mut table =
        Table::new(&["against", "after games", "score (95% interval)", "validation games"]);
    let mut curve = curve.to_vec();
    curve.sort_by(|a, b| a.rival.cmp(&b.rival));
    for point in &curve {
        table.row([
            point.rival.clone(),
            point.games.to_string(),
            score_text(point.score),
            point.games_held_back.to_string(),
        ]);
    }
    table
}

pub(crate) fn curve_page(
    command: &str,
    rivals: &[Yardstick],
    curve: &[Checkpoint],
) -> Result<Page> {
    let line = |rival: &Yardstick| {
        let points = curve.iter().filter(|point| point.rival == rival.name);
        points.map(|point| (point.games as f64, point.score.map(|it| 100.0 * it))).collect()
    };
    let pars = [(2, "par in a duel"), (4, "par among four")].into_iter();
    let pars = pars.filter(|&(players, _)| rivals.iter().any(|rival| rival.players == players));
    let mut page = Page::new("Learning curve");
    page.text(command);
    page.lines(&LinePlot::<Estimate> {
        title: "Score in validation games, with its 95% interval",
        x_label: "games learnt from",
        y_label: "score, %",
        lines: rivals.iter().map(|rival| (rival.name.as_str(), line(rival))).collect(),
        levels: pars.map(|(players, name)| (name, 100.0 / players as f64)).collect(),
    })?;
    page.table(&curve_table(curve));
    Ok(page)
}
