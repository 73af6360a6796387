//! Ctrl-C and termination: every bot is ended, and no broken-off game counts.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The shell's status for a program that Ctrl-C ended.
pub(crate) const EXIT_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static DEFERRED: AtomicBool = AtomicBool::new(false);

/// The error of a game that was broken off. A command that returns it ends quietly, with status 130.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Sets the program's one handler. It ends the bots and then, unless [`defer`] was called, the program.
pub(crate) fn install(end_bots: fn()) -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let is_under_nohup = ignore_hangup() == libc::SIG_IGN;
    ctrlc::set_handler(move || {
        let is_second = INTERRUPTED.swap(true, SeqCst);
        end_bots();
        if is_second || !DEFERRED.load(SeqCst) {
            std::process::exit(EXIT_STATUS.into());
        }
    })?;
    // The handler takes a hangup too, which `nohup` asked to be ignored.
    #[cfg(unix)]
    is_under_nohup.then(ignore_hangup);
    Ok(())
}

/// For a command that has something to finish: the first Ctrl-C only makes games fail with [`Interrupted`].
pub(crate) fn defer() {
    DEFERRED.store(true, SeqCst);
}

/// Fails once Ctrl-C has been pressed.
pub(crate) fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(SeqCst) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}
