//! A record as one web page that needs no server and no network.

mod data;
mod pacman;
mod tron;

use super::reconstruct::{Reconstruction, StandIn};
use super::{Game, Record};
use anyhow::Result;
use data::{Insight, Mind, Replay};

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

/// The page of a game, with our bot's beliefs and plans in each player's place.
pub(super) fn page(record: &Record, reconstruction: &Reconstruction) -> Result<String> {
    let json = match record.setup.game {
        Game::Pacman => {
            let ((board, turns), minds) = (pacman::game(record), minds(record, reconstruction, pacman::insights)?);
            serde_json::to_string(&Replay::new(record, board, turns, minds))?
        }
        Game::Tron => {
            let ((board, turns), minds) = (tron::game(record), minds(record, reconstruction, tron::insights)?);
            serde_json::to_string(&Replay::new(record, board, turns, minds))?
        }
    };
    // Without a `<` nothing can end the element, and the game goes in last, so nothing in it is taken for a slot.
    let json = json.replace('<', r"\u003c");
    Ok(TEMPLATE.replacen("{style}", STYLE, 1).replacen("{script}", SCRIPT, 1).replacen("{replay}", &json, 1))
}

/// Thinks the game through in every player's place at once.
fn minds(record: &Record, reconstruction: &Reconstruction, think: fn(&StandIn) -> Vec<Insight>) -> Result<Vec<Mind>> {
    let stand_ins = (0..record.setup.players).map(|player| reconstruction.stand_in(record, player));
    let stand_ins = stand_ins.collect::<Result<Vec<_>>>()?;
    Ok(std::thread::scope(|scope| {
        let threads = Vec::from_iter(stand_ins.iter().map(|stand_in| (stand_in, scope.spawn(move || think(stand_in)))));
        // The game in which the bot crashed is the one most worth seeing, so its panic costs only the overlay.
        let mind = |(stand_in, thread): (&StandIn, std::thread::ScopedJoinHandle<_>)| match thread.join() {
            Ok(insights) => Mind { caveat: stand_in.caveat(), insights },
            Err(_) => Mind { caveat: "Our bot panicked in this player's place.".into(), insights: Vec::new() },
        };
        threads.into_iter().map(mind).collect()
    }))
}
