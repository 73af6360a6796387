//! Speaks torus Tron on stdin and stdout.

use pellet_league::tron;
use std::process::ExitCode;

fn main() -> ExitCode {
    tron::main("search")
}
