//! Input that is well formed, and yet no game of the arena.

use crate::support::complaints;
use crate::{pacbot, STRATEGIES};
use pellet_league::common::Rng;

/// Each turn must be answered by the strategy itself, with no help from the safety net.
#[track_caller]
fn assert_answered(input: &str, turns: usize) {
    for strategy in STRATEGIES {
        let output = pacbot(strategy, input);
        assert_eq!(complaints(&output), "", "{strategy}:\n{input}");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).lines().count(),
            turns,
            "{strategy}:\n{input}"
        );
    }
}

#[test]
fn a_maze_without_floor_gets_an_empty_answer() {
    assert_answered("3 2\n###\n###\n0 0\n0\n0\n0 0\n0\n0\n", 2);
}

#[test]
fn tiny_and_split_mazes_with_any_pacs_are_answered() {
    let mut rng = Rng::new(12);
    for _ in 0..60 {
        let (width, height) = (1 + rng.below(5), 1 + rng.below(3));
        let (mut input, mut floor) = (format!("{width} {height}\n"), Vec::new());
        for y in 0..height {
            for x in 0..width {
                let is_floor = rng.chance(0.6);
                floor.extend(is_floor.then(|| format!("{x} {y}")));
                input.push(if is_floor { ' ' } else { '#' });
            }
            input.push('\n');
        }
        let kinds =
            if rng.chance(0.4) { ["NEUTRAL"; 4] } else { ["ROCK", "PAPER", "SCISSORS", "DEAD"] };
        input.extend((0..4).map(|_| random_turn(&floor, kinds, &mut rng)));
        assert_answered(&input, 4);
    }
}

/// `floor` has the coordinates of each floor cell.
fn random_turn(floor: &[String], kinds: [&str; 4], rng: &mut Rng) -> String {
    let (mut pacs, mut pellets) = (Vec::new(), Vec::new());
    for slot in 0..6 {
        if let Some(place) = floor.get(rng.below(floor.len() + 1)) {
            let (kind, speed, cooldown) = (kinds[rng.below(4)], rng.below(2), rng.below(2));
            pacs.push(format!("{} {} {place} {kind} {speed} {cooldown}\n", slot / 2, slot % 2));
        }
    }
    for place in floor {
        pellets.extend([1, 10].get(rng.below(4)).map(|value| format!("{place} {value}\n")));
    }
    let scores = format!("{} {}", rng.below(20), rng.below(20));
    format!("{scores}\n{}\n{}{}\n{}", pacs.len(), pacs.concat(), pellets.len(), pellets.concat())
}
