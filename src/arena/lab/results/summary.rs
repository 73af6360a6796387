//! The result of a match, in memory that does not grow with its games.

use super::conduct::Conduct;
use super::standing::Totals;
use super::{Finish, GameResult, Standing};
use crate::arena::base::Table;
use crate::arena::lab::stats::{Sprt, Verdict};
use serde::Serialize;
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const WORST_LOSSES: usize = 5;

/// The totals, each bot's conduct and the worst losses. The order in which games are added makes no difference.
#[derive(Default)]
pub(crate) struct Summary {
    pub standing: Standing,
    sprt: Option<Sprt>,
    /// What each rival's standing starts as.
    blank: Standing,
    by_rival: BTreeMap<String, Standing>,
    conduct: Conduct,
    worst: BTreeSet<Loss>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Loss {
    margin: i64,
    seed: i64,
    seat: usize,
    rival: String,
    scores: Vec<u32>,
    record: Option<String>,
}

impl Summary {
    /// For games of any matches. It keeps a few bytes for each seed.
    pub(super) fn new(sprt: Option<Sprt>) -> Summary {
        Summary { sprt, ..Summary::default() }
    }

    /// For the games of one match.
    pub fn of_match(sprt: Option<Sprt>, lineups: u64, players: u64) -> Summary {
        let standing = Standing::with_games_per_seed(lineups * players);
        Summary { standing, blank: Standing::with_games_per_seed(players), ..Summary::new(sprt) }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.standing.add(result);
        self.by_rival.entry(result.rivals()).or_insert_with(|| self.blank.clone()).add(result);
        self.conduct.add(result);
        if result.finish() == Finish::Loss {
            let (scores, record) = (result.scores.clone(), result.record.clone());
            let GameResult { seed, seat, .. } = *result;
            self.worst.insert(Loss { margin: result.margin(), seed, seat, rival: result.rivals(), scores, record });
            if self.worst.len() > WORST_LOSSES {
                self.worst.pop_last();
            }
        }
    }

    /// The sequential test, if there is one, with its ratio and its verdict so far.
    pub fn test(&self) -> Option<(Sprt, f64, Option<Verdict>)> {
        let (sprt, players) = self.sprt.zip(self.standing.players())?;
        let sample = self.standing.sample();
        Some((sprt, sprt.llr(&sample, players), sprt.verdict(&sample, players)))
    }

    pub fn json(&self) -> Value {
        let mut object = json!(self.standing.totals());
        object["sprt"] = json!(self.test().map(|(Sprt { elo0, elo1 }, llr, verdict)| {
            json!({"elo0": elo0, "elo1": elo1, "llr": llr, "bound": Sprt::bound(), "verdict": verdict})
        }));
        object["bots"] = self.conduct.json();
        object["worst_losses"] = json!(self.worst);
        object["by_rival"] = groups_json(self.by_rival.iter());
        object
    }

    /// The table of the score against each rival.
    pub fn rivals(&self) -> Table {
        groups_table("rival", self.by_rival.iter())
    }

    fn write_test(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some((Sprt { elo0, elo1 }, llr, verdict)) = self.test() else { return Ok(()) };
        let verdict = match verdict {
            Some(Verdict::H1) => format!("H1 accepted, the first bot is more than {elo0} Elo stronger"),
            Some(Verdict::H0) => format!("H0 accepted, the first bot is not {elo1} Elo stronger"),
            None => "no verdict yet".into(),
        };
        let bound = Sprt::bound();
        writeln!(out, "SPRT {elo0},{elo1}: LLR {llr:.2} (bounds -{bound:.2} and {bound:.2}): {verdict}")
    }

    fn write_worst_losses(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let has_records = self.worst.iter().any(|loss| loss.record.is_some());
        let columns = if has_records { 5 } else { 4 };
        let mut table = Table::new(&["worst losses: seed", "seat", "scores", "rival", "record"][..columns]);
        for Loss { seed, seat, rival, scores, record, .. } in &self.worst {
            let scores = Vec::from_iter(scores.iter().map(u32::to_string)).join("-");
            let cells = [seed.to_string(), seat.to_string(), scores, rival.clone(), record.clone().unwrap_or_default()];
            table.row(&cells[..columns]);
        }
        write!(out, "\n{table}")
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let totals = self.standing.totals();
        let Totals { games, wins, draws, losses, seeds, .. } = totals;
        writeln!(out, "{games} games: {wins} wins, {draws} draws, {losses} losses")?;
        writeln!(out, "score {}, Elo {}; 95% intervals over {seeds} seeds", totals.score_text(), totals.elo_text())?;
        if let Some(pairs) = totals.pentanomial.filter(|_| seeds > 0) {
            writeln!(out, "pairs with 0, 0.5, 1, 1.5 and 2 points: {pairs:?}")?;
        }
        self.write_test(out)?;
        if games > 0 {
            write!(out, "\n{}", self.conduct)?;
        }
        if losses > 0 {
            self.write_worst_losses(out)?;
        }
        Ok(())
    }
}

pub(super) fn groups_table<'a>(title: &str, groups: impl Iterator<Item = (&'a String, &'a Standing)>) -> Table {
    let mut table = Table::new(&[title, "games", "wins", "draws", "losses", "score", "Elo"]);
    for (name, standing) in groups {
        let totals = standing.totals();
        let counts = [totals.games, totals.wins, totals.draws, totals.losses].map(|count| count.to_string());
        table.row([name].into_iter().chain(&counts).chain(&[totals.score_text(), totals.elo_text()]));
    }
    table
}

pub(super) fn groups_json<'a>(groups: impl Iterator<Item = (&'a String, &'a Standing)>) -> Value {
    Value::from_iter(groups.map(|(name, standing)| {
        let mut group = json!(standing.totals());
        group["name"] = json!(name);
        group
    }))
}
