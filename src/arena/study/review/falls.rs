//! Divides a game into the spans that may have lost it, and keeps those that playouts confirm.

use super::curve::Curve;
use super::game_review::{Review, FAULT};
use super::judge::Judge;
use super::playable::Playable;
use super::story::{Cause, Story};
use super::turning_points::{TurningPoint, LONGEST_SPAN};
use anyhow::Result;
use std::ops::{Range, RangeInclusive};

/// The least fall that is reported, however sure it is.
const LEAST_FALL: f64 = 0.1;
/// The part of the budget that looks for falls, before the rest measures those that were found.
const SEARCHING: f64 = 0.65;
/// A long game has dear playouts. It may take this many budgets while an interval is wider than this.
const OVERDRAFT: f64 = 2.0;
const WIDEST_INTERVAL: f64 = 0.45;
/// The largest falls head the ranking, so they must be measured better.
const LARGE_FALL: f64 = 0.45;
const WIDEST_IF_LARGE: f64 = 0.3;

/// The spans of one player's game. Each of its turns is in exactly one.
pub(super) struct Spans<'a> {
    story: &'a dyn Story,
    player: usize,
    spans: Vec<Span>,
}

#[derive(Clone)]
struct Span {
    turns: RangeInclusive<usize>,
    /// What the estimate blames, if anything.
    cause: Option<Cause>,
}

impl<'a> Spans<'a> {
    /// A turn belongs to the suspect that ends soonest. The turns between the suspects are spans
    /// too, since the estimate misses falls as well as inventing them.
    pub fn new(estimate: &Review, story: &'a dyn Story, player: usize, last_turn: usize) -> Self {
        let suspects = suspects(estimate, story, player);
        let owner = |turn: usize| {
            let under_way = (0..suspects.len()).filter(|&it| suspects[it].turns.contains(&turn));
            under_way.min_by_key(|&it| suspects[it].turns.end())
        };
        let (turns, mut spans) = (Vec::from_iter(1..=last_turn), Vec::new());
        for run in turns.chunk_by(|&one, &next| owner(one) == owner(next)) {
            let cause = owner(run[0]).and_then(|it| suspects[it].cause.clone());
            let parts = if cause.is_some() { 1 } else { run.len().div_ceil(LONGEST_SPAN) };
            for part in run.chunks(run.len().div_ceil(parts)) {
                spans.push(Span { turns: part[0]..=part[part.len() - 1], cause: cause.clone() });
            }
        }
        Spans { story, player, spans }
    }

    /// The number of turns before each span, and after the last.
    pub fn cuts(&self) -> Vec<usize> {
        [0].into_iter().chain(self.spans.iter().map(|span| *span.turns.end())).collect()
    }

    /// Spends a budget, first on every span that may hold a fall, and then on those to be reported.
    /// They were picked for looking large, and more playouts take that luck out again.
    pub fn measure(
        &self,
        curve: &mut Curve,
        judge: &mut Judge<impl Playable>,
        budget: usize,
    ) -> Result<()> {
        let each_span = Vec::from_iter((0..self.spans.len()).map(|span| span..span + 1));
        loop {
            let (spent, reported) = (curve.cost() as f64 / budget as f64, self.reported(curve));
            let is_vague = |run: &Range<usize>| {
                let change = curve.change(run.clone());
                let is_large = change.value <= -LARGE_FALL;
                change.high - change.low > if is_large { WIDEST_IF_LARGE } else { WIDEST_INTERVAL }
            };
            let runs = if spent >= 1.0 {
                Vec::from_iter(reported.into_iter().filter(is_vague))
            } else if spent < SEARCHING || reported.is_empty() {
                each_span.clone()
            } else {
                let blamed = reported.iter().filter_map(|run| self.steep_part(curve, run));
                reported.iter().cloned().chain(blamed).collect()
            };
            if spent >= OVERDRAFT || !curve.refine(judge, &runs)? {
                return Ok(());
            }
        }
    }

    /// In order of time.
    pub fn confirmed(&self, curve: &Curve) -> Vec<TurningPoint> {
        self.reported(curve).into_iter().map(|run| self.point(curve, run)).collect()
    }

    /// The runs of spans whose interval is below zero, in order of time. Neighbours that are too
    /// small to be sure of are tried together, the fewest first.
    fn reported(&self, curve: &Curve) -> Vec<Range<usize>> {
        let count = self.spans.len();
        let (mut is_taken, mut reported) = (vec![false; count], Vec::new());
        for length in 1..=count {
            let mut runs = Vec::from_iter((0..=count - length).map(|first| first..first + length));
            let surely = |run: &Range<usize>| curve.change(run.clone()).high;
            runs.sort_by(|a, b| surely(a).total_cmp(&surely(b)));
            for run in runs {
                if !is_taken[run.clone()].contains(&true) && self.is_reported(curve, &run) {
                    is_taken[run.clone()].fill(true);
                    reported.push(run);
                }
            }
        }
        reported.sort_by_key(|run| run.start);
        reported
    }

    fn is_reported(&self, curve: &Curve, run: &Range<usize>) -> bool {
        let change = curve.change(run.clone());
        let is_fault = matches!(
            &self.spans[run.clone()],
            [Span { cause: Some(cause), .. }] if cause.kind == FAULT
        );
        // A rise parts two falls, and must not be blamed with them.
        let has_rise = run.clone().any(|span| curve.change(span..span + 1).value >= LEAST_FALL);
        let is_fall = change.high < 0.0 && change.value <= -LEAST_FALL && !has_rise;
        is_fall || (is_fault && change.value <= 0.0)
    }

    /// The span of a longer run that has a cause and seems to hold most of its fall.
    fn steep_part(&self, curve: &Curve, run: &Range<usize>) -> Option<Range<usize>> {
        let change = |span: &usize| curve.change(*span..span + 1).value;
        let steepest = run.clone().min_by(|a, b| change(a).total_cmp(&change(b)))?;
        let is_steep = change(&steepest) <= curve.change(run.clone()).value / 2.0;
        (run.len() > 1 && is_steep && self.spans[steepest].cause.is_some())
            .then_some(steepest..steepest + 1)
    }

    /// An incident is blamed only for a fall that is confirmed in its own span.
    fn point(&self, curve: &Curve, run: Range<usize>) -> TurningPoint {
        let turns = *self.spans[run.start].turns.start()..=*self.spans[run.end - 1].turns.end();
        let change = curve.change(run.clone());
        let cause = match &self.spans[run] {
            [Span { cause: Some(cause), .. }] => cause.clone(),
            _ => self.story.decline(self.player, turns.clone()),
        };
        let point = TurningPoint::new(self.player, turns, change.value, cause);
        TurningPoint { interval: Some([change.low, change.high]), ..point }
    }
}

/// The player's turning points by the estimate, and its deaths, even those that seem to cost
/// nothing.
fn suspects(estimate: &Review, story: &dyn Story, player: usize) -> Vec<Span> {
    let points = estimate.points_of(player).map(|it| (it.turns.clone(), it.cause.clone()));
    let ends_in_death = |turns: &RangeInclusive<usize>| {
        estimate.events[turns.end() - 1].iter().any(|it| it.grave && it.player == player)
    };
    let incidents = story.incidents().into_iter();
    let deaths = incidents.filter(|it| it.player == player && ends_in_death(&it.turns));
    let all = points.chain(deaths.map(|it| (it.turns, it.cause)));
    all.map(|(turns, cause)| Span { turns, cause: Some(cause) }).collect()
}
