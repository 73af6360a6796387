//! Refusals, limits and broken connections, which all commands meet in the same way.

use crate::server::{ok, reply, Reply, Server};
use crate::site::{Site, PROGRESS, TOKEN};
use crate::support::{refuses, succeeds};
use serde_json::json;
use std::time::Duration;

/// The one line with which `status` ends after this reply, which it must not ask for twice.
fn message_for(reply: Reply, arguments: &str) -> String {
    let site = Site::new();
    site.server.on(PROGRESS, [reply]);
    let message = refuses(&mut site.online(arguments));
    assert!(site.server.requests("").len() <= 1, "{message}");
    message
}

#[test]
fn a_429_is_waited_out() {
    let site = Site::new();
    let by_header = Reply::Http(429, "Retry-After: 2\r\n".into(), "busy".into());
    site.server.on(
        PROGRESS,
        [by_header, reply(429, json!({ "retry_after_seconds": 1 })), ok(json!({ "rank": 3 }))],
    );
    let output = site.online("status").output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && notes.contains("waiting 2 s") && notes.contains("waiting 1 s"),
        "{notes}"
    );
    let [first, second, third] = &site.server.requests("")[..] else {
        panic!("not three requests")
    };
    assert!(second.arrived - first.arrived >= Duration::from_secs(2));
    assert!(third.arrived - second.arrived >= Duration::from_secs(1));
}

#[test]
fn a_failure_is_one_line_that_names_its_cause() {
    let text = |status, body: &str| Reply::Http(status, String::new(), body.into());
    for (reply, cause) in [
        (reply(401, json!({ "detail": "Bad token." })), "log in with `pacarena online login`"),
        (
            reply(403, json!({ "detail": "No scope.", "hint": "Get another token." })),
            "No scope. Hint: Get another token.",
        ),
        (reply(400, json!({ "detail": "a\nb\u{1b}[2J" })), r"a\nb\u{1b}[2J"),
        (reply(400, json!({ "detail": format!("You sent {TOKEN}.") })), "You sent [token]."),
        (text(404, "<html>Not here</html>"), "404: its answer is not JSON"),
        (text(200, "<html>Please sign in</html>"), "is not JSON"),
        (text(200, r#"{"rank": "first"}"#), "unexpected shape"),
        (text(200, &" ".repeat(17 << 20)), "over 16 MB"),
        (Reply::HangUp, "the connection to 127.0.0.1 failed"),
    ] {
        let message = message_for(reply, "status");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_stalled_server_is_left() {
    assert!(message_for(Reply::Stall, "status --timeout 1").contains("did not answer within 1 s"));
}

#[test]
fn a_closed_port_is_named() {
    // One end of a connection holds a port that nobody listens on, and that no other test can take.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let holder = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let message = refuses(
        &mut Site::new().online_at(&format!("http://{}", holder.local_addr().unwrap()), "status"),
    );
    assert!(message.contains("cannot reach 127.0.0.1"), "{message}");
}

#[test]
fn the_token_follows_no_redirect_and_takes_no_proxy_on_loopback() {
    let elsewhere = Server::start();
    let redirect =
        Reply::Http(302, format!("Location: {}/elsewhere\r\n", elsewhere.url), String::new());
    assert!(message_for(redirect, "status").contains("redirect"));

    let site = Site::new();
    site.server.on(PROGRESS, [ok(json!({}))]);
    let proxy = elsewhere.url.trim_end_matches("/api/v1");
    succeeds(
        site.online("status").env("ALL_PROXY", proxy).env_remove("NO_PROXY").env_remove("no_proxy"),
    );
    assert!(elsewhere.requests("").is_empty());
}

#[test]
fn a_question_is_asked_again_after_a_failure_of_the_server() {
    let site = Site::new();
    let busy = Reply::Http(503, "Retry-After: 1\r\n".into(), "busy".into());
    site.server.on(PROGRESS, [reply(500, json!({})), busy.clone(), ok(json!({ "rank": 3 })), busy]);
    assert!(succeeds(&mut site.online("status")).contains("rank 3"));
    assert_eq!(site.server.requests("").len(), 3);
    assert!(refuses(&mut site.online("status")).contains("answered 503"));
    assert_eq!(site.server.requests("").len(), 3 + 4);
}
