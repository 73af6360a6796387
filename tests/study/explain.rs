use crate::support::{mock, refuses, succeeds};
use crate::{lines_after, Folder};

/// The lines of the section whose title starts like this.
fn section<'a>(text: &'a str, title: &str) -> Vec<&'a str> {
    text.split("\n== ")
        .find(|section| section.starts_with(title))
        .expect(title)
        .lines()
        .skip(1)
        .collect()
}

#[test]
fn a_game_under_a_work_budget_is_reconstructed_exactly() {
    let folder = Folder::new();
    for setup in ["pacman --league 2", "pacman --league 4", "tron"] {
        let record = folder.play(&format!("{setup} --seed 11"), &["greedy", "search:work=60"]);
        for turn in [1, 2, 9, 14] {
            let text = folder.run(&format!("explain game.txt --player 1 --turn {turn}"));
            let chosen = lines_after(&text, "plan 1: ")[0].split("   (").next().unwrap();
            assert_eq!(chosen, lines_after(&record, "1<")[turn - 1], "{setup}, turn {turn}");
            assert!(text.contains("reconstruction") && text.contains("`search:work=60`"), "{text}");
        }
    }
}

#[test]
fn each_plan_has_terms_that_add_up_to_its_score() {
    let folder = Folder::new();
    for setup in ["pacman --league 2", "pacman --league 4", "tron"] {
        folder.play(&format!("{setup} --seed 11"), &["greedy", "greedy"]);
        let text = folder.run("explain game.txt --player 0 --turn 4 --work 60 --bot search");
        let rows =
            section(&text, "Plans").into_iter().filter(|line| line.starts_with(char::is_numeric));
        let rows = Vec::from_iter(rows.map(|row| {
            Vec::from_iter(row.split_whitespace().map(|word| word.parse::<f32>().unwrap()))
        }));
        assert!(rows.len() > 1, "{text}");
        for row in rows {
            assert!((row[1] - row[2..].iter().sum::<f32>()).abs() < 0.1, "{text}");
        }
    }
}

#[test]
fn the_belief_stands_beside_the_truth() {
    let folder = Folder::new();
    folder.play("pacman --seed 0", &["greedy", "greedy"]);
    let text = folder.run("explain game.txt --player 0 --turn 1 --work 10 --bot search");
    assert!(
        section(&text, "The board").contains(&"A1  own    12,7  PAPER, speed 0, cooldown 0"),
        "{text}"
    );
    // Out of sight, but on the mirror image of our own pac.
    let enemies = section(&text, "Belief: the enemies");
    let row = enemies.iter().position(|line| line.starts_with("B1  believed")).unwrap();
    assert!(
        enemies[row..row + 2]
            .iter()
            .all(|line| line.contains("PAPER") && line.ends_with("18,7 (100%)")),
        "{text}"
    );
}

#[test]
fn a_bots_text_cannot_steer_the_terminal() {
    let folder = Folder::new();
    folder.play_hostile();
    for turn in [1, 2] {
        let text = folder.run(&format!("explain game.txt --player 1 --turn {turn} --work 10"));
        assert!(text.contains(r"</script><img src=x onerror=alert(1)>\u{1b}[2J"), "{text}");
        assert!(text.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
    }
}

#[test]
fn a_command_in_the_record_is_not_run_and_one_without_thoughts_shows_none() {
    let folder = Folder::new();
    let record = folder.play("pacman --seed 0", &["greedy", "greedy"]);
    folder.write("game.txt", record.replace("bot 0 greedy", "bot 0 touch ran"));
    let explain = "explain game.txt --player 0 --turn 1";
    assert!(folder.run(explain).contains("`touch ran` is not a built-in bot"));
    assert!(!folder.path("ran").exists());
    let text = succeeds(folder.pacarena(explain).args(["--bot", &mock("")]));
    assert!(text.contains("does not report its thoughts") && !text.contains("plan 1"), "{text}");
    let message = refuses(folder.pacarena(explain).args(["--strategy", "search:x=1"]));
    assert!(message.contains("no parameter"), "{message}");
}

#[test]
fn a_pac_has_every_order_with_its_risk_and_its_fight() {
    let folder = Folder::new();
    folder.copy_fight("stands_still");
    let text = folder.run("explain game.txt --player 0 --turn 1 --pac 3 --work 10");
    let orders = section(&text, "The orders of pac 3");
    let row = |order: &str| *orders.iter().find(|row| row.starts_with(order)).expect(&text);
    assert!(
        row("MOVE 3 15 1").contains("played") && row("MOVE 3 15 1").ends_with("MOVE 1 15 1"),
        "{text}"
    );
    assert!(
        row("SPEED 3").ends_with("MOVE 1 15 1")
            && !row("SWITCH 3 SCISSORS").ends_with("MOVE 1 15 1"),
        "{text}"
    );
    assert!(row("MOVE 3 16 1").contains('%') && row("SWITCH 3 PAPER").contains('%'));
    let fight = section(&text, "Fight with B1 at 16,1");
    let percents = |row: &&str| {
        row.split_whitespace().filter_map(|it| it.strip_suffix('%')?.parse::<f32>().ok()).sum()
    };
    let mixes: [f32; 2] = [percents(&fight[1]), fight[2..].iter().map(percents).sum()];
    assert!(mixes.iter().all(|total| (total - 100.0).abs() < 4.0), "{text}");
    assert!(text.contains("B1  true cell 16,1: 100%  true type PAPER: 100%"), "{text}");
}

#[test]
fn a_far_target_is_marked_as_its_first_step() {
    let folder = Folder::new();
    folder.play("pacman --league 2 --seed 11", &["greedy", "greedy"]);
    let text = folder.run("explain game.txt --player 1 --turn 2 --pac 1 --work 10 --bot search");
    let orders = Vec::from_iter(
        section(&text, "The orders").into_iter().filter(|row| row.starts_with("MOVE 1")),
    );
    assert!(
        orders.len() > 2 && orders.iter().filter(|row| row.contains("played")).count() == 1,
        "{text}"
    );
}

#[test]
fn a_pac_that_cannot_be_explained_is_refused() {
    let folder = Folder::new();
    folder.copy_fight("stands_still");
    let refusal = |pac| {
        refuses(&mut folder.pacarena(&format!("explain game.txt --player 0 --turn 2 --pac {pac}")))
    };
    assert!(refusal(3).contains("pac 3 is dead: it was eaten in turn 1"));
    assert!(refusal(5).contains("pacs 0 to 4, not 5"));
    folder.play("tron --seed 1", &["greedy", "greedy"]);
    assert!(refusal(0).contains("tron has no pacs"));
}
