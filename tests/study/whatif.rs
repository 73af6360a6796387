use crate::support::{mock, refuses, succeeds, PATIENT};
use crate::{lines_after, Folder};
use serde_json::{json, Value};

impl Folder {
    fn whatif(&self, words: &str, more: &[&str]) -> Value {
        let mut command = self.pacarena(&format!("whatif game.txt {words} --json"));
        succeeds(command.args(more).args(PATIENT)).parse().unwrap()
    }
}

#[test]
fn the_switch_that_saves_a_pac_turns_a_loss_into_a_win() {
    let folder = Folder::new();
    folder.copy_fight("stands_still");
    let result =
        folder.whatif("greedy --turn 1 --player 0 --games 4", &["--answer=SWITCH 3 SCISSORS"]);
    let [played, changed] = ["played", "changed"].map(|way| result[way]["score"].as_f64().unwrap());
    assert_eq!(
        [played, changed, result["changed"]["difference"].as_f64().unwrap()],
        [0.0, 1.0, 1.0]
    );
    assert!(result["changed"]["score_interval"][0].as_f64().unwrap() < changed);
    let notes = result["notes"].to_string();
    assert!(notes.contains("hindsight") && notes.contains("do not vary"), "{notes}");
}

#[test]
fn an_answer_changes_only_the_pacs_that_it_names() {
    let folder = Folder::new();
    let record = folder.play("pacman --seed 0", &["greedy", "greedy"]);
    let answers = ["--answer", "speed 1", "--answer", "WAIT 0|MOVE 2 1 1"];
    let result = folder.whatif("--turn 3 --player 1 --games 1 --records games", &answers);
    let played = Vec::from_iter(lines_after(&record, "1<")[2].split(" | "));
    let expected = [
        [played[0], "SPEED 1", played[2], played[3], played[4]].join(" | "),
        [played[1], "MOVE 2 1 1", played[3], played[4], "WAIT 0"].join(" | "),
    ];
    for (index, answer) in expected.iter().enumerate() {
        assert_eq!(result["changes"][index]["answer"], json!(answer));
        let kept = folder.read(&format!("games/turn3_changed{}_game1_seat1.txt", index + 1));
        assert_eq!(lines_after(&kept, "1<")[2], answer);
        assert_eq!(lines_after(&kept, "0<")[..3], lines_after(&record, "0<")[..3]);
    }
    let again = folder.read("games/turn3_played_game1_seat1.txt");
    assert_eq!(lines_after(&again, "scores"), lines_after(&record, "scores"));
}

#[test]
fn a_seed_repeats_on_any_number_of_jobs_and_the_games_differ() {
    let folder = Folder::new();
    folder.play("pacman --seed 3", &["greedy", "greedy"]);
    let words = "search:work=2 --turn 20 --games 2 --seed 5";
    assert_eq!(
        folder.whatif(words, &["--jobs=1", "--records=games"]),
        folder.whatif(words, &["--jobs=2"])
    );
    let seat = &folder.whatif("greedy --turn 20 --games 1", &[])["player"];
    let [one, two] =
        [1, 2].map(|game| folder.read(&format!("games/turn20_played_game{game}_seat{seat}.txt")));
    assert_ne!(lines_after(&one, "0<"), lines_after(&two, "0<"));
}

#[test]
fn an_outside_bot_is_fed_the_history_and_takes_over_at_the_turn() {
    let folder = Folder::new();
    let record = folder.play("pacman --seed 0", &["greedy", "greedy"]);
    let bot = folder.scripted("answers", &["WAIT 0", "WAIT 1", "WAIT 2", "WAIT 3"], "wait");
    folder.whatif("--turn 3 --player 0 --games 1 --records games", &[&bot, "greedy"]);
    let recorded = lines_after(&record, "0<");
    for (way, third) in [("played", recorded[2]), ("changed1", "WAIT 2")] {
        let kept = folder.read(&format!("games/turn3_{way}_game1_seat0.txt"));
        assert_eq!(lines_after(&kept, "0<")[1..4], [recorded[1], third, "WAIT 3"]);
    }
    let result = folder.whatif("--turn 3 --games 1", &[&mock("wait=5"), "greedy"]);
    assert!(result["notes"].to_string().contains("In 2 games a bot was disqualified"), "{result}");
}

#[test]
fn a_command_in_a_record_is_never_run() {
    let folder = Folder::new();
    let record = folder.play("tron --seed 2", &["greedy", "greedy"]);
    folder.write("game.txt", record.replace("bot 1 greedy", "bot 1 python3 bot.py"));
    let result = folder.whatif("--turn 9 --player 0 --answer deploy --games 1", &[]);
    assert_eq!(
        (&result["bots"], &result["changed"]["answer"]),
        (&json!(["greedy", "search:work=100"]), &json!("DEPLOY"))
    );
}

#[test]
fn a_wrong_call_gets_one_line_with_its_cause() {
    let folder = Folder::new();
    folder.copy_fight("stands_still");
    for (words, answer, cause) in [
        ("--turn 1", "JUMP 3", "unknown command"),
        ("--turn 1", "MOVE 0 99 1", "outside the grid"),
        ("--turn 1", "SPEED 9", "there is no pac 9"),
        ("--turn 2", "SPEED 3", "pac 3 is dead: it was eaten in turn 1"),
        ("--turn 999", "SPEED 0", "not 999"),
        ("--turn 0", "SPEED 0", "not 0"),
        ("--turn 1 greedy greedy greedy", "SPEED 0", "one bot or 2, not 3"),
    ] {
        let message = refuses(
            folder.pacarena(&format!("whatif game.txt {words} --player 0 --answer")).arg(answer),
        );
        assert!(message.contains(cause), "{message}");
    }
}
