//! The device flow, and the token's file.

use crate::server::{ok, reply, Reply};
use crate::site::{Site, PROGRESS, PUZZLE, TOKEN};
use crate::support::{feed, pacarena, refusal, refuses, succeeds};
use serde_json::json;
use std::fs;
use std::time::Duration;

const POLL: &str = "POST /auth/token";

fn offer_code(site: &Site, expires_in: u32, polls: impl IntoIterator<Item = Reply>) {
    let device = json!({
        "device_code": "private-code", "user_code": "BCDF-GHJK", "expires_in": expires_in, "interval": 1,
        "verification_uri_complete": "https://site.invalid/authorize?code=BCDF-GHJK",
    });
    site.server.on("POST /auth/device", [ok(device)]);
    site.server.on(POLL, polls);
}

fn oauth_error(name: &str) -> Reply {
    reply(400, json!({ "error": name, "error_description": "Fix the parameters." }))
}

#[test]
fn an_approved_login_stores_the_token_privately_and_never_shows_it() {
    let site = Site::logged_out();
    let slow_down = reply(400, json!({ "error": "slow_down", "interval": 2 }));
    offer_code(
        &site,
        900,
        [oauth_error("authorization_pending"), slow_down, ok(json!({ "access_token": TOKEN }))],
    );
    let output = site.online("login").output().unwrap();
    let told = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        output.status.success() && told.contains("https://site.invalid/authorize?code=BCDF-GHJK"),
        "{told}"
    );
    assert!(!told.contains(TOKEN) && !told.contains("private-code"), "{told}");
    assert_eq!(fs::read_to_string(site.token_path()).unwrap().trim(), TOKEN);
    assert_eq!(site.files(".config/codingame"), ["token"]);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(site.token_path()).unwrap()) & 0o777,
        0o600
    );

    let [device, first, second, third] = &site.server.requests("POST /auth/")[..] else {
        panic!("not four requests")
    };
    assert_eq!(device.body["scope"], "challenge:read challenge:play challenge:submit");
    let grant_type = "urn:ietf:params:oauth:grant-type:device_code";
    assert_eq!(first.body, json!({ "grant_type": grant_type, "device_code": "private-code" }));
    assert!(second.arrived - first.arrived >= Duration::from_secs(1));
    assert!(third.arrived - second.arrived >= Duration::from_secs(2));
}

#[test]
fn each_bad_ending_is_named_and_keeps_the_old_token() {
    std::thread::scope(|scope| {
        for (ending, cause) in [
            ("access_denied", "denied"),
            ("expired_token", "expired"),
            ("invalid_grant", "already used"),
            ("invalid_scope", "Fix the parameters."),
            ("authorization_pending", "expired"),
        ] {
            scope.spawn(move || {
                let site = Site::new();
                offer_code(&site, 1, [oauth_error(ending)]);
                let message = refuses(&mut site.online("login --yes"));
                assert!(message.contains(cause), "{message}");
                assert_eq!(fs::read_to_string(site.token_path()).unwrap().trim(), TOKEN);
                assert!(site
                    .server
                    .requests("")
                    .iter()
                    .all(|request| request.authorization.is_none()));
            });
        }
    });
}

#[test]
#[cfg(unix)]
fn the_token_is_read_from_the_customary_place_however_it_was_saved() {
    let site = Site::new();
    site.server.on(PROGRESS, [ok(json!({}))]);
    fs::write(site.token_path(), format!("\u{feff} {TOKEN} \r\n\r\n")).unwrap();
    succeeds(
        pacarena()
            .args(["online", "--api", &site.server.url, "status"])
            .env("HOME", site.home.path()),
    );
    assert_eq!(site.server.requests("")[0].authorization, Some(format!("Bearer {TOKEN}")));
}

#[test]
fn without_a_usable_token_nothing_is_sent() {
    assert!(refuses(&mut Site::logged_out().online("status")).contains("pacarena online login"));
    let site = Site::new();
    fs::write(site.token_path(), format!("{TOKEN}\nsecond line")).unwrap();
    let message = refuses(&mut site.online("status"));
    assert!(message.contains("pacarena online login") && !message.contains(TOKEN), "{message}");
    assert!(site.server.requests("").is_empty());
}

#[test]
fn a_working_token_is_replaced_only_after_a_yes() {
    let site = Site::new();
    offer_code(&site, 900, [reply(500, json!({})), ok(json!({ "access_token": "cgp_new" }))]);
    for answer in ["", "n\n"] {
        assert!(
            refusal(&feed(&mut site.online("login"), answer)).contains("the old token was kept")
        );
    }
    assert!(site.server.requests("POST").is_empty());
    assert_eq!(fs::read_to_string(site.token_path()).unwrap().trim(), TOKEN);

    let told = String::from_utf8(feed(&mut site.online("login"), "y\n").stdout).unwrap();
    assert!(told.contains("holds a working token") && told.contains("Logged in"), "{told}");
    assert_eq!(fs::read_to_string(site.token_path()).unwrap().trim(), "cgp_new");
}

#[test]
fn a_dead_token_is_replaced_without_a_question() {
    let site = Site::new();
    site.server.on(PUZZLE, [reply(401, json!({}))]);
    offer_code(&site, 900, [ok(json!({ "access_token": "cgp_new" }))]);
    assert!(!succeeds(&mut site.online("login")).contains("Replace"));
    assert_eq!(fs::read_to_string(site.token_path()).unwrap().trim(), "cgp_new");
}
