//! The notes that name the commands which made a weights file.

const MADE_BY: &str = "Made by ";
const BEFORE: &str = "Before that: ";

pub(crate) fn made_by(command: &str) -> String {
    format!("{MADE_BY}`{command}`.")
}

pub(crate) fn made_before(command: &str) -> String {
    format!("{BEFORE}`{command}`.")
}

/// The commands in a file's notes, the last first, for the head of one that goes on from it.
pub(crate) fn ancestry(notes: &[String]) -> Vec<String> {
    let commands =
        notes.iter().filter_map(|it| it.strip_prefix(MADE_BY).or(it.strip_prefix(BEFORE)));
    commands.map(|command| format!("{BEFORE}{command}")).collect()
}
