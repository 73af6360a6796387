//! Unranked games on the site's own machines.

use super::api::Api;
use super::console::say;
use super::folder::Folder;
use super::game_log::GameLog;
use super::problem::{with_doubt, Problem};
use super::puzzle::{Entry, Puzzle, PUZZLE};
use crate::arena::base::excerpt;
use crate::arena::base::tell;
use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;
use serde_json::{json, Value};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The least time between two questions about a running game.
const POLL_PAUSE: Duration = Duration::from_secs(1);
/// The site itself gives up on a game that finds no machine in about two minutes.
const LONGEST_GAME: Duration = Duration::from_secs(600);
/// How many other test games are waited for before one of ours.
const MOST_CONFLICTS: u32 = 5;

/// Whom a test game is against.
pub(crate) enum Rival {
    /// `boss`, `default`, `me`, a nickname or an agent's id. Without one it is the boss, if the
    /// league has one.
    Named { name: Option<String>, seed: Option<i64> },
    /// The opponent, maze and seats of an earlier game.
    Replay(u64),
}

#[derive(Deserialize)]
struct TestGame {
    status: String,
    test_game_id: Option<u64>,
    log: Option<Value>,
    failure: Option<String>,
    hint: Option<String>,
}

#[derive(Deserialize)]
struct Opponents {
    #[serde(default)]
    opponents: Vec<Opponent>,
}

#[derive(Deserialize)]
struct Opponent {
    #[serde(default)]
    nickname: String,
    agent_id: i64,
}

pub(crate) fn test(
    api: &Api,
    entry: &Entry,
    rival: &Rival,
    games: u32,
    output: &Path,
) -> Result<()> {
    let puzzle = Puzzle::open(api)?;
    let mut body = puzzle.body(entry)?;
    match rival {
        Rival::Named { name, .. } => {
            body["opponents"] = json!([opponent(api, name.as_deref().unwrap_or("boss"))?])
        }
        Rival::Replay(id) => body["replay_game_id"] = json!(id),
    }
    let folder = Folder::create(output)?;
    for game in 0..games {
        if let Rival::Named { seed: Some(seed), .. } = rival {
            body["game_options"] = json!(format!("seed={}", seed.wrapping_add(game.into())));
        }
        let played = match play(api, &body) {
            Err(error)
                if Problem::of(&error)
                    .is_some_and(|problem| problem.code.as_deref() == Some("NO_BOSS")) =>
            {
                ensure!(
                    matches!(rival, Rival::Named { name: None, .. }),
                    "your league has no boss; give --opponent a nickname, `me` or `default`"
                );
                say("Your league has no boss, so the site's default bot plays; --opponent names a player.")?;
                body["opponents"] = json!(["default"]);
                play(api, &body)
            }
            other => other,
        };
        show(api, played?, &folder, puzzle.rules())?;
    }
    Ok(())
}

/// What the API calls an opponent. A nickname of digits comes before an agent's id.
fn opponent(api: &Api, name: &str) -> Result<Value> {
    if ["boss", "default", "me"].contains(&name) {
        return Ok(json!(name));
    }
    let Opponents { opponents } = api.get(&format!("{PUZZLE}/opponents"))?;
    let named =
        opponents.iter().find(|other| other.nickname.to_lowercase() == name.trim().to_lowercase());
    let id = named.map(|other| other.agent_id).or(name.parse().ok());
    Ok(json!(id.with_context(|| format!(
        "{name:?} is not among the {} players that you may test against",
        opponents.len()
    ))?))
}

/// Starts a game and waits for its end. A 409 started nothing, so then, and only then, it tries
/// again.
fn play(api: &Api, body: &Value) -> Result<TestGame> {
    for _ in 0..MOST_CONFLICTS {
        let error = match api.held(&format!("{PUZZLE}/test-games"), Some(body)) {
            Ok(game) => return finish(api, game),
            Err(error) => error,
        };
        let is_busy = |problem: &&Problem| {
            let is_named_so =
                problem.kind.as_ref().is_some_and(|kind| kind.ends_with("test-game-running"));
            problem.status == 409 && (is_named_so || problem.test_game_id.is_some())
        };
        let Some(&Problem { test_game_id, .. }) = Problem::of(&error).filter(is_busy) else {
            return Err(with_doubt(
                error,
                "the test game may have started, and was not sent again",
            ));
        };
        tell("Another test game of yours is running; waiting for its end.");
        match test_game_id {
            Some(id) => drop(poll(api, id)?),
            None => sleep(MOST_CONFLICTS * POLL_PAUSE),
        }
    }
    bail!("other test games of yours keep running, and the site plays one at a time")
}

fn finish(api: &Api, game: TestGame) -> Result<TestGame> {
    if game.status != "running" {
        return Ok(game);
    }
    poll(api, game.test_game_id.context("the server did not say which test game it started")?)
}

/// The address is made from the id: the server's `poll_url` could name another host.
fn poll(api: &Api, id: u64) -> Result<TestGame> {
    let started = Instant::now();
    while started.elapsed() < LONGEST_GAME {
        let game = api.held(&format!("/test-games/{id}"), None);
        let game: TestGame = game.with_context(|| format!("cannot follow test game {id}"))?;
        if game.status != "running" {
            return Ok(TestGame { test_game_id: Some(id), ..game });
        }
        sleep(POLL_PAUSE);
    }
    bail!("test game {id} has not ended after {} minutes", LONGEST_GAME.as_secs() / 60)
}

fn show(api: &Api, game: TestGame, folder: &Folder, league: Option<u8>) -> Result<()> {
    if game.status != "done" {
        let hint = game.hint.map(|hint| format!(" Hint: {hint}")).unwrap_or_default();
        bail!("the test game failed: {}{hint}", game.failure.unwrap_or(game.status));
    }
    let text = game.log.context("the finished test game came without a log")?.to_string();
    let log: GameLog = api.parse(&text)?;
    let id =
        log.game_id.or(game.test_game_id).context("the finished test game came without an id")?;
    // The tested code is agent 0, except in a replayed game.
    let seat = log.my_seat().unwrap_or(0);
    if let Some(error) = log.error() {
        let line =
            error.line.map(|line| format!(" at line {line} of the bundle")).unwrap_or_default();
        say(format!("The site reports an error{line}:"))?;
        error.message.lines().try_for_each(|line| say(format!("  {line}")))?;
        let first = excerpt(error.message.trim().lines().next().unwrap_or_default(), 200);
        ensure!(
            log.has_answer_of(seat),
            "the bot did not build or start in test game {id}: {first}"
        );
    }
    Ok(say(format!(
        "game {id}: {}; {}",
        log.result(seat),
        folder.keep(id, &text, Some(seat), league)?
    ))?)
}
