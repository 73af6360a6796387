//! `-o` loses no bundle that it could not make again.

use crate::command::{bundle_in, told};
use crate::crates::folder_with;
use crate::support::refuses;
use std::fs;

const MAIN: &str = "fn main() {}\n";

#[test]
fn a_bundle_of_the_other_game_is_refused() {
    let tron = "// Pellet League 0.1.0: tron search\n#![allow(unused, nonstandard_style)]\n";
    let root = folder_with(&[("out.rs", tron)]);
    let message = refuses(&mut bundle_in(root.path(), &["-o", "out.rs"]));
    assert!(message.contains("out.rs is a bundle for tron, not pacman"), "{message}");
    assert_eq!(fs::read_to_string(root.path().join("out.rs")).unwrap(), tron);
}

#[test]
fn all_but_the_same_bots_own_output_is_kept_beside_the_new_file() {
    let released = "// Pellet League 0.1.0: pacman bot.rs\nfn main() {}\n";
    let root = folder_with(&[("a/bot.rs", MAIN), ("b/bot.rs", MAIN), ("out.rs", released)]);
    let read = |name: &str| fs::read_to_string(root.path().join(name)).unwrap();
    let write = |name: &str, text: &str| fs::write(root.path().join(name), text).unwrap();
    let notes = |bot| {
        told(&mut bundle_in(root.path(), &["--bot", bot, "--no-check", "-o", "out.rs"]))[1].clone()
    };

    assert!(notes("a/bot.rs").contains("kept as out-old-1.rs"));
    assert_eq!(read("out-old-1.rs"), released);

    write("a/bot.rs", "fn main() { print!(\"better\") }");
    assert!(!notes("a/bot.rs").contains("kept") && read("out.rs").contains("better"));

    let edited = read("out.rs").replace("better", "by hand");
    write("out.rs", &edited);
    assert!(notes("a/bot.rs").contains("kept as out-old-2.rs"));
    assert_eq!(read("out-old-2.rs"), edited);

    assert!(notes("b/bot.rs").contains("kept as out-old-3.rs"));
    assert!(read("out-old-3.rs").contains("better") && read("out-old-1.rs") == released);
}
