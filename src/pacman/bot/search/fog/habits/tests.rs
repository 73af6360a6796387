use super::*;
use crate::pacman::bot::search::fog::judgement::{Weights, SHIPPED};
use crate::pacman::rules::{Kind, Maze, Pac, Point};
use std::sync::Arc;

/// The shipped habits on a ring with no food, in which (1, 1) and (3, 3) do not see each other.
struct Ring {
    terrain: Terrain,
    habits: Habits,
}

impl Ring {
    fn new() -> Ring {
        let is_floor = |Point { x, y }| match y {
            1 | 3 => (1..10).contains(&x),
            _ => y == 2 && [1, 9].contains(&x),
        };
        let terrain = Terrain::new(&Arc::new(Maze::new(11, 5, is_floor)), 0.9);
        let tendencies = Tendencies::new(&Weights::stored(SHIPPED.numbers()).habits);
        let mut habits = Habits::new(&terrain, tendencies, 1.0);
        habits.survey(&terrain, &[0.0; ARENA_CELLS]);
        habits.situation = Situation { share_left: 0.8, stake: 1.5, ..Situation::default() };
        Ring { terrain, habits }
    }

    fn pac(&self, x: u8, y: u8, kind: Kind) -> Pac {
        Pac::new(self.terrain.maze.cell_at(Point { x, y }).unwrap(), kind)
    }

    fn chance(&self, pac: Pac, is_meant: impl Fn(&Stride) -> bool) -> f32 {
        let strides = self.habits.expect(&self.terrain, 0, &Walker::new(pac), &CellSet::EMPTY);
        assert!((strides.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-5);
        strides.iter().filter(|(stride, _)| is_meant(stride)).map(|it| it.1).sum()
    }
}

#[test]
fn an_enemy_near_its_twin_switches_to_beat_it_more_than_to_lose() {
    let mut ring = Ring::new();
    let (ours, enemy) = (ring.pac(3, 3, Kind::Rock), ring.pac(1, 1, Kind::Rock));
    let switch_to = |ring: &Ring, kind| ring.chance(enemy, |stride| stride.pac.kind == kind);
    let alone = switch_to(&ring, Kind::Paper);
    ring.habits.situation.ours.push(Impression { pac: ours, freshness: 0.8 });
    assert!(switch_to(&ring, Kind::Paper) > 1.5 * alone.max(switch_to(&ring, Kind::Scissors)));
}

#[test]
fn an_enemy_opposite_our_pac_leans_to_the_mirror_image_of_its_move() {
    let mut ring = Ring::new();
    let [ours, enemy] = [3, 7].map(|x| Pac { cooldown: 5, ..ring.pac(x, 1, Kind::Rock) });
    let [our_end, their_end] = [2, 8].map(|x| ring.pac(x, 1, Kind::Rock).cell);
    let outward = |ring: &Ring| ring.chance(enemy, |stride| stride.end() == their_end);
    assert!((0.4..0.6).contains(&outward(&ring)));
    ring.habits.situation.echoes[0] = Stride::walk(ours, our_end, our_end).mirrored(&ring.terrain);
    assert!(outward(&ring) > 0.65);
}
