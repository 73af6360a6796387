//! The readable form is laid out as its sources are.

use super::workshop::{checkout, output_of, recipe, tokens_of};
use crate::arena::base::Game;
use crate::arena::submit::bundle::{Bundle, Form, Program, Recipe, Sources};

fn readable(common: &str) -> Bundle {
    let (_root, sources) = checkout(&[("common.rs", common)]);
    Bundle::fitted(&Program::new(&recipe(&sources, "greedy")).unwrap())
}

#[test]
fn comments_stay_and_go_with_their_code() {
    let bundle = readable(
        r#"//! About the file.

use std::{cmp::min, mem::{drop, swap}};

/// About what is dropped.
fn unused() {} // Dropped too.

/** About the table. */
#[allow(clippy::all)]
const TABLE: [u8; 2] = [
    1, // One.
    2, /* Two. */
];

pub fn report() {
    // A step.
    drop(match TABLE[0] { _ => // An arm.
        println!("// {}", TABLE[1]) });
} // The end.
"#,
    );
    let expected = r#"pub mod common {
// About the file.

use std::{mem::{drop}};

/* About the table. */
const TABLE: [u8; 2] = [
    1, // One.
    2, /* Two. */
];

pub fn report() {
    // A step.
    drop(match TABLE[0] { _ => // An arm.
        println!("// {}", TABLE[1]) });
} // The end.
} // mod common
"#;
    assert!(bundle.text.ends_with(expected), "{}", bundle.text);
    assert_eq!(output_of(&bundle), "greedy grabs\n// 2\n");
}

#[test]
fn where_not_all_comments_fit_the_first_ones_stay() {
    let steps = (0..300)
        .map(|step| format!("    // Step {step}: {}\n    print!(\"\");\n", "é".repeat(500)));
    let bundle = readable(&format!("pub fn report() {{\n{}}}", String::from_iter(steps)));
    assert!(bundle.form == Form::Readable && bundle.fits() && bundle.size() > 99_000, "{bundle}");
    assert!(bundle.text.contains("Step 150:") && !bundle.text.contains("Step 299:"));
    assert_eq!(bundle.text.matches("\n    print!(").count(), 300);
}

#[test]
fn our_bots_start_with_their_strategy_and_hold_the_tokens_of_the_minified_form() {
    for game in [Game::Pacman, Game::Tron] {
        let program =
            Program::new(&Recipe { game, ..recipe(&Sources::BuiltIn, "greedy") }).unwrap();
        let [readable, minified] =
            [Form::Readable, Form::Minified].map(|form| Bundle::new(&program, form));
        assert_eq!(tokens_of(&readable), tokens_of(&minified));
        let mut lines = readable.text.lines().skip_while(|line| !line.ends_with("mod greedy {"));
        assert!(lines.nth(1).is_some_and(|line| line.starts_with("// ")), "{}", readable.text);
        assert!(readable.text.lines().take(40).any(|line| line.ends_with("mod greedy {")));
    }
}
