//! Where an enemy of its own type may stop our pac, or the teammate ahead of it, which leaves it to
//! any hunter nearby.

use super::game::Row;
use crate::pacman::bot::search::fog::kernels::add_scaled;
use crate::pacman::bot::search::fog::stride::{Stride, Strides, MAX_STRIDES};
use crate::pacman::bot::search::fog::suspects::Suspect;
use crate::pacman::rules::{Cell, TEAM};
use std::array::from_fn;

/// A block that is less likely than this is not worth a second look at the other enemies.
const NEGLIGIBLE: f32 = 0.005;

/// The ways in which a stride is cut short: it never starts, it takes its first step late, or it
/// takes only that step.
const CUTS: usize = 3;
const NO_STEP: usize = 0;
const LATE_STEP: usize = 1;
const ONE_STEP: usize = 2;

/// The chance of each cut, by our stride and the enemy that causes it.
#[derive(Clone, Default)]
pub(crate) struct Blocks([[[f32; TEAM]; CUTS]; MAX_STRIDES]);

impl Blocks {
    /// Adds the blocks by an enemy in one state, which plays `theirs` with the chances in `mix`.
    pub fn add(&mut self, ours: &Strides, suspect: &Suspect, theirs: &Strides, mix: &Row) {
        for ((stride, _), cuts) in ours.iter().zip(&mut self.0) {
            for ((answer, _), chance) in theirs.iter().zip(mix) {
                if let Some(cut) = cut_by(stride, answer) {
                    cuts[cut][suspect.enemy] += suspect.chance * chance;
                }
            }
        }
    }

    /// By enemy: the chance that it keeps the pac on its cell, in the stride that is most at risk.
    pub fn stall(&self) -> [f32; TEAM] {
        from_fn(|enemy| self.0.iter().map(|cuts| cuts[NO_STEP][enemy]).fold(0.0, f32::max))
    }

    /// A pac that follows a teammate onto `cell` is stopped whenever that stalls.
    pub fn add_teammate(&mut self, ours: &Strides, cell: Cell, stall: &[f32; TEAM]) {
        for ((stride, _), cuts) in ours.iter().zip(&mut self.0) {
            if let Some(step) = stride.path().iter().position(|&entered| entered == cell) {
                add_scaled(&mut cuts[[NO_STEP, ONE_STEP][step]], 1.0, stall);
            }
        }
    }

    /// What the enemies other than `foe` leave of our stride number `index`, each with its chance.
    pub fn versions(
        &self,
        index: usize,
        stride: &Stride,
        foe: usize,
    ) -> impl Iterator<Item = (Stride, f32)> {
        let (start, middle, mut rest) = (stride.pac.cell, stride.steps[0], 1.0);
        let mut versions = [[start; 2], [start, middle], [middle; 2], stride.steps]
            .map(|steps| (Stride { steps, ..*stride }, 0.0));
        for ((_, chance), by_enemy) in versions.iter_mut().zip(&self.0[index]) {
            let by_others = by_enemy.iter().sum::<f32>() - by_enemy[foe];
            if by_others >= NEGLIGIBLE {
                *chance = by_others.min(rest);
                rest -= *chance;
            }
        }
        versions[CUTS].1 = rest;
        versions.into_iter().filter(|&(_, chance)| chance > 0.0)
    }
}

/// How an enemy's stride cuts ours short, if it does and both live.
fn cut_by(stride: &Stride, answer: &Stride) -> Option<usize> {
    if stride.path().is_empty() || stride.pac.kind != answer.pac.kind {
        return None;
    }
    let end = Stride::clash([stride, answer], true)[0].end();
    if end == stride.pac.cell {
        Some(NO_STEP)
    } else if stride.steps[0] == answer.steps[0] {
        Some(LATE_STEP)
    } else {
        (end != stride.end()).then_some(ONE_STEP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;
    use crate::pacman::bot::search::fog::habits::Walker;
    use crate::pacman::bot::search::fog::stride::tests::{by_the_rules, random_stride};
    use crate::pacman::rules::{Cell, Kind, Maze, Pac};

    #[test]
    fn a_pac_between_a_twin_and_a_hunter_dies_when_the_rules_say_so() {
        let maze = Maze::new(7, 3, |point| point.y == 1 || point.x == 2);
        let (mut rng, mut deaths_by_cut) = (Rng::new(1), [0; CUTS]);
        for _ in 0..50_000 {
            let strides @ [ours, twin, hunter] =
                [Kind::Rock, Kind::Rock, Kind::Paper].map(|kind| {
                    let pac = Pac::new(Cell::new(rng.below(maze.cell_count())), kind);
                    random_stride(&maze, Pac { speed_turns: rng.below(2) as u8, ..pac }, &mut rng)
                });
            // The model leaves out that the two enemies may block each other.
            let stands_alone = ![twin.pac.cell, hunter.pac.cell].contains(&ours.pac.cell);
            if !stands_alone || !twin.is_apart_from(&hunter) {
                continue;
            }
            let only = |stride| Strides::from_iter([(stride, 1.0)]);
            let walker = Walker::new(twin.pac);
            let (suspect, mut blocks) =
                (Suspect { enemy: 0, walker, chance: 1.0, particle: 0 }, Blocks::default());
            blocks.add(&only(ours), &suspect, &only(twin), &[1.0; MAX_STRIDES]);
            let (version, _) = blocks.versions(0, &ours, 1).next().unwrap();
            let survives = |stride| Stride::clash([stride, &hunter], true)[0].pac.alive;
            let truth = by_the_rules(&[0, TEAM, TEAM + 1], &strides).pacs[0].alive;
            assert_eq!(survives(&version), truth, "{strides:?}");
            if let Some(cut) = cut_by(&ours, &twin).filter(|_| survives(&ours) && !truth) {
                deaths_by_cut[cut] += 1;
            }
        }
        assert!(deaths_by_cut.iter().all(|&deaths| deaths > 0), "{deaths_by_cut:?}");
    }
}
