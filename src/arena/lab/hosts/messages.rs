//! What a host is asked, and what it answers: each a line of JSON.

use crate::arena::base::Game;
use crate::arena::run::Kit;
use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All that the tasks of a round share.
pub(crate) trait Work: Serialize + DeserializeOwned {
    /// Tells a host which type to read.
    const KIND: &'static str;
    type Task: Serialize + DeserializeOwned + Send;
    type Product: Serialize + DeserializeOwned + Send;

    /// Runs on a host, once for each chunk of tasks, and gives what does one task.
    fn worker(
        self,
        kit_of: fn(Game) -> Kit,
    ) -> Result<impl Fn(Self::Task) -> Result<Self::Product> + Sync>;
}

/// The input of one job of GNU parallel.
#[derive(Serialize, Deserialize)]
pub(super) struct Chunk<W, Task> {
    pub kind: String,
    /// How many tasks a job does at once, by the login that it runs on.
    pub threads: BTreeMap<String, usize>,
    pub work: W,
    /// Each with its number.
    pub tasks: Vec<(usize, Task)>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message<Product> {
    /// With the login that the job runs on.
    Started(String),
    /// Sent all the while, so that a long game is not taken for a host that hangs.
    Alive,
    Done(usize, Product),
    /// An error that another host would have too.
    Failed(String),
    Ended,
}

/// A host's answer to the roll call.
#[derive(Serialize, Deserialize)]
pub(super) struct Greeting {
    /// As GNU parallel spells it.
    pub login: String,
    pub version: String,
    pub cores: usize,
}
