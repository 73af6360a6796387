//! A reviewed game from the user's seat, as text and as JSON.

use super::game_review::Review;
use super::turning_points::TurningPoint;
use crate::arena::base::{path_word, printable, Record, Table};
use crate::arena::study::seat::Seat;
use crate::arena::study::verdict::verdict;
use serde_json::{json, Value};
use std::fmt;
use std::path::Path;

/// The chance over a game is drawn with at most this many of these.
const SPARK_WIDTH: usize = 70;
const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(crate) struct Report<'a> {
    pub path: &'a Path,
    pub record: &'a Record,
    pub review: &'a Review,
    pub seat: Seat,
}

impl Report<'_> {
    /// The user's share of first place.
    pub(super) fn share(&self) -> f64 {
        self.review.result[self.seat.player]
    }

    pub(super) fn finish(&self) -> &'static str {
        match self.share() {
            0.0 => "lost",
            1.0 => "won",
            _ => "drew",
        }
    }

    /// The user's turning points, without those that another already counts.
    pub(super) fn own_points(&self) -> impl Iterator<Item = &TurningPoint> {
        let points = self.review.turning_points.iter();
        points.filter(|point| point.player == self.seat.player && point.follows_from.is_none())
    }

    pub(super) fn explain_command(&self, point: &TurningPoint) -> String {
        let (path, player, turn) = (path_word(self.path), point.player, point.turn());
        let pac = point.cause.pac.map(|pac| format!(" --pac {pac}")).unwrap_or_default();
        format!("pacarena explain {path} --player {player} --turn {turn}{pac}")
    }

    pub fn json(&self) -> Value {
        let Record { setup, names, scores, .. } = self.record;
        let mut object = json!({
            "record": self.path.to_string_lossy(),
            "game": setup.game, "league": setup.league, "seed": setup.seed,
            "bots": names, "scores": scores, "player": self.seat.player,
        });
        if let (Some(object), Value::Object(review)) = (object.as_object_mut(), json!(self.review))
        {
            object.extend(review);
        }
        object
    }

    fn sparkline(&self) -> String {
        let chances = &self.review.chances;
        let sampled = chances.iter().step_by(chances.len().div_ceil(SPARK_WIDTH));
        let spark =
            |chance: f64| SPARKS[((chance * SPARKS.len() as f64) as usize).min(SPARKS.len() - 1)];
        sampled.chain([&self.review.result]).map(|row| spark(row[self.seat.player])).collect()
    }

    /// The change in the user's own chance, and whose doing it was.
    fn row(&self, point: &TurningPoint) -> Vec<String> {
        let player = point.player;
        let who =
            if player == self.seat.player { "you".into() } else { format!("player {player}") };
        let change = format!("{:+.0}%", 100.0 * point.change);
        let change = if point.follows_from.is_some() { format!("({change})") } else { change };
        vec![String::new(), point.when(), who, change, point.cause.text.clone()]
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (path, Seat { player, reason }) = (printable(&self.path.to_string_lossy()), self.seat);
        writeln!(out, "{path}: {}. {}", self.record.setup, verdict(self.record))?;
        writeln!(
            out,
            "  You {} as player {player} ({reason})  {}",
            self.finish(),
            self.sparkline()
        )?;
        let rows = self.review.turning_points.iter().map(|point| self.row(point));
        write!(out, "{}", Table::flush_left(rows))?;
        match self.own_points().min_by(|a, b| a.change.total_cmp(&b.change)) {
            Some(worst) => writeln!(out, "  {}", printable(&self.explain_command(worst))),
            None => Ok(()),
        }
    }
}
