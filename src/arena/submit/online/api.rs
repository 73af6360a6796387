//! Requests to the API. One that changes something is sent again only after a 429, which says that
//! it had no effect.

use super::problem::{Problem, Unreachable};
use super::resolver::Telling;
use super::token::Token;
use crate::arena::base::tell;
use anyhow::{anyhow, bail, ensure, Context, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Read};
use std::net::IpAddr;
use std::thread::sleep;
use std::time::Duration;
use ureq::http::{Request, Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, Resolver};
use ureq::unversioned::transport::DefaultConnector;
use ureq::{Agent, AsSendBody, Body, Proxy, ProxyProtocol};

pub(crate) const DEFAULT_API: &str = "https://www.codingame.com/api/v1";

const MAX_ANSWER_MEGABYTES: u64 = 16;
/// The longest that the server will hold a request while a test game ends.
const LONGEST_HOLD: Duration = Duration::from_secs(30);
/// The wait after a 429 that names none: the window of the limit on requests.
const RATE_WINDOW_SECONDS: f64 = 60.0;
/// After this many 429s in a row the server is not going to relent.
const MOST_WAITS: u32 = 20;
/// The waits after a server's own failure, before each further try.
const RETRY_SECONDS: [f64; 3] = [1.0, 2.0, 4.0];
/// A token shorter than this is no real one, and blanking it would garble ordinary words.
const SHORTEST_SECRET: usize = 8;

#[derive(Clone)]
pub(crate) struct Api {
    agent: Agent,
    base: String,
    host: String,
    timeout: Duration,
    token: Option<Token>,
}

impl Api {
    /// Refuses an address that would show the token to the network.
    pub fn new(base: &str, timeout: Duration) -> Result<Api> {
        Api::with_resolver(base, timeout, DefaultResolver::default())
    }

    fn with_resolver(base: &str, timeout: Duration, resolver: impl Resolver) -> Result<Api> {
        let wrong = || format!("--api takes an address such as {DEFAULT_API}");
        let uri: Uri = base.trim().parse().with_context(wrong)?;
        let host = uri.host().with_context(wrong)?.to_owned();
        ensure!(uri.query().is_none() && !base.contains(['@', '#']), wrong());
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        let is_loopback = host.eq_ignore_ascii_case("localhost")
            || address.is_ok_and(|address| address.is_loopback());
        ensure!(
            uri.scheme_str() == Some("https") || uri.scheme_str() == Some("http") && is_loopback,
            "--api must use HTTPS, or HTTP on loopback, since the token is sent there"
        );
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        let config = Agent::config_builder()
            .http_status_as_error(false)
            // A redirect could lead to another host.
            .max_redirects(0)
            .proxy(Proxy::try_from_env().filter(|proxy| !is_loopback || is_tunnel(proxy, &uri)))
            .tls_config(tls.build())
            // A kept connection may have been closed, which would look like a lost answer.
            .max_idle_connections(0)
            .user_agent(concat!("pacarena/", env!("CARGO_PKG_VERSION")))
            .accept("application/json, application/problem+json");
        let base = base.trim().trim_end_matches('/').to_owned();
        let agent = Agent::with_parts(config.build(), DefaultConnector::new(), Telling(resolver));
        Ok(Api { agent, base, host, timeout, token: None })
    }

    pub fn with_token(&self, token: Token) -> Api {
        Api { token: Some(token), ..self.clone() }
    }

