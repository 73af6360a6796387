//! Ctrl-C and termination: every bot is ended, and no broken-off game counts.

use crate::common::HALTED;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The shell's status for a program that Ctrl-C ended.
pub(crate) const EXIT_STATUS: u8 = 130;

static DEFERRED: AtomicBool = AtomicBool::new(false);

/// The error of a game that was broken off. A command that returns it ends quietly, with status
/// 130.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Sets the program's one handler. It ends the bots and then, unless [`defer`] was called, the
/// program.
///
/// A hangup that was ignored at the start, as under `nohup`, stays so. So does Ctrl-C in a
/// program that `serves_a_runner`: psyleague lets the games under way finish.
pub(crate) fn install(end_bots: fn(), serves_a_runner: bool) -> Result<(), ctrlc::Error> {
    keeping_ignored(serves_a_runner, || {
        ctrlc::set_handler(move || {
            let is_second = HALTED.swap(true, SeqCst);
            end_bots();
            if is_second || !DEFERRED.load(SeqCst) {
                std::process::exit(EXIT_STATUS.into());
            }
        })
    })
}

#[cfg(unix)]
fn keeping_ignored<T>(ctrl_c_too: bool, set_handler: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) };
    let signals = [libc::SIGHUP].into_iter().chain(ctrl_c_too.then_some(libc::SIGINT));
    let ignored = Vec::from_iter(signals.filter(|&signal| ignore(signal) == libc::SIG_IGN));
    let result = set_handler();
    for signal in ignored {
        ignore(signal);
    }
    result
}

#[cfg(not(unix))]
fn keeping_ignored<T>(_: bool, set_handler: impl FnOnce() -> T) -> T {
    set_handler()
}

/// For a command that has something to finish: the first Ctrl-C only makes games fail with
/// [`Interrupted`].
pub(crate) fn defer() {
    DEFERRED.store(true, SeqCst);
}

/// Fails once Ctrl-C has been pressed.
pub(crate) fn check() -> Result<(), Interrupted> {
    if HALTED.load(SeqCst) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}
