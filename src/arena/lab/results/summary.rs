//! The result of a match, in memory that does not grow with its games.

use super::conduct::Conduct;
use super::footing::Footing;
use super::hardness::Hardness;
use super::sequence::{Sequence, Walk};
use super::standing::Totals;
use super::versions::{Version, Versions};
use super::{Finish, GameResult, Standing};
use crate::arena::base::Table;
use crate::arena::lab::stats::{Sprt, Verdict};
use serde::Serialize;
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const WORST_LOSSES: usize = 5;

/// The totals, each bot's conduct and the worst losses. The order in which games are added makes no
/// difference.
#[derive(Default)]
pub(crate) struct Summary {
    pub standing: Standing,
    sequence: Option<Sequence>,
    /// What each rival's standing starts as.
    blank: Standing,
    versions: Versions,
    by_rival: BTreeMap<Vec<Version>, Standing>,
    footing: Footing,
    /// `None` where no seed can be repeated.
    hardness: Option<Hardness>,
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
    pub fn new(sprt: Option<Sprt>) -> Summary {
        let sequence = sprt.map(|sprt| Sequence::new(sprt, None));
        Summary { sequence, hardness: Some(Hardness::default()), ..Summary::default() }
    }

    /// For the games of one match.
    pub fn of_match(sprt: Option<Sprt>, lineups: u64, players: u64, repeats: u64) -> Summary {
        let games_per_seed = lineups * players * repeats;
        let standing = Standing::with_games_per_seed(games_per_seed);
        Summary {
            footing: Footing::new(standing.clone()),
            standing,
            blank: Standing::with_games_per_seed(players * repeats),
            hardness: (repeats > 1).then(Hardness::default),
            sequence: sprt.map(|sprt| Sequence::new(sprt, Some(games_per_seed))),
            ..Summary::default()
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        self.standing.add(result);
        self.sequence.iter_mut().for_each(|sequence| sequence.add(result));
        let rivals = result.versions(&mut self.versions).split_off(1);
        self.by_rival.entry(rivals).or_insert_with(|| self.blank.clone()).add(result);
        self.footing.add(result);
        self.hardness.iter_mut().for_each(|hardness| hardness.add(result));
        self.conduct.add(result);
        if result.finish() == Finish::Loss {
            let (scores, record) = (result.scores.clone(), result.record.clone());
            let GameResult { seed, seat, .. } = *result;
            let rival = result.bots[1..].join(" + ");
            self.worst.insert(Loss { margin: result.margin(), seed, seat, rival, scores, record });
            if self.worst.len() > WORST_LOSSES {
                self.worst.pop_last();
            }
        }
    }

    /// The sequential test, if there is one, with its ratio and its verdict. Both stay as they were
    /// when the ratio first crossed a bound.
    pub fn test(&self) -> Option<(Sprt, f64, Option<Verdict>)> {
        self.walk().map(|walk| (walk.sprt, walk.llr, walk.verdict))
    }

    /// The test's games and ratio, from the start to its verdict.
    pub fn test_path(&self) -> Vec<(f64, f64)> {
        self.walk().map(Walk::path).unwrap_or_default()
    }

    /// Whether the test has a verdict that no missing game of the match can change.
    pub fn is_settled(&self) -> bool {
        self.sequence.as_ref().is_some_and(Sequence::is_settled)
    }

    fn walk(&self) -> Option<&Walk> {
        self.standing.players().and(self.sequence.as_ref()).map(Sequence::walk)
    }

    fn is_in_doubt(&self) -> Option<bool> {
        self.walk()?.needs_its_faults()
    }

    pub fn json(&self) -> Value {
        let mut object = json!(self.standing.totals());
        object["sprt"] = json!(self.walk().map(|walk| json!({
            "elo0": walk.sprt.elo0, "elo1": walk.sprt.elo1, "bound": Sprt::bound(),
            "llr": walk.llr, "verdict": walk.verdict, "games": walk.games(),
        })));
        self.footing.add_json(&mut object, self.is_in_doubt());
        object["bots"] = self.conduct.json();
        object["worst_losses"] = json!(self.worst);
        object["by_rival"] = groups_json(&self.rivals());
        object["by_seed"] = json!(self.hardness.as_ref().and_then(Hardness::scores));
        object
    }

    /// The standing against each rival, and each version of one.
    pub fn rivals(&self) -> Vec<(String, &Standing)> {
        self.by_rival
            .iter()
            .map(|(rivals, standing)| (self.versions.names(rivals), standing))
            .collect()
    }

    /// The result in a few lines.
    pub fn headlines(&self) -> Vec<String> {
        let totals = self.standing.totals();
        let Totals { games, wins, draws, losses, seeds, .. } = totals;
        let pairs = totals.pentanomial.filter(|_| seeds > 0);
        let lines = [
            Some(format!("{games} games: {wins} wins, {draws} draws, {losses} losses")),
            Some(format!(
                "score {}, Elo {}; 95% intervals over {seeds} seeds",
                totals.score_text(),
                totals.elo_text()
            )),
            pairs.map(|pairs| format!("pairs with 0, 0.5, 1, 1.5 and 2 points: {pairs:?}")),
            self.test_line(),
            self.footing.line(self.is_in_doubt()),
        ];
        lines.into_iter().flatten().collect()
    }

    fn test_line(&self) -> Option<String> {
        let (Sprt { elo0, elo1 }, llr, verdict) = self.test()?;
        let mut words = match verdict {
            Some(Verdict::H1) => {
                format!("H1 accepted, the first bot is more than {elo0} Elo stronger")
            }
            Some(Verdict::H0) => format!("H0 accepted, the first bot is not {elo1} Elo stronger"),
            None => "no verdict yet".into(),
        };
        let games = self.walk()?.games();
        if verdict.is_some() && games < self.standing.games() {
            words += &format!("; the test ended after game {games}");
        }
        if verdict.is_some() && self.footing.rests_on_faults(self.is_in_doubt()) {
            words += ", but that rests on faults";
        }
        let bound = Sprt::bound();
        Some(format!(
            "SPRT {elo0},{elo1}: LLR {llr:.2} (bounds -{bound:.2} and {bound:.2}): {words}"
        ))
    }

    /// The bots' conduct, the hardest seeds and the worst losses.
    pub fn tables(&self) -> Vec<Table> {
        [self.conduct.table()].into_iter().chain(self.seed_tables()).collect()
    }

    fn seed_tables(&self) -> impl Iterator<Item = Table> {
        self.hardness.as_ref().and_then(Hardness::table).into_iter().chain(self.worst_losses())
    }

    fn worst_losses(&self) -> Option<Table> {
        let has_records = self.worst.iter().any(|loss| loss.record.is_some());
        let columns = if has_records { 5 } else { 4 };
        let mut table =
            Table::new(&["worst losses: seed", "seat", "scores", "rival", "record"][..columns]);
        for Loss { seed, seat, rival, scores, record, .. } in &self.worst {
            let scores = Vec::from_iter(scores.iter().map(u32::to_string)).join("-");
            let cells = [
                seed.to_string(),
                seat.to_string(),
                scores,
                rival.clone(),
                record.clone().unwrap_or_default(),
            ];
            table.row(&cells[..columns]);
        }
        (!self.worst.is_empty()).then_some(table)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.headlines().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        if self.standing.games() > 0 {
            write!(out, "\n{}", self.conduct)?;
        }
        self.seed_tables().try_for_each(|table| write!(out, "\n{table}"))
    }
}

pub(crate) fn groups_table(title: &str, groups: &[(String, &Standing)]) -> Table {
    let mut table = Table::new(&[title, "games", "wins", "draws", "losses", "score", "Elo"]);
    for (name, standing) in groups {
        let totals = standing.totals();
        let counts =
            [totals.games, totals.wins, totals.draws, totals.losses].map(|count| count.to_string());
        table.row(
            [name].into_iter().chain(&counts).chain(&[totals.score_text(), totals.elo_text()]),
        );
    }
    table
}

pub(crate) fn groups_json(groups: &[(String, &Standing)]) -> Value {
    Value::from_iter(groups.iter().map(|(name, standing)| {
        let mut group = json!(standing.totals());
        group["name"] = json!(name);
        group
    }))
}
