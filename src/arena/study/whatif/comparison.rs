//! What the games of a what-if show, as text and as JSON.

use super::experiment::{Ending, Experiment, Way};
use crate::arena::base::{first_place_shares, printable, Table};
use crate::arena::lab::stats::{Estimate, Sample, WHOLE_POINT};
use serde_json::{json, Value};
use std::fmt;

const HINDSIGHT: &str =
    "This is hindsight: the rival's answer in that turn is fixed, though the player \
                         could not know it, and another might punish the change.";

pub(crate) struct Comparison<'a> {
    pub experiment: &'a Experiment<'a>,
    /// By game, then by way. There is at least one game.
    pub endings: Vec<Vec<Ending>>,
}

impl Comparison<'_> {
    /// The player's share of first place in each game, in the twelfths of a [`Sample`].
    fn twelfths(&self, way: usize) -> impl Iterator<Item = u64> + '_ {
        self.endings.iter().map(move |endings| {
            let share = first_place_shares(&endings[way].scores)[self.experiment.player];
            (share * WHOLE_POINT as f64).round() as u64
        })
    }

    fn score(&self, way: usize) -> Estimate {
        estimate(self.twelfths(way), 1)
    }

    /// Over what was played. A game's two ways count as a pair in which the first is the rival's,
    /// so a score of a half is no difference.
    fn difference(&self, way: usize) -> Estimate {
        let pairs =
            self.twelfths(way).zip(self.twelfths(0)).map(|(new, old)| new + WHOLE_POINT - old);
        let Estimate { value, low, high } = estimate(pairs, 2);
        let [value, low, high] = [value, low, high].map(|score| 2.0 * score - 1.0);
        Estimate { value, low, high }
    }

    /// The mean of the game's own scores, by player.
    fn final_scores(&self, way: usize) -> Vec<f64> {
        let total =
            |player: usize| self.endings.iter().map(|it| f64::from(it[way].scores[player])).sum();
        let mean = |total: f64| total / self.endings.len() as f64;
        (0..self.experiment.bots.len()).map(total).map(mean).collect()
    }

    fn faults(&self, way: usize) -> usize {
        self.endings.iter().filter(|endings| endings[way].has_fault).count()
    }

    fn answer(&self, way: usize) -> Option<&str> {
        let Experiment { record, player, turn, .. } = *self.experiment;
        match &self.experiment.ways[way] {
            Way::Played => record.exchanges(player).nth(turn - 1)?.reply.answer.as_deref(),
            Way::Answer(answer) => Some(answer),
            Way::BotsDecide => None,
        }
    }

    fn notes(&self) -> Vec<String> {
        let ways = &self.experiment.ways;
        let mut notes = Vec::new();
        if ways.iter().any(|way| matches!(way, Way::Answer(_))) {
            notes.push(HINDSIGHT.into());
        } else {
            notes.push("This is hindsight: the turn was picked with the game's end known.".into());
        }
        if self.endings.len() > 1 && self.endings.iter().all(|endings| *endings == self.endings[0])
        {
            notes.push(
                "Each way always ended alike: unless the game is decided, these bots do not vary, \
                        and the intervals mean nothing."
                    .into(),
            );
        }
        let faults: usize = (0..ways.len()).map(|way| self.faults(way)).sum();
        if faults > 0 {
            notes.push(format!(
                "In {faults} games a bot was disqualified by a fault; --records keeps them."
            ));
        }
        notes
    }

    pub fn json(&self) -> Value {
        let Experiment { turn, player, games, series, bots, ways, .. } = self.experiment;
        let ways = Vec::from_iter((0..ways.len()).map(|way| self.way_json(way)));
        json!({
            "turn": turn, "player": player, "games": games, "seed": series,
            "bots": Vec::from_iter(bots.iter().map(|bot| &bot.name)),
            "played": ways[0], "changed": ways[1], "changes": ways[1..], "notes": self.notes(),
        })
    }

    fn way_json(&self, way: usize) -> Value {
        let score = self.score(way);
        let mut object = json!({
            "answer": self.answer(way),
            "score": score.value, "score_interval": [score.low, score.high],
            "final_scores": self.final_scores(way), "faults": self.faults(way),
        });
        if way > 0 {
            let difference = self.difference(way);
            object["difference"] = json!(difference.value);
            object["difference_interval"] = json!([difference.low, difference.high]);
        }
        object
    }

    fn row(&self, way: usize) -> Vec<String> {
        let percents = |it: Estimate| [it.value, it.low, it.high].map(|part| 100.0 * part);
        let [score, low, high] = percents(self.score(way));
        let score = format!("{score:.1}% ({low:.1} to {high:.1})");
        let [difference, low, high] = percents(self.difference(way));
        let (name, difference) = match way {
            0 => ("played", String::new()),
            _ => ("changed", format!("{difference:+.1} ({low:+.1} to {high:+.1})")),
        };
        let scores =
            Vec::from_iter(self.final_scores(way).iter().map(|score| format!("{score:.0}")));
        let answer =
            self.answer(way).unwrap_or(if way == 0 { "(none)" } else { "(the bots decide)" });
        vec![name.into(), score, difference, scores.join(" – "), answer.into()]
    }
}

fn estimate(twelfths: impl Iterator<Item = u64>, games: u64) -> Estimate {
    let mut sample = Sample::default();
    twelfths.for_each(|points| sample.add(points, games));
    Estimate::score(&sample).expect("there is at least one game")
}

impl fmt::Display for Comparison<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Experiment { record, turn, player, games, series, bots, ways, .. } = self.experiment;
        let bots = Vec::from_iter(bots.iter().map(|bot| printable(&bot.name))).join(" against ");
        writeln!(
            out,
            "{}: turn {turn} of {}, as player {player}",
            record.setup,
            record.turns.len()
        )?;
        writeln!(out, "{games} games each way, --seed {series}, played on by {bots}\n")?;
        let headings = ["", "score (95% interval)", "difference", "mean final scores", "answer"];
        let rows = (0..ways.len()).map(|way| self.row(way));
        writeln!(
            out,
            "{}",
            Table::flush_left([headings.map(String::from).into()].into_iter().chain(rows))
        )?;
        self.notes().iter().try_for_each(|note| writeln!(out, "{note}"))
    }
}
