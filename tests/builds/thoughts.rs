//! A bot's own thoughts in `explain` and `view`, and its seeds in `whatif`.

use crate::support::quoted;
use crate::{answers, OwnCrate};

#[test]
fn a_bot_is_shown_with_its_own_plans_or_none_and_ours_only_by_name() {
    let own = OwnCrate::pacman();
    own.run("play pacman '. --work 1' greedy --seed 3 --record game.txt");
    let record = own.0.read("game.txt");
    let explain = |flags: &str| own.run(&format!("explain game.txt --turn 9 --pac 0 {flags}"));

    let text = explain("--player 0 --bot .");
    assert!(text.contains(&format!("plan 1: {}", answers(&record, 0)[8])), "{text}");
    for part in ["appetite", "+2.50", "rest (NaN)", r"<b>\u{1b}hungry"] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert!(!text.contains("risk of death") && !text.contains('\u{1b}'), "{text}");
    // In the other seat it is told greedy's answers, and not its own.
    let text = explain("--player 1 --bot .");
    assert!(text.contains(&format!("after {}", answers(&record, 1)[7])), "{text}");

    for (flags, reason) in [("--player 0", "not a built-in bot"), ("--player 1", "gives no plans")]
    {
        let text = explain(flags);
        assert!(text.contains(reason) && !text.contains("plan 1"), "{text}");
    }
    assert!(explain("--player 0 --bot search").contains("territory"));

    own.run("view game.txt --bot . -o with.html");
    own.run("view game.txt -o without.html");
    assert!(
        own.0.read("with.html").contains("appetite")
            && !own.0.read("with.html").contains("<b>\\u001b")
    );
    assert!(!own.0.read("without.html").contains("appetite"));
}

#[test]
fn a_panic_costs_only_the_thoughts_of_its_turn() {
    let own = OwnCrate::pacman();
    own.run("play pacman greedy greedy --seed 3 --record game.txt");
    own.edit("let idle =", "assert!(self.turn.scores[0] > 0, \"no score\");\nlet idle =");
    let explain = |turn| own.run(&format!("explain game.txt --player 0 --turn {turn} --bot ."));
    assert!(explain(1).contains("no score") && explain(9).contains("appetite"));
}

#[test]
fn our_programs_tell_the_thoughts_of_the_built_in_bots() {
    let own = OwnCrate::pacman();
    for (table, program, pac) in [
        ("pacman", env!("CARGO_BIN_EXE_pacbot"), "--pac 0"),
        ("pacman --league 2", env!("CARGO_BIN_EXE_pacbot"), "--pac 0"),
        ("tron", env!("CARGO_BIN_EXE_tronbot"), ""),
    ] {
        own.run(&format!("play {table} greedy greedy --seed 3 --record game.txt"));
        let [built_in, process] = ["search".into(), quoted(program)].map(|bot| {
            let text = own
                .run(&format!("explain game.txt --player 1 --turn 4 --work 5 {pac} --bot {bot}"));
            Vec::from_iter(
                text.lines().filter(|it| !it.starts_with("A reconstruction")).map(String::from),
            )
        });
        assert!(built_in.iter().any(|line| line.starts_with("plan 2")));
        assert_eq!(built_in, process);
    }
}

#[test]
fn whatif_plays_a_program_as_it_does_the_built_in_bot() {
    let own = OwnCrate::pacman();
    own.run("play pacman greedy greedy --seed 3 --record game.txt");
    let program = format!("\"{} --work 2\"", quoted(env!("CARGO_BIN_EXE_pacbot")));
    let [built_in, process] = [("search:work=2", "a"), (&program, "b")].map(|(bot, folder)| {
        own.run(&format!("whatif game.txt {bot} greedy --turn 20 --games 2 --seed 1 --records {folder} --player 0"));
        [1, 2].map(|game| answers(&own.0.read(&format!("{folder}/turn20_played_game{game}_seat0.txt")), 0).join("\n"))
    });
    assert_eq!(built_in, process);
    assert_ne!(process[0], process[1]);
}

#[test]
fn a_tron_bot_is_explained_and_tested_without_naming_the_game() {
    let own = OwnCrate::new("tron_on_library.rs");
    own.edit("sound.next()", "sound.next_back()");
    let result = own.json("test --games 2 --json");
    let record = quoted(result["first_difference"]["record"].as_str().unwrap());
    let text = own.run(&format!("explain {record} --player 0 --turn 1 --bot ."));
    assert!(text.starts_with("tron") && text.contains("(the first)"), "{text}");
}
