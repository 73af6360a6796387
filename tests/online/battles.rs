//! `battles`.

use crate::server::{ok, reply};
use crate::site::{moves, Played, Site, BATTLES, PROGRESS};
use crate::support::{pacarena, refuses, succeeds};
use serde_json::{json, Value};
use std::fs;

/// Puts a finished game on the site, which the user won or lost, and returns its entry in the list.
fn finished(site: &Site, id: u64, won: bool, rival: &str) -> (Value, Played, usize) {
    let scores = Played::new(id, 4, 0, rival).scores;
    assert_ne!(scores[0], scores[1], "choose a seed that is no draw");
    let seat = usize::from((scores[1] > scores[0]) == won);
    let played = Played::new(id, 4, seat, rival);
    site.server.on(&format!("GET /games/{id}"), [ok(played.log.clone())]);
    let (mine, theirs) = (u8::from(!won), u8::from(won));
    let players = json!([{ "nickname": rival, "position": theirs }, { "nickname": "Alice", "position": mine, "me": true }]);
    (json!({ "game_id": id, "done": true, "my_position": mine, "players": players }), played, seat)
}

fn has_row(text: &str, row: &str) -> bool {
    text.lines().any(|line| Vec::from_iter(line.split_whitespace()).join(" ") == row)
}

#[test]
fn all_pages_are_fetched_and_a_second_run_fetches_only_what_is_new() {
    let site = Site::new();
    let games = [(14, false, "Bob"), (13, true, "Bob"), (12, true, "Carol"), (11, false, "Bob")];
    let [newest, won, late, lost] = games.map(|(id, won, rival)| finished(&site, id, won, rival));
    let running =
        json!({ "game_id": 14, "done": false, "players": [{ "nickname": "Bob" }, { "me": true }] });
    let last_page = ok(json!({ "battles": [late.0, lost.0] }));
    let first_page = |newest: &Value| ok(json!({ "battles": [newest, won.0], "next_before": 13 }));
    site.server
        .on(BATTLES, [first_page(&running), last_page.clone(), first_page(&newest.0), last_page]);
    site.server.on(
        "GET /games/12",
        [reply(422, json!({ "code": "GAMERESULT_NOT_AVAILABLE" })), ok(late.1.log)],
    );

    let told = succeeds(&mut site.online("battles -o games"));
    assert!(
        told.starts_with("2 games fetched, 0 already in games, 2 still being played\n"),
        "{told}"
    );
    assert_eq!(site.server.requests(BATTLES)[1].query, "limit=100&before=13");
    let loss = format!("games/11-player{}.txt", lost.2);
    assert_eq!(moves(&site.read(&loss)), lost.1.moves);
    let scores = lost.1.scores;
    assert!(
        has_row(&told, &format!("{loss} {} to {} against Bob", scores[lost.2], scores[1 - lost.2])),
        "{told}"
    );
    succeeds(pacarena().args(["inputs", &loss, "--player", "1"]).current_dir(&site.home));

    let told = succeeds(&mut site.online("battles -o games"));
    assert!(
        told.starts_with("2 games fetched, 2 already in games, 0 still being played\n"),
        "{told}"
    );
    let fetched = Vec::from_iter(
        site.server.requests("GET /games/").into_iter().map(|it| it.route[11..].to_owned()),
    );
    assert_eq!(fetched, ["13", "12", "11", "14", "12"]);
    for row in ["Bob 3 1 0 2 33.3%", "Carol 1 1 0 0 100.0%", "(all) 4 2 0 2 50.0%"] {
        assert!(has_row(&told, row), "{told}");
    }
    assert!(
        told.contains("in wins  in losses") && told.contains(&loss) && !told.contains("13-player"),
        "{told}"
    );
}

#[test]
fn an_empty_list_is_no_error_and_an_endless_one_is() {
    let site = Site::new();
    site.server.on(BATTLES, [ok(json!({})), ok(json!({ "battles": [], "next_before": 5 }))]);
    assert!(succeeds(&mut site.online("battles -o games")).starts_with("There are no battles yet"));
    assert!(refuses(&mut site.online("battles -o games")).contains("circle"));
}

