//! A bot together with the processes that it starts, so that all can be ended at once.

use crate::arena::run::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

type Running = BTreeMap<u64, Box<dyn ChildWrapper>>;

/// Every running group, for Ctrl-C: the terminal's own signal does not reach them.
static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every bot.
pub(crate) fn kill_all() {
    let mut running = running();
    running.values_mut().for_each(|child| end(child.as_mut()));
    #[cfg(target_os = "linux")]
    super::linux::kill_strays(&[]);
}

/// The calls fail only where the processes have already ended.
fn end(child: &mut dyn ChildWrapper) {
    let _ = child.start_kill();
    // The bot itself may have left its group.
    let _ = child.inner_mut().start_kill();
    let _ = child.wait();
}

/// A process group on Unix, a job on Windows. Dropping it ends it.
pub(super) struct Group {
    key: u64,
}

impl Group {
    /// The command's stdin and stdout must be piped.
    pub fn start(command: Command) -> io::Result<(Group, ChildStdin, ChildStdout)> {
        let mut command = CommandWrap::from(command);
        #[cfg(target_os = "linux")]
        super::linux::tie(command.command_mut());
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Under the lock, no bot can start between Ctrl-C and the end of the program.
        let mut running = running();
        interrupt::check().map_err(io::Error::other)?;
        let mut child = command.spawn()?;
        let (stdin, stdout) =
            child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        let key = running.last_key_value().map_or(0, |(last, _)| last + 1);
        running.insert(key, child);
        Ok((Group { key }, stdin, stdout))
    }

    /// The bot's exit status, if it ends within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = running().get_mut(&self.key)?.inner_mut().try_wait().ok()?;
            if status.is_some() || started.elapsed() >= patience {
                return status;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn kill(&mut self) {
        if let Some(child) = running().get_mut(&self.key) {
            // It fails only where the whole group has already ended.
            let _ = child.start_kill();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let mut running = running();
        if let Some(mut child) = running.remove(&self.key) {
            end(child.as_mut());
        }
        #[cfg(target_os = "linux")]
        super::linux::kill_strays(&Vec::from_iter(running.values().map(|child| child.id())));
    }
}
