//! A program's time to start. It ends when the program takes its first input from the pipe.

use std::process::ChildStdin;
use std::time::Duration;

pub(super) struct StartUp {
    pub allowance: Duration,
    /// The bot's input, where the system tells how much of it is unread.
    #[cfg(target_os = "linux")]
    pipe: Option<std::os::fd::OwnedFd>,
}

#[cfg(target_os = "linux")]
impl StartUp {
    pub fn new(allowance: Duration, stdin: &ChildStdin) -> StartUp {
        StartUp { allowance, pipe: std::os::fd::AsFd::as_fd(stdin).try_clone_to_owned().ok() }
    }

    /// Whether the bot has read any of the `sent` bytes.
    pub fn has_read(&self, sent: usize) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        let mut unread: libc::c_int = 0;
        // SAFETY: the descriptor is open, and the call writes one integer.
        let status = unsafe {
            libc::ioctl(std::os::fd::AsRawFd::as_raw_fd(pipe), libc::FIONREAD, &mut unread)
        };
        status == 0 && (unread as usize) < sent
    }
}

#[cfg(not(target_os = "linux"))]
impl StartUp {
    pub fn new(allowance: Duration, _: &ChildStdin) -> StartUp {
        StartUp { allowance }
    }

    /// Here that cannot be seen, so the allowance lasts until the first output.
    pub fn has_read(&self, _: usize) -> bool {
        false
    }
}