    pub(super) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.parse(&self.get_text(path)?)
    }

    pub(super) fn get_text(&self, path: &str) -> Result<String> {
        self.insist(path, None, self.timeout)
    }

    pub(super) fn post<T: DeserializeOwned>(&self, path: &str, body: &Value) -> Result<T> {
        self.parse(&self.call(path, Some(body), self.timeout)?)
    }

    /// A POST that does no harm if it arrives twice.
    pub(super) fn post_repeatable<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &Value,
    ) -> Result<T> {
        self.parse(&self.insist(path, Some(body), self.timeout)?)
    }

    /// A request about a test game, which the server may hold until the game ends. With a body it
    /// is a POST.
    pub(super) fn held<T: DeserializeOwned>(&self, path: &str, body: Option<&Value>) -> Result<T> {
        let hold = LONGEST_HOLD.min(2 * self.timeout);
        let (path, limit) =
            (format!("{path}?wait={}&format=json", hold.as_secs()), self.timeout + hold);
        self.parse(&match body {
            Some(_) => self.call(&path, body, limit)?,
            None => self.insist(&path, None, limit)?,
        })
    }

    pub(super) fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T> {
        let value: Value = serde_json::from_str(text)
            .map_err(|_| anyhow!("the answer of {} is not JSON", self.host))?;
        T::deserialize(value)
            .with_context(|| format!("the answer of {} has an unexpected shape", self.host))
    }

    /// Like [`Api::call`], but it tries again after a failure of the server.
    fn insist(&self, path: &str, body: Option<&Value>, limit: Duration) -> Result<String> {
        for pause in RETRY_SECONDS {
            let answer = self.call(path, body, limit);
            let failure =
                answer.as_ref().err().and_then(Problem::of).filter(|problem| problem.may_pass());
            let Some(problem) = failure else { return answer };
            let wait = seconds(problem.retry_after_seconds, pause);
            // A script reads one line if all fails, so this is for a person alone.
            if std::io::stderr().is_terminal() {
                tell(format_args!(
                    "The server answered {}; trying again in {} s.",
                    problem.status,
                    wait.as_secs()
                ));
            }
            sleep(wait);
        }
        self.call(path, body, limit)
    }

    /// The body of a successful answer.
    fn call(&self, path: &str, body: Option<&Value>, limit: Duration) -> Result<String> {
        for _ in 0..MOST_WAITS {
            let (head, text) = self
                .exchange(path, body, limit)
                .map_err(|error| self.explain(error, limit))?
                .into_parts();
            if head.status.is_success() {
                return Ok(text);
            }
            let unreadable =
                Problem { detail: Some("its answer is not JSON".into()), ..Problem::default() };
            let problem =
                Problem { status: head.status.as_u16(), ..self.parse(&text).unwrap_or(unreadable) };
            let header = head
                .headers
                .get("retry-after")
                .and_then(|value| value.to_str().ok()?.trim().parse().ok());
            let retry_after_seconds =
                header.into_iter().chain(problem.retry_after_seconds).reduce(f64::max);
            if head.status.is_redirection() {
                bail!(Problem {
                    detail: Some("a redirect, which is never followed".into()),
                    ..problem
                });
            } else if problem.status != 429 {
                bail!(Problem { retry_after_seconds, ..problem });
            }
            let wait = seconds(retry_after_seconds, RATE_WINDOW_SECONDS);
            tell(format_args!("The site's rate limit is reached; waiting {} s.", wait.as_secs()));
            sleep(wait);
        }
        bail!(Problem {
            status: 429,
            detail: Some(format!("still limited after {MOST_WAITS} waits")),
            ..Problem::default()
        })
    }

    fn exchange(
        &self,
        path: &str,
        body: Option<&Value>,
        limit: Duration,
    ) -> Result<Response<String>, ureq::Error> {
        let mut request = Request::builder().uri(format!("{}{path}", self.base));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {}", token.expose()));
        }
        let response = match body {
            None => self.send(request.body(())?, limit),
            Some(body) => {
                let request = request.method("POST").header("Content-Type", "application/json");
                self.send(request.body(body.to_string())?, limit)
            }
        };
        let (head, mut body) = response?.into_parts();
        // The limit is put on the text as it is unpacked, not on the bytes received.
        let mut bytes = Vec::new();
        body.as_reader().take((MAX_ANSWER_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_ANSWER_MEGABYTES << 20 {
            return Err(ureq::Error::BodyExceedsLimit(MAX_ANSWER_MEGABYTES));
        }
        Ok(Response::from_parts(head, self.without_token(&String::from_utf8_lossy(&bytes))))
    }

    fn send(
        &self,
        request: Request<impl AsSendBody>,
        limit: Duration,
    ) -> Result<Response<Body>, ureq::Error> {
        self.agent.run(self.agent.configure_request(request).timeout_global(Some(limit)).build())
    }

    /// A server may quote the token, and its words end up on the screen and in files.
    fn without_token(&self, text: &str) -> String {
        let secret =
            self.token.as_ref().map(Token::expose).filter(|secret| secret.len() >= SHORTEST_SECRET);
        secret.map_or_else(|| text.to_owned(), |secret| text.replace(secret, "[token]"))
    }

    fn explain(&self, error: ureq::Error, limit: Duration) -> anyhow::Error {
        use ErrorKind::{ConnectionRefused, HostUnreachable, NetworkUnreachable};
        let host = &self.host;
        let unreachable =
            |cause: &dyn Display| Unreachable(format!("cannot reach {host}: {cause}")).into();
        match &error {
            ureq::Error::Timeout(_) => {
                anyhow!("{host} did not answer within {} s", limit.as_secs())
            }
            ureq::Error::BodyExceedsLimit(_) => {
                anyhow!("the answer of {host} is over {MAX_ANSWER_MEGABYTES} MB")
            }
            ureq::Error::Other(cause) if cause.is::<Unreachable>() => {
                Unreachable(cause.to_string()).into()
            }
            ureq::Error::ConnectionFailed => unreachable(&error),
            ureq::Error::Io(cause)
                if matches!(
                    cause.kind(),
                    ConnectionRefused | HostUnreachable | NetworkUnreachable
                ) =>
            {
                unreachable(cause)
            }
            ureq::Error::Io(cause) => anyhow!("the connection to {host} failed: {cause}"),
            _ => anyhow!("the connection to {host} failed: {error}"),
        }
    }
}

