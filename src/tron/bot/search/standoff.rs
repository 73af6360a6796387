//! A duel at close quarters, solved as the simultaneous game that it is.
//!
//! The bot plays the equilibrium, with two departures:
//!
//! - `contempt`: the search errs on the side of caution, so without it two drones can both prefer
//!   the crash.
//! - `trust`: once the rival has given way where the equilibrium has it dare, the bot counts on
//!   that again. One dare ends that for the game. A rival whose only retreat leaves us a chance
//!   above `cornered` is never trusted, and its move there is no evidence.

use super::duel::{Duel, Node, ANY_SCORE, MAX_DEPTH};
use super::evaluation::{chance, Score, CERTAIN};
use super::matrix_game::{MatrixGame, Mix};
use super::options::{Options, MAX_OPTIONS};
use super::parameters::Parameters;
use super::rival::Contest;
use crate::common::Rng;
use crate::tron::rules::{Action, Cell, State};

/// A matrix with a row for each of our actions, and a column for each of the rival's.
pub(super) struct Standoff {
    rival: usize,
    ours: Options,
    theirs: Options,
    scores: [[Score; MAX_OPTIONS]; MAX_OPTIONS],
    crashes: Vec<Crash>,
}

/// A pair of actions that meet head-on.
struct Crash {
    row: usize,
    column: usize,
    cell: Cell,
}

pub(super) struct Decision {
    pub action: Action,
    /// Our chance of coming first.
    pub chance: f32,
    /// None if the rival's next move will not tell whether it is timid.
    pub contest: Option<Contest>,
}

impl Standoff {
    /// Scores each pair of actions, as deeply as the budget allows.
    pub fn search(duel: &mut Duel, state: &State) -> Standoff {
        let root = Node::new(state, 1, 0);
        let mut standoff = Standoff {
            rival: duel.rival,
            ours: duel.ordered(root, duel.me),
            theirs: duel.ordered(root, duel.rival),
            scores: Default::default(),
            crashes: Vec::new(),
        };
        for (row, column) in standoff.pairs() {
            let ours = state.drones[duel.me].goal(standoff.ours[row]);
            let theirs = state.drones[duel.rival].goal(standoff.theirs[column]);
            if let Some(cell) = ours.filter(|_| ours == theirs) {
                standoff.crashes.push(Crash { row, column, cell });
            }
        }
        for depth in 1..=MAX_DEPTH {
            let is_spent = standoff.deepen(duel, Node::new(state, depth, 0)).is_none();
            let is_final =
                |&score: &Score| score == 0 || score == duel.draw || score.abs() > CERTAIN;
            if is_spent || (depth > 1 && standoff.scores.as_flattened().iter().all(is_final)) {
                break;
            }
        }
        standoff
    }

    /// Of an iteration that the budget cuts short only the proofs are kept: the estimates of two
    /// depths do not compare.
    fn deepen(&mut self, duel: &mut Duel, root: Node) -> Option<()> {
        let mut deeper = self.scores;
        for (row, column) in self.pairs() {
            // A crash keeps the score 0, since `decide` has its own way to show contempt for it.
            let is_crash =
                self.crashes.iter().any(|crash| (crash.row, crash.column) == (row, column));
            if !is_crash && deeper[row][column].abs() <= CERTAIN {
                let score = duel.resolve(root, [self.ours[row], self.theirs[column]], ANY_SCORE)?;
                deeper[row][column] = score;
                if score.abs() > CERTAIN {
                    self.scores[row][column] = score;
                }
            }
        }
        self.scores = deeper;
        Some(())
    }

    /// Draws from the equilibrium, leaning from it as far as the rival has shown `timidity`.
    pub fn decide(&self, parameters: &Parameters, timidity: f32, rng: &mut Rng) -> Decision {
        let payoffs = self.scores.map(|row| row.map(chance));
        let mut game = MatrixGame { payoffs, rows: self.ours.len(), columns: self.theirs.len() };
        let (mut our_mix, their_mix) = game.equilibrium();
        let retreat = self.retreat(&game, parameters.cornered);
        let gives_way = retreat.map_or(0.0, |_| parameters.trust * timidity);
        if let Some(retreat) = retreat {
            self.count_on_retreat(&mut game, retreat, gives_way);
        }
        if !self.crashes.is_empty() {
            let contempt = parameters.contempt * (1.0 - gives_way);
            our_mix = self.with_contempt(game, their_mix, contempt).equilibrium().0;
        }
        let chance = game.worst_case(our_mix);
        // Chances cannot tell a quick win from a slow one, nor a slow loss from a quick one.
        let safest = (0..game.rows).max_by_key(|&row| self.worst_case(row)).unwrap_or(0);
        let is_decided = self.worst_case(safest) > CERTAIN || chance == 0.0;
        let row = if is_decided { safest } else { rng.weighted(&our_mix) };
        let contest = retreat.map(|_| self.contest(their_mix));
        Decision { action: self.ours[row], chance, contest }
    }

