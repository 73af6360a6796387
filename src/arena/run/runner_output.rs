//! A game's result in the two forms that outside runners read.

use super::Outcome;
use crate::arena::base::{scalar_text, Setup};
use serde_json::{json, Map, Value};

type Data = Map<String, Value>;

/// A score a line. After a fault, the seed and the causes follow.
pub(crate) fn lines(setup: &Setup, outcome: &Outcome) -> String {
    let mut text = String::from_iter(outcome.scores.iter().map(|score| format!("{score}\n")));
    if outcome.faults.iter().any(Option::is_some) {
        text += &format!("seed={}\n", setup.seed);
    }
    for (player, fault) in outcome.faults.iter().enumerate() {
        text.extend(
            fault
                .iter()
                .map(|fault| format!("player {player} (-p{}) was put out: {fault}\n", player + 1)),
        );
    }
    text
}

/// One object that both psyleague and cgarena accept.
pub(crate) fn json(setup: &Setup, outcome: &Outcome) -> String {
    let (game, players) = data(setup, outcome);
    let of_game =
        game.iter().map(|(name, value)| json!({"name": name, "value": scalar_text(value)}));
    let of_players = players.iter().enumerate().flat_map(|(player, data)| {
        // cgarena makes its own attribute of `scores`.
        data.iter()
            .filter(|(name, _)| *name != "score")
            .map(move |(name, value)| json!({"name": name, "player": player, "value": scalar_text(value)}))
    });
    // psyleague averages every player's value, and text would end its table.
    let numbers = |data: &Data| {
        Data::from_iter(
            data.clone().into_iter().filter(|(_, value)| scalar_text(value).parse::<f64>().is_ok()),
        )
    };
    let result = json!({
        "ranks": outcome.ranks(),
        "errors": Vec::from_iter(outcome.faults.iter().map(|fault| u8::from(fault.is_some()))),
        "scores": outcome.scores,
        "faults": outcome.faults,
        "attributes": Vec::from_iter(of_game.chain(of_players)),
        "test_data": game,
        "player_data": Vec::from_iter(players.iter().map(numbers)),
    });
    format!("{result}\n")
}

/// What there is to filter on: of the game, and of each player. The referee's own keys outrank a
/// bot's.
fn data(setup: &Setup, outcome: &Outcome) -> (Data, Vec<Data>) {
    let entry = |&(name, count): &(&str, u32)| (name.to_owned(), Value::from(count));
    let (mut game, mut players) = (Data::new(), vec![Data::new(); setup.players]);
    for exchange in outcome.record.iter().flat_map(|record| record.turns.iter().flatten()) {
        for line in exchange.reply.stderr.lines() {
            game.extend(reported(line, "[TDATA]"));
            players[exchange.player].extend(reported(line, "[PDATA]"));
        }
    }
    game.insert("seed".into(), setup.seed.into());
    game.extend(setup.league.map(|league| entry(&("league", league.into()))));
    game.extend(outcome.facts.iter().chain(&[("turns", outcome.turns)]).map(entry));
    for (player, data) in players.iter_mut().enumerate() {
        data.extend(
            outcome.stats[player].iter().chain(&[("score", outcome.scores[player])]).map(entry),
        );
        data.extend([entry(&("rescued_turns", outcome.rescues[player].turns))]);
    }
    (game, players)
}

/// The key and value of a line `TAG key = value`. Anything but a whole number stays text.
fn reported(line: &str, tag: &str) -> Option<(String, Value)> {
    let (key, value) = line.trim_start().strip_prefix(tag)?.split_once('=')?;
    let (key, value) = (key.trim(), value.trim());
    (!key.is_empty())
        .then(|| (key.to_owned(), value.parse::<i64>().map_or_else(|_| value.into(), Value::from)))
}
