//! `test`.

use crate::server::{ok, reply, Reply, Server};
use crate::site::{moves, Played, Site};
use crate::support::{refusal, refuses, succeeds};
use serde_json::{json, Value};

const START: &str = "POST /puzzles/spring-challenge-2020/test-games";

fn done(log: &Value) -> Reply {
    ok(json!({ "test_game_id": log["game_id"], "status": "done", "log": log }))
}

/// Without a compiler the bundle has no trial, which would take most of a test's time.
fn test(site: &Site, flags: &str) -> std::process::Command {
    let mut command = site.online(&format!("test --strategy greedy {flags}"));
    command.env("PATH", "");
    command
}

#[test]
fn a_running_game_is_polled_at_the_same_host_and_kept() {
    let (site, elsewhere, played) = (Site::new(), Server::start(), Played::new(7, 4, 0, "Boss 3"));
    let running = json!({ "test_game_id": 7, "status": "running", "poll_url": format!("{}/7", elsewhere.url) });
    site.server.on(START, [reply(202, running.clone())]);
    site.server.on("GET /test-games/7", [ok(running), done(&played.log)]);
    let told = succeeds(&mut site.online("test --strategy greedy"));
    assert!(
        told.contains(&format!("{} to {} against Boss 3", played.scores[0], played.scores[1])),
        "{told}"
    );
    assert_eq!(moves(&site.read("test-games/7-player0.txt")), played.moves);

    let [start] = &site.server.requests(START)[..] else { panic!("not one start") };
    assert_eq!(
        (start.query.as_str(), &start.body["opponents"]),
        ("wait=30&format=json", &json!(["boss"]))
    );
    assert!(start.body.get("game_options").is_none() && elsewhere.requests("").is_empty());
}

#[test]
fn a_bot_on_the_arenas_crates_is_sent_with_its_imports() {
    let site = Site::new();
    site.server.on(START, [done(&Played::new(7, 4, 0, "Boss 3").log)]);
    let bot = site.token_path().with_file_name("bot.rs");
    std::fs::write(&bot, include_str!("../bots/on_arena_crates.rs")).unwrap();
    succeeds(site.online("test --bot").arg(bot).env("PATH", ""));
    let code = site.server.requests(START)[0].body["code"].to_string();
    assert!(code.contains("use itertools::Itertools") && code.contains("rand::rng()"), "{code}");
}

#[test]
fn a_player_is_found_by_name_and_seeds_count_up() {
    let site = Site::new();
    let opponents = json!({ "opponents": [{ "nickname": "Boss 2", "agent_id": 789 }, { "nickname": "Bob", "agent_id": 456 }] });
    site.server.on("GET /puzzles/spring-challenge-2020/opponents", [ok(opponents)]);
    site.server.on(START, [1, 2].map(|id| done(&Played::new(id, 4, 0, "Bob").log)));
    succeeds(&mut test(&site, "--opponent bob --seed -1 --games 2 -o kept"));
    assert!(refuses(&mut test(&site, "--opponent Carol"))
        .contains("\"Carol\" is not among the 2 players"));
    let asked = site
        .server
        .requests(START)
        .into_iter()
        .map(|it| json!([it.body["opponents"], it.body["game_options"]]));
    assert_eq!(Value::from_iter(asked), json!([[[456], "seed=-1"], [[456], "seed=0"]]));
    assert_eq!(site.files("kept"), ["1-player0.txt", "2-player0.txt"]);
}

#[test]
fn a_replayed_battle_keeps_its_seat_and_the_league_of_the_user() {
    let (site, played) = (Site::new(), Played::new(8, 3, 1, "Bob"));
    site.set_league("Bronze");
    site.server.on(START, [done(&played.log)]);
    let told = succeeds(&mut test(&site, "--replay 123"));
    assert!(
        told.contains(&format!("{} to {} against Bob", played.scores[1], played.scores[0])),
        "{told}"
    );
    assert!(site.read("test-games/8-player1.txt").starts_with("league 3\n"));
    let body = &site.server.requests(START)[0].body;
    assert!(
        body["replay_game_id"] == 123
            && body.get("opponents").is_none()
            && body.get("game_options").is_none()
    );
}

