//! `submit` and `status`.

use crate::server::{ok, reply, Reply};
use crate::site::{Site, PROGRESS};
use crate::support::{feed, refusal, refuses, succeeds};
use serde_json::json;

const SUBMIT: &str = "POST /puzzles/spring-challenge-2020/submissions";

#[test]
fn a_submission_is_sent_once_and_only_after_a_yes() {
    let site = Site::new();
    site.server.on(SUBMIT, [reply(201, json!({ "submission_id": 321 }))]);
    for answer in ["", "n\n"] {
        assert!(refusal(&feed(&mut site.online("submit --strategy greedy"), answer)).contains("nothing was submitted"));
    }
    assert!(site.server.requests(SUBMIT).is_empty());

    let told = String::from_utf8(feed(&mut site.online("submit --strategy greedy --ms 30"), "Y\r\n").stdout).unwrap();
    assert!(told.contains("replaces your ranked bot") && told.contains("Submitted as 321"), "{told}");
    let [request] = &site.server.requests(SUBMIT)[..] else { panic!("not one submission") };
    assert_eq!(request.body["language"], "Rust");
    assert!(request.body["code"].as_str().unwrap().contains(r#"pacman::main("greedy:ms=30")"#));
}

#[test]
fn a_submission_whose_answer_is_lost_is_not_sent_again() {
    for lost in [Reply::HangUp, Reply::Http(504, String::new(), "Gateway timeout".into())] {
        let site = Site::new();
        site.server.on(SUBMIT, [lost]);
        let message = refuses(&mut site.online("submit --yes --strategy greedy"));
        assert!(message.contains("may have arrived") && message.contains("online status"), "{message}");
        assert_eq!(site.server.requests(SUBMIT).len(), 1);
    }
}

#[test]
fn a_bundle_that_cannot_be_checked_is_not_sent() {
    let site = Site::new();
    assert!(refuses(site.online("submit --yes --strategy greedy").env("PATH", "")).contains("rustc"));
    assert!(site.server.requests("").is_empty());
}

#[test]
fn status_shows_rank_league_and_progress() {
    let site = Site::new();
    let progress = json!({
        "submission_id": 321, "in_progress": true, "percentage": 37, "score": 25.5, "rank": 120, "total": 3500,
        "league": "Bronze", "league_rank": 12, "league_total": 400, "eligible_for_promotion": false,
        "league_boss": { "name": "Boss\u{7}", "rank": 9, "score": 24.1, "agent_id": 789 },
    });
    site.server.on(PROGRESS, [ok(progress), ok(json!({ "in_progress": false }))]);
    let expected = "\
submission    321
ranking games 37%, still being played
overall       rank 120 of 3500
league        Bronze, rank 12 of 400, score 25.50
boss          Boss\\u{7}, rank 9, score 24.10
promotion     not eligible yet
";
    assert_eq!(succeeds(&mut site.online("status")), expected);
    assert!(succeeds(&mut site.online("status")).starts_with("You have no ranked bot yet"));
}
