//! A report as a page of plots.

use super::breakdown::Breakdown;
use super::merge::Report;
use crate::arena::lab::page::{IntervalPlot, LinePlot, Page};
use crate::arena::lab::results::{groups_table, Standing};
use crate::arena::lab::stats::{Estimate, Sprt};
use anyhow::Result;

impl Report {
    pub fn page(&self) -> Result<Page> {
        let mut page = Page::new(&format!("{}: {}", self.game, self.breakdowns[0].bot));
        self.notes.iter().for_each(|note| page.text(&format!("Note: {note}")));
        if !self.comparisons.is_empty() {
            self.comparisons.iter().for_each(|comparison| page.text(&comparison.to_string()));
            let rows = self
                .comparisons
                .iter()
                .map(|it| (it.against.clone(), percent(it.difference.score_difference)));
            let title = &format!("The lead of {} over each other version", self.comparisons[0].bot);
            page.intervals(&IntervalPlot {
                title,
                x_label: "points of score",
                rows: rows.collect(),
                level: 0.0,
            })?;
        }
        for breakdown in &self.breakdowns {
            if self.breakdowns.len() > 1 {
                page.heading(&breakdown.bot);
            }
            add_breakdown(&mut page, breakdown)?;
        }
        Ok(page)
    }
}

fn add_breakdown(page: &mut Page, breakdown: &Breakdown) -> Result<()> {
    let summary = &breakdown.summary;
    summary.headlines().iter().for_each(|line| page.text(line));
    if let Some((Sprt { elo0, elo1 }, ..)) = summary.test() {
        let bounds = [format!("H1: {elo1} Elo"), format!("H0: {elo0} Elo")];
        page.lines(&LinePlot {
            title: "The sequential test",
            x_label: "games",
            y_label: "log-likelihood ratio",
            lines: vec![("LLR", breakdown.path.clone())],
            levels: vec![(&bounds[0], Sprt::bound()), (&bounds[1], -Sprt::bound())],
        })?;
    }
    let par = 100.0 / summary.standing.players().unwrap_or(2) as f64;
    add_groups(page, "rival", &summary.rivals(), par)?;
    for (_, title, groups) in breakdown.groupings().filter(|(_, _, groups)| !groups.is_empty()) {
        add_groups(page, title, &groups, par)?;
    }
    summary.tables().iter().for_each(|table| page.table(table));
    page.table(&breakdown.contrast.table());
    Ok(())
}

fn add_groups(
    page: &mut Page,
    title: &str,
    groups: &[(String, &Standing)],
    par: f64,
) -> Result<()> {
    let score =
        |(name, standing): &(String, &Standing)| Some((name.clone(), percent(standing.score()?)));
    let rows = groups.iter().filter_map(score).collect();
    let x_label = "score in percent, with its 95% interval";
    page.intervals(&IntervalPlot {
        title: &format!("Score by {title}"),
        x_label,
        rows,
        level: par,
    })?;
    page.table(&groups_table(title, groups));
    Ok(())
}

fn percent(score: Estimate) -> Estimate {
    score.map(|share| 100.0 * share)
}
