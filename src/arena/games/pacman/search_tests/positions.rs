use super::{play_turn, PacmanReferee, Seat};
use crate::pacman::rules::{Kind, Maze, Pac, Point, State, TEAM};
use std::collections::HashSet;
use std::sync::Arc;

/// A small game of league 4. In the drawing, `0` and `1` are our pacs, `A` and `B` the enemies, `.`
/// a pellet and `*` a super pellet. All pacs start as rocks on cooldown.
struct Position {
    referee: PacmanReferee,
    seat: Seat,
    answers: Vec<String>,
}

impl Position {
    fn new(rows: &[&str]) -> Position {
        let symbol = |Point { x, y }| rows[usize::from(y)].as_bytes()[usize::from(x)];
        let maze = Maze::new(rows[0].len() as u8, rows.len() as u8, |point| symbol(point) != b'#');
        let mut state = State::default();
        for cell in maze.cells() {
            let pac = Pac { cooldown: 9, ..Pac::new(cell, Kind::Rock) };
            match symbol(maze.point(cell)) {
                id @ b'0'..=b'1' => state.pacs[usize::from(id - b'0')] = pac,
                id @ b'A'..=b'B' => state.pacs[TEAM + usize::from(id - b'A')] = pac,
                b'.' => state.pellets.insert(cell),
                b'*' => [&mut state.pellets, &mut state.supers]
                    .into_iter()
                    .for_each(|set| set.insert(cell)),
                _ => {}
            }
        }
        let team_size = state.living().count_ones() as usize / 2;
        let referee =
            PacmanReferee { maze: Arc::new(maze), state, team_size, ..PacmanReferee::start(4, 0) };
        Position { seat: Seat::new(&referee, 0, 300, 1), referee, answers: Vec::new() }
    }

    /// The same over a yard of pellets, entered at x = 1, which makes a pac's life worth much.
    fn over_a_yard(rows: &[&str]) -> Position {
        let (pellets, walls) = (format!("#{}#", ".".repeat(29)), format!("#.{}.#", "#".repeat(27)));
        let yard = ["#.", &pellets, &walls, &pellets, &walls, &pellets, "#"];
        let rows = Vec::from_iter(rows.iter().chain(&yard).map(|row| format!("{row:#<31}")));
        Position::new(&Vec::from_iter(rows.iter().map(String::as_str)))
    }

    /// Sets the type and timers of the pac in a slot.
    fn with(mut self, slot: usize, kind: Kind, speed_turns: u8, cooldown: u8) -> Position {
        let pac = &mut self.referee.state.pacs[slot];
        *pac = Pac { kind, speed_turns, cooldown, ..*pac };
        self
    }

    /// Plays up to `turns` turns against a rival that answers from the truth.
    fn play_against(mut self, turns: usize, rival: impl Fn(&PacmanReferee) -> String) -> Position {
        for _ in 0..turns {
            if !self.referee.is_over() {
                self.seat.observe(&self.referee);
                let answers = [self.seat.decide(), rival(&self.referee)];

                play_turn(&mut self.referee, [&answers[0], &answers[1]]);
                self.seat.played(&self.referee);
                self.answers.push(answers[0].clone());
            }
        }
        self
    }

    fn play(self, turns: usize, rival: &str) -> Position {
        self.play_against(turns, |_| rival.to_string())
    }

    fn is_alive(&self, slot: usize) -> bool {
        self.referee.state.pacs[slot].alive
    }

    fn score(&self) -> u32 {
        self.referee.state.scores[0]
    }
}

/// Enemy 0 heads for our pac 0.
fn pursue(referee: &PacmanReferee) -> String {
    let Point { x, y } = referee.maze.point(referee.state.pacs[0].cell);
    format!("MOVE 0 {x} {y}")
}

const RING: [&str; 5] =
    ["#############", "#0.........A#", "#.#########.#", "#...........#", "#############"];

#[test]
fn a_boosted_pac_is_sent_two_cells() {
    let position = Position::new(&RING).with(0, Kind::Rock, 0, 0).play(3, "");
    assert_eq!((position.answers[0].as_str(), position.score()), ("SPEED 0", 4));
}

#[test]
fn play_goes_on_after_an_own_pac_is_eaten_and_listed_as_dead() {
    let rows = ["###########", "#0A#1.....#", "####.####.#", "#B##......#", "###########"];
    let position = Position::new(&rows).with(TEAM, Kind::Paper, 0, 9).play_against(5, pursue);
    assert!(
        !position.is_alive(0)
            && position.answers[4].starts_with("MOVE 1 ")
            && !position.answers[4].contains('|')
    );
    assert_eq!(position.score(), 5);
}