#[test]
fn after_a_409_the_running_game_is_waited_for() {
    let site = Site::new();
    site.server.on(
        START,
        [reply(409, json!({ "test_game_id": 6 })), done(&Played::new(7, 4, 0, "Bob").log)],
    );
    site.server.on(
        "GET /test-games/6",
        [ok(json!({ "status": "running" })), ok(json!({ "status": "failed" }))],
    );
    succeeds(&mut test(&site, ""));
    let routes =
        Vec::from_iter(site.server.requests("").into_iter().skip(1).map(|request| request.route));
    assert_eq!(routes, [START, "GET /test-games/6", "GET /test-games/6", START]);
    assert_eq!(site.files("test-games"), ["7-player0.txt"]);
}

#[test]
fn a_game_that_fails_or_is_lost_is_not_started_again() {
    for (answer, cause) in [
        (
            ok(json!({ "status": "failed", "failure": "No machine.", "hint": "Wait." })),
            "No machine. Hint: Wait.",
        ),
        (
            reply(409, json!({ "type": "/problems/puzzle-in-contest", "detail": "In a contest." })),
            "In a contest.",
        ),
        (reply(500, json!({})), "may have started, and was not sent again"),
        (Reply::HangUp, "may have started, and was not sent again"),
    ] {
        let site = Site::new();
        site.server.on(START, [answer]);
        let message = refuses(&mut test(&site, "--games 3"));
        assert!(message.contains(cause), "{message}");
        assert_eq!(site.server.requests(START).len(), 1);
    }
}

#[test]
fn the_error_of_the_arenas_compiler_is_shown() {
    let site = Site::new();
    let error = json!({ "line": 12, "message": "error[E0658]: too new\n\u{1b}[31m  --> here" });
    site.server.on(
        START,
        [done(&json!({ "game_id": 7, "frames": [{ "frame": 1, "agent": 0, "error": error }] }))],
    );
    let output = test(&site, "--games 2").output().unwrap();
    assert!(
        refusal(&output).contains("did not build or start in test game 7: error[E0658]: too new")
    );
    let told = String::from_utf8(output.stdout).unwrap();
    assert!(
        told.contains(
            "at line 12 of the bundle:\n  error[E0658]: too new\n  \\u{1b}[31m  --> here\n"
        ),
        "{told}"
    );
    assert_eq!(site.server.requests(START).len(), 1);
}

#[test]
fn in_a_league_without_a_boss_the_default_bot_plays() {
    let site = Site::new();
    let no_boss = reply(400, json!({ "code": "NO_BOSS", "detail": "No boss." }));
    let running = reply(202, json!({ "test_game_id": 8, "status": "running" }));
    site.server
        .on(START, [no_boss.clone(), done(&Played::new(7, 4, 0, "Bot").log), running, no_boss]);
    site.server
        .on("GET /test-games/8", [reply(500, json!({})), done(&Played::new(8, 4, 0, "Bot").log)]);
    assert!(succeeds(&mut test(&site, "--games 2")).contains("Your league has no boss"));
    assert_eq!(site.files("test-games"), ["7-player0.txt", "8-player0.txt"]);
    assert!(refuses(&mut test(&site, "--opponent boss")).contains("your league has no boss"));
    let asked =
        site.server.requests(START).into_iter().map(|request| request.body["opponents"][0].clone());
    assert_eq!(Value::from_iter(asked), json!(["boss", "default", "default", "boss"]));
}

#[test]
fn a_timeout_is_told_with_the_bot_that_had_it() {
    let site = Site::new();
    let log = |frame: Value, fail_cause: Option<&str>| {
        let agents = json!([{ "index": 0, "me": true }, { "index": 1, "name": "timeout" }]);
        done(&json!({
            "game_id": 7, "agents": agents, "frames": [frame],
            "scores": [3, 9], "ranking": [1, 0], "fail_cause": fail_cause,
        }))
    };
    let logs = [
        log(json!({ "agent": 0, "referee": "$0 has not provided 1 lines in time" }), None),
        log(json!({ "agent": 0, "summary": "$1: timeout!" }), Some("TIMEOUT")),
        log(json!({ "agent": 0 }), Some("TIMEOUT")),
        log(json!({ "agent": 1, "summary": "timeout moves" }), None),
    ];
    site.server.on(START, logs);
    let told = succeeds(&mut test(&site, "--games 4"));
    let results =
        told.lines().filter_map(|line| line.strip_prefix("game 7: lost 3 to 9 against timeout"));
    assert_eq!(
        Vec::from_iter(results.map(|rest| rest.split(';').next().unwrap())),
        [
            ": your bot had a timeout",
            ": the opponent had a timeout",
            ": your bot had a timeout",
            ""
        ]
    );
}
