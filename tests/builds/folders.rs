//! A folder, a revision or a file as a bot.

use crate::support::{refuses, succeeds};
use crate::{answers, OwnCrate};
use std::fs;

fn answers_of(own: &OwnCrate, bot: &str) -> Vec<String> {
    own.run(&format!("play pacman '{bot} --work 1' greedy --seed 3 --record game.txt"));
    let record = own.0.read("game.txt");
    fs::remove_file(own.0.path("game.txt")).unwrap();
    answers(&record, 0).into_iter().map(String::from).collect()
}

#[test]
fn the_tree_has_the_edit_and_the_revision_has_not_and_no_file_is_touched() {
    let own = OwnCrate::pacman();
    let committed = answers_of(&own, ".");
    own.edit("= 30,", "= 0,");
    let before = own.files();
    let edited = answers_of(&own, ".");
    assert_ne!(edited, committed);
    assert_eq!(answers_of(&own, "src/main.rs"), edited);
    assert_eq!(answers_of(&own, "git:HEAD"), committed);
    assert_eq!(answers_of(&own, "git:HEAD --set reach=0"), edited);
    assert!(own.files() == before);
}

#[test]
fn a_file_that_is_put_back_with_its_old_time_is_built_again() {
    let own = OwnCrate::pacman();
    let time = fs::metadata(own.0.path("src/main.rs")).unwrap().modified().unwrap();
    let first = answers_of(&own, ".");
    own.edit("= 30,", "= 1,");
    let file = fs::File::options().write(true).open(own.0.path("src/main.rs")).unwrap();
    file.set_modified(time).unwrap();
    assert_ne!(answers_of(&own, "."), first);
}

#[test]
fn what_cannot_be_built_is_refused_with_its_cause() {
    let own = OwnCrate::pacman();
    own.edit("self.goals.clear();", "self.goals.forget();");
    let line = 1 + own.0.read("src/main.rs").lines().position(|it| it.contains("forget")).unwrap();
    let before = own.files();
    for (bots, cause) in [
        ("pacman .", format!("`.` does not build: src/main.rs:{line}:20: error[E0599]")),
        ("pacman git:nowhere", "has no revision `nowhere`".into()),
        ("pacman git:--help", "has no revision `--help`".into()),
        ("pacman ./src", "is no bot: it has no Cargo.toml".into()),
    ] {
        let message = refuses(&mut own.pacarena(&format!("play {bots}")));
        assert!(message.contains(&cause), "{message}");
    }
    assert!(own.files() == before);
    own.0.write("Cargo.toml", "[package");
    let message = refuses(&mut own.pacarena("play pacman ."));
    assert!(message.contains("`.` does not build") && message.contains("Cargo.toml"), "{message}");
}

#[test]
fn a_match_resumes_after_files_that_are_no_source_but_not_after_an_edit() {
    let own = OwnCrate::pacman();
    let play = |games| format!("match pacman '. --work 1' greedy --out a.jsonl --games {games}");
    own.run(&play(2));
    own.0.write("submission.rs", "fn main() {}");
    assert!(own.run(&play(4)).contains("2 resumed"));
    own.edit("= 30,", "= 0,");
    let output = own.pacarena(&play(6)).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("has changed since"));
}

#[test]
fn a_loose_file_gets_its_modules_and_the_library() {
    let own = OwnCrate::pacman();
    let source = own.0.read("src/main.rs").replace("= 30,", "= reach::DEFAULT,");
    own.0.write("loose.rs", source + "mod reach;\n");
    own.0.write("reach.rs", "pub const DEFAULT: u16 = 30;");
    assert_eq!(answers_of(&own, "loose.rs"), answers_of(&own, "."));
    own.0.write("reach.rs", "pub const DEFAULT: u16 = 0;");
    assert_eq!(answers_of(&own, "loose.rs"), answers_of(&own, ". --set reach=0"));
}

#[test]
fn a_revision_takes_a_package_that_git_ignores_from_the_working_tree() {
    let own = OwnCrate::pacman();
    own.write(".gitignore", "library");
    own.git("rm -r --quiet --cached library");
    own.commit();
    assert_eq!(answers_of(&own, "git:HEAD"), answers_of(&own, "."));
}

#[test]
fn a_variable_that_the_build_reads_is_part_of_the_bot() {
    let own = OwnCrate::pacman();
    own.write("say.rs", "fn main() { println!(\"{}\", env!(\"ANSWER\")) }");
    for answer in ["SPEED 0", "SPEED 1"] {
        succeeds(own.pacarena("play say.rs greedy --record game.txt").env("ANSWER", answer));
        assert_eq!(answers(&own.0.read("game.txt"), 0), [answer]);
    }
}
