use crate::support::{mock, refuses};
use crate::{lines_after, Desk, HOSTILE};
use serde_json::Value;

/// The game in a page.
fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="replay">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_page_has_every_turn_and_ends_on_the_records_scores() {
    let desk = Desk::new();
    for (setup, bots) in [("pacman --league 1", 2), ("pacman", 2), ("tron", 4)] {
        let record = desk.play(&format!("{setup} --seed 2"), &vec!["greedy"; bots]);
        assert_eq!(desk.run("view game.txt --work 1"), "game.html\n");
        let data = data(&desk.read("game.html"));
        let turns = data["turns"].as_array().unwrap();
        let answers = turns.iter().filter_map(|turn| turn["answers"][1]["text"].as_str());
        assert_eq!(Vec::from_iter(answers), lines_after(&record, "1<"));
        let scores = lines_after(&record, "scores ")[0].replace(' ', ",");
        assert_eq!(turns.last().unwrap()["scores"].to_string(), format!("[{scores}]"));
    }
}

#[test]
fn play_writes_the_same_page_as_view() {
    let desk = Desk::new();
    desk.play("tron --seed 2 --html played.html", &["search:work=5", "search:work=5"]);
    desk.run("view game.txt -o viewed.html");
    let [played, viewed] = ["played.html", "viewed.html"].map(|name| data(&desk.read(name)));
    assert_eq!(played["turns"][7]["insights"], viewed["turns"][7]["insights"]);
    assert_eq!(played["result"], viewed["result"]);
}

#[test]
fn a_bots_text_stays_data() {
    let desk = Desk::new();
    desk.play_hostile();
    desk.run("view game.txt --work 1");
    let page = desk.read("game.html");
    assert!(!page.contains("<img") && !page.contains('\u{1b}'));
    assert_eq!(data(&page)["turns"][1]["answers"][1]["text"], HOSTILE);
}

#[test]
fn two_hundred_turns_with_their_belief_stay_under_two_megabytes() {
    let desk = Desk::new();
    // Five pacs a side that never move, so that every cloud spreads over the maze.
    desk.play("pacman --seed 0", &[&mock("wait"), &mock("wait")]);
    desk.run("view game.txt --work 20");
    let page = desk.read("game.html");
    assert_eq!(data(&page)["turns"][199]["insights"][1]["belief"]["enemies"].as_array().unwrap().len(), 5);
    assert!(page.len() < 2_000_000, "{} bytes", page.len());
}

#[test]
fn a_record_saved_on_windows_gives_the_same_page() {
    let desk = Desk::new();
    desk.write("windows.txt", format!("\u{feff}{}", desk.play_hostile().replace('\n', "\r\n")));
    desk.run("view game.txt --work 1");
    desk.run("view windows.txt --work 1");
    assert_eq!(desk.read("windows.html"), desk.read("game.html"));
}

#[test]
fn a_bad_record_is_named_and_damages_nothing() {
    let desk = Desk::new();
    let record = desk.play_hostile();
    desk.write("kept.html", "kept");
    for (text, cause) in [
        (record[..record.find("\n1<").unwrap()].to_owned(), "cut short"),
        (record.replace("league 4", "game chess"), "one of our games"),
        (r#"{"frames": []}"#.to_owned(), "not a record"),
        ("\n".repeat((32 << 20) + 1), "limit of 32 MB"),
    ] {
        desk.write("bad.txt", text);
        let message = refuses(&mut desk.command("view bad.txt -o kept.html"));
        assert!(message.contains(cause), "{cause}: {message}");
        assert_eq!(desk.read("kept.html"), "kept");
    }
    assert!(refuses(&mut desk.command("view game.txt -o game.txt")).contains("being read"));
    assert_eq!(desk.read("game.txt"), record);
}
