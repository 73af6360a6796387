//! Speaks Pac-Man on stdin and stdout.

use pellet_league::pacman;
use std::process::ExitCode;

fn main() -> ExitCode {
    pacman::main("search")
}
