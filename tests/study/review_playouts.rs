//! `review` without `--quick`. Each test asks for the least effort that settles its point.

use crate::review::points;
use crate::support::{refuses, succeeds, test_path};
use crate::{lines_after, Folder};
use serde_json::Value;

impl Folder {
    fn confirmed(&self, words: &str) -> Value {
        self.run(&format!("review game.txt {words} --json")).parse().unwrap()
    }

    /// Copies a Tron duel that player 0 leads, until it turns back into its own trail in turn 96.
    fn copy_blunder(&self) {
        std::fs::copy(test_path("fixtures/review/blunder.txt"), self.path("game.txt")).unwrap();
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_fall_of_the_estimate_that_is_really_a_rise_is_not_blamed() {
    let folder = Folder::new();
    std::fs::copy(test_path("fixtures/review/lost_ground.txt"), folder.path("game.txt")).unwrap();
    let blames_turn_15 = |review: &Value| {
        points(review).iter().any(|it| {
            it["player"] == 0 && (number(&it["turn"])..=number(&it["last_turn"])).contains(&15.0)
        })
    };
    assert!(blames_turn_15(&folder.reviews("game.txt --player 0")[0]));
    let review = folder.confirmed("--player 0 --effort 0.3");
    assert!(!blames_turn_15(&review), "{}", review["turning_points"]);
}

#[test]
fn a_confirmed_fall_has_an_interval_and_its_advice_holds_on_other_seeds() {
    let folder = Folder::new();
    folder.copy_blunder();
    let review = folder.confirmed("--player 0 --effort 0.2 --html pages --work 1");
    let fall = points(&review).last().unwrap();
    assert!(fall["kind"] == "blunder" && fall["turn"] == 96, "{fall}");
    let [low, high] = [0, 1].map(|end| number(&fall["interval"][end]));
    let change = number(&fall["change"]);
    assert!(low <= change && change < high && high < 0.0, "{fall}");
    assert_eq!(number(&review["chances"][95][0]), -change);

    let command = review["advice"]["command"].as_str().unwrap();
    let words = &shell_words::split(command).unwrap()[1..];
    let again = succeeds(folder.pacarena("").args(words).args(["--games=4", "--seed=9", "--json"]));
    assert!(number(&again.parse::<Value>().unwrap()["changed"]["difference"]) >= 0.1, "{again}");

    let (page, index) = (folder.read("pages/game.html"), folder.read("pages/index.html"));
    assert!(page.contains(r#""isEstimate":false"#) && page.contains(command));
    assert!(page.contains(&format!(r#""interval":{}"#, fall["interval"])));
    assert!(index.contains(command) && index.contains(&format!("{:+.0} points (", 100.0 * change)));
}

#[test]
fn a_review_repeats_on_any_number_of_jobs_and_a_seed_changes_it() {
    let folder = Folder::new();
    folder.copy_blunder();
    let review = |words| folder.confirmed(&format!("--player 1 --effort 0.02 {words}"));
    let first = review("--jobs 1");
    assert_eq!(first, review("--jobs 3"));
    // With so few playouts, two seeds may well agree.
    let mut seeds = ["--seed 5", "--seed 6", "--seed 7", "--seed 8", "--seed 9"].into_iter();
    assert!(seeds.any(|seed| review(seed)["chances"] != first["chances"]));
}

#[test]
fn a_fault_is_always_reported_and_a_loss_without_advice_says_so() {
    let folder = Folder::new();
    folder.play(
        "pacman --league 2 --seed 5",
        &[&folder.scripted("bot", &["JUMP"], "wait"), "greedy"],
    );
    let text = folder.run("review game.txt --effort 0.05");
    assert!(text.contains("fault: ") && text.contains("No other order was found"), "{text}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_shows_the_games_so_far() {
    use std::process::Stdio;
    let folder = Folder::new();
    folder.copy_blunder();
    let mut command = folder.pacarena("review --player 1 --effort 0.01 --html pages --work 1");
    let arena = command.args(["game.txt"; 1000]).stdout(Stdio::piped()).stderr(Stdio::null());
    let arena = arena.spawn().unwrap();
    crate::support::eventually("two are reviewed", || folder.path("pages/game_2.html").exists());
    // SAFETY: the process is this test's child, and has not been waited for.
    assert_eq!(unsafe { libc::kill(arena.id() as libc::pid_t, libc::SIGINT) }, 0);
    let output = arena.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(text.starts_with("What cost") && lines_after(&text, "game.txt: ").len() >= 2, "{text}");
    assert!(folder.read("pages/index.html").contains("game_2.html"));
}

#[test]
fn an_absurd_effort_is_refused() {
    for effort in ["0", "1e9", "NaN", "much"] {
        let message = refuses(Folder::new().pacarena("review game.txt --effort").arg(effort));
        assert!(message.contains("from 0.01 to 100"), "{message}");
    }
}
