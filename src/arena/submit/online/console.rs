//! Telling and asking the user.

use crate::arena::base::{print, printable};
use anyhow::{Context, Result};
use std::io;

/// Prints one line. Nearly every line here holds the server's words or a player's name.
pub(super) fn say(line: impl AsRef<str>) -> io::Result<()> {
    print(printable(line.as_ref()) + "\n")
}

/// Anything but a yes is a no, and so is the end of the input.
pub(super) fn confirm(question: &str) -> Result<bool> {
    print(printable(question) + " [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).context("cannot read the answer")?;
    if !answer.ends_with('\n') {
        print("\n")?;
    }
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
