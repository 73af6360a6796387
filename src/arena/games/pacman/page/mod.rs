//! A Pac-Man game as the page's script takes it.

use super::choices::{command, Choices};
use super::explain::percent;
use super::reconstruct;
use super::PacmanReferee;
use crate::arena::base::{Record, Referee};
use crate::arena::study::reconstruct::StandIn;
use crate::arena::study::view::{hundredths, GamePage, Insight, Turn};
use crate::common::bits;
use crate::pacman::bot::thoughts::Belief;
use crate::pacman::rules::{route, Cell, CellSet, Maze, Order, Pac, Point, State, LAST_TURN, TEAM};
use anyhow::Result;
use serde::Serialize;
use serde_json::{json, Value};

const SCRIPT: &str = concat!(
    include_str!("maze.js"),
    include_str!("belief.js"),
    include_str!("fog.js"),
    include_str!("roster.js"),
    include_str!("board.js")
);
/// A probability is one character: this one, plus its square root in `ODDS_LEVELS`ths. Small odds
/// stay apart.
const NO_ODDS: u8 = b'#';
const ODDS_LEVELS: f32 = 90.0;
/// From this length on, a run of one character is shorter as a count: `#!12!`.
const LONG_RUN: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    width: u8,
    height: u8,
    rows: Vec<String>,
    fog: bool,
    lists_the_dead: bool,
    turn_limit: u32,
    pellets: Vec<usize>,
    supers: Vec<usize>,
}

#[derive(Serialize)]
pub(crate) struct Moves {
    pacs: Vec<PacData>,
    eaten: Vec<Vec<usize>>,
}

#[derive(PartialEq, Serialize)]
struct Powers {
    kind: &'static str,
    speed: u8,
    cooldown: u8,
}

#[derive(Serialize)]
struct PacData {
    player: usize,
    id: usize,
    #[serde(flatten)]
    powers: Powers,
    path: Vec<usize>,
    route: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ability: Option<Powers>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bumps: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dies: Option<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    message: String,
}

#[derive(Serialize)]
pub(crate) struct BeliefData {
    pellets: String,
    enemies: Vec<EnemyData>,
}

#[derive(Serialize)]
struct EnemyData {
    id: usize,
    #[serde(flatten)]
    powers: Powers,
    cloud: String,
}

pub(crate) fn game(record: &Record) -> GamePage<Board, Moves> {
    let mut referee = PacmanReferee::new(&record.setup);
    let (maze, start) = (&*referee.maze, referee.state);
    let row =
        |y| (0..maze.width()).map(|x| maze.cell_at(Point { x, y }).map_or('#', |_| ' ')).collect();
    let board = Board {
        width: maze.width(),
        height: maze.height(),
        rows: (0..maze.height()).map(row).collect(),
        fog: !referee.observation(0).has_full_vision(),
        lists_the_dead: referee.league.lists_the_dead(),
        turn_limit: LAST_TURN,
        pellets: places(maze, start.pellets - start.supers),
        supers: places(maze, start.supers),
    };
    let turns = record.turns.iter().map(|exchanges| {
        let before = referee.state;
        referee.replay_turn(exchanges);
        turn(&before, &referee)
    });
    GamePage { board, turns: turns.collect(), script: SCRIPT, think: insights }
}

fn place(maze: &Maze, cell: Cell) -> usize {
    let Point { x, y } = maze.point(cell);
    usize::from(y) * usize::from(maze.width()) + usize::from(x)
}

fn places(maze: &Maze, cells: CellSet) -> Vec<usize> {
    cells.iter().map(|index| place(maze, Cell::new(index))).collect()
}

/// The turn that the referee has just played from `before`.
fn turn(before: &State, referee: &PacmanReferee) -> Turn<Moves> {
    let (maze, steps) = (&*referee.maze, &referee.steps);
    let pacs = bits(before.living()).map(|slot| pac(slot, before, referee)).collect();
    let starts = std::iter::once(before).chain(steps.iter().map(|step| &step.state));
    let eaten = starts
        .zip(steps)
        .map(|(start, step)| places(maze, start.pellets - step.state.pellets))
        .collect();
    Turn::new(referee.scores(), steps.len(), Moves { pacs, eaten })
}

