//! `--bot`, and what the trial finds.

use crate::command::{bundle_in, told};
use crate::support::{pacarena, quoted, refuses, succeeds, PATIENT};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub const EXAMPLE: &str = include_str!("../../examples/own_bot.rs");

/// A new crate that depends on this one by the name `library`.
pub fn new_crate(library: &str, files: &[(&str, &str)]) -> TempDir {
    let manifest = format!(
        "[package]\nname = 'my-bot'\nversion = '1.2.3'\nedition = '2024'\n[features]\ndefault = ['bold']\nbold = []\n\
         [dependencies]\n{library} = {{ package = 'pellet-league', path = {:?}, default-features = false }}\n\
         [profile.release]\nopt-level = 0\n",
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
    let main = r#"use pellet_league::{common::Meter, pacman::{self, rules::*}};
        struct Own;
        impl pacman::bot::Bot for Own {
            fn observe(&mut self, turn: &Observation) { assert!(turn.scores[0] > 9, "too poor") }
            fn decide(&mut self, _: &mut Meter) -> Orders { Orders::default() }
        }
        fn main() { pacman::run(|_, _| Own); }"#;
    let root = TempDir::new().unwrap();
    fs::write(root.path().join("bot.rs"), main).unwrap();
    let [_, notes] = told(&mut bundle_in(root.path(), &["--bot", "bot.rs"]));
    assert!(notes.contains("panicked at bot.rs:4:") && notes.contains("too poor"), "{notes}");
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

#[test]
fn parameters_are_built_in_and_thoughts_stay_out() {
    let main = r#"
        use pellet_league::pacman::{self, bot::{Bot, Thoughts}, rules::{Observation, Orders}};
        use pellet_league::common::Meter;
        use std::collections::*;
        pellet_league::parameters! {
            Knobs {
                /// How bold it is.
                courage = 1.0, 0.0, 9.0;
            }
        }
        macro_rules! log { ($it:expr) => { eprintln!("{}", $it) } }
        struct Own { knobs: Knobs, thoughts: VecDeque<f32> }
        fn only_for_thoughts() -> Thoughts { log!("PRIVATE"); Thoughts::default() }
        impl Bot for Own {
            fn observe(&mut self, _: &Observation) { log!(self.thoughts.len()) }
            fn decide(&mut self, _: &mut Meter) -> Orders { panic!("courage is {}", self.knobs.courage) }
            fn thoughts(&mut self) -> Thoughts { only_for_thoughts() }
        }
        fn main() -> std::process::ExitCode {
            pacman::run_with(Knobs::DECLARED, |_, settings| Own { knobs: Knobs::new(settings), thoughts: VecDeque::new() })
        }"#;
    let root = new_crate("pellet-league", &[("src/main.rs", main)]);
    let bundle = |more: &[&str]| bundle_in(root.path(), &[&["--bot", "."], more].concat());
    let out = TempDir::new().unwrap();
    for form in ["readable", "shortened"] {
        let code = succeeds(&mut bundle(&["--set", "courage=7", "--form", form, "--no-check"]));
        assert!(!code.contains("PRIVATE") && !code.contains("struct Thoughts"), "{code}");
        fs::write(out.path().join("all.rs"), code).unwrap();
        succeeds(
            Command::new("rustc")
                .args(["--edition=2021", "--deny=warnings", "all.rs"])
                .current_dir(&out),
        );
        let (program, record) =
            (quoted(out.path().join("all")), out.path().join(format!("{form}.txt")));
        succeeds(
            pacarena()
                .args(["play", "pacman", &program, "greedy"])
                .args(PATIENT)
                .arg("--record")
                .arg(&record),
        );
        assert!(fs::read_to_string(record).unwrap().contains("courage is 7"));
    }
    let message = refuses(&mut bundle(&["--set", "curage=7", "--no-check"]));
    assert!(
        message.contains("no parameter \"curage\"") && message.contains("courage"),
        "{message}"
    );
}
