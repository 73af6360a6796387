use crate::support::{feed, refuses};
use crate::{lines_after, Folder};
use std::process::Command;

#[test]
fn piped_into_the_bot_they_give_its_recorded_answers() {
    let folder = Folder::new();
    for (game, program, players) in
        [("pacman", env!("CARGO_BIN_EXE_pacbot"), 2), ("tron", env!("CARGO_BIN_EXE_tronbot"), 3)]
    {
        let record = folder.play(&format!("{game} --seed 3"), &vec!["greedy"; players]);
        for player in 0..players {
            let inputs = folder.run(&format!("inputs game.txt --player {player}"));
            assert_eq!(inputs, lines_after(&record, &format!("{player}>")).join("\n") + "\n");
            let answers = feed(Command::new(program).args(["--strategy", "greedy"]), inputs).stdout;
            assert_eq!(
                Vec::from_iter(str::from_utf8(&answers).unwrap().lines()),
                lines_after(&record, &format!("{player}<"))
            );
        }
    }
}

#[test]
fn they_stop_after_the_turn_asked_for() {
    let folder = Folder::new();
    let record = folder.play("pacman --seed 3", &["greedy", "greedy"]);
    let (end, _) = record.match_indices("\n1<").nth(1).unwrap();
    assert_eq!(
        folder.run("inputs game.txt --player 1 --turn 2"),
        lines_after(&record[..end], "1>").join("\n") + "\n"
    );
}

#[test]
fn a_player_or_turn_that_the_game_lacks_is_refused() {
    let folder = Folder::new();
    folder.play_hostile();
    for command in ["inputs", "explain"] {
        let refusal =
            |flags: &str| refuses(&mut folder.pacarena(&format!("{command} game.txt {flags}")));
        assert!(refusal("--player 2 --turn 1").contains("players 0 to 1, not 2"));
        assert!(refusal("--player 0 --turn 0").contains("turns 1 to 2, not 0"));
        assert!(refusal("--player 0 --turn 3").contains("turns 1 to 2, not 3"));
    }
}
