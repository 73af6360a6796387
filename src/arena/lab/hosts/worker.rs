//! The host's side: it reads a chunk of tasks, and prints each product as soon as it is there.

use crate::arena::base::Game;
use crate::arena::lab::hosts::messages::{Chunk, Greeting, Message, Work};
use crate::arena::lab::workers::{cores, in_parallel};
use crate::arena::run::{interrupt, kill_all, Kit};
use anyhow::Result;
use serde::de::IgnoredAny;
use serde::Serialize;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

const HEARTBEAT: Duration = Duration::from_secs(1);

pub(crate) fn greet() {
    send(&Greeting { login: login(), version: env!("CARGO_PKG_VERSION").into(), cores: cores() });
}

/// A chunk, as it came.
pub(crate) struct Request {
    pub kind: String,
    text: String,
}

impl Request {
    /// `None` for a job that GNU parallel started, and then had no chunk for.
    pub fn read() -> Result<Option<Request>> {
        let text = io::read_to_string(io::stdin())?;
        if text.trim().is_empty() {
            return Ok(None);
        }
        let Chunk::<IgnoredAny, IgnoredAny> { kind, .. } = serde_json::from_str(&text)?;
        Ok(Some(Request { kind, text }))
    }

    pub fn serve<W: Work>(self, kit_of: fn(Game) -> Kit) -> Result<()> {
        let Chunk::<W, W::Task> { threads, work, tasks, .. } = serde_json::from_str(&self.text)?;
        let threads = threads.get(&login()).copied().unwrap_or(1);
        send(&Message::<()>::Started(login()));
        std::thread::spawn(|| loop {
            std::thread::sleep(HEARTBEAT);
            send(&Message::<()>::Alive);
        });
        let ending = work.worker(kit_of).and_then(|worker| {
            let work = |(number, task)| Ok(Message::Done(number, worker(task)?));
            in_parallel(threads, tasks.into_iter(), work, |done| {
                interrupt::check()?;
                send(&done);
                Ok(ControlFlow::Continue(()))
            })
        });
        // A host that is shut down leaves its tasks to the others.
        interrupt::check()?;
        send(
            &ending.map_or_else(
                |error| Message::Failed(format!("{error:#}")),
                |()| Message::<()>::Ended,
            ),
        );
        Ok(())
    }
}

fn login() -> String {
    std::env::var("PARALLEL_SSHLOGIN").unwrap_or_default()
}

/// It starts a new line, since a host that died may have left half of one in the common output.
/// With nobody left to listen, the program ends.
fn send(message: &impl Serialize) {
    let mut out = io::stdout().lock();
    let line = serde_json::to_string(message).expect("a message is plain data");
    if write!(out, "\n{line}\n").and_then(|()| out.flush()).is_err() {
        kill_all();
        std::process::exit(1);
    }
}
