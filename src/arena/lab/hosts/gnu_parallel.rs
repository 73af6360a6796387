//! One run of GNU parallel, read line by line.

use crate::arena::base::excerpt;
use crate::arena::run::interrupt;
use anyhow::{Context, Result};
use std::io::{self, BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How often a wait looks for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(100);
/// How much of a complaint is repeated, in characters.
const QUOTED: usize = 200;

/// Dropping it ends its jobs.
pub(super) struct Parallel {
    child: Child,
    lines: Receiver<Vec<u8>>,
    complaint: Arc<Mutex<Option<String>>>,
}

impl Parallel {
    /// Starts it in `home`, on these logins. `input` goes to its stdin.
    pub fn start(
        home: &Path,
        logins: &str,
        arguments: &[&str],
        input: impl Iterator<Item = String> + Send + 'static,
    ) -> Result<Parallel> {
        let mut child = Command::new("parallel")
            .args(["--plain", "--line-buffer", "--sshlogin", logins])
            .args(arguments)
            .current_dir(home)
            .env("PARALLEL_SHELL", "/bin/sh")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("--hosts needs GNU parallel, which cannot be started; install `parallel`")?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let stdout = BufReader::new(child.stdout.take().expect("it is piped"));
        let stderr = BufReader::new(child.stderr.take().expect("it is piped"));
        let (sender, lines) = mpsc::sync_channel(64);
        let complaint = Arc::new(Mutex::new(None));
        let parallel = Parallel { child, lines, complaint: Arc::clone(&complaint) };
        // The lines end only once the complaint is known too.
        let keeps_open = sender.clone();
        thread::spawn(move || {
            input.into_iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || {
            stdout.split(b'\n').map_while(io::Result::ok).for_each(|line| drop(sender.send(line)))
        });
        thread::spawn(move || {
            for line in stderr.split(b'\n').map_while(io::Result::ok) {
                let line = String::from_utf8_lossy(&line);
                if is_complaint(line.trim()) {
                    let mut first = complaint.lock().unwrap_or_else(PoisonError::into_inner);
                    first.get_or_insert_with(|| excerpt(line.trim(), QUOTED));
                }
            }
            drop(keeps_open);
        });
        Ok(parallel)
    }

    /// Hands each line that is a `T` to `take`, until the run ends or has had no such line for
    /// `patience`. Other lines are a shell's greetings, or what a dying host left.
    pub fn listen<T: serde::de::DeserializeOwned>(
        &self,
        patience: Duration,
        mut take: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        let mut heard = Instant::now();
        loop {
            let line = self.lines.recv_timeout(GLANCE);
            interrupt::check()?;
            match line.map(|line| serde_json::from_slice(&line)) {
                Ok(Ok(message)) => {
                    if take(message)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                    heard = Instant::now();
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(ControlFlow::Continue(())),
                _ if heard.elapsed() > patience => return Ok(ControlFlow::Continue(())),
                _ => {}
            }
        }
    }

    /// Waits for its end, even after Ctrl-C.
    pub fn wait(&self, patience: Duration) {
        while self.lines.recv_timeout(patience).is_ok() {}
    }

    /// Why a host did not answer, as far as stderr tells.
    pub fn complaint(&self) -> String {
        let first = self.complaint.lock().unwrap_or_else(PoisonError::into_inner);
        first.clone().unwrap_or_else(|| "it does not answer".into())
    }
}

fn is_complaint(line: &str) -> bool {
    !line.is_empty() && !line.contains("Warning:")
}

impl Drop for Parallel {
    fn drop(&mut self) {
        // Its output is thrown away from now on, so that it does not wait to write.
        self.lines = mpsc::sync_channel(0).1;
        if matches!(self.child.try_wait(), Ok(None)) {
            terminate(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

/// At this signal, unlike at a kill, GNU parallel ends its jobs.
#[cfg(unix)]
fn terminate(child: &mut Child) {
    // SAFETY: the id is that of our own child, which has not been waited for.
    unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGTERM) };
}

#[cfg(not(unix))]
fn terminate(child: &mut Child) {
    let _ = child.kill();
}
