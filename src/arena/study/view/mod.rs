//! A record as one web page that needs no server and no network.

mod data;

pub(crate) use data::{Insight, Turn};

use super::reconstruct::StandIn;
use crate::arena::base::Record;
use anyhow::Result;
use data::{Mind, Replay};
use serde::Serialize;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// The files share one scope, and the last one starts the page.
const SCRIPT: &str = concat!(
    include_str!("page/painter.js"),
    include_str!("page/maze.js"),
    include_str!("page/belief.js"),
    include_str!("page/pacman.js"),
    include_str!("page/tron.js"),
    include_str!("page/chart.js"),
    include_str!("page/panels.js"),
    include_str!("page/main.js"),
);

/// The page of a game, with what `think` makes of each stand-in's turns.
pub(crate) fn page<Board: Serialize, Moves: Serialize>(
    record: &Record,
    (board, turns): (Board, Vec<Turn<Moves>>),
    stand_ins: &[StandIn],
    think: fn(&StandIn) -> Vec<Insight>,
) -> Result<String> {
    let json = serde_json::to_string(&Replay::new(record, board, turns, minds(stand_ins, think)))?;
    // Without a `<` nothing can end the element, and the game goes in last, so nothing in it is taken for a slot.
    let json = json.replace('<', r"\u003c");
    Ok(TEMPLATE.replacen("{style}", STYLE, 1).replacen("{script}", SCRIPT, 1).replacen("{replay}", &json, 1))
}

/// Thinks the game through in every player's place at once.
fn minds(stand_ins: &[StandIn], think: fn(&StandIn) -> Vec<Insight>) -> Vec<Mind> {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(stand_ins.iter().map(|stand_in| (stand_in, scope.spawn(move || think(stand_in)))));
        // The game in which the bot crashed is the one most worth seeing, so its panic costs only the overlay.
        let mind = |(stand_in, thread): (&StandIn, std::thread::ScopedJoinHandle<_>)| match thread.join() {
            Ok(insights) => Mind { caveat: stand_in.caveat(), insights },
            Err(_) => Mind { caveat: "Our bot panicked in this player's place.".into(), insights: Vec::new() },
        };
        threads.into_iter().map(mind).collect()
    })
}
