//! `--bot`, and what the trial finds.

use crate::command::{bundle_in, told};
use crate::support::{refuses, succeeds};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub const EXAMPLE: &str = include_str!("../../examples/own_bot.rs");

/// A new crate that depends on this one by the name `library`.
pub fn new_crate(library: &str, files: &[(&str, &str)]) -> TempDir {
    let manifest = format!(
        "[package]\nname = 'my-bot'\nversion = '1.2.3'\nedition = '2024'\n[features]\ndefault = ['bold']\nbold = []\n\
         [dependencies]\n{library} = {{ package = 'pellet-league', path = {:?}, default-features = false }}\n",
        env!("CARGO_MANIFEST_DIR")
    );
    let root = TempDir::new().unwrap();
    fs::create_dir(root.path().join("src")).unwrap();
    for (path, text) in [("Cargo.toml", manifest.as_str())].iter().chain(files) {
        fs::write(root.path().join(path), text).unwrap();
    }
    root
}

pub fn output_of_bundle(root: &TempDir, bot: &str) -> String {
    let arguments = ["--bot", bot, "--form", "shortened", "--no-check", "-o", "all.rs"];
    succeeds(&mut bundle_in(root.path(), &arguments));
    succeeds(Command::new("rustc").args(["--edition=2021", "all.rs"]).current_dir(root));
    succeeds(&mut Command::new(root.path().join("all")))
}

#[test]
fn the_example_in_a_new_crate_passes_the_trial_without_our_planners() {
    let root = new_crate("pellet-league", &[("src/main.rs", EXAMPLE)]);
    let arguments = ["--bot", ".", "--ms", "30", "--form", "shortened", "--sizes"];
    let [code, notes] = told(&mut bundle_in(root.path(), &arguments));
    assert!(
        code.contains("\"ms=30\"") && notes.contains("edition 2024") && !notes.contains("Warning"),
        "{notes}"
    );
    assert!(notes.contains("src/main.rs") && !notes.contains("search/tour"), "{notes}");
}

#[test]
fn crates_keep_their_names_features_and_privacy() {
    let main = r#"
        mod common;
        use ::game::common::Rng;
        trait Named { fn times(self, _: u32) -> &'static str; }
        impl Named for game::common::Budget { fn times(self, _: u32) -> &'static str { "mine" } }
        fn main() {
            let (game, _) = (game::common::Budget::Work(1).times(2), Rng::new(1));
            println!("{game} {} {} {}", common::MOOD, my_bot::twice!(2), env!("CARGO_PKG_VERSION"));
        }"#;
    let common = r#"#[cfg(feature = "bold")] pub const MOOD: &str = "bold";
        #[cfg(not(feature = "bold"))] pub const MOOD: &str = "shy";"#;
    let library = "pub const TWO: u8 = 2; #[macro_export] macro_rules! twice { ($it:expr) => { $crate::TWO * $it } }";
    let root = new_crate(
        "game",
        &[("src/main.rs", main), ("src/common.rs", common), ("src/lib.rs", library)],
    );
    assert_eq!(output_of_bundle(&root, "src/main.rs"), "mine bold 4 1.2.3\n");
}

#[test]
fn a_panic_in_the_trial_game_is_told_with_its_line() {
    let start = "let mut orders = Orders::default();";
    let line = 1 + EXAMPLE.lines().position(|line| line.contains(start)).unwrap();
    let code =
        EXAMPLE.replace(start, &format!("{start} assert!(turn.scores[0] < 9, \"too rich\");"));
    let root = new_crate("pellet-league", &[("src/main.rs", &code)]);
    let [_, notes] = told(&mut bundle_in(root.path(), &["--bot", "src/main.rs"]));
    assert!(
        notes.contains(&format!("panicked at src/main.rs:{line}:")) && notes.contains("too rich"),
        "{notes}"
    );
}

#[test]
fn a_form_that_answers_differently_is_refused() {
    // The text of a failed assertion is the one thing that shows a variable's short name.
    let main = r#"fn main() {
        let courage = 0;
        let panic = std::panic::catch_unwind(|| assert!(courage > 0)).unwrap_err();
        println!("SPEED 0 {}", panic.downcast_ref::<&str>().unwrap());
    }"#;
    let root = new_crate("pellet-league", &[("src/main.rs", main)]);
    let message = refuses(&mut bundle_in(root.path(), &["--bot", ".", "--form", "shortened"]));
    assert!(message.contains("answers differently") && message.contains("in turn 1"), "{message}");
}

#[test]
fn a_temporary_that_the_bundles_edition_drops_later_is_told_with_its_line() {
    let main = r#"fn main() {
        let best = std::sync::Mutex::new(None::<u8>);
        if let Some(_) = *best.lock().unwrap() {} else { println!("{}", best.try_lock().is_ok()) };
    }"#;
    let root = new_crate("pellet-league", &[("src/main.rs", main)]);
    let [_, notes] = told(&mut bundle_in(root.path(), &["--bot", "."]));
    assert!(notes.contains("src/main.rs:3:12: built as edition 2021"), "{notes}");
}

