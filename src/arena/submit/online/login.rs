//! Logging in by the OAuth device flow (RFC 8628).

use super::api::{seconds, Api};
use super::console::{confirm, say};
use super::problem::Problem;
use super::puzzle::Puzzle;
use super::token::{Token, TokenFile};
use anyhow::{bail, ensure, Context, Result};
use serde::Deserialize;
use serde_json::{json, Value};
use std::thread::sleep;
use std::time::{Duration, Instant};

const SCOPE: &str = "challenge:read challenge:play challenge:submit";
const GRANT_TYPE: &str = "urn:ietf:params:oauth:grant-type:device_code";
/// The standard's time between polls where none is named, and what `slow_down` then adds.
const USUAL_INTERVAL_SECONDS: f64 = 5.0;
const USUAL_LIFETIME_SECONDS: f64 = 900.0;
const EXPIRED: &str = "the code expired before it was approved; log in again";

#[derive(Deserialize)]
struct Device {
    device_code: String,
    user_code: String,
    verification_uri_complete: Option<String>,
    verification_uri: Option<String>,
    expires_in: Option<f64>,
    interval: Option<f64>,
}

pub(crate) fn login(api: &Api, file: &TokenFile, may_replace: bool) -> Result<()> {
    let store = file.prepare()?;
    if let Some(held) = if may_replace { None } else { worth_keeping(api, file)? } {
        let question = format!("{} holds {held}. Replace it?", file.path.display());
        ensure!(
            confirm(&question)?,
            "the old token was kept; answer yes, give --yes, or name another --token-file"
        );
    }
    let device: Device =
        api.post_repeatable("/auth/device", &json!({ "client_name": "pacarena", "scope": SCOPE }))?;
    let page = device.verification_uri_complete.as_ref().or(device.verification_uri.as_ref());
    say(format!(
        "Open {} and approve the code {}",
        page.context("the server named no page to open")?,
        device.user_code
    ))?;
    store(&await_approval(api, &device)?)?;
    Ok(say(format!("Logged in. The token is in {}", file.path.display()))?)
}

/// What would be lost with the token's file. CodinGame's clients share it, and another may need
/// wider scopes.
fn worth_keeping(api: &Api, file: &TokenFile) -> Result<Option<&'static str>> {
    if file.is_empty() {
        return Ok(None);
    }
    let Ok(token) = file.read() else { return Ok(Some("something other than a token")) };
    match Puzzle::open(&api.with_token(token)) {
        Err(error) if Problem::of(&error).is_some_and(|problem| problem.status == 401) => Ok(None),
        Err(error) if Problem::of(&error).is_none_or(Problem::may_pass) => Err(error),
        _ => Ok(Some("a working token, which another client may be using")),
    }
}

fn await_approval(api: &Api, device: &Device) -> Result<Token> {
    let (started, lifetime) = (Instant::now(), seconds(device.expires_in, USUAL_LIFETIME_SECONDS));
    let mut interval = seconds(device.interval, USUAL_INTERVAL_SECONDS);
    let request = json!({ "grant_type": GRANT_TYPE, "device_code": device.device_code });
    while started.elapsed() < lifetime {
        sleep(interval);
        let error = match api.post_repeatable::<Value>("/auth/token", &request) {
            // Not a typed answer: the complaint about a wrong shape would quote the token.
            Ok(grant) => {
                return grant["access_token"]
                    .as_str()
                    .and_then(Token::new)
                    .context("no usable token came")
            }
            Err(error) => error,
        };
        let Some(problem) = Problem::of(&error) else { return Err(error) };
        match problem.error.as_deref() {
            Some("authorization_pending") => {}
            Some("slow_down") => interval = slower(interval, problem),
            Some("access_denied") => bail!("access was denied in the browser"),
            Some("expired_token") => bail!(EXPIRED),
            Some("invalid_grant") => bail!("the code is invalid or was already used; log in again"),
            _ => return Err(error),
        }
    }
    bail!(EXPIRED)
}

fn slower(interval: Duration, problem: &Problem) -> Duration {
    seconds(problem.interval, interval.as_secs_f64() + USUAL_INTERVAL_SECONDS).max(interval)
}
