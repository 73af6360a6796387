//! A bot that runs as a process. Threads serve its three pipes, so nothing that it does can block
//! the arena.

mod group;
#[cfg(target_os = "linux")]
mod linux;
mod output;
mod pipe;
mod start_up;
mod stderr;

pub(crate) use group::kill_all;
pub(super) use output::output;

use crate::arena::base::{excerpt, FaultKind, Reply};
use group::Group;
use pipe::read_chunks;
use start_up::StartUp;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};
use stderr::Stderr;

/// The longest answer, in bytes.
const MAX_LINE: usize = 64 * 1024;
/// A bot may answer ahead of its input, but more lines than any game has turns are a flood.
const MAX_LINES_AHEAD: usize = 500;
const MAX_BYTES_AHEAD: usize = 1 << 20;
/// A silence of this length is no flood.
const PAUSE: Duration = Duration::from_millis(2);
/// How long a bot that has closed its stdout gets to exit, so that its status can be told.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// How much of a crashed bot's stderr its fault repeats, in characters.
const QUOTED: usize = 200;

type Failure = (FaultKind, String);

enum Event {
    /// The turn's input is in the pipe, or the bot has closed it.
    Sent,
    Output(Vec<u8>, Instant),
    Closed,
}

/// A running bot. Dropping it ends the bot and the processes that it started.
pub(crate) struct Process {
    group: Group,
    inputs: Sender<String>,
    events: Receiver<Event>,
    stderr: Stderr,
    /// Until the first turn.
    start_up: Option<StartUp>,
    /// Output that has not been taken as an answer yet.
    pending: Vec<u8>,
    /// When the first line of `pending` became whole.
    arrived: Instant,
    is_sending: bool,
    is_closed: bool,
    max_line: usize,
}

