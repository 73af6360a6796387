//! A results file from someone else is rated, and nothing in it is built or run.

use crate::support::mock;
use crate::Folder;
use serde_json::json;

/// A folder with `sent.jsonl`, in which `greedy` has met this bot.
fn with_games_of(bot: &str) -> Folder {
    let folder = Folder::new();
    folder.run("match tron greedy greedy:seed=9 --games 2 --seed 1 --out sent.jsonl", &[]);
    let games = folder.read("sent.jsonl").replace("\"greedy:seed=9\"", &json!(bot).to_string());
    folder.write("sent.jsonl", games);
    folder
}

#[test]
fn a_bot_in_a_file_is_rated_and_never_started() {
    for bot in [
        &mock("hold=RAN say=UP"),
        "broken.rs",
        "search:ms=3600000",
        "search:ms=1,first_ms=3600000",
        "search:work=99999999",
    ] {
        let folder = with_games_of(bot);
        folder.write("broken.rs", "compile_error!(\"it was built\");");
        for words in ["greedy greedy:seed=1 --from sent.jsonl --games 4", "--games 6"] {
            let (ratings, notes) = folder.told(&format!("ladder tron {words} --out mine"), &[]);
            assert!(ratings.contains(bot), "{ratings}");
            assert!(notes.contains(bot) && notes.contains("give it as a BOT once"), "{notes}");
        }
        assert_eq!(folder.games(&["mine"]).len(), 6);
        assert!(!folder.path("RAN").exists());
    }
}

#[test]
fn a_typed_bot_plays_on_in_its_own_folder_alone() {
    let (own, other, bot) = (Folder::new(), Folder::new(), mock("hold=RAN say=UP"));
    own.run("match tron greedy --games 2 --turn-ms 60000 --out games", &[&bot]);
    std::fs::remove_file(own.path("RAN")).unwrap();
    other.write("games", own.read("games"));

    assert_eq!(own.json("ladder tron --games 4 --out games", &[])["games"], 4);
    assert!(own.path("RAN").exists());
    other.assert_refuses(
        "ladder tron --games 4 --out games",
        &[],
        &["not named it in this folder"],
    );
    assert!(!other.path("RAN").exists());
}
