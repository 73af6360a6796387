//! `pacbot` on input as people save it, and on broken input, with both strategies.

mod broken;
mod clock;
mod degenerate;
#[cfg(feature = "arena")]
mod examples;
mod saved;
#[path = "../support/mod.rs"]
mod support;

use std::process::{Command, Output};

const STRATEGIES: [&str; 2] = ["greedy", "search:work=200,seed=1"];

/// Row 3 is a tunnel, and its far end has the only pellets. The pacs are on lines 11 and 12, the
/// pellets on 14 and 15.
const MAZE: &str =
    "13 7\n#############\n#   #   #   #\n# # # # # # #\n  #       #  \n# ### # ### #\n#           #\n#############\n";
const TURN: &str = "0 0\n2\n0 1 1 3 NEUTRAL 0 0\n0 0 6 1 NEUTRAL 0 0\n2\n12 3 1\n11 3 10\n";

fn clean() -> String {
    [MAZE, TURN].concat()
}

fn pacbot(strategy: &str, input: impl AsRef<[u8]>) -> Output {
    support::feed(Command::new(env!("CARGO_BIN_EXE_pacbot")).args(["--strategy", strategy]), input)
}
