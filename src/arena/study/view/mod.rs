//! A record as one web page that needs no server and no network.

mod data;

pub(crate) use data::{hundredths, Insight, Turn};

use super::reconstruct::StandIn;
use super::review::Review;
use crate::arena::base::Record;
use anyhow::Result;
use data::{Mind, Replay};
use serde::Serialize;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// The files share one scope with the game's own, which come first. The last one starts the page.
const SCRIPT: &str = concat!(
    include_str!("page/painter.js"),
    include_str!("page/chart.js"),
    include_str!("page/dom.js"),
    include_str!("page/stderr.js"),
    include_str!("page/panels.js"),
    include_str!("page/mind.js"),
    include_str!("page/stage.js"),
    include_str!("page/address.js"),
    include_str!("page/keys.js"),
    include_str!("page/main.js"),
);

/// One game's part of its page.
pub(crate) struct GamePage<Board, Moves> {
    pub board: Board,
    pub turns: Vec<Turn<Moves>>,
    /// It defines the class of the game's `Board`, as page/types.d.ts describes it.
    pub script: &'static str,
    /// What our bot makes of a stand-in's turns.
    pub think: fn(&StandIn) -> Vec<Insight>,
}

pub(crate) fn page<Board: Serialize, Moves: Serialize>(
    record: &Record,
    review: Review,
    GamePage { board, turns, script, think }: GamePage<Board, Moves>,
    stand_ins: &[StandIn],
) -> Result<String> {
    let json =
        serde_json::to_string(&Replay::new(record, review, board, turns, minds(stand_ins, think)))?;
    // Without a `<` nothing can end the element, and the game goes in last, so nothing in it is
    // taken for a slot.
    let json = json.replace('<', r"\u003c");
    Ok(TEMPLATE
        .replacen("{style}", STYLE, 1)
        .replacen("{script}", &[script, SCRIPT].concat(), 1)
        .replacen("{replay}", &json, 1))
}

/// Thinks the game through in every player's place at once.
fn minds(stand_ins: &[StandIn], think: fn(&StandIn) -> Vec<Insight>) -> Vec<Mind> {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(
            stand_ins.iter().map(|stand_in| (stand_in, scope.spawn(move || think(stand_in)))),
        );
        // The game in which the bot crashed is the one most worth seeing, so its panic costs only
        // the overlay.
        let mind = |(stand_in, thread): (&StandIn, std::thread::ScopedJoinHandle<_>)| match thread
            .join()
        {
            Ok(insights) => Mind { caveat: stand_in.caveat(), insights },
            Err(_) => Mind {
                caveat: "Our bot panicked in this player's place.".into(),
                insights: Vec::new(),
            },
        };
        threads.into_iter().map(mind).collect()
    })
}
