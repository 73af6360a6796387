//! `submit`.

use crate::server::{reply, Reply};
use crate::site::Site;
use crate::support::{feed, refusal, refuses};
use serde_json::json;

const SUBMIT: &str = "POST /puzzles/spring-challenge-2020/submissions";

#[test]
fn a_submission_is_sent_once_and_only_after_a_yes() {
    let site = Site::new();
    site.server.on(SUBMIT, [reply(201, json!({ "submission_id": 321 }))]);
    for answer in ["", "n\n"] {
        assert!(refusal(&feed(&mut site.online("submit --strategy greedy"), answer))
            .contains("nothing was submitted"));
    }
    assert!(site.server.requests(SUBMIT).is_empty());

    let told = String::from_utf8(
        feed(&mut site.online("submit --strategy greedy --ms 30"), "Y\r\n").stdout,
    )
    .unwrap();
    assert!(
        told.contains("replaces your ranked bot") && told.contains("Submitted as 321"),
        "{told}"
    );
    let [request] = &site.server.requests(SUBMIT)[..] else { panic!("not one submission") };
    assert_eq!(request.body["language"], "Rust");
    assert!(request.body["code"].as_str().unwrap().contains(r#"pacman::main("greedy:ms=30")"#));
}

#[test]
fn a_submission_whose_answer_is_lost_is_not_sent_again() {
    for lost in [
        Reply::HangUp,
        reply(500, json!({})),
        Reply::Http(504, String::new(), "Gateway timeout".into()),
    ] {
        let site = Site::new();
        site.server.on(SUBMIT, [lost]);
        let message = refuses(&mut site.online("submit --yes --strategy greedy"));
        assert!(
            message.contains("may have arrived") && message.contains("online status"),
            "{message}"
        );
        assert_eq!(site.server.requests(SUBMIT).len(), 1);
    }
}

#[test]
fn a_bundle_for_other_leagues_is_warned_of_before_the_question() {
    let site = Site::new();
    for (league, is_other) in [("Bronze", true), ("Wood 2", false)] {
        site.set_league(league);
        let output = feed(&mut site.online("submit --strategy greedy --league 2"), "n\n");
        let told = String::from_utf8(output.stdout).unwrap();
        assert_eq!(told.contains("league 3, where a bundle for league 2"), is_other, "{told}");
    }
}

#[test]
fn a_bundle_that_cannot_be_checked_is_not_sent() {
    let site = Site::new();
    assert!(
        refuses(site.online("submit --yes --strategy greedy").env("PATH", "")).contains("rustc")
    );
    assert!(site.server.requests("").is_empty());
}
