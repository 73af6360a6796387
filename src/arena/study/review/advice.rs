//! Looks for one order that does clearly better than the one that was played.
//!
//! The model picks candidates, and they race in short playouts. The best of many tries flatters, so
//! a finalist must then prove itself in whole games, on seeds that it has not met.

use super::judge::{difference, judge_name, Batch, Judge, Manner, Start, Tally};
use super::playable::{Alternative, Playable};
use super::turning_points::{points_with_interval, rounded, TurningPoint};
use crate::arena::base::path_word;
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

/// How many turns before a fall its decision may lie.
const LEAD_IN: usize = 2;
/// The candidates among one pac's orders in one turn.
const ORDERS_A_PAC: usize = 2;
/// For each heat of the race: the candidates in it, and the playouts of each.
const HEATS: [(usize, u64); 3] = [(24, 2), (8, 4), (3, 10)];
/// The turns of a playout in the race. The model's chance after them varies far less than a result.
const HORIZON: usize = 10;
/// The part of a candidate's promise that is believed, with the weight of one playout.
const TRUST: f64 = 0.5;
/// The least gain in the race that earns a proof, and the least that is advised.
const FINALIST_GAIN: f64 = 0.05;
const LEAST_GAIN: f64 = 0.1;
/// A proof is looked at after each step of this many games each way, and has at least two.
const PROOF_STEP: u64 = 16;
const MAX_PROOF_STEPS: u64 = 10;
/// Each way, to see what `whatif` will show.
const WHATIF_GAMES: u64 = 4;
/// The number of a proof's first playout, which no race reaches.
const FRESH_NUMBERS: u64 = 1 << 32;

/// An order that beat the recorded one on fresh seeds. It prints as a sentence.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Advice {
    pub turn: usize,
    pub pac: Option<usize>,
    order: String,
    played: String,
    /// In the player's chance.
    gain: f64,
    interval: [f64; 2],
    /// Each way.
    games: u64,
    /// The `whatif` that tries it again.
    pub command: String,
}

impl Advice {
    /// Whether its turn is in a fall, or leads into it.
    pub fn bears_on(&self, fall: &TurningPoint) -> bool {
        is_near(self.turn, fall)
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Advice { turn, order, played, games, .. } = self;
        let gain = points_with_interval(self.gain, self.interval);
        write!(out, "In turn {turn}, {order} does better than {played} in hindsight: ")?;
        write!(out, "{gain} in {games} games each way.")
    }
}

struct Candidate {
    turn: usize,
    alternative: Alternative,
    /// The gain that is expected before any playout.
    promise: f64,
    tally: Tally,
    /// By the promise and the playouts so far.
    gain: f64,
}

/// Searches the turns of the falls, or all turns if there is no fall. The proofs get `budget`.
pub(super) fn find(
    judge: &mut Judge<impl Playable>,
    falls: &[TurningPoint],
    budget: usize,
    path: &Path,
) -> Result<Option<Advice>> {
    let (mut left, player) = (budget, judge.sequels.player);
    let candidates = candidates(judge, falls);
    for finalist in race(judge, candidates)? {
        if left == 0 || !shows_in_whatif(judge, &finalist)? {
            continue;
        }
        let Some((gain, games)) = prove(judge, &finalist, &mut left)? else { continue };
        let Candidate { turn, alternative: Alternative { pac, order, played, .. }, .. } = finalist;
        let (record, bot, answer) = (path_word(path), judge_name(), shell_words::quote(&order));
        let command = format!(
            "pacarena whatif {record} {bot} --turn {turn} --player {player} --answer {answer}"
        );
        let (gain, interval) = (rounded(gain.value), [gain.low, gain.high].map(rounded));
        return Ok(Some(Advice { turn, pac, order, played, gain, interval, games, command }));
    }
    Ok(None)
}

fn is_near(turn: usize, fall: &TurningPoint) -> bool {
    (fall.turn().saturating_sub(LEAD_IN)..=*fall.turns.end()).contains(&turn)
}

fn candidates(judge: &Judge<impl Playable>, falls: &[TurningPoint]) -> Vec<Candidate> {
    let sequels = &judge.sequels;
    // Any answer beats a fault, which needs no advice.
    let is_searched = |&turn: &usize| {
        sequels.record.turns[turn - 1].iter().all(|exchange| exchange.fault.is_none())
            && (falls.is_empty() || falls.iter().any(|fall| is_near(turn, fall)))
    };
    let mut candidates = Vec::new();
    for turn in (1..=sequels.last_turn()).filter(is_searched) {
        let mut others = sequels.alternatives(turn);
        others.sort_by(|(a, a_gain), (b, b_gain)| a.pac.cmp(&b.pac).then(b_gain.total_cmp(a_gain)));
        let by_pac = others.chunk_by(|(a, _), (b, _)| a.pac == b.pac);
        for (alternative, gain) in by_pac.flat_map(|orders| orders.iter().take(ORDERS_A_PAC)) {
            let promise = TRUST * (gain + blame(falls, turn, alternative.pac));
            let (alternative, tally) = (alternative.clone(), Tally::default());
            candidates.push(Candidate { turn, alternative, promise, tally, gain: promise });
        }
    }
    candidates
}