#[test]
fn a_game_that_is_not_reproduced_is_kept_as_it_came_and_a_refused_one_is_reported() {
    let site = Site::new();
    let (entry, mut played, _) = finished(&site, 11, true, "Bob");
    played.log["scores"] = json!([999.0, 1.0]);
    site.server.on("GET /games/11", [ok(played.log.clone())]);
    site.server.on("GET /games/12", [reply(403, json!({ "detail": "Replays are disabled." }))]);
    let players = json!([{ "nickname": "Carol", "position": 0 }, { "position": 0, "me": true }]);
    let draw = json!({ "game_id": 12, "done": true, "my_position": 0, "players": players });
    site.server.on(BATTLES, [ok(json!({ "battles": [draw, entry] }))]);
    for _ in 0..2 {
        let told = succeeds(&mut site.online("battles -o games"));
        assert!(
            told.contains("games/11.json  against Bob: no league reproduces the scores 999 and 1"),
            "{told}"
        );
        assert!(told.contains("game 12: the server answered 403: Replays are disabled."), "{told}");
        assert!(has_row(&told, "Carol 1 0 1 0 50.0%"), "{told}");
    }
    assert_eq!(site.read("games/11.json"), played.log.to_string());
    assert_eq!(site.server.requests("GET /games/11").len(), 1);
}

#[test]
fn a_name_becomes_neither_a_path_nor_a_control_sequence() {
    let site = Site::new();
    let (entry, _, seat) = finished(&site, 11, false, "../\u{1b}[2J\nscores 0 0");
    site.server.on(BATTLES, [ok(json!({ "battles": [entry] }))]);
    let told = succeeds(&mut site.online("battles -o games"));
    let record = format!("11-player{seat}.txt");
    assert!(told.contains(r"../\u{1b}[2J\nscores 0 0") && !told.contains('\u{1b}'), "{told}");
    assert!(!site.read(&format!("games/{record}")).contains('\u{1b}'));
    assert_eq!([site.files("."), site.files("games")], [vec![".config", "games"], vec![&record]]);
    assert!(succeeds(&mut site.online("battles -o games")).contains("1 already in games"));
}

#[test]
fn a_failure_keeps_the_games_fetched_before_it() {
    let site = Site::new();
    let [(first, _, seat), (second, ..)] = [13, 11].map(|id| finished(&site, id, true, "Bob"));
    site.server.on(BATTLES, [ok(json!({ "battles": [first, second] }))]);
    site.server.on("GET /games/11", [reply(401, json!({}))]);
    assert!(refuses(&mut site.online("battles -o games")).contains("log in"));
    let record = format!("13-player{seat}.txt");
    assert_eq!(site.files("games"), [record.as_str()]);

    fs::write(site.home.path().join("games").join(record), "league 4\n").unwrap();
    assert!(
        refuses(&mut site.online("battles -o games")).contains("delete the file to fetch it again")
    );
}

#[test]
fn a_battle_has_the_league_in_which_it_ended() {
    let site = Site::new();
    let history = json!([
        { "league": "Bronze", "entered_at": "2026-10-01T00:00:00Z" },
        { "league": "Silver", "entered_at": "2026-10-02T00:00:00Z" },
    ]);
    site.server.on(PROGRESS, [ok(json!({ "league_history": history }))]);
    let games = [(11, 3, "2026-10-01T23:59:59.5Z"), (13, 4, "2026-10-02T00:00:01Z")];
    let entries = games.map(|(id, league, ended)| {
        site.server.on(&format!("GET /games/{id}"), [ok(Played::new(id, league, 0, "Bob").log)]);
        json!({ "game_id": id, "done": true, "ended_at": ended, "my_position": 0 })
    });
    site.server.on(BATTLES, [ok(json!({ "battles": entries }))]);
    succeeds(&mut site.online("battles -o games"));
    for (id, league, _) in games {
        assert!(site
            .read(&format!("games/{id}-player0.txt"))
            .starts_with(&format!("league {league}\n")));
    }
}

#[test]
fn a_past_submission_is_listed_and_its_battles_are_fetched() {
    let site = Site::new();
    let submissions = json!({ "submissions": [
        { "submission_id": 321, "submitted_at": "2026-10-05T12:00:00Z", "current": true },
        { "submission_id": 300, "submitted_at": "2026-10-01T12:00:00Z" },
    ] });
    site.server.on("GET /puzzles/spring-challenge-2020/submissions", [ok(submissions)]);
    let told = succeeds(&mut site.online("submissions"));
    assert!(has_row(&told, "300 2026-10-01T12:00:00Z past"), "{told}");

    let [new, old] = [13, 11].map(|id| finished(&site, id, true, "Bob").0);
    let pages = [json!({ "battles": [new], "next_before": 13 }), json!({ "battles": [old] })];
    site.server.on(BATTLES, pages.map(ok));
    assert!(succeeds(&mut site.online("battles --submission 300")).starts_with("2 games fetched"));
    let queries = Vec::from_iter(site.server.requests(BATTLES).into_iter().map(|it| it.query));
    assert_eq!(queries, ["limit=100&submission=300", "limit=100&submission=300&before=13"]);
}
