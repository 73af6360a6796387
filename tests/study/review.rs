use crate::support::{mock, refuses, succeeds};
use crate::{lines_after, Folder, HOSTILE};
use serde_json::Value;
use std::collections::BTreeSet;

impl Folder {
    pub fn reviews(&self, words: &str) -> Vec<Value> {
        self.run(&format!("review {words} --quick --json"))
            .lines()
            .map(|line| line.parse().unwrap())
            .collect()
    }

    pub fn keep_games(&self, words: &str) {
        self.run(&format!("match {words} --seed 1 --jobs 1 --records games --keep-wins"));
    }
}

pub fn points(review: &Value) -> &[Value] {
    review["turning_points"].as_array().unwrap()
}

fn kinds(reviews: &[Value]) -> BTreeSet<&str> {
    reviews.iter().flat_map(points).map(|point| point["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_death_is_blamed_on_the_decision_behind_it() {
    let folder = Folder::new();
    for (name, kind) in [("boosts", "spent_cooldown"), ("stands_still", "lost_guess")] {
        folder.copy_fight(name);
        let review = &folder.reviews("game.txt")[0];
        let point = points(review).iter().find(|point| point["kind"] == kind).expect(name);
        let told = ["turn", "last_turn", "player", "pac"].map(|key| point[key].as_u64().unwrap());
        assert_eq!(told, [1, 1, 0, 3]);
        assert!(point["change"].as_f64().unwrap() < -0.1, "{point}");
        assert!(review["events"][0].to_string().contains("is killed"));
        assert!(folder
            .run("review game.txt --player 0 --quick")
            .contains("pacarena explain game.txt --player 0 --turn"));
    }
    let hunter = folder.scripted("hunter", &["SWITCH 3 PAPER", "WAIT 3", "MOVE 3 30 7"], "wait");
    folder.play("pacman --seed 0", &[&hunter, &folder.scripted("prey", &["SPEED 3"], "wait")]);
    let review = &folder.reviews("game.txt")[0];
    let point = points(review).iter().find(|point| point["kind"] == "spent_cooldown").unwrap();
    assert_eq!(["turn", "last_turn", "player"].map(|key| point[key].as_u64().unwrap()), [1, 3, 1]);
}

#[test]
fn chances_add_up_and_every_great_swing_and_every_loss_has_a_turning_point() {
    let folder = Folder::new();
    for league in 1..=4 {
        folder.keep_games(&format!("pacman greedy search:work=2 --league {league} --games 4"));
    }
    folder.keep_games("tron greedy search:work=2 --games 4");
    folder.keep_games("tron greedy greedy greedy greedy --games 4");
    for review in folder.reviews("games") {
        let mut chances: Vec<Vec<f64>> = serde_json::from_value(review["chances"].clone()).unwrap();
        assert_eq!(chances.len(), review["events"].as_array().unwrap().len());
        chances.push(serde_json::from_value(review["result"].clone()).unwrap());
        for (turn, pair) in (1..).zip(chances.windows(2)) {
            assert!((pair[0].iter().sum::<f64>() - 1.0).abs() < 0.001);
            let is_great = pair[0].iter().zip(&pair[1]).any(|(old, new)| (new - old).abs() > 0.25);
            assert!(!is_great || points(&review).iter().any(|point| point["turn"] == turn));
        }
        for (player, _) in
            chances[chances.len() - 1].iter().enumerate().filter(|(_, &share)| share == 0.0)
        {
            assert!(
                points(&review).iter().any(|point| point["player"] == player),
                "{}",
                review["record"]
            );
        }
    }
}

#[test]
fn a_death_in_a_dead_end_is_blamed_on_going_in() {
    let folder = Folder::new();
    folder.copy_fight("shut_in");
    let review = &folder.reviews("game.txt")[0];
    let point = points(review).iter().find(|point| point["kind"] == "dead_end").unwrap();
    assert_eq!(
        ["turn", "last_turn", "player", "pac"].map(|key| point[key].as_u64().unwrap()),
        [50, 52, 1, 0]
    );
}

#[test]
fn games_of_greedy_show_the_common_causes() {
    let folder = Folder::new();
    folder.keep_games("pacman greedy greedy --games 40");
    folder.keep_games("pacman greedy greedy --games 20 --league 2");
    folder.keep_games("tron greedy greedy --games 20");
    let reviews = folder.reviews("games");
    let common = ["ambush", "lost_guess", "lost_race", "outeaten", "lost_ground", "walled_off"];
    assert!(kinds(&reviews).is_superset(&common.into()), "{:?}", kinds(&reviews));
}

#[test]
fn a_standoff_is_a_span_and_a_fault_is_a_cause() {
    let folder = Folder::new();
    // On this maze the two pacs 3 face each other in the tunnel.
    let bots = [("left", "MOVE 3 30 7"), ("right", "MOVE 3 0 7")];
    let [left, right] = bots.map(|(name, answer)| folder.scripted(name, &[answer; 200], "wait"));
    folder.play("pacman --seed 0", &[&left, &right]);
    let review = &folder.reviews("game.txt")[0];
    let standoff = points(review).iter().find(|point| point["kind"] == "standoff").unwrap();
    assert!(
        standoff["turn"] == 1 && standoff["cause"].as_str().unwrap().contains("with enemy 3"),
        "{standoff}"
    );

    folder.play("pacman --seed 5", &["greedy", &mock("wait=3 exit=7")]);
    let text = folder.run("review game.txt --quick");
    assert!(
        text.contains("player 1 had a crash in turn 4") && text.contains("exit status 7"),
        "{text}"
    );
}

#[test]
fn a_folder_is_ranked_from_the_users_seat_with_the_wins_as_a_control() {
    let folder = Folder::new();
    folder.keep_games("pacman greedy greedy --games 8");
    let reviews = folder.reviews("games");
    for review in &reviews {
        assert!(review["record"]
            .as_str()
            .unwrap()
            .ends_with(&format!("_seat{}.txt", review["player"])));
    }
    let text = folder.run("review games --quick");
    assert!(text.starts_with("What cost greedy the most") && text.contains("quick estimates"));
    let ranking = Vec::from_iter(text.lines().skip(1).take_while(|line| !line.is_empty()));
    assert!(ranking[0].contains("in losses") && ranking[0].contains("in wins"), "{text}");
    let mut costs = Vec::new();
    for row in &ranking[1..] {
        let cells = Vec::from_iter(row.split("  ").map(str::trim).filter(|it| !it.is_empty()));
        let is_this_cause = |review: &Value, point: &Value| {
            point["player"] == review["player"]
                && point["kind"] == cells[0].replace(' ', "_")
                && point["cause"].as_str().unwrap().starts_with(cells[0])
        };
        let is_loss = |it: &&Value| it["result"][it["player"].as_u64().unwrap() as usize] != 1.0;
        let losses = Vec::from_iter(reviews.iter().filter(is_loss));
        let with_it = losses.iter().filter(|it| points(it).iter().any(|at| is_this_cause(it, at)));
        assert_eq!(cells[1], format!("{} of {}", with_it.count(), losses.len()), "{text}");
        costs.push(cells[2].parse::<f64>().unwrap());
    }
    assert!(costs.len() > 1 && costs.is_sorted_by(|a, b| a >= b), "{text}");
    let (_, command) = ranking[1].split_once("pacarena ").unwrap();
    assert!(folder.run(&format!("{command} --work 1")).contains("What was played"));
}

#[test]
fn games_leagues_tables_and_bots_are_ranked_apart() {
    let folder = Folder::new();
    let matches = [
        ("pacman greedy greedy", "greedy the most in pacman, league 4"),
        ("pacman greedy greedy --league 2", "greedy the most in pacman, league 2"),
        ("tron greedy greedy", "greedy the most in tron with 2 players"),
        ("tron greedy greedy greedy", "greedy the most in tron with 3 players"),
        ("tron search:work=1 greedy", "search:work=1 the most in tron with 2 players"),
    ];
    matches.iter().for_each(|(words, _)| folder.keep_games(&format!("{words} --games 6")));
    folder.keep_games("tron greedy search:work=1 --games 2");
    let text = folder.run("review games --quick");
    let titles = BTreeSet::from_iter(
        lines_after(&text, "What cost ").into_iter().map(|title| title.rsplit_once(':').unwrap().0),
    );
    assert_eq!(titles, matches.map(|(_, title)| title).into());
}

#[test]
fn a_printed_command_works_for_a_file_named_like_a_flag() {
    let folder = Folder::new();
    folder.write("-x.txt", folder.copy_fight("boosts"));
    let text = folder.run("review --quick --player 0 -- -x.txt");
    let command = lines_after(&text, "  pacarena ")[0];
    assert!(folder.run(&format!("{command} --work 1")).contains("What was played"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stderr_does_no_harm() {
    let folder = Folder::new();
    folder.copy_fight("boosts");
    folder.write("cut.txt", "league 4\nseed 1\n");
    let mut command = folder.pacarena("review cut.txt game.txt --quick --html pages --work 1");
    let text = succeeds(command.stderr(std::fs::File::create("/dev/full").unwrap()));
    assert!(text.contains("game.txt: pacman") && folder.path("pages/index.html").exists());
}

#[test]
fn the_index_leads_with_the_ranking_names_the_bots_and_links_to_every_death() {
    let folder = Folder::new();
    let record = folder.copy_fight("boosts").replace("bot 0 search:work=150", "bot 0 mine");
    folder.write("game.txt", record);
    folder.run("review game.txt --quick --html pages --work 1");
    let (index, review) = (folder.read("pages/index.html"), &folder.reviews("game.txt")[0]);
    let (ranking, games) = index.split_once("The games").unwrap();
    let rows = lines_after(ranking, "<tr><td>");
    assert!(
        !rows.is_empty() && rows.iter().all(|row| row.starts_with("<a href=\"game.html#turn="))
    );
    assert!(games.contains("the seat is a guess") && !games.contains("You lost"), "{games}");
    assert!(games.contains("greedy against mine"), "{games}");
    let turns = (1..).zip(review["events"].as_array().unwrap());
    let deaths = turns.flat_map(|(turn, events)| {
        let graves = events.as_array().unwrap().iter().filter(|event| event["grave"] == true);
        graves.map(move |_| format!("<a href=\"game.html#turn={turn}"))
    });
    let links = lines_after(games, "<li class=\"death\">");
    let links = Vec::from_iter(links.iter().map(|link| link.split("\">").next().unwrap()));
    assert!(!links.is_empty() && links == Vec::from_iter(deaths), "{games}");
    let page = folder.read("pages/game.html");
    assert!(page.contains(r#""isEstimate":true"#) && page.contains(r#""index":"index.html""#));
}

#[test]
fn the_seat_comes_from_the_flag_the_name_the_common_bot_or_the_loss() {
    let folder = Folder::new();
    let record = folder.copy_fight("boosts");
    folder.write("812-player0.txt", &record);
    folder.write("other.txt", record.replace("bot 1 greedy", "bot 1 stranger"));
    let seats = |words| {
        Vec::from_iter(folder.reviews(words).iter().map(|it| it["player"].as_u64().unwrap()))
    };
    assert_eq!(seats("game.txt"), [1]);
    assert_eq!(seats("812-player0.txt"), [0]);
    assert_eq!(seats("812-player0.txt --player 1"), [1]);
    assert_eq!(seats("game.txt other.txt"), [0, 0]);
    assert!(refuses(&mut folder.pacarena("review game.txt --player 2"))
        .contains("players 0 to 1, not 2"));
}

#[test]
fn a_bad_file_is_named_and_passed_over() {
    let folder = Folder::new();
    folder.keep_games("tron greedy greedy --games 2");
    folder.write("games/cut.txt", "league 4\nseed 1\n");
    let output = folder.pacarena("review games --quick --json").output().unwrap();
    let [games, notes] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(
        (output.status.code(), games.lines().count(), notes.lines().count()),
        (Some(0), 2, 1)
    );
    assert!(notes.contains("cut.txt") && notes.contains("cut short"), "{notes}");
    folder.run("play tron greedy greedy greedy --seed 1 --record games/three.txt");
    assert_eq!(folder.reviews("games --player 2").len(), 1);
    assert!(refuses(&mut folder.pacarena("review games/cut.txt")).contains("cut short"));
    std::fs::create_dir(folder.path("empty")).unwrap();
    assert!(refuses(&mut folder.pacarena("review empty")).contains("no record in empty"));
}

#[test]
fn the_index_keeps_pages_of_one_name_apart_and_a_bots_text_is_text() {
    let folder = Folder::new();
    folder.write("index.txt", folder.play_hostile());
    let text = folder.run("review game.txt game.txt index.txt --quick --html pages --work 1");
    let index = folder.read("pages/index.html");
    for name in ["game", "game_2", "index_2"] {
        assert!(index.contains(&format!("href=\"{name}.html#turn=2")), "{index}");
        assert!(folder.read(&format!("pages/{name}.html")).contains("turningPoints"));
    }
    assert!(text.contains(&HOSTILE[..20]) && !text.contains('\u{1b}') && !index.contains("<img"));
}

#[test]
fn the_fit_writes_source_that_says_how_it_was_made_and_the_check_grades() {
    let folder = Folder::new();
    folder.keep_games("pacman greedy greedy --games 6");
    let shipped = include_str!("../../src/arena/games/pacman/chance/weights.rs");
    folder.write("weights.rs", shipped);
    folder.run("fit-chance pacman games -o weights.rs");
    assert_eq!(folder.read("weights-old-1.rs"), shipped);
    let source = folder.read("weights.rs");
    assert!(
        source.contains("from 6 games of `greedy`") && source.contains("league 1: kept"),
        "{source}"
    );
    assert!(syn::parse_file(&source).is_ok());
    assert!(folder
        .run("fit-chance pacman games --check")
        .contains("leagues 3 and 4, 6 games: Brier score 0."));
    assert!(refuses(&mut folder.pacarena("fit-chance tron games")).contains("not of tron"));
}