impl Process {
    /// Starts a program with its arguments. It has the `allowance` to get as far as reading its
    /// input.
    pub fn start(words: &[OsString], allowance: Duration) -> io::Result<Process> {
        let (stderr, stderr_end) = Stderr::new()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr_end);
        let (group, stdin, stdout) = Group::start(command)?;
        let start_up = (!allowance.is_zero()).then(|| StartUp::new(allowance, &stdin));
        let (inputs, unsent) = mpsc::channel();
        let (reporter, events) = mpsc::sync_channel(8);
        let second_reporter = reporter.clone();
        thread::Builder::new().spawn(move || send_inputs(stdin, &unsent, &reporter))?;
        thread::Builder::new().spawn(move || forward_output(stdout, &second_reporter))?;
        let (pending, arrived) = (Vec::new(), Instant::now());
        Ok(Process {
            group,
            inputs,
            events,
            stderr,
            start_up,
            pending,
            arrived,
            is_sending: false,
            is_closed: false,
            max_line: MAX_LINE,
        })
    }

    /// Allows longer lines than a game's answers, up to so many bytes.
    pub fn with_line_limit(self, max_line: usize) -> Process {
        Process { max_line, ..self }
    }

    /// Sends a turn's input and waits for one line. The clock starts as the input starts to be
    /// sent.
    pub fn ask(&mut self, input: String, limit: Duration) -> Reply {
        let started = Instant::now();
        let sent = input.len();
        self.is_sending = self.inputs.send(input).is_ok();
        let clock = self
            .start_up
            .take()
            .map_or(Ok(started), |start_up| self.wait_for_start(&start_up, sent));
        match clock.and_then(|clock| self.wait_for_answer(clock, limit)) {
            Ok(answer) => Reply {
                time: Some(self.arrived.saturating_duration_since(started)),
                stderr: self.stderr.take(),
                ..Reply::answer(answer)
            },
            Err((kind, mut cause)) => {
                self.group.kill();
                let stderr = self.stderr.take();
                if let Some(line) = self.stderr.last_words().filter(|_| kind == FaultKind::Crash) {
                    cause += &format!("; its stderr ends: {}", excerpt(line, QUOTED));
                }
                Reply { stderr, ..Reply::failure(kind, cause) }
            }
        }
    }

    /// Returns the moment from which the first turn is timed.
    fn wait_for_start(&mut self, start_up: &StartUp, sent: usize) -> Result<Instant, Failure> {
        let deadline = Instant::now() + start_up.allowance;
        while self.pending.is_empty() && !self.is_closed && Instant::now() < deadline {
            if !self.is_sending && start_up.has_read(sent) {
                break;
            }
            if let Ok(event) = self.events.recv_timeout(PAUSE) {
                self.note(event)?;
            }
        }
        Ok(Instant::now())
    }

    fn wait_for_answer(&mut self, started: Instant, limit: Duration) -> Result<String, Failure> {
        loop {
            while let Ok(event) = self.events.try_recv() {
                self.note(event)?;
            }
            match self.line_end() {
                Some(_) if self.arrived > started + limit => {
                    return Err(self.explain_silence(limit))
                }
                Some(end) if !self.is_sending => {
                    self.watch_for_flood(end, started + limit)?;
                    return self.take_line(end);
                }
                None if self.is_closed => return Err(crash(self.group.wait(EXIT_GRACE))),
                _ => {}
            }
            match self.events.recv_timeout(limit.saturating_sub(started.elapsed())) {
                Ok(event) => self.note(event)?,
                Err(_) => return Err(self.explain_silence(limit)),
            }
        }
    }

    /// Lets a bot that is ahead write on until it pauses: a quick game could otherwise end before
    /// its flood shows.
    fn watch_for_flood(&mut self, line_end: usize, deadline: Instant) -> Result<(), Failure> {
        while self.pending.len() > line_end + 1 && !self.is_closed && Instant::now() < deadline {
            let Ok(event) = self.events.recv_timeout(PAUSE) else { break };
            self.note(event)?;
        }
        Ok(())
    }

    fn line_end(&self) -> Option<usize> {
        self.pending.iter().position(|&byte| byte == b'\n')
    }

    fn note(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::Sent => self.is_sending = false,
            Event::Output(bytes, time) => {
                self.arrived = if self.line_end().is_some() { self.arrived } else { time };
                self.pending.extend(bytes);
            }
            Event::Closed => {
                self.is_closed = true;
                self.pending.extend(
                    self.pending.last().is_some_and(|&last| last != b'\n').then_some(b'\n'),
                );
            }
        }
        let lines = self.pending.iter().filter(|&&byte| byte == b'\n').count();
        if lines > MAX_LINES_AHEAD || self.pending.len() > MAX_BYTES_AHEAD.max(self.max_line) {
            return Err((
                FaultKind::Illegal,
                "it floods stdout with lines that nobody asked for".into(),
            ));
        }
        check_length(self.line_end().unwrap_or(self.pending.len()), self.max_line)
    }

    fn take_line(&mut self, end: usize) -> Result<String, Failure> {
        check_length(end, self.max_line)?;
        let line = String::from_utf8_lossy(&self.pending[..end]).trim_end_matches('\r').to_owned();
        self.pending.drain(..=end);
        Ok(line)
    }

    fn explain_silence(&mut self, limit: Duration) -> Failure {
        // A child that the bot left behind can hold its stdout open.
        if let Some(status) = self.group.wait(Duration::ZERO) {
            return crash(Some(status));
        }
        let hint = match self.line_end() {
            Some(_) if self.is_sending => {
                return (FaultKind::Timeout, "it does not read its input".into())
            }
            None if !self.pending.is_empty() => "; its output lacks a line break",
            _ => "",
        };
        (FaultKind::Timeout, format!("no answer within {} ms{hint}", limit.as_millis()))
    }
}

fn check_length(length: usize, limit: usize) -> Result<(), Failure> {
    if length > limit {
        return Err((
            FaultKind::Illegal,
            format!("its line is longer than the limit of {limit} bytes"),
        ));
    }
    Ok(())
}

fn crash(status: Option<ExitStatus>) -> Failure {
    let cause = status.map_or("it closed its stdout".into(), |status| match status.code() {
        Some(code) => format!("it ended with exit status {code}"),
        None => format!("it ended with {status}"),
    });
    (FaultKind::Crash, cause)
}

fn send_inputs(mut stdin: impl Write, inputs: &Receiver<String>, events: &SyncSender<Event>) {
    for input in inputs {
        // A bot that has closed its input is still judged by its answers.
        let _ = stdin.write_all(input.as_bytes());
        if events.send(Event::Sent).is_err() {
            return;
        }
    }
}

fn forward_output(stdout: impl Read, events: &SyncSender<Event>) {
    read_chunks(stdout, |bytes| events.send(Event::Output(bytes.to_vec(), Instant::now())).is_ok());
    let _ = events.send(Event::Closed);
}
