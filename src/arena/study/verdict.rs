//! How a game ended, in one sentence.

use crate::arena::base::{ranks, FaultKind, Record};

/// Such as `Player 0 wins, 254 – 0, after turn 3; player 1 had a timeout in turn 3`.
pub(crate) fn verdict(record: &Record) -> String {
    let (players, ranks) = (0..record.setup.players, ranks(&record.scores));
    let (firsts, others): (Vec<_>, Vec<_>) = players.partition(|&player| ranks[player] == 0);
    let outcome = match &firsts[..] {
        _ if others.is_empty() => "A draw".into(),
        [winner] => format!("Player {winner} wins"),
        [before @ .., last] => {
            format!("Players {} and {last} share first place", joined(before, ", "))
        }
        [] => unreachable!("somebody has the best score"),
    };
    let scores = joined(&record.scores, " – ");
    let mut text = format!("{outcome}, {scores}, after turn {}", record.turns.len());
    if ranks.len() > 2 {
        let place = |player: usize| ["1st", "2nd", "3rd", "4th"][ranks[player]];
        text.extend(others.iter().map(|&player| format!("; player {player} is {}", place(player))));
    }
    for exchange in record.turns.iter().flatten() {
        let Some(fault) = &exchange.fault else { continue };
        let deed = match fault.kind {
            FaultKind::Timeout => "had a timeout",
            FaultKind::Crash => "had a crash",
            FaultKind::Illegal => "gave an illegal answer",
        };
        text += &format!("; player {} {deed} in turn {}", exchange.player, fault.turn);
    }
    text
}

fn joined(numbers: &[impl ToString], joint: &str) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(joint)
}
