//! A duel at close quarters, solved as the simultaneous game that it is.

use super::duel::{Duel, Node, ANY_SCORE, MAX_DEPTH};
use super::evaluation::{chance, Score, CERTAIN};
use super::matrix_game::{MatrixGame, Mix};
use super::options::{Options, MAX_OPTIONS};
use crate::tron::rules::{Action, State};
use arrayvec::ArrayVec;

/// Our score for each of our actions against each of theirs.
type Scores = [[Score; MAX_OPTIONS]; MAX_OPTIONS];

pub(super) struct Standoff {
    pub ours: Options,
    theirs: Options,
    scores: Scores,
    /// For each of their actions, whether it may meet one of ours head-on.
    daring: ArrayVec<bool, MAX_OPTIONS>,
}

impl Standoff {
    /// Scores each pair of actions, as deeply as the budget allows.
    pub fn search(duel: &mut Duel, state: &State) -> Standoff {
        let root = Node::new(state, 1, 0);
        let ours = duel.ordered(root, duel.me);
        let theirs = duel.ordered(root, duel.rival);
        let is_daring = |&theirs: &Action| {
            let goal = state.drones[duel.rival].goal(theirs);
            ours.iter().any(|&ours| state.drones[duel.me].goal(ours) == goal)
        };
        let daring = theirs.iter().map(is_daring).collect();
        let mut standoff = Standoff { ours, theirs, scores: Scores::default(), daring };
        for depth in 1..=MAX_DEPTH {
            let Some(scores) = standoff.scores_at(duel, state, depth) else { break };
            standoff.scores = scores;
            let is_final = |&score: &Score| score == 0 || score.abs() > CERTAIN;
            if depth > 1 && scores.as_flattened().iter().all(is_final) {
                break;
            }
        }
        standoff
    }

    fn scores_at(&self, duel: &mut Duel, state: &State, depth: i32) -> Option<Scores> {
        let mut scores = self.scores;
        for (row, &ours) in scores.iter_mut().zip(&self.ours) {
            for (score, &theirs) in row.iter_mut().zip(&self.theirs) {
                *score = duel.resolve(Node::new(state, depth, 0), [ours, theirs], ANY_SCORE)?;
            }
        }
        Some(scores)
    }

    /// The worst score of one of our actions.
    pub fn worst_case(&self, row: usize) -> Score {
        self.scores[row].into_iter().take(self.theirs.len()).min().unwrap_or(0)
    }

    /// How often to play each action, and our chance then. With the probability `trust`, the rival
    /// gives way in place of daring a crash, unless that leaves us a chance above `cornered`.
    pub fn solve(&self, trust: f32, cornered: f32) -> (Mix, f32) {
        let payoffs = self.scores.map(|row| row.map(chance));
        let mut game = MatrixGame { payoffs, rows: self.ours.len(), columns: self.theirs.len() };
        let retreats = (0..game.columns).filter(|&column| !self.daring[column]);
        let retreat = retreats.min_by(|&a, &b| game.best_against(a).total_cmp(&game.best_against(b)));
        if let Some(retreat) = retreat.filter(|&column| game.best_against(column) < cornered) {
            for row in &mut game.payoffs {
                for column in (0..game.columns).filter(|&column| self.daring[column]) {
                    row[column] += trust * (row[retreat] - row[column]).max(0.0);
                }
            }
        }
        let mix = game.equilibrium();
        (mix, game.worst_case(mix))
    }
}
