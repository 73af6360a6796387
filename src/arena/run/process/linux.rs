//! Closes two gaps that a process group leaves: an arena that is killed outright, and a bot's child
//! that leaves the group.

use libc::pid_t;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;

/// Whether orphans come to the arena. A program that started with children of another's could not
/// tell whose they are.
static ADOPTS: LazyLock<bool> = LazyLock::new(|| children().is_empty() && adopt_orphans());

/// Makes the bot die with the thread that starts it, and keep its own orphans for as long as it
/// lives.
pub(super) fn tie(command: &mut Command) {
    LazyLock::force(&ADOPTS);
    // SAFETY: between fork and exec the closure makes two system calls, and touches no memory.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            adopt_orphans();
            Ok(())
        });
    }
}

/// Ends what ended bots have left: the arena's children outside its own process group and those of
/// the `running` bots.
pub(super) fn kill_strays(running: &[u32]) {
    // SAFETY: these calls take only numbers, and a child's id stays its own until it is waited for.
    unsafe {
        let is_stray = |&child: &pid_t| {
            let group = libc::getpgid(child);
            group > 0
                && group != libc::getpgrp()
                && !running.iter().any(|&bot| [child, group].contains(&(bot as pid_t)))
        };
        // A stray's own children come to the arena as it dies.
        while let Some(stray) = children().into_iter().find(|child| *ADOPTS && is_stray(child)) {
            if libc::kill(stray, libc::SIGKILL) != 0
                || libc::waitpid(stray, std::ptr::null_mut(), 0) < 0
            {
                return;
            }
        }
    }
}

fn adopt_orphans() -> bool {
    // SAFETY: the call takes only numbers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) == 0 }
}

fn children() -> Vec<pid_t> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = String::from_iter(
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()),
    );
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}
