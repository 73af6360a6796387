//! The rules of docs/architecture.md on which module may import which. Tests may import anything.

#![cfg(feature = "arena")]

mod imports;

use imports::imports;

/// In each list, a module may import only those that come after it.
const LAYERS: [(&str, &[&str]); 4] = [
    ("crate", &["arena", "pacman", "tron", "common"]),
    ("crate::arena", &["measure", "cli", "submit", "games", "study", "lab", "run", "base"]),
    ("crate::pacman", &["program", "protocol", "bot", "rules"]),
    ("crate::tron", &["program", "protocol", "bot", "rules"]),
];

/// The child of `parent` that holds a module.
fn child_holding<'a>(parent: &str, module: &'a str) -> Option<&'a str> {
    module.strip_prefix(parent)?.strip_prefix("::")?.split("::").next()
}

#[track_caller]
fn assert_no_import(is_wrong: impl Fn(&str, &str) -> bool) {
    let wrong = imports().iter().filter(|(from, to)| is_wrong(from, to));
    let lines = String::from_iter(wrong.map(|(from, to)| format!("\n{from} imports {to}")));
    assert!(lines.is_empty(), "{lines}");
}

#[test]
fn no_two_modules_import_each_other() {
    assert_no_import(|from, to| from < to && imports().contains(&(to.into(), from.into())));
}

#[test]
fn each_layer_imports_only_those_below_it() {
    for (parent, layers) in LAYERS {
        let depth = |module: &str| {
            layers.iter().position(|&layer| Some(layer) == child_holding(parent, module))
        };
        assert_no_import(|from, to| depth(from).zip(depth(to)).is_some_and(|(from, to)| to < from));
    }
}

#[test]
fn the_games_never_import_each_other() {
    for parent in ["crate", "crate::arena::games"] {
        assert_no_import(|from, to| {
            let sides = [from, to].map(|module| child_holding(parent, module));
            sides.contains(&Some("pacman")) && sides.contains(&Some("tron"))
        });
    }
}

#[test]
fn all_of_the_arena_is_in_its_layers() {
    let (arena, layers) = LAYERS[1];
    assert_no_import(|from, _| {
        child_holding(arena, from).is_some_and(|child| !layers.contains(&child))
    });
}

#[test]
fn an_import_is_followed_to_where_the_name_is_defined() {
    let import = ("crate::pacman::protocol".into(), "crate::pacman::rules::maze".into());
    assert!(imports().contains(&import));
}
