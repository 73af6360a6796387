//! The search's reasons, for `view` and `explain`. Never bundled.

use super::crowd::{Outlook, ROOTS};
use super::duel::{Duel, Node, ANY_SCORE, MAX_DEPTH};
use super::evaluation::{chance, features_of, log_odds, Evaluator, Score, CERTAIN, WIN};
use super::features::Features;
use super::network::{mean, odds_of_first};
use super::options::options;
use super::phase::Phase;
use super::Search;
use crate::common::{Meter, Term};
use crate::tron::bot::Plan;
use crate::tron::rules::{Action, Cells, State};
use std::array::from_fn;
use std::iter::once;
use std::ops::Range;

/// The terms of a score, each a run of features. The features after these count as `other`.
const TERMS: [(&str, Range<usize>); 4] =
    [("territory", 0..15), ("breaches", 15..26), ("walls", 26..32), ("charges", 32..36)];
/// A certain result is shown as these log-odds.
const SHOWN_CERTAIN: f32 = 99.0;

impl Search {
    /// Thinks as `decide` does, and gives a plan for each action that it weighed, the chosen one
    /// first.
    pub(super) fn plans(&mut self, state: &State, me: usize, meter: &mut Meter) -> Vec<Plan> {
        // Alpha-beta only proves the other actions worse, so their scores take a second search.
        let mut second_meter = meter.clone();
        let (chosen, _) = self.think(state, me, meter);
        let phase = Phase::of(state, me, &self.parameters);
        let mut plans = match phase {
            Phase::Alone => vec![Plan::new(chosen).with_note("the last drone left")],
            Phase::Crowd => {
                let plan = |action| self.crowd_plan(state, me, action);
                options(state, me, true).into_iter().map(plan).collect()
            }
            Phase::Duel(rival) | Phase::Standoff(rival) | Phase::Opening(rival) => {
                // The next turn must not know what the second search found, as in a game it would not.
                let memory = self.memory.clone();
                let plans = weigh(&mut self.duel(me, rival, &mut second_meter), state);
                self.memory = memory;
                plans
            }
        };
        plans.sort_by(|a, b| {
            (b.action == chosen).cmp(&(a.action == chosen)).then(b.score().total_cmp(&a.score()))
        });
        match phase {
            Phase::Standoff(_) => plans[0].note += ", drawn from a mixed strategy",
            Phase::Opening(_) => plans[0].note += ", drawn at random in the opening",
            _ => {}
        }
        plans
    }

    fn crowd_plan(&self, state: &State, me: usize, action: Action) -> Plan {
        let line = self.crowd_line(state, me, action);
        let Outlook { tries, chance } = self.crowd.outlooks[me][action.index()];
        let note = format!("{tries} tries, {:.0}% to come first", 100.0 * chance);
        explain(&self.evaluator, &line, me, action, (chance / (1.0 - chance)).ln(), note)
    }

    /// The positions after an action, while each drone's tree has a most tried one.
    fn crowd_line(&self, state: &State, me: usize, action: Action) -> Vec<State> {
        let (mut line, mut state, mut places) = (vec![*state], *state, ROOTS);
        while state.drones[me].alive {
            let favourite = |id| self.crowd.favourite(&state, places, id);
            let mut actions = from_fn(|id| state.drones[id].alive.then(|| favourite(id)));
            if places == ROOTS {
                actions[me] = Some(action);
            }
            let children = self.crowd.children(&state, places, actions);
            state.step(actions);
            if state.living().count() < 2 || state.living().any(|id| children[id].is_none()) {
                break;
            }
            places = from_fn(|id| children[id].unwrap_or(places[id]));
            line.push(state);
        }
        line
    }
}

/// A plan for each action, from the deepest search that ended for all of them.
fn weigh(duel: &mut Duel, state: &State) -> Vec<Plan> {
    let actions = duel.ordered(Node::new(state, 1, 0), duel.me);
    let at_depth = |depth| {
        actions.iter().map(|&action| duel_plan(duel, Node::new(state, depth, 0), action)).collect()
    };
    (1..=MAX_DEPTH).map_while(at_depth).last().unwrap_or_default()
}

/// Follows the best line after an action.
fn duel_plan(duel: &mut Duel, root: Node, action: Action) -> Option<Plan> {
    let (their_score, reply) = duel.choose(root, Some(action), ANY_SCORE)?;
    let mut line = vec![*root.state, duel.after(root.state, [action, reply])];
    for ply in 1..root.depth {
        let Some(&state) = line.last().filter(|state| state.living().count() == 2) else { break };
        let node = Node::new(&state, root.depth - ply, ply);
        let ours = duel.choose(node, None, ANY_SCORE)?.1;
        let theirs = duel.choose(node, Some(ours), ANY_SCORE)?.1;
        line.push(duel.after(&state, [ours, theirs]));
    }
    let note = duel_note(-their_score, root.depth, duel.memory.turn);
    Some(explain(duel.evaluator, &line, duel.me, action, log_odds(-their_score), note))
}

fn duel_note(score: Score, depth: i32, turn: i32) -> String {
    let moves = WIN - score.abs() - turn + 1;
    match score {
        _ if score > CERTAIN => format!("wins by move {moves}"),
        _ if score < -CERTAIN => format!("can lose by move {moves}"),
        _ => format!("depth {depth}, {:.0}% to come first", 100.0 * chance(score)),
    }
}

/// A plan whose terms are those of the position at the end of its line.
fn explain(
    evaluator: &Evaluator,
    line: &[State],
    me: usize,
    action: Action,
    log_odds: f32,
    note: String,
) -> Plan {
    let mut cells =
        Vec::from_iter(once(line[0].drones[me].cell).chain(line[0].drones[me].goal(action)));
    cells.extend(
        line.iter()
            .skip(2)
            .map(|state| state.drones[me])
            .filter(|drone| drone.alive)
            .map(|drone| drone.cell),
    );
    let mut terms = terms(evaluator, &line[line.len() - 1], me);
    let other = log_odds.clamp(-SHOWN_CERTAIN, SHOWN_CERTAIN)
        - terms.iter().map(|term| term.value).sum::<f32>();
    terms.push(Term::new("other", other));
    Plan { action, note, cells, terms }
}

/// What each run of features adds to the log-odds, as it takes its true values in a position where
/// all drones are equal.
fn terms(evaluator: &Evaluator, state: &State, me: usize) -> Vec<Term> {
    let features = if state.drones[me].alive { features_of(state, me) } else { Default::default() };
    let [duel, crowd] = evaluator.networks(state);
    let worth = |known: usize| {
        odds_of_first(&match features[..] {
            [a, b] => duel.strengths::<Cells, 2>(&levelled([a, b], known)),
            [a, b, c] => crowd.strengths::<Cells, 3>(&levelled([a, b, c], known)),
            [a, b, c, d] => crowd.strengths::<Cells, 4>(&levelled([a, b, c, d], known)),
            _ => Default::default(),
        })
    };
    TERMS.map(|(name, run)| Term::new(name, worth(run.end) - worth(run.start))).into()
}

/// The features, with all but the first `known` set to their mean.
fn levelled<const N: usize>(mut features: [Features; N], known: usize) -> [Features; N] {
    let mean = mean(&features);
    features.iter_mut().for_each(|one| one[known..].copy_from_slice(&mean[known..]));
    features
}
