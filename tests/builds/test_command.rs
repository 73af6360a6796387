//! `pacarena test`.

use crate::support::{refuses, Folder};
use crate::OwnCrate;
use serde_json::{json, Value};

#[test]
fn an_edit_that_changes_no_answer_is_identical_and_plays_no_test() {
    let own = OwnCrate::pacman();
    assert!(own.run("test").starts_with("identical: the working tree builds the same bot"));
    own.edit("//! A bot", "//! Reworded.\n//! A bot");
    let result = own.json("test --league 4 --json");
    let found = ["identical", "first_difference", "games"].map(|key| &result[key]);
    assert_eq!(found, [&json!(true), &Value::Null, &json!(0)]);
}

#[test]
fn an_edit_is_shown_at_its_first_difference_and_then_judged() {
    let own = OwnCrate::pacman();
    own.edit("= 30,", "= 0,");
    let before = own.files();
    let start = own.json("test --games 6 --sprt 0,200 --json");
    let keys = own.json("match pacman greedy greedy --games 2 --json");
    assert!(keys.as_object().unwrap().keys().all(|key| start.get(key).is_some()));
    assert_eq!((&start["identical"], &start["games"]), (&json!(false), &json!(6)));

    let text = own.run("test --sprt 0,200");
    assert!(text.contains("Resuming after 6 games") && text.contains("did not pass"), "{text}");
    let line = text.lines().last().unwrap();
    let base = own.git("rev-parse --short=10 HEAD");
    assert!(line.starts_with("Elo -") && line.contains(base.trim()), "{line}");
    assert!(line.ends_with("(pacman, league 4, --work 100); SPRT 0,200: H0 accepted"), "{line}");

    let commands = text.lines().filter_map(|line| line.trim().strip_prefix("pacarena explain"));
    let plans = Vec::from_iter(commands.map(|rest| own.run(&format!("explain {rest}"))));
    let answers = start["first_difference"]["answers"].as_array().unwrap();
    assert!(plans.len() == 2 && answers[0] != answers[1]);
    for (plans, answer) in plans.iter().zip(answers) {
        assert!(plans.contains(&format!("plan 1: {}", answer.as_str().unwrap())), "{plans}");
    }
    assert!(std::fs::read_dir(start["records"].as_str().unwrap()).unwrap().count() >= 10);
    let reviewed = own.run("review --quick --json").lines().count();
    assert_eq!(reviewed, std::fs::read_dir(start["records"].as_str().unwrap()).unwrap().count());
    assert!(own.files() == before);
}

#[test]
fn a_change_in_one_league_alone_is_tested_there() {
    let own = OwnCrate::pacman();
    let is_league_2 = "self.turn.has_full_vision() && self.turn.mine().count() > 1";
    own.edit("<= self.knobs.reach", &format!("<= self.knobs.reach && !({is_league_2})"));
    assert!(own.run("test --games 2").lines().next().unwrap().contains("(pacman, league 2)"));
}

#[test]
fn without_a_repository_or_a_revision_it_says_what_to_do() {
    let message = refuses(&mut Folder::new().pacarena("test"));
    assert!(message.contains("git init") && message.contains("pacarena match"), "{message}");
    assert!(refuses(&mut Folder::new().pacarena("review")).contains("pacarena test"));
    let message = refuses(&mut OwnCrate::pacman().pacarena("test --base v9"));
    assert!(message.contains("no revision `v9`"), "{message}");
}

/// A workspace whose bot says what its member `words` tells it to, and has a tool beside it.
fn workspace() -> OwnCrate {
    let own = OwnCrate(Folder::new());
    let package = |name: &str| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    let main = "fn main() { for _ in 0..200 { println!(\"{}\", words::ANSWER) } std::io::stdin().lines().count(); }";
    let words = "pub const ANSWER: &str = if cfg!(feature = \"bold\") { \"MOVE 0 9 1\" } else { \"MOVE 0 1 1\" };";
    for (path, text) in [
        ("Cargo.toml", package("bot") + "[workspace]\nmembers = ['crates/*']\n[dependencies]\nwords.path = 'crates/words'"),
        ("src/main.rs", main.into()),
        ("src/bin/tool.rs", "fn main() {}".into()),
        ("crates/words/Cargo.toml", package("words") + "[features]\ndefault = []\nbold = []"),
        ("crates/words/src/lib.rs", words.into()),
    ] {
        own.write(path, &text);
    }
    own.commit();
    own
}

#[test]
fn a_message_is_no_play_but_a_feature_of_another_crate_is() {
    let own = workspace();
    let is_identical = || own.json("test --league 4 --games 2 --json")["identical"] == true;
    own.write("crates/extra/Cargo.toml", "[package]\nname = 'extra'");
    own.write("crates/extra/src/lib.rs", "");
    own.edit("\"{}\"", "\"{} hello\"");
    assert!(is_identical());
    own.edit(" hello", "");
    std::fs::remove_dir_all(own.0.path("crates/extra")).unwrap();
    let manifest = own.0.read("crates/words/Cargo.toml");
    own.write("crates/words/Cargo.toml", &manifest.replace("default = []", "default = ['bold']"));
    assert!(!is_identical());
}