fn pac(slot: usize, before: &State, referee: &PacmanReferee) -> PacData {
    let (maze, steps) = (&*referee.maze, &referee.steps);
    let powers =
        |pac: Pac| Powers { kind: pac.kind.name(), speed: pac.speed_turns, cooldown: pac.cooldown };
    let cells = std::iter::once(before)
        .chain(steps.iter().map(|step| &step.state))
        .map(|state| state.pacs[slot].cell);
    let bumps = (1..).zip(steps).filter(|(_, step)| step.blocked >> slot & 1 == 1);
    let start = before.pacs[slot];
    let ordered = match referee.played[slot / TEAM].orders.get(slot % TEAM) {
        Some(Order::Move(target)) => route(maze, start.cell, target, start.reach()).to_vec(),
        _ => vec![start.cell],
    };
    PacData {
        player: slot / TEAM,
        id: slot % TEAM,
        powers: powers(start),
        path: cells.map(|cell| place(maze, cell)).collect(),
        route: ordered.into_iter().map(|cell| place(maze, cell)).collect(),
        ability: Some(powers(steps[0].state.pacs[slot])).filter(|after| *after != powers(start)),
        bumps: bumps.map(|(number, step)| (number, place(maze, step.wanted[slot]))).collect(),
        dies: steps.iter().position(|step| step.killed >> slot & 1 == 1).map(|index| index + 1),
        message: referee.played[slot / TEAM].messages[slot % TEAM].clone(),
    }
}

fn insights(stand_in: &StandIn) -> Result<Vec<Result<Insight, String>>> {
    let width = PacmanReferee::new(&stand_in.record.setup).maze.width().into();
    let insight = |thought: reconstruct::Thought| {
        let belief = thought.belief.map(|it| json!(belief(it)));
        Insight::new(thought.plans, belief, width)
            .with_choices(thought.choices.iter().map(choices).collect())
    };
    Ok(reconstruct::thoughts(stand_in, 1)?.map(|told| told.map(insight)).collect())
}

/// The orders are tuples, and the safe ones leave their risks out, since there are thousands.
fn choices(choices: &Choices) -> Value {
    let Choices { id, options, played, chosen, has_risks, .. } = choices;
    let orders = options.iter().map(|option| {
        let terms = Vec::from_iter(option.plan.terms.iter().map(|term| hundredths(term.value)));
        let risks = [percent(option.death), percent(option.trap), option.punishment()];
        let risks = if risks == ["0%", "0%", ""] { &[] } else { &risks[..] };
        json!([command(*id, option.order), hundredths(option.plan.score()), risks, terms])
    });
    let [played, chosen] =
        [played, chosen].map(|order| options.iter().position(|option| option.order == *order));
    json!({
        "pac": id, "orders": Vec::from_iter(orders), "played": played, "chosen": chosen,
        "hasRisks": has_risks, "remarks": choices.remarks(),
    })
}

fn belief(belief: Belief) -> BeliefData {
    let enemies = belief.enemies.iter().map(|enemy| EnemyData {
        id: enemy.id,
        powers: Powers {
            kind: enemy.kind.name(),
            speed: enemy.speed_turns,
            cooldown: enemy.cooldown,
        },
        cloud: odds(&enemy.cloud),
    });
    BeliefData { pellets: odds(&belief.pellets), enemies: enemies.collect() }
}

/// What is possible at all never rounds to impossible.
fn odds(probabilities: &[f32]) -> String {
    let level = |odds: f32| {
        ((odds.clamp(0.0, 1.0).sqrt() * ODDS_LEVELS).round() as u8).max(u8::from(odds > 0.0))
    };
    let symbols =
        Vec::from_iter(probabilities.iter().map(|&odds| char::from(NO_ODDS + level(odds))));
    let runs = symbols.chunk_by(|a, b| a == b).map(|run| match run.len() {
        length @ LONG_RUN.. => format!("{}!{length}!", run[0]),
        _ => String::from_iter(run),
    });
    runs.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn odds_keep_the_impossible_apart_from_the_unlikely() {
        assert_eq!(super::odds(&[0.0, 1e-9, 0.25, 1.0, 1.001]), "#$P}}");
    }

    #[test]
    fn a_long_run_of_odds_is_a_count() {
        assert_eq!(super::odds(&[&[1.0], &[0.0; 12][..], &[0.25]].concat()), "}#!12!P");
    }
}
