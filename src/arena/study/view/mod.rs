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
    include_str!("page/terminal.js"),
    include_str!("page/stderr.js"),
    include_str!("page/panels.js"),
    include_str!("page/points.js"),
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
    /// What a stand-in makes of each turn, or why it failed in it.
    pub think: Think,
}

type Think = fn(&StandIn) -> Result<Vec<Result<Insight, String>>>;

pub(crate) fn page<Board: Serialize, Moves: Serialize>(
    record: &Record,
    review: Review,
    GamePage { board, turns, script, think }: GamePage<Board, Moves>,
    stand_ins: &[StandIn],
) -> Result<String> {
    let json = serde_json::to_string(&Replay::new(
        record,
        review,
        board,
        turns,
        minds(stand_ins, think)?,
    ))?;
    // Without a `<` nothing can end the element, and the game goes in last, so nothing in it is
    // taken for a slot.
    let json = json.replace('<', r"\u003c");
    Ok(TEMPLATE
        .replacen("{style}", STYLE, 1)
        .replacen("{script}", &[script, SCRIPT].concat(), 1)
        .replacen("{replay}", &json, 1))
}

/// Thinks the game through in every player's place at once.
fn minds(stand_ins: &[StandIn], think: Think) -> Result<Vec<Mind>> {
    let mind = |stand_in: &StandIn| {
        let turns = if stand_in.bot.is_ok() { think(stand_in)? } else { Vec::new() };
        let mut caveat = stand_in.caveat();
        // The game in which the bot crashed is the one most worth seeing, so that costs only the
        // thoughts of those turns.
        if let Some((turn, Err(cause))) = (1..).zip(&turns).find(|(_, turn)| turn.is_err()) {
            caveat += &format!(" The bot failed in turn {turn}: {cause}");
        }
        Ok(Mind { caveat, insights: turns.into_iter().map(Result::ok).collect() })
    };
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(stand_ins.iter().map(|it| scope.spawn(move || mind(it))));
        threads.into_iter().map(|it| it.join().expect("a bot's panic is caught")).collect()
    })
}
