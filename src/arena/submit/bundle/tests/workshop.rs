//! A small checkout to put a test's files in, and the ways to bundle, build and run it.

use crate::arena::base::Game;
use crate::arena::submit::bundle::*;
use quote::ToTokens;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub const FORMS: [Form; 3] = [Form::Readable, Form::Minified, Form::Shortened];

const BOT: &str = "
    mod greedy;
    mod search;
    pub(crate) use search::Plan;
    pub const STRATEGIES: &[fn() -> String] = &[search::STRATEGY, greedy::STRATEGY];";
const SEARCH: &str = r#"
    pub struct Plan;
    pub const STRATEGY: fn() -> String = || format!("thinks, then {}", super::greedy::STRATEGY());"#;
const PACMAN: &str = r#"
    mod bot;
    mod inspect;
    pub use inspect::Picture;
    pub fn main(preset: &str) -> std::process::ExitCode {
        println!("{preset} {}", bot::STRATEGIES[0]());
        crate::common::report();
        std::process::ExitCode::SUCCESS
    }"#;

/// A checkout whose bot prints its preset and calls `common::report`, which `files` must supply.
pub fn checkout(files: &[(&str, &str)]) -> (TempDir, Sources) {
    let root = TempDir::new().unwrap();
    let skeleton = [
        ("../Cargo.toml", "[package]\nname = \"my-own-bot\"\nversion = \"7.8.9\"\n"),
        ("lib.rs", "pub mod arena; pub mod common; pub mod pacman; pub mod tron;"),
        ("bin/pacbot.rs", "fn main() { my_own_bot::pacman::main(\"search\"); }"),
        ("pacman/mod.rs", PACMAN),
        ("pacman/bot/mod.rs", BOT),
        ("pacman/bot/search.rs", SEARCH),
        ("pacman/bot/greedy.rs", r#"pub const STRATEGY: fn() -> String = || "grabs".into();"#),
    ];
    fs::create_dir(root.path().join("src")).unwrap();
    for (path, text) in skeleton.iter().chain(files) {
        let path = root.path().join("src").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let sources = Sources::find(Some(root.path())).unwrap();
    (root, sources)
}

pub fn recipe<'a>(sources: &'a Sources, preset: &'a str) -> Recipe<'a> {
    Recipe { game: Game::Pacman, sources, own_bot: None, preset, league: None }
}

pub fn output_of(bundle: &Bundle) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bot.rs"), &bundle.text).unwrap();
    let build = Command::new("rustc")
        .args(["--edition=2021", "bot.rs"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(build.status.success(), "{}{}", String::from_utf8_lossy(&build.stderr), bundle.text);
    String::from_utf8(Command::new(folder.path().join("bot")).output().unwrap().stdout).unwrap()
}

/// Asserts what `common::report` prints, in every form, and returns the bundles' code.
pub fn assert_reports(files: &[(&str, &str)], expected: &str) -> [String; 3] {
    let (_root, sources) = checkout(files);
    let program = Program::new(&recipe(&sources, "greedy")).unwrap();
    let [readable, minified, shortened] = FORMS.map(|form| Bundle::new(&program, form));
    // The same tokens need no second build.
    assert_eq!(tokens_of(&readable), tokens_of(&minified), "{}", readable.text);
    for bundle in [&minified, &shortened] {
        assert_eq!(output_of(bundle), format!("greedy grabs\n{expected}\n"), "{}", bundle.form);
    }
    [tokens_of(&readable), minified.text, shortened.text]
}

/// What the compiler reads in a bundle, whatever its spaces and comments.
pub fn tokens_of(bundle: &Bundle) -> String {
    minify::minify(syn::parse_file(&bundle.text).expect(&bundle.text).into_token_stream())
}

/// The same for one file, of which it returns the shortened bundle.
pub fn assert_prints(common: &str, expected: &str) -> String {
    let [.., shortened] = assert_reports(&[("common.rs", common)], expected);
    shortened
}

pub fn refusal(files: &[(&str, &str)], preset: &str) -> String {
    let (_root, sources) = checkout(files);
    let recipe = recipe(&sources, preset);
    let outcome = Program::new(&recipe)
        .and_then(|program| trial(&recipe, &program, &Bundle::fitted(&program)));
    format!("{:#}", outcome.unwrap_err())
}
