//! A reviewed game from the user's seat, as text and as JSON.

use super::game_review::Review;
use super::judge::judge_name;
use super::turning_points::TurningPoint;
use crate::arena::base::{path_word, printable, Event, Record, Table};
use crate::arena::study::seat::Seat;
use crate::arena::study::verdict::verdict;
use serde_json::{json, Value};
use std::fmt;
use std::path::Path;

/// The chance over a game is drawn with at most this many of these.
const SPARK_WIDTH: usize = 70;
const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Says where the falls come from.
pub(crate) fn method(is_estimate: bool) -> String {
    let unit = "Falls are in percentage points of the win chance";
    if is_estimate {
        format!("{unit}. They are quick estimates, and may be far off: review checks them without --quick.")
    } else {
        format!("{unit}, with 95% intervals, from playing on with {} in every seat.", judge_name())
    }
}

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

    /// The name of the bot in a seat, if the record has it.
    pub(super) fn bot(&self, player: usize) -> Option<&str> {
        self.record.names.get(player).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Whose game it is and how it went, such as `You lost as player 0 (by --player): a against b`.
    pub(super) fn standing(&self) -> String {
        let Seat { player, reason } = self.seat;
        let finish = match self.share() {
            0.0 => "lost",
            1.0 => "won",
            _ => "drew",
        };
        let outcome = match reason {
            Some(reason) => format!("You {finish} as player {player} ({reason})"),
            None => format!("Player {player} {finish} (the seat is a guess; --player chooses)"),
        };
        let rivals = (0..self.record.setup.players).filter(|&other| other != player);
        let name = |player| self.bot(player).map_or(format!("player {player}"), str::to_owned);
        format!(
            "{outcome}: {} against {}",
            name(player),
            Vec::from_iter(rivals.map(name)).join(", ")
        )
    }

    pub(super) fn own_points(&self) -> impl Iterator<Item = &TurningPoint> {
        self.review.points_of(self.seat.player)
    }

    /// Every player's, each with its turn.
    pub(super) fn deaths(&self) -> impl Iterator<Item = (usize, &Event)> {
        let turns = (1..).zip(self.review.events.iter().zip(&self.record.turns));
        turns.flat_map(|(turn, (events, exchanges))| {
            let is_at_fault = |player: usize| {
                exchanges.iter().any(|it| it.player == player && it.fault.is_some())
            };
            let deaths = events.iter().filter(move |it| it.grave && !is_at_fault(it.player));
            deaths.map(move |event| (turn, event))
        })
    }

    /// What the playouts looked for and did not find.
    pub(super) fn shortfalls(&self) -> Vec<&'static str> {
        let Review { is_estimate, is_cut_short, ref advice, .. } = *self.review;
        let is_finished = !is_estimate && !is_cut_short;
        let notes = [
            (is_cut_short, "Interrupted: this is what was confirmed so far."),
            (is_finished && self.own_points().next().is_none(), "No fall was confirmed."),
            (
                is_finished && self.share() < 1.0 && advice.is_none(),
                "No other order was found that does clearly better.",
            ),
        ];
        notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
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

    /// The change in a player's own chance, and why.
    fn row(&self, point: &TurningPoint) -> Vec<String> {
        let is_user = point.player == self.seat.player && self.seat.reason.is_some();
        let who = if is_user { "you".into() } else { format!("player {}", point.player) };
        let size = point.size();
        let size = if point.follows_from.is_some() { format!("({size})") } else { size };
        vec![String::new(), point.when(), who, size, point.cause.text.clone()]
    }

    /// The lines under the turning points.
    fn remarks(&self) -> Vec<String> {
        let deaths = self.deaths().map(|(turn, it)| format!("turn {turn} (player {})", it.player));
        let deaths = Some(Vec::from_iter(deaths).join(", ")).filter(|list| !list.is_empty());
        let worst = self.own_points().min_by(|a, b| a.change.total_cmp(&b.change));
        let mut lines = Vec::from_iter(deaths.map(|list| format!("Deaths: {list}")));
        lines.extend(worst.map(|worst| self.explain_command(worst)));
        lines.extend(self.review.advice.iter().flat_map(|it| [it.to_string(), it.command.clone()]));
        lines.extend(self.shortfalls().into_iter().map(String::from));
        lines
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let path = printable(&self.path.to_string_lossy());
        writeln!(out, "{path}: {}. {}", self.record.setup, verdict(self.record))?;
        writeln!(out, "  {}\n  {}", printable(&self.standing()), self.sparkline())?;
        let points = &self.review.turning_points;
        if !points.is_empty() {
            write!(out, "{}", Table::flush_left(points.iter().map(|point| self.row(point))))?;
        }
        self.remarks().iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
    }
}