#[test]
fn with_no_pellet_in_sight_a_pac_goes_looking() {
    let rows =
        ["#############", "#0  #...#  A#", "### #.#.# ###", "###   #   ###", "#############"];
    assert!(Position::new(&rows).play(9, "").score() > 0);
}

#[test]
fn own_pacs_neither_block_each_other_nor_chase_one_pellet() {
    let rows = [
        "###############",
        "#....0 . 1....#",
        "###############",
        "#A...........B#",
        "###############",
    ];
    let position = Position::new(&rows).play(4, "");
    assert_eq!(position.referee.tallies[0].bumps, 0);
    assert!(position.score() >= 7, "{:?}", position.answers);
}

#[test]
fn a_pac_does_not_bump_for_ever_against_an_enemy_that_it_cannot_see() {
    let rows = ["#########", "#.....0.#", "#.#####A#", "#.......#", "#########"];
    let position = Position::new(&rows).play(8, "MOVE 0 7 1");
    assert!(
        position.referee.tallies[0].bumps < 5 && position.score() >= 3,
        "{:?}",
        position.answers
    );
}

#[test]
fn a_pac_does_not_dawdle_beside_a_super_pellet() {
    let rows =
        ["#############", "#...0 *   A.#", "#.#########.#", "#...........#", "#############"];
    assert_eq!(Position::new(&rows).play(2, "MOVE 0 6 1").score(), 10);
}

#[test]
fn a_pellet_in_sight_comes_before_hidden_ones_that_the_scores_show_to_be_gone() {
    let rows = ["###########", "#A#   0  .#", "### #######", "###       #", "###########"];
    let mut position = Position::new(&rows);
    position.referee.state.scores = [7, 6];
    assert_eq!(position.play(3, "").score(), 8);
}

#[test]
fn a_pac_runs_from_its_hunter_along_the_loop_and_not_into_a_rich_dead_end() {
    let rows = [
        "#############",
        "#  A 0      #",
        "# ### # ### #",
        "# ###.# ### #",
        "# ###.# ### #",
        "# ###.# ### #",
        "# ##### ### #",
        "#    .......#",
        "#############",
    ];
    assert!(Position::new(&rows).with(TEAM, Kind::Paper, 0, 9).play_against(9, pursue).is_alive(0));
}

#[test]
fn a_prey_on_cooldown_is_followed_into_its_dead_end() {
    let rows = ["#############", "#....0  A   #", "#.##.########", "#....########"];
    assert!(!Position::over_a_yard(&rows)
        .with(TEAM, Kind::Scissors, 0, 9)
        .play(7, "MOVE 0 11 1")
        .is_alive(TEAM));
}

#[test]
fn a_pac_switches_to_kill_a_cornered_twin() {
    let rows = ["#########", "#....0 A#", "#.##.####", "#....####"];
    let position = Position::over_a_yard(&rows).with(0, Kind::Rock, 0, 0).play(4, "");
    assert_eq!((position.answers[0].as_str(), position.is_alive(TEAM)), ("SWITCH 0 PAPER", false));
}

#[test]
fn a_cornered_pac_switches_to_beat_its_hunter() {
    let rows = ["#########", "#....A0##", "#.##.####", "#....####"];
    let position = Position::over_a_yard(&rows)
        .with(0, Kind::Rock, 0, 0)
        .with(TEAM, Kind::Paper, 0, 9)
        .play_against(1, pursue);
    assert!(position.is_alive(0) && !position.is_alive(TEAM));
}

#[test]
fn a_pac_does_not_boost_within_reach_of_a_hunter() {
    let rows =
        ["#############", "#...A 0.....#", "#.#########.#", "#...........#", "#############"];
    let position = Position::new(&rows)
        .with(0, Kind::Rock, 0, 0)
        .with(TEAM, Kind::Paper, 3, 7)
        .play_against(4, pursue);
    assert!(position.is_alive(0) && position.answers[0] != "SPEED 0");
}

#[test]
fn a_guessing_game_is_not_always_played_the_same_way() {
    let rows = ["#########", "#....A0##", "#.##.####", "#....####"];
    let answers = HashSet::<String>::from_iter((0..40).map(|seed| {
        let mut position =
            Position::over_a_yard(&rows).with(0, Kind::Rock, 0, 0).with(TEAM, Kind::Paper, 0, 0);
        position.seat = Seat::new(&position.referee, 0, 50, seed);
        position.play(1, "").answers.remove(0)
    }));
    assert!(answers.len() > 1, "{answers:?}");
}