    /// The rival's best way to avoid all crashes, unless it leaves us a chance above `cornered`.
    fn retreat(&self, game: &MatrixGame, cornered: f32) -> Option<usize> {
        let our_chance = |&column: &usize| game.best_against(column);
        let retreats = (0..game.columns).filter(|&column| !self.is_daring(column));
        let best = retreats.min_by(|a, b| our_chance(a).total_cmp(&our_chance(b)));
        best.filter(|column| our_chance(column) < cornered)
    }

    /// With the probability `gives_way`, the rival plays `retreat` in place of a daring action.
    fn count_on_retreat(&self, game: &mut MatrixGame, retreat: usize, gives_way: f32) {
        for (row, column) in self.pairs().filter(|&(_, column)| self.is_daring(column)) {
            let payoffs = &mut game.payoffs[row];
            payoffs[column] += gives_way * (payoffs[retreat] - payoffs[column]).max(0.0);
        }
    }

    /// Charges each of our actions for its risk of a crash. A lower payoff for the crash alone
    /// would have the rival seek it, and we would give way to a threat that is none.
    fn with_contempt(&self, mut game: MatrixGame, their_mix: Mix, contempt: f32) -> MatrixGame {
        for crash in &self.crashes {
            for payoff in &mut game.payoffs[crash.row] {
                *payoff -= contempt * their_mix[crash.column];
            }
        }
        game
    }

    fn contest(&self, their_mix: Mix) -> Contest {
        let columns = (0..self.theirs.len()).filter(|&column| self.is_daring(column));
        Contest {
            rival: self.rival,
            cells: self.crashes.iter().map(|crash| crash.cell).collect(),
            daring: columns.map(|column| their_mix[column]).sum(),
        }
    }

    fn is_daring(&self, column: usize) -> bool {
        self.crashes.iter().any(|crash| crash.column == column)
    }

    /// The worst score of one of our actions.
    fn worst_case(&self, row: usize) -> Score {
        self.scores[row].into_iter().take(self.theirs.len()).min().unwrap_or(0)
    }

    /// Each row with each column.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.theirs.len();
        (0..self.ours.len() * columns).map(move |place| (place / columns, place % columns))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Settings;
    use crate::tron::bot::search::evaluation::score_of;
    use crate::tron::rules::Heading::{Down, Left, Right};

    const DARE: Action = Action::Go(Right);
    const GIVE_WAY: Action = Action::Go(Down);

    /// Our decision, from our chances if we alone dare, and if we give way.
    fn decide(daring: f32, giving_way: f32, trust: f32, timidity: f32) -> Decision {
        let mut standoff = Standoff {
            rival: 1,
            ours: [DARE, GIVE_WAY].into_iter().collect(),
            theirs: [Action::Go(Left), GIVE_WAY].into_iter().collect(),
            scores: Default::default(),
            crashes: vec![Crash { row: 0, column: 0, cell: Cell::at(1, 0) }],
        };
        standoff.scores[0][1] = score_of(daring);
        standoff.scores[1][..2].fill(score_of(giving_way));
        let parameters = Parameters { trust, ..Parameters::new(&Settings::default()) };
        standoff.decide(&parameters, timidity, &mut Rng::new(1))
    }

    #[test]
    fn a_leader_dares_only_a_rival_that_has_shown_itself_timid_and_is_trusted() {
        assert_eq!(decide(0.8, 0.6, 0.8, 0.0).action, GIVE_WAY);
        assert_eq!(decide(0.8, 0.6, 0.8, 1.0).action, DARE);
        assert_eq!(decide(0.8, 0.6, 0.0, 1.0).action, GIVE_WAY);
    }

    #[test]
    fn contempt_pays_a_little_to_avoid_a_crash_but_not_much() {
        assert_eq!(decide(0.7, 0.47, 0.8, 0.0).action, GIVE_WAY);
        assert_eq!(decide(0.7, 0.2, 0.8, 0.0).action, DARE);
    }

    #[test]
    fn a_rival_that_leads_is_dared_and_its_retreat_shows_nothing() {
        let decision = decide(0.3, 0.25, 0.8, 0.0);
        assert_eq!((decision.action, decision.contest.unwrap().daring), (DARE, 0.0));
    }
}
