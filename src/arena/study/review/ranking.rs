//! The causes of many games, by the chance that they cost the user.

use super::report::Report;
use super::story::Kind;
use crate::arena::base::Table;
use std::collections::BTreeMap;
use std::fmt;

/// It keeps totals alone, so its size does not grow with the games.
#[derive(Default)]
pub(crate) struct Ranking {
    /// Those that were not won, then the wins, which are the control.
    games: [u32; 2],
    tallies: BTreeMap<Kind, Tally>,
}

#[derive(Default)]
struct Tally {
    /// In the same two groups of games.
    counts: [u32; 2],
    costs: [f64; 2],
    /// The dearest case, from a game that was not won if there is one.
    worst: (bool, f64),
    command: String,
}

impl Ranking {
    pub fn add(&mut self, report: &Report) {
        let is_win = report.share() == 1.0;
        self.games[usize::from(is_win)] += 1;
        for point in report.own_points() {
            let tally = self.tallies.entry(point.cause.kind).or_default();
            tally.counts[usize::from(is_win)] += 1;
            tally.costs[usize::from(is_win)] -= point.change;
            if (!is_win, -point.change) >= tally.worst {
                (tally.worst, tally.command) =
                    ((!is_win, -point.change), report.explain_command(point));
            }
        }
    }

    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    pub(super) fn title(&self) -> String {
        let [others, wins] = self.games;
        format!("What cost you the most, in {others} games lost or drawn and {wins} won")
    }

    /// The headings, and then the causes, dearest first.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let groups = Vec::from_iter((0..2).filter(|&group| self.games[group] > 0));
        let headings = [["in losses", "chance lost a game"], ["in wins", "chance lost a game"]];
        let headings = groups.iter().flat_map(|&group| headings[group]);
        let headings = ["cause"].into_iter().chain(headings).chain(["the worst case"]);
        let mut rows = vec![headings.map(String::from).collect()];
        let mut tallies = Vec::from_iter(&self.tallies);
        tallies.sort_by(|(_, a), (_, b)| b.costs[groups[0]].total_cmp(&a.costs[groups[0]]));
        for (kind, tally) in tallies {
            let mut row = vec![kind.title.to_owned()];
            for &group in &groups {
                let cost = 100.0 * tally.costs[group] / f64::from(self.games[group]);
                row.extend([tally.counts[group].to_string(), format!("{cost:.1}%")]);
            }
            row.push(tally.command.clone());
            rows.push(row);
        }
        rows
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}", self.title(), Table::flush_left(self.rows()))
    }
}
