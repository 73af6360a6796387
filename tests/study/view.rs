use crate::support::{mock, refuses};
use crate::{lines_after, Folder, HOSTILE};
use serde_json::Value;

/// The game in a page.
fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="replay">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_page_has_every_turn_and_ends_on_the_records_scores() {
    let folder = Folder::new();
    for (setup, bots) in [("pacman --league 1", 2), ("pacman", 2), ("tron", 4)] {
        let record = folder.play(&format!("{setup} --seed 2"), &vec!["greedy"; bots]);
        assert_eq!(folder.run("view game.txt --work 1"), "game.html\n");
        let data = data(&folder.read("game.html"));
        let turns = data["turns"].as_array().unwrap();
        let answers = turns.iter().filter_map(|turn| turn["answers"][1]["text"].as_str());
        assert_eq!(Vec::from_iter(answers), lines_after(&record, "1<"));
        let scores = lines_after(&record, "scores ")[0].replace(' ', ",");
        assert_eq!(turns.last().unwrap()["scores"].to_string(), format!("[{scores}]"));
    }
}

#[test]
fn play_writes_the_same_page_as_view() {
    let folder = Folder::new();
    folder.play("tron --seed 2 --html played.html", &["search:work=5", "search:work=5"]);
    folder.run("view game.txt -o viewed.html");
    let [played, viewed] = ["played.html", "viewed.html"].map(|name| data(&folder.read(name)));
    assert_eq!(played["turns"][7]["insights"], viewed["turns"][7]["insights"]);
    assert_eq!(played["result"], viewed["result"]);
}

#[test]
fn a_bots_text_stays_data() {
    let folder = Folder::new();
    folder.play_hostile();
    folder.run("view game.txt --work 1");
    let page = folder.read("game.html");
    assert!(!page.contains("<img") && !page.contains('\u{1b}'));
    assert_eq!(data(&page)["turns"][1]["answers"][1]["text"], HOSTILE);
}

#[test]
fn two_hundred_turns_with_their_belief_stay_under_two_megabytes() {
    let folder = Folder::new();
    // Five pacs a side that never move, so that every cloud spreads over the maze.
    folder.play("pacman --seed 0", &[&mock("wait"), &mock("wait")]);
    folder.run("view game.txt --bot search --work 20");
    let page = folder.read("game.html");
    assert_eq!(
        data(&page)["turns"][199]["insights"][1]["belief"]["enemies"].as_array().unwrap().len(),
        5
    );
    assert!(page.len() < 2_000_000, "{} bytes", page.len());
}

#[test]
fn a_record_saved_on_windows_gives_the_same_page() {
    let folder = Folder::new();
    folder.write("windows.txt", format!("\u{feff}{}", folder.play_hostile().replace('\n', "\r\n")));
    folder.run("view game.txt --work 1");
    folder.run("view windows.txt --work 1");
    assert_eq!(folder.read("windows.html"), folder.read("game.html"));
}

#[test]
fn a_bad_record_is_named_and_damages_nothing() {
    let folder = Folder::new();
    let record = folder.play_hostile();
    folder.write("kept.html", "kept");
    for (text, cause) in [
        (record[..record.find("\n1<").unwrap()].to_owned(), "cut short"),
        (record.replace("league 4", "game chess"), "one of our games"),
        (r#"{"frames": []}"#.to_owned(), "not a record"),
        ("\n".repeat((32 << 20) + 1), "limit of 32 MB"),
    ] {
        folder.write("bad.txt", text);
        let message = refuses(&mut folder.pacarena("view bad.txt -o kept.html"));
        assert!(message.contains(cause), "{cause}: {message}");
        assert_eq!(folder.read("kept.html"), "kept");
    }
    assert!(refuses(&mut folder.pacarena("view game.txt -o game.txt")).contains("is an input"));
    assert_eq!(folder.read("game.txt"), record);
}
