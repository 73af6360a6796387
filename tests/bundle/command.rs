//! The command's flags, messages and choice of sources.

use crate::support::{pacarena, refuses, succeeds, test_path};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const OLD_BUNDLE: &str = "// Pellet League 0.1.0: pacman\n";

/// Enough to build the bots, and quickly.
const MANIFEST: &str = "[package]\nname = 'pellet-league'\nversion = '0.1.0'\nedition = '2021'\n\
    [features]\narena = []\n[dependencies]\narrayvec = '0.7'\nfxhash = '0.2'\n[profile.release]\nopt-level = 0\n";

pub fn bundle_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = pacarena();
    command.current_dir(folder).args(["bundle", "pacman"]).args(arguments);
    command
}

/// A successful command's stdout and stderr.
pub fn told(command: &mut Command) -> [String; 2] {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A copy of this checkout with one change to the greedy bot.
pub fn edited_checkout(old: &str, new: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    let ours = Path::new(env!("CARGO_MANIFEST_DIR"));
    for folder in ["src/bin", "src/common", "src/pacman", "src/tron"] {
        copy_folder(&ours.join(folder), &root.path().join(folder));
    }
    for file in ["src/lib.rs", "Cargo.lock"] {
        fs::copy(ours.join(file), root.path().join(file)).unwrap();
    }
    fs::write(root.path().join("Cargo.toml"), MANIFEST).unwrap();
    let greedy = root.path().join("src/pacman/bot/greedy.rs");
    let text = fs::read_to_string(&greedy).unwrap();
    assert!(text.contains(old));
    fs::write(greedy, text.replace(old, new)).unwrap();
    root
}

#[test]
fn outside_a_checkout_it_takes_its_own_sources_and_tells_the_size() {
    let empty = TempDir::new().unwrap();
    let arguments = ["--strategy", "greedy", "--ms", "30", "--first-ms", "500"];
    let [code, note] = told(&mut bundle_in(empty.path(), &arguments));
    assert!(code.contains(r#"pacman::main("greedy:ms=30,first_ms=500")"#));
    assert!(note.contains("built into pacarena"), "{note}");
    assert!(
        note.contains(&format!(": {} of 100000 characters, readable", code.encode_utf16().count())),
        "{note}"
    );
    for unwanted in
        ["mod search", "mod tron", "mod inspect", "mod arena", "mod tests", "///", "fn swap_remove"]
    {
        assert!(!code.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn inside_a_checkout_it_takes_that_and_says_so() {
    let root = edited_checkout("avoided", "shunned");
    let [code, note] = told(&mut bundle_in(
        &root.path().join("src/pacman"),
        &["--strategy", "greedy", "--no-check"],
    ));
    assert!(code.contains("shunned") && note.contains("from the checkout in"), "{note}");
}

#[test]
fn pages_warn_once_that_their_bot_is_not_the_one_in_the_checkout() {
    let (root, record) =
        (edited_checkout("avoided", "shunned"), test_path("fixtures/fights/boosts.txt"));
    let warnings = |words: &str, records: usize| {
        let mut command = pacarena();
        command.current_dir(root.path()).args(words.split(' ')).args(vec![&record; records]);
        told(&mut command)[1].matches("has changed since").count()
    };
    assert_eq!(warnings("view --work 1 -o page.html", 1), 1);
    assert_eq!(warnings("review --quick --work 1 --html pages", 2), 1);
    assert_eq!(warnings("review --quick", 1), 0);
}

#[test]
fn a_newer_checkout_decides_which_parameters_there_are() {
    let parameter = "parameters: { crate::common::parameters! { Zeal { zeal = 1.0, 0.0, 2.0; } } &[Zeal::DECLARED] }";
    let root = edited_checkout("parameters: &[]", parameter);
    let bundle =
        |strategy| bundle_in(root.path(), &["--strategy", strategy, "--ms", "9", "--no-check"]);
    assert!(succeeds(&mut bundle("greedy:zeal=2")).contains(r#""greedy:zeal=2,ms=9""#));
    for (strategy, cause) in
        [("greedy:zeal=3", "zeal takes a number from 0 to 2"), ("greedy:zeel=1", "zeal")]
    {
        let message = refuses(&mut bundle(strategy));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_bot_is_named_as_other_commands_name_it() {
    let root = edited_checkout("avoided", "shunned");
    commit_all(root.path());
    let greedy = root.path().join("src/pacman/bot/greedy.rs");
    fs::write(&greedy, fs::read_to_string(&greedy).unwrap().replace("shunned", "dodged")).unwrap();
    for (bot, word) in [
        ("git:HEAD --strategy greedy --work=7", "shunned"),
        (". --work 7 --strategy greedy", "dodged"),
        ("greedy:work=7", "dodged"),
    ] {
        let code = succeeds(&mut bundle_in(root.path(), &["--bot", bot, "--no-check"]));
        assert!(code.contains(word) && code.contains(r#"main("greedy:work=7")"#), "{bot}");
    }
    let message = refuses(&mut bundle_in(root.path(), &["--bot", "git:absent"]));
    assert!(message.contains("no revision `absent`"), "{message}");
}

pub fn commit_all(folder: &Path) {
    for words in [
        "init",
        "add .",
        "-c user.name=A -c user.email=a@example.com -c commit.gpgsign=false commit -m First",
    ] {
        succeeds(Command::new("git").args(words.split(' ')).current_dir(folder));
    }
}

#[test]
fn a_bundle_that_does_not_build_leaves_the_old_file() {
    let root = edited_checkout("self.turn += 1;", "self.turn += absent();");
    fs::write(root.path().join("old.rs"), OLD_BUNDLE).unwrap();
    let message = refuses(&mut bundle_in(root.path(), &["--strategy", "greedy", "-o", "old.rs"]));
    assert!(message.contains("does not build") && message.contains("absent"), "{message}");
    assert_eq!(fs::read_to_string(root.path().join("old.rs")).unwrap(), OLD_BUNDLE);
}

#[test]
fn it_warns_of_a_late_bot_and_of_a_missing_compiler() {
    let empty = TempDir::new().unwrap();
    let [_, note] =
        told(bundle_in(empty.path(), &["--strategy", "greedy", "--ms", "50"]).env("PATH", ""));
    assert!(note.contains("allows 50 ms") && note.contains("no trial build"), "{note}");
    for (strategy, is_late) in [("greedy:work=100000", true), ("greedy:work=500", false)] {
        let [_, note] = told(&mut bundle_in(empty.path(), &["--strategy", strategy, "--no-check"]));
        assert_eq!(note.contains("time out"), is_late, "{note}");
    }
    for (millis, is_late) in [("1500", true), ("998", true), ("900", false)] {
        let flags = ["--strategy", "greedy", "--first-ms", millis, "--no-check"];
        let [_, note] = told(&mut bundle_in(empty.path(), &flags));
        assert_eq!(note.contains("allows 1000 ms in the first turn"), is_late, "{note}");
    }
}

#[test]
fn wrong_calls_name_their_cause() {
    let empty = TempDir::new().unwrap();
    for (arguments, cause) in [
        (&["--strategy", "serch"][..], "no strategy \"serch\""),
        (&["--strategy", "greedy:zeal=1"], "no parameter \"zeal\""),
        (&["--ms", "-5"], "ms takes a number above 0"),
        (&["--league", "5"], "leagues 1 to 4, not 5"),
        (&["--source", "."], "is not a checkout"),
        (
            &["--strategy", "greedy", "--no-check", "-o", "missing/bot.rs"],
            "cannot write missing/bot.rs",
        ),
    ] {
        let message = refuses(&mut bundle_in(empty.path(), arguments));
        assert!(message.contains(cause), "{message}");
    }
}