#[test]
fn an_import_hides_the_crate_of_its_name() {
    let main = r#"
        mod far { pub mod near { pub const WHO: &str = "import"; } pub const WHO: &str = my_bot::WHO; }
        use far::near as my_bot;
        fn main() { println!("{} {}", my_bot::WHO, far::WHO); }"#;
    let library = r#"pub const WHO: &str = "crate";"#;
    let root = new_crate("game", &[("src/main.rs", main), ("src/lib.rs", library)]);
    assert_eq!(output_of_bundle(&root, "."), "import crate\n");
}

#[test]
fn files_as_windows_saves_them_give_the_same_bundle() {
    let main = "/// Caf\u{e9}.\nfn main() {\n    println!(\"SPEED 0\"); // Caf\u{e9}.\n}\n";
    let root = new_crate("pellet-league", &[("src/main.rs", main)]);
    let mut bundle = bundle_in(root.path(), &["--bot", ".", "--no-check", "--form", "minified"]);
    let clean = succeeds(&mut bundle);
    let save = |path: &str, bytes: Vec<u8>| fs::write(root.path().join(path), bytes).unwrap();
    let utf_16 = |text: &str| {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let latin_1 = |text: &str| Vec::from_iter(text.chars().map(|symbol| symbol as u8));

    for bytes in [utf_16(main), latin_1(main)] {
        save("src/main.rs", bytes);
        assert_eq!(succeeds(&mut bundle), clean);
    }
    save("src/main.rs", latin_1(&main.replace("SPEED 0", "SPEED 0 \u{e9}")));
    let message = refuses(&mut bundle);
    assert!(message.contains("src/main.rs:3: this text is not UTF-8"), "{message}");
}

#[test]
fn wrong_calls_name_their_cause_and_lose_nothing() {
    let root =
        new_crate("pellet-league", &[("src/main.rs", EXAMPLE), ("src/part.rs", "fn helper() {}")]);
    for (arguments, cause) in [
        (&["--bot", "absent.rs"][..], "cannot read absent.rs"),
        (&["--bot", "src/part.rs"], "src/part.rs has no `fn main`"),
        (&["--bot", ".", "--strategy", "greedy"], "cannot be used with"),
        (&["--bot", ".", "--ms", "0"], "ms takes a number above 0"),
        (&["--bot", ".", "-o", "src/main.rs"], "would be lost"),
    ] {
        let message = refuses(&mut bundle_in(root.path(), arguments));
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(root.path().join("src/main.rs")).unwrap(), EXAMPLE);
}

#[test]
fn a_stand_alone_bot_grows_by_no_more_than_its_heading() {
    let main = r#"// Reads as CodinGame's starter code does.
macro_rules! parse_input { ($x:expr, $t:ident) => ($x.trim().parse::<$t>().unwrap()) }
fn main(){use std::io;let mut search=String::new();io::stdin().read_line(&mut search).unwrap();
let table=[[1,2],[3,4]];if parse_input!(search,usize)>0{println!("MOVE 0 {} 1",table[0][1])}}
"#;
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bot.rs"), main).unwrap();
    let code = succeeds(&mut bundle_in(folder.path(), &["--bot", "bot.rs", "--no-check"]));
    assert!(code.ends_with(main) && code.len() < main.len() + 100, "{code}");
    let message = refuses(&mut bundle_in(folder.path(), &["--bot", "bot.rs", "--ms", "9"]));
    assert!(message.contains("ms=9 cannot be built into it"), "{message}");
}

#[test]
fn a_macro_and_an_import_in_main_bring_in_no_more_of_the_library() {
    let size = |code: &str| {
        let root = new_crate("pellet-league", &[("src/main.rs", code)]);
        succeeds(&mut bundle_in(root.path(), &["--bot", ".", "--no-check", "--form", "minified"]))
            .len()
    };
    let start = "fn main() -> ExitCode {";
    let more =
        "use pellet_league::pacman::bot; macro_rules! say { ($it:expr) => { dbg!($it) } } say!(1);";
    assert!(EXAMPLE.contains(start));
    assert!(size(&EXAMPLE.replace(start, &format!("{start} {more}"))) < size(EXAMPLE) + 1_000);
}
