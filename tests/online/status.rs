//! `status`.

use crate::server::ok;
use crate::site::{Site, BATTLES, PROGRESS};
use crate::support::succeeds;
use serde_json::{json, Value};

const SUBMISSIONS: &str = "GET /puzzles/spring-challenge-2020/submissions";
const STOPPED: &str = "stopped your submission. It must be sent again";

fn status(site: &Site, progress: Value) -> String {
    site.server.on(PROGRESS, [ok(progress)]);
    succeeds(&mut site.online("status"))
}

/// The progress of a user who entered the second league on the 2nd of the month.
fn promoted(leagues: [&str; 2]) -> Value {
    let history = json!([
        { "league": leagues[0], "entered_at": "2026-10-01T00:00:00Z" },
        { "league": leagues[1], "entered_at": "2026-10-02T00:00:00Z" },
    ]);
    json!({ "submission_id": 321, "rank": 120, "league": leagues[1], "league_history": history })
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

#[test]
fn a_submission_from_before_new_rules_is_said_to_be_stopped() {
    let site = Site::new();
    for (leagues, sent, is_stopped) in [
        (["Bronze", "Silver"], "2026-10-01T12:00:00Z", true),
        (["Wood 2", "Wood 1"], "2026-10-02T01:00:00+02:00", true),
        (["Bronze", "Silver"], "2026-10-02T00:00:00.5Z", false),
        (["Silver", "Gold"], "2026-10-01T12:00:00Z", false),
    ] {
        site.server.on(
            SUBMISSIONS,
            [ok(json!({ "submissions": [{ "submission_id": 321, "submitted_at": sent }] }))],
        );
        assert_eq!(
            status(&site, promoted(leagues)).contains(STOPPED),
            is_stopped,
            "{leagues:?} {sent}"
        );
    }
}

#[test]
fn without_the_time_of_the_submission_its_battles_or_its_absence_tell() {
    let site = Site::new();
    for (ended, is_stopped) in [("2026-10-01T12:00:00Z", true), ("2026-10-03T12:00:00Z", false)] {
        site.server.on(
            BATTLES,
            [ok(json!({ "battles": [{ "game_id": 1, "done": true, "ended_at": ended }] }))],
        );
        assert_eq!(status(&site, promoted(["Bronze", "Silver"])).contains(STOPPED), is_stopped);
    }
    let history = promoted(["Bronze", "Silver"])["league_history"].clone();
    let told = status(&site, json!({ "league": "Silver", "league_history": history }));
    assert!(told.contains(STOPPED) && !told.contains("no ranked bot"), "{told}");
}

#[test]
fn the_promotion_is_told_by_its_mode() {
    let site = Site::new();
    let battles = [0, 1, 0].into_iter().enumerate();
    let battles = battles
        .map(|(id, position)| json!({ "game_id": id, "done": true, "my_position": position }));
    site.server.on(BATTLES, [ok(json!({ "battles": Value::from_iter(battles) }))]);
    for (progress, expected) in [
        (
            json!({ "promotion_mode": "boss_battles", "boss_battle_wins_required": 3, "submission_id": 1 }),
            "3 wins against the boss, whatever the rank, and you have 2; only a new submission",
        ),
        (json!({ "promotion_mode": "rank_above_boss" }), "your score must reach the boss's"),
        (
            json!({ "eligible_for_promotion": true, "next_promotion_in_seconds": 61 }),
            "eligible, in 2 min",
        ),
        (
            json!({ "league": "Legend", "eligible_for_promotion": false }),
            "none: this league has no boss",
        ),
        (
            json!({ "next_league_opens_at": "2026-10-09T14:00:00Z" }),
            "opens, at 2026-10-09T14:00:00Z",
        ),
    ] {
        let told = status(&site, progress);
        assert!(told.contains(expected), "{told}");
    }
}