/// Through SOCKS, as `ssh -D` offers it, loopback is the far machine's. No proxy may read plain
/// HTTP.
fn is_tunnel(proxy: &Proxy, target: &Uri) -> bool {
    target.scheme_str() == Some("https")
        && !matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https)
}

/// A wait that the server named: never shorter than it said, nor under a second.
pub(super) fn seconds(named: Option<f64>, default: f64) -> Duration {
    Duration::from_secs(named.unwrap_or(default).ceil().max(1.0) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It fails as the system's does without a network.
    #[derive(Debug)]
    struct NoDns;

    impl Resolver for NoDns {
        fn resolve(
            &self,
            _: &Uri,
            _: &ureq::config::Config,
            _: ureq::unversioned::transport::NextTimeout,
        ) -> Result<ureq::unversioned::resolver::ResolvedSocketAddrs, ureq::Error> {
            Err(std::io::Error::other("failed to lookup address information").into())
        }
    }

    #[test]
    fn after_a_failed_look_up_nothing_can_have_arrived() {
        let api = Api::with_resolver("http://localhost", Duration::from_secs(60), NoDns).unwrap();
        let error = api.post::<Value>("/submissions", &Value::Null).unwrap_err();
        assert!(error.is::<Unreachable>(), "{error}");
        assert!(error.to_string().starts_with("cannot reach localhost: the DNS look-up"));
    }

    /// Only the address is looked at: no request is made.
    #[test]
    fn plain_http_is_for_loopback_alone() {
        let is_taken = |base: &str| Api::new(base, Duration::ZERO).is_ok();
        for base in
            [DEFAULT_API, "http://127.0.0.1:80/api/", "http://LOCALHOST", "http://[::1]:8080"]
        {
            assert!(is_taken(base), "{base}");
        }
        for base in [
            "http://site.invalid/api",
            "http://localhost.site.invalid",
            "http://127.0.0.1.site.invalid",
            "http://127.0.0.1@site.invalid",
            "ftp://127.0.0.1",
            "site.invalid",
            "",
        ] {
            assert!(!is_taken(base), "{base}");
        }
    }
}
