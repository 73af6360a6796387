//! A program that is run to its end for what it prints, and that Ctrl-C ends as it does a bot.

use super::group::Group;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The most that is read of each stream, in bytes.
const MAX_OUTPUT: u64 = 16 << 20;
/// How long a program that has closed its stdout gets to exit.
const EXIT_GRACE: Duration = Duration::from_secs(5);

pub(crate) struct Output {
    /// False also if it had to be ended.
    pub is_success: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command on an empty input, for no longer than `patience`.
pub(crate) fn output(mut command: Command, patience: Duration) -> io::Result<Output> {
    let (stderr, stderr_end) = io::pipe()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr_end);
    let (mut group, _, stdout) = Group::start(command)?;
    let (stdout, stderr) = (collect(stdout)?, collect(stderr)?);
    let stdout = stdout.recv_timeout(patience).ok();
    let has_ended = stdout.as_ref().is_some_and(|text| (text.len() as u64) < MAX_OUTPUT);
    let status = group.wait(if has_ended { EXIT_GRACE } else { Duration::ZERO });
    drop(group);
    let [stdout, stderr] =
        [stdout, stderr.recv_timeout(EXIT_GRACE).ok()].map(Option::unwrap_or_default);
    Ok(Output { is_success: status.is_some_and(|status| status.success()), stdout, stderr })
}

fn collect(stream: impl Read + Send + 'static) -> io::Result<mpsc::Receiver<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        // What came before a failure is all that there is to tell.
        let _ = stream.take(MAX_OUTPUT).read_to_end(&mut bytes);
        let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
    })?;
    Ok(receiver)
}
