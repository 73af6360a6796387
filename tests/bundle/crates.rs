//! Workspaces, libraries of one's own, and the arena's crates.

use crate::command::{bundle_in, commit_all, edited_checkout, told};
use crate::own_bot::{output_of_bundle, EXAMPLE};
use crate::support::{refuses, succeeds};
use std::fs;
use tempfile::TempDir;

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn package(name: &str, more: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n{more}")
}

#[test]
fn a_workspace_gives_its_edited_library_and_its_edition_and_is_left_as_it_was() {
    let library = edited_checkout("avoided", "shunned");
    let workspace = format!(
        "[workspace]\nmembers = ['bot']\nresolver = '2'\n[workspace.package]\nedition = '2024'\n\
         [workspace.dependencies]\npellet-league = {{ path = {:?}, default-features = false }}\n",
        library.path()
    );
    let member = "[package]\nname = 'bot'\nedition.workspace = true\n[dependencies]\npellet-league.workspace = true\n";
    let root = folder_with(&[
        ("Cargo.toml", &workspace),
        ("bot/Cargo.toml", member),
        ("bot/src/main.rs", EXAMPLE),
    ]);
    let [code, notes] =
        told(&mut bundle_in(root.path(), &["--bot", ".", "--no-check", "--form", "minified"]));
    assert!(code.contains("shunned") && notes.contains("edition 2024"), "{notes}");
    let count = |folder| fs::read_dir(root.path().join(folder)).unwrap().count();
    assert_eq!([count("."), count("bot")], [2, 2]);

    fs::write(root.path().join("loose.rs"), EXAMPLE).unwrap();
    for (folder, bot) in [("bot", ["--strategy", "greedy"]), (".", ["--bot", "loose.rs"])] {
        let flags = [bot[0], bot[1], "--no-check", "--form", "minified"];
        let [_, notes] = told(&mut bundle_in(&root.path().join(folder), &flags));
        assert!(notes.contains(library.path().to_str().unwrap()), "{notes}");
    }
}

#[test]
fn a_library_from_elsewhere_is_never_replaced_by_the_built_in_one() {
    let manifest = package("bot", "[dependencies]\npellet-league = '0.1'\n");
    let root = folder_with(&[("Cargo.toml", &manifest), ("src/main.rs", EXAMPLE)]);
    let mut bundle = bundle_in(root.path(), &["--bot", ".", "--no-check"]);
    let message = refuses(bundle.env("CARGO_NET_OFFLINE", "true"));
    assert!(message.contains("run `cargo build` there first"), "{message}");
    assert!(!root.path().join("Cargo.lock").exists());
}

#[test]
fn path_dependencies_come_with_their_names_and_features() {
    let bot = "[features]\ndefault = ['brain/fast', 'spare?/loud']\n[dependencies]\n\
        brain = { package = 'my-engine', path = '../engine', default-features = false }\n\
        grid = { path = '../grid' }\nspare = { path = '../absent', optional = true }\n";
    let engine = "[features]\ndefault = ['slow']\nslow = []\nfast = ['dep:grid', 'grid/wide']\n\
        [dependencies]\ngrid = { path = '../grid', optional = true }\n";
    let root = folder_with(&[
        ("bot/Cargo.toml", &package("bot", bot)),
        ("bot/src/main.rs", r#"fn main() { println!("{} {}", brain::report(), cells::WIDTH) }"#),
        ("engine/Cargo.toml", &package("my-engine", engine)),
        (
            "engine/src/lib.rs",
            r#"pub fn report() -> String { format!("{} {} {}", env!("CARGO_PKG_NAME"), cfg!(feature = "slow"), cells::WIDTH) }"#,
        ),
        (
            "grid/Cargo.toml",
            &package("grid", "[lib]\nname = 'cells'\npath = 'cells.rs'\n[features]\nwide = []\n"),
        ),
        ("grid/cells.rs", r#"pub const WIDTH: u8 = if cfg!(feature = "wide") { 35 } else { 1 };"#),
    ]);
    assert_eq!(output_of_bundle(&root, "bot"), "my-engine false 35 35\n");
}

#[test]
fn a_folder_that_names_no_single_program_says_what_to_name() {
    let (manifest, main) = (package("bot", ""), "fn main() {}");
    for (files, cause) in [
        (&[("bot.rs", main)][..], "has no Cargo.toml"),
        (&[("Cargo.toml", "[package"), ("src/main.rs", main)], "cargo cannot read"),
        (&[("Cargo.toml", &manifest), ("src/lib.rs", "")], "has no program"),
        (
            &[("Cargo.toml", &manifest), ("src/bin/a.rs", main), ("src/bin/b.rs", main)],
            "src/bin/a.rs, src/bin/b.rs",
        ),
    ] {
        let message = refuses(&mut bundle_in(folder_with(files).path(), &["--bot", "."]));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_revision_of_a_crate_takes_a_library_outside_its_repository_as_it_is() {
    let root = folder_with(&[
        ("bot/Cargo.toml", &package("bot", "[dependencies]\nengine = { path = '../engine' }\n")),
        ("bot/src/main.rs", r#"fn main() { engine::say("committed") }"#),
        ("engine/Cargo.toml", &package("engine", "")),
        ("engine/src/lib.rs", r#"pub fn say(word: &str) { println!("beside {word}") }"#),
    ]);
    let bot = root.path().join("bot");
    commit_all(&bot);
    fs::write(bot.join("src/main.rs"), "fn main() {}").unwrap();
    let code = succeeds(&mut bundle_in(&bot, &["--bot", "git:HEAD", "--no-check"]));
    assert!(code.contains("committed") && code.contains("beside"), "{code}");
}

#[test]
fn the_arenas_crates_keep_their_traits_and_names_when_shortened() {
    let main = r#"
        use itertools::Itertools;
        use rand::{seq::IndexedRandom, Rng, SeedableRng};
        struct Own;
        impl Own { fn collect_vec(&self) -> u8 { 0 } fn random_range(&self) -> u8 { 1 } }
        fn main() {
            let mut rng = rand::rngs::StdRng::seed_from_u64(1);
            let cells = (Own.collect_vec()..9).tuple_windows::<(_, _)>().collect_vec();
            let (x, y) = cells.choose(&mut rng).unwrap();
            for _ in 0..200 { println!("MOVE 0 {x} {}", y + rng.random_range(0..Own.random_range())) }
            std::io::stdin().lines().count();
        }"#;
    let root = folder_with(&[("bot.rs", main)]);
    let [code, _] = told(&mut bundle_in(root.path(), &["--bot", "bot.rs", "--form", "shortened"]));
    assert!(code.contains("Itertools") && code.contains("random_range"), "{code}");
}
