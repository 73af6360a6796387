//! A game's result in the two forms that outside runners read.

use crate::arena::base::{scalar_text, Setup};
use crate::arena::run::runner_tags::{number, reported, Key, Values};
use crate::arena::run::Outcome;
use serde_json::{json, Map, Value};

/// A score a line. After a fault, the seed and the causes follow.
pub(crate) fn lines(setup: &Setup, outcome: &Outcome) -> String {
    let mut text = String::from_iter(outcome.scores.iter().map(|score| format!("{score}\n")));
    if outcome.faults.iter().any(Option::is_some) {
        text += &format!("seed={}\n", setup.seed);
    }
    for (player, fault) in outcome.faults.iter().enumerate() {
        text.extend(fault.iter().map(|fault| {
            format!("player {player} (-p{}) was disqualified: {fault}\n", player + 1)
        }));
    }
    text
}

/// One object that both psyleague and cgarena accept.
pub(crate) fn json(setup: &Setup, outcome: &Outcome) -> String {
    let values = values(setup, outcome);
    let of_whole_game = |player: Option<usize>| {
        let theirs =
            values.iter().filter(move |(key, _)| key.player == player && key.turn.is_none());
        theirs.map(|(key, value)| (key.name.clone(), value.clone()))
    };
    // psyleague averages every player's value, and text would end its table.
    let numbers =
        |player| Map::from_iter(of_whole_game(Some(player)).filter(|(_, it)| number(it).is_some()));
    // cgarena makes its own attribute of `scores`.
    let attributes = values.iter().filter(|(key, _)| key.player.is_none() || key.name != "score");
    let result = json!({
        "ranks": outcome.ranks(),
        "errors": Vec::from_iter(outcome.faults.iter().map(|fault| u8::from(fault.is_some()))),
        "scores": outcome.scores,
        "faults": outcome.faults,
        "attributes": Vec::from_iter(attributes.map(attribute)),
        "test_data": Map::from_iter(of_whole_game(None)),
        "player_data": Vec::from_iter((0..setup.players).map(numbers)),
    });
    format!("{result}\n")
}

/// A value in cgarena's form.
fn attribute((Key { player, turn, name }, value): (&Key, &Value)) -> Value {
    let mut object = json!({"name": name, "value": scalar_text(value)});
    player.iter().for_each(|&player| object["player"] = player.into());
    turn.iter().for_each(|&turn| object["turn"] = turn.into());
    object
}

/// What there is to filter on: of the game, and of each player. The referee's own keys outrank a
/// bot's.
fn values(setup: &Setup, outcome: &Outcome) -> Values {
    let mut values = outcome.record.as_ref().map(reported).unwrap_or_default();
    let mut set = |player, name: &str, value: i64| {
        values.insert(Key { player, turn: None, name: name.into() }, value.into());
    };
    set(None, "seed", setup.seed);
    let league = setup.league.map(|league| ("league", league.into()));
    for &(name, count) in outcome.facts.iter().chain(&league).chain(&[("turns", outcome.turns)]) {
        set(None, name, count.into());
    }
    for player in 0..setup.players {
        let totals =
            [("score", outcome.scores[player]), ("rescued_turns", outcome.rescues[player].turns)];
        for &(name, count) in outcome.stats[player].iter().chain(&totals) {
            set(Some(player), name, count.into());
        }
    }
    values
}
