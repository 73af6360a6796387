//! The local arena.

use std::process::ExitCode;

fn main() -> ExitCode {
    pellet_league::arena::main()
}
