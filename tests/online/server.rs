//! An HTTP server that gives scripted replies, and remembers what it was asked.

use serde_json::{json, Value};
use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Instant;

const BASE: &str = "/api/v1";

#[derive(Clone)]
pub enum Reply {
    /// A status, further header lines and a body.
    Http(u16, String, String),
    /// Closes the connection without a word.
    HangUp,
    /// Says nothing until the client leaves.
    Stall,
}

pub fn reply(status: u16, body: Value) -> Reply {
    Reply::Http(status, String::new(), body.to_string())
}

pub fn ok(body: Value) -> Reply {
    reply(200, body)
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET /games/7`.
    pub route: String,
    pub query: String,
    pub authorization: Option<String>,
    pub body: Value,
    pub arrived: Instant,
}

#[derive(Default)]
struct State {
    scripts: HashMap<String, VecDeque<Reply>>,
    requests: Vec<Request>,
}

pub struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start() -> Server {
        Server::start_over("http", |stream| stream)
    }

    /// `wrap` puts a layer such as TLS on each connection.
    pub fn start_over<S: Read + Write>(
        scheme: &str,
        wrap: impl Fn(TcpStream) -> S + Send + 'static,
    ) -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Server {
            url: format!("{scheme}://{}{BASE}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let state = Arc::clone(&server.state);
        std::thread::spawn(move || {
            listener.incoming().for_each(|stream| serve(wrap(stream.unwrap()), &state))
        });
        server
    }

    /// Gives a route's replies in order, and the last one from then on.
    pub fn on(&self, route: &str, replies: impl IntoIterator<Item = Reply>) {
        self.state.lock().unwrap().scripts.insert(route.to_owned(), replies.into_iter().collect());
    }

    /// The requests so far whose route starts with `prefix`.
    pub fn requests(&self, prefix: &str) -> Vec<Request> {
        self.state
            .lock()
            .unwrap()
            .requests
            .iter()
            .filter(|it| it.route.starts_with(prefix))
            .cloned()
            .collect()
    }
}

fn serve(mut stream: impl Read + Write, state: &Mutex<State>) {
    let Some(request) = read_request(&mut stream) else { return };
    let mut state = state.lock().unwrap();
    let scripted = state.scripts.get_mut(&request.route);
    let next = scripted.and_then(|replies| {
        if replies.len() > 1 {
            replies.pop_front()
        } else {
            replies.front().cloned()
        }
    });
    let next = next.unwrap_or_else(|| {
        reply(404, json!({ "detail": format!("nothing at {}", request.route) }))
    });
    state.requests.push(request);
    drop(state);
    // A client may leave early, as it does from an oversize answer.
    let _ = match next {
        Reply::Http(status, headers, body) => {
            let head = format!(
                "HTTP/1.1 {status} X\r\n{headers}Content-Length: {}\r\nConnection: close",
                body.len()
            );
            stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())
        }
        Reply::HangUp => Ok(()),
        Reply::Stall => stream.read_to_end(&mut Vec::new()).map(drop),
    };
}

/// `None` if the client left before it asked.
fn read_request(stream: impl Read) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let head = Vec::from_iter(
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()),
    );
    let header = |name: &str| {
        let mut pairs = head.iter().filter_map(|line| line.split_once(": "));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.to_owned())
    };
    let mut body = vec![0; header("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let words = Vec::from_iter(head.first()?.split(' '));
    let (path, query) = words[1].split_once('?').unwrap_or((words[1], ""));
    Some(Request {
        route: format!("{} {}", words[0], path.strip_prefix(BASE).unwrap()),
        query: query.to_owned(),
        authorization: header("authorization"),
        body: serde_json::from_slice(&body).unwrap_or_default(),
        arrived: Instant::now(),
    })
}
