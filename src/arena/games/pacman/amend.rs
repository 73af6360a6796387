//! A recorded answer with some pacs' orders changed.

use super::{Answer, PacmanReferee};
use crate::arena::base::{tell, Record, Referee};
use crate::pacman::rules::{Order, Orders};
use anyhow::{anyhow, ensure, Result};

/// The pacs that `line` does not name keep their recorded orders.
pub(crate) fn amended_answer(
    record: &Record,
    player: usize,
    turn: usize,
    line: &str,
) -> Result<String> {
    let mut referee = PacmanReferee::before_turn(record, turn);
    let (team, mut new) = (referee.team(player).to_vec(), Answer::default());
    new.read(line, &team, &referee.maze).map_err(|cause| anyhow!(cause))?;
    let named =
        line.split('|').filter_map(|command| command.split_whitespace().nth(1)?.parse().ok());
    let named: Vec<usize> = named.collect();
    for &id in &named {
        // The referee would pass over these without a word, and the games would test nothing.
        check_alive(record, player, id, turn)?;
        if matches!(new.orders.get(id), Some(Order::Speed | Order::Switch(_)))
            && !team[id].is_ready()
        {
            tell(format_args!(
                "pacarena: pac {id} has no ability ready in turn {turn}, so it stands still"
            ));
        }
    }
    referee.replay_turn(&record.turns[turn - 1]);
    let kept = referee.played[player].orders.iter().filter(|(id, _)| !named.contains(id));
    let mut orders: Orders = new.orders;
    kept.for_each(|(id, order)| orders.set(id, order));
    // A pac that waits has no order to print, but the user should see it in the answer.
    let waiting =
        named.iter().filter(|&&id| orders.get(id).is_none()).map(|id| format!("WAIT {id}"));
    let commands = [orders.to_string()].into_iter().chain(waiting).filter(|it| !it.is_empty());
    Ok(Vec::from_iter(commands).join(" | "))
}

/// Fails unless a player has this pac, alive, at the start of a turn.
pub(crate) fn check_alive(record: &Record, player: usize, id: usize, turn: usize) -> Result<()> {
    let mut referee = PacmanReferee::new(&record.setup);
    let last = referee.team_size - 1;
    ensure!(id <= last, "player {player} has pacs 0 to {last}, not {id}");
    for (past, exchanges) in (1..turn).zip(&record.turns) {
        referee.replay_turn(exchanges);
        ensure!(
            referee.team(player)[id].alive,
            "player {player}'s pac {id} is dead: it was eaten in turn {past}"
        );
    }
    Ok(())
}
