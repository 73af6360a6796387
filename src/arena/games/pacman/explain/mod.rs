//! A Pac-Man turn: the board as the player saw it, and the belief beside the truth.

mod pac;
mod words;

pub(super) use words::percent;

use super::reconstruct;
use super::PacmanReferee;
use crate::arena::base::{Referee, Table};
use crate::arena::study::explain::{grid, section, Account};
use crate::arena::study::reconstruct::StandIn;
use crate::common::bits;
use crate::pacman::bot::thoughts::{Belief, Enemy};
use crate::pacman::rules::{Cell, Kind, Maze, Point, TEAM};
use anyhow::Result;
use pac::PacAccount;
use std::iter::once;
use words::{at, name, powers};

/// How many of an enemy's cells are named.
const LIKELIEST: usize = 4;

pub(crate) fn account(stand_in: &StandIn, turn: usize, pac: Option<usize>) -> Result<Account> {
    let StandIn { record, player, .. } = *stand_in;
    let told = reconstruct::thoughts(stand_in, turn)?.next().expect("the turn is in the record");
    let (failure, thought) = (told.as_ref().err().cloned(), told.unwrap_or_default());
    let mut referee = PacmanReferee::before_turn(record, turn);
    let mut position = section("The board, as the player saw it", &sight(&referee, player));
    position += &match &thought.belief {
        Some(belief) => pellet_odds(&referee, belief) + &enemies(&referee, 1 - player, belief),
        None if referee.observation(player).has_full_vision() => {
            section("Belief", "None is needed: this league hides nothing.\n")
        }
        None => String::new(),
    };
    let (belief, choices) =
        (thought.belief.as_ref(), thought.choices.iter().find(|it| Some(it.id) == pac));
    let detail =
        choices.map(|choices| PacAccount { referee: &referee, player, choices, belief }.sections());
    let before = referee.state;
    referee.replay_turn(&record.turns[turn - 1]);
    Ok(Account {
        position,
        plans: failure.map_or(Ok(thought.plans), Err),
        detail: detail.unwrap_or_default(),
        events: referee.events(&before),
    })
}

fn draw(maze: &Maze, symbol: impl Fn(Cell) -> String) -> String {
    let cell_at = |x: usize, y: usize| maze.cell_at(Point { x: x as u8, y: y as u8 });
    grid(maze.width().into(), maze.height().into(), |x, y| {
        cell_at(x, y).map_or("##".into(), &symbol)
    })
}

fn sight(referee: &PacmanReferee, player: usize) -> String {
    let (state, visible) = (&referee.state, referee.visible(player));
    let seen = Vec::from_iter(
        bits(state.living()).filter(|&slot| visible.contains(state.pacs[slot].cell)),
    );
    let board = draw(&referee.maze, |cell| {
        match seen.iter().find(|&&slot| state.pacs[slot].cell == cell) {
            Some(&slot) => name(slot),
            None if state.supers.contains(cell) => "()".into(),
            None if !visible.contains(cell) => " ~".into(),
            None if state.pellets.contains(cell) => " .".into(),
            None => "  ".into(),
        }
    });
    let pacs = seen.iter().map(|&slot| {
        let (pac, whose) = (state.pacs[slot], if slot / TEAM == player { "own" } else { "enemy" });
        let powers =
            (pac.kind != Kind::Neutral).then(|| powers(pac.kind, pac.speed_turns, pac.cooldown));
        [name(slot), whose.into(), at(&referee.maze, pac.cell)].into_iter().chain(powers).collect()
    });
    let (own, rival) = (state.scores[player], state.scores[1 - player]);
    let legend = "A: player 0's pacs   B: player 1's   . pellet   () super pellet   ~ out of sight";
    format!("{board}{legend}\n\nscore {own} to {rival}\n{}", Table::flush_left(pacs))
}

fn pellet_odds(referee: &PacmanReferee, belief: &Belief) -> String {
    let board =
        draw(&referee.maze, |cell| match (10.0 * belief.pellets[cell.index()]).round() as u8 {
            0 => "  ".into(),
            10.. => " *".into(),
            tenths => format!(" {tenths}"),
        });
    let (expected, real) = (belief.pellets.iter().sum::<f32>(), referee.state.pellets.len());
    let legend = format!(
        "in tenths; * is all but certain. It expects {expected:.0} pellets, and there are {real}."
    );
    section("Belief: the odds of a pellet", &format!("{board}{legend}\n"))
}

fn enemies(referee: &PacmanReferee, rival: usize, belief: &Belief) -> String {
    let maze = &*referee.maze;
    let board = draw(maze, |cell| {
        let odds = belief.enemies.iter().map(|enemy| (enemy.cloud[cell.index()], enemy.id));
        match odds.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((0.5.., id)) => format!("!{id}"),
            Some((0.1.., id)) => format!("+{id}"),
            Some((0.01.., id)) => format!(" {id}"),
            _ => "  ".into(),
        }
    });
    let legend = "the enemy that is likeliest on each cell: from 1%, + from 10%, ! from 50%";
    let rows =
        belief.enemies.iter().flat_map(|enemy| compare(referee, rival * TEAM + enemy.id, enemy));
    section("Belief: the enemies", &format!("{board}{legend}\n\n{}", Table::flush_left(rows)))
}

/// A row for the belief about an enemy, and one for the truth.
fn compare(referee: &PacmanReferee, slot: usize, enemy: &Enemy) -> [Vec<String>; 2] {
    let (maze, pac) = (&*referee.maze, referee.state.pacs[slot]);
    let odds = |cell: &Cell| enemy.cloud[cell.index()];
    let place = |cell: &Cell| format!("{} ({})", at(maze, *cell), percent(odds(cell)));
    let mut cells = Vec::from_iter(maze.cells().filter(|cell| odds(cell) > 0.0));
    cells.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
    let more = (cells.len() > LIKELIEST).then(|| format!("and {} more", cells.len() - LIKELIEST));
    let places = Vec::from_iter(cells.iter().take(LIKELIEST).map(place).chain(more)).join("  ");
    let believed = vec![
        name(slot),
        "believed".into(),
        powers(enemy.kind, enemy.speed_turns, enemy.cooldown),
        places,
    ];
    let truth = match pac.alive {
        true => vec![powers(pac.kind, pac.speed_turns, pac.cooldown), place(&pac.cell)],
        false => vec!["dead".into()],
    };
    [believed, once(String::new()).chain(once("in truth".into())).chain(truth).collect()]
}