/// One turn's share of a fall that this pac may have caused. The model may be blind to that fall.
fn blame(falls: &[TurningPoint], turn: usize, pac: Option<usize>) -> f64 {
    let around = falls.iter().filter(|fall| fall.turns.contains(&turn));
    let own = around.filter(|fall| fall.cause.pac.is_none() || fall.cause.pac == pac);
    own.map(|fall| -fall.change / fall.turns.clone().count() as f64).sum()
}

/// The finalists, best first. Each is measured against the recorded answer of its turn.
fn race(judge: &mut Judge<impl Playable>, mut field: Vec<Candidate>) -> Result<Vec<Candidate>> {
    let best_first = |a: &Candidate, b: &Candidate| b.gain.total_cmp(&a.gain);
    let mut played = BTreeMap::new();
    field.sort_by(best_first);
    let mut numbers = 0..0;
    for (size, playouts) in HEATS {
        field.truncate(size);
        numbers = numbers.end..numbers.end + judge.scaled(playouts);
        played = BTreeMap::from_iter(
            field.iter().map(|it| (it.turn, played.get(&it.turn).copied().unwrap_or_default())),
        );
        let starts = field.iter().map(Candidate::start);
        let starts = starts.chain(played.keys().map(|&history| Start { history, answer: None }));
        let batches = Vec::from_iter(starts.map(|start| Batch {
            start,
            numbers: numbers.clone(),
            manner: Manner::Short(HORIZON),
        }));
        let results = judge.play(&batches)?;
        let tallies = field.iter_mut().map(|it| &mut it.tally).chain(played.values_mut());
        tallies.zip(results).for_each(|(tally, result): (&mut Tally, _)| tally.add(result));
        for candidate in &mut field {
            let lead = candidate.tally.points - played[&candidate.turn].points;
            candidate.gain = (candidate.promise + lead) / (1 + candidate.tally.games) as f64;
        }
        field.sort_by(best_first);
    }
    field.retain(|candidate| candidate.gain >= FINALIST_GAIN);
    Ok(field)
}

/// Where a seed does not vary the bots, `whatif` plays much the same game each time, and that one
/// must bear the advice out.
fn shows_in_whatif<Game: Playable>(judge: &mut Judge<Game>, finalist: &Candidate) -> Result<bool> {
    if Game::WORK_SPREAD == 0 {
        return Ok(true);
    }
    let batch = |start| Batch { start, numbers: 0..WHATIF_GAMES, manner: Manner::AsWhatif };
    let tallies = judge.play(&finalist.both_ways().map(batch))?;
    Ok(tallies[0].points > tallies[1].points)
}

/// The gain and the games each way, if the gain is clear. It takes its cost out of `budget`.
fn prove(
    judge: &mut Judge<impl Playable>,
    finalist: &Candidate,
    budget: &mut usize,
) -> Result<Option<(Estimate, u64)>> {
    let starts = finalist.both_ways();
    let (mut tallies, step) = ([Tally::default(); 2], judge.scaled(PROOF_STEP));
    for steps in 1.. {
        let numbers = FRESH_NUMBERS + (steps - 1) * step..FRESH_NUMBERS + steps * step;
        let batches = starts.map(|start| Batch {
            start,
            numbers: numbers.clone(),
            manner: Manner::UntilDecided,
        });
        for (tally, result) in tallies.iter_mut().zip(judge.play(&batches)?) {
            tally.add(result);
            *budget = budget.saturating_sub(result.cost);
        }
        let gain = difference(tallies[0].estimate(), tallies[1].estimate());
        let is_last = *budget == 0 || steps == MAX_PROOF_STEPS;
        // Stopping early takes more than stopping at the end, since each look is a chance to err.
        let is_clear = gain.low > if is_last { 0.0 } else { LEAST_GAIN };
        if gain.value < LEAST_GAIN || (steps > 1 && is_last && !is_clear) {
            break;
        } else if steps > 1 && is_clear {
            return Ok(Some((gain, steps * step)));
        }
    }
    Ok(None)
}

impl Candidate {
    fn start(&self) -> Start<'_> {
        Start { history: self.turn, answer: Some(&self.alternative.answer) }
    }

    /// With its order, and with the recorded one.
    fn both_ways(&self) -> [Start<'_>; 2] {
        [self.start(), Start { answer: None, ..self.start() }]
    }
}
