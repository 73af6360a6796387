//! What the page's script is given for either game. page/types.d.ts describes the same data.

use crate::arena::base::{ranks, Event, Record};
use crate::arena::study::reconstruct::Plan;
use crate::arena::study::review::{Review, TurningPoint};
use crate::arena::study::verdict::verdict;
use serde::Serialize;
use std::iter::{once, repeat};

/// These keep the page small: the plans of a turn, and the cells of a route in the chosen plan and
/// in the others.
const MAX_PLANS: usize = 4;
const CHOSEN_CELLS: usize = 25;
const OTHER_CELLS: usize = 13;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Replay<Board, Moves> {
    game: &'static str,
    title: String,
    result: String,
    players: Vec<String>,
    ranks: Vec<usize>,
    chances: Vec<Vec<f64>>,
    turning_points: Vec<TurningPoint>,
    is_estimate: bool,
    index: Option<&'static str>,
    reconstruction: Vec<String>,
    #[serde(flatten)]
    board: Board,
    turns: Vec<Turn<Moves>>,
}

#[derive(Serialize)]
pub(crate) struct Turn<Moves> {
    pub scores: Vec<u32>,
    pub answers: Vec<Option<Answer>>,
    pub events: Vec<Event>,
    pub steps: usize,
    pub insights: Vec<Option<Insight>>,
    #[serde(flatten)]
    pub moves: Moves,
}

#[derive(Serialize)]
pub(crate) struct Answer {
    text: Option<String>,
    fault: Option<String>,
    stderr: String,
    ms: Option<f32>,
}

#[derive(Serialize)]
pub(crate) struct Insight {
    terms: Vec<String>,
    plans: Vec<PlanRow>,
    /// These two are in the game's own form.
    belief: Option<serde_json::Value>,
    choices: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct PlanRow {
    orders: String,
    note: String,
    score: f64,
    terms: Vec<f64>,
    routes: Vec<String>,
}

impl<Moves> Turn<Moves> {
    /// A turn without its answers, events and insights, which [`Replay::new`] adds.
    pub fn new(scores: Vec<u32>, steps: usize, moves: Moves) -> Turn<Moves> {
        Turn { scores, answers: Vec::new(), events: Vec::new(), steps, insights: Vec::new(), moves }
    }
}

impl Insight {
    pub fn new(plans: Vec<Plan>, belief: Option<serde_json::Value>, width: usize) -> Insight {
        let terms = plans
            .iter()
            .take(1)
            .flat_map(|plan| &plan.terms)
            .map(|term| term.name.clone())
            .collect();
        let lengths = once(CHOSEN_CELLS).chain(repeat(OTHER_CELLS));
        let rows = plans.into_iter().take(MAX_PLANS).zip(lengths).map(|(plan, length)| PlanRow {
            score: hundredths(plan.score()),
            terms: plan.terms.iter().map(|term| hundredths(term.value)).collect(),
            routes: plan
                .routes
                .iter()
                .map(|(_, cells)| route(&cells[..length.min(cells.len())], width))
                .collect(),
            orders: plan.orders,
            note: plan.note,
        });
        Insight { terms, plans: rows.collect(), belief, choices: Vec::new() }
    }

    pub fn with_choices(self, choices: Vec<serde_json::Value>) -> Insight {
        Insight { choices, ..self }
    }
}

/// A tie goes to the even digit, as in a figure that `explain` prints.
pub(crate) fn hundredths(value: f32) -> f64 {
    (f64::from(value) * 100.0).round_ties_even() / 100.0 + 0.0
}

/// The first cell's place, then a letter for each move, such as `40RRU`.
fn route(cells: &[(usize, usize)], width: usize) -> String {
    // A gap of more than one is a step across the edge, the other way.
    let is_forward = |from: usize, to: usize| to == from + 1 || to + 1 < from;
    let moves =
        cells.iter().zip(cells.iter().skip(1)).filter(|(from, to)| from != to).map(|(from, to)| {
            match (from.1 == to.1, is_forward(from.0, to.0) || is_forward(from.1, to.1)) {
                (true, true) => 'R',
                (true, false) => 'L',
                (false, true) => 'D',
                (false, false) => 'U',
            }
        });
    cells.first().map(|(x, y)| (y * width + x).to_string()).unwrap_or_default()
        + &String::from_iter(moves)
}

/// What a bot makes of each turn in one player's place.
pub(super) struct Mind {
    pub caveat: String,
    pub insights: Vec<Option<Insight>>,
}

impl<Board, Moves> Replay<Board, Moves> {
    pub fn new(
        record: &Record,
        review: Review,
        board: Board,
        mut turns: Vec<Turn<Moves>>,
        minds: Vec<Mind>,
    ) -> Self {
        let players = 0..record.setup.players;
        let (reconstruction, mut insights): (_, Vec<_>) =
            minds.into_iter().map(|mind| (mind.caveat, mind.insights.into_iter())).unzip();
        let Review { mut chances, result, turning_points, events, is_estimate, index, .. } = review;
        chances.push(result);
        for ((turn, exchanges), events) in turns.iter_mut().zip(&record.turns).zip(events) {
            turn.events = events;
            turn.insights = insights.iter_mut().map(|mind| mind.next().flatten()).collect();
            turn.answers = players.clone().map(|_| None).collect();
            for exchange in exchanges {
                let (player, reply) = (exchange.player, &exchange.reply);
                let fault = exchange.fault.as_ref().map(ToString::to_string);
                let ms = reply.time.map(|time| time.as_micros() as f32 / 1000.0);
                turn.answers[player] = Some(Answer {
                    text: reply.answer.clone(),
                    fault,
                    stderr: reply.stderr.clone(),
                    ms,
                });
            }
        }
        Replay {
            game: record.setup.game.name(),
            title: record.setup.to_string(),
            result: verdict(record),
            players: players
                .map(|player| record.names.get(player).cloned().unwrap_or_default())
                .collect(),
            ranks: ranks(&record.scores),
            chances,
            turning_points,
            is_estimate,
            index,
            reconstruction,
            board,
            turns,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_route_crosses_every_edge() {
        let cells = [
            (0, 1),
            (29, 1),
            (29, 0),
            (29, 14),
            (29, 14),
            (0, 14),
            (1, 14),
            (1, 0),
            (1, 1),
            (0, 1),
        ];
        assert_eq!(super::route(&cells, 30), "30LUURRDDL");
    }
}
