//! Turns an estimated review into one that playouts have checked.

use super::advice;
use super::curve::Curve;
use super::falls::Spans;
use super::game_review::Review;
use super::judge::{Judge, Sequels};
use super::playable::Playable;
use super::story::Story;
use super::turning_points::rounded;
use crate::arena::base::Record;
use crate::arena::run::interrupt::Interrupted;
use crate::arena::study::chance::ChanceModel;
use anyhow::Result;
use std::path::Path;

/// The parts of a record's budget that measure its falls, and that prove a better order. The race
/// between the orders takes about the rest.
const FOR_FALLS: f64 = 0.45;
const FOR_PROOFS: f64 = 0.3;
/// Keeps a share for a player who is still in, though its chance was rounded to nothing.
const LEAST_CHANCE: f64 = 1e-6;

/// How one record is to be checked.
pub(crate) struct Confirmation<'a> {
    pub path: &'a Path,
    /// Only this player's falls are measured, and reported.
    pub player: usize,
    /// Multiplies every number of playouts.
    pub effort: f64,
    /// For the bots' seeds.
    pub series: i64,
    pub jobs: usize,
    pub on_playout: &'a mut (dyn FnMut() + Send),
}

impl Confirmation<'_> {
    /// After Ctrl-C, the review has what was confirmed by then.
    pub fn review(
        self,
        record: &Record,
        model: &ChanceModel,
        story: &dyn Story,
        game: &impl Playable,
    ) -> Result<Review> {
        let Confirmation { path, player, effort, series, jobs, on_playout } = self;
        let sequels = Sequels { game, record, model, player, series };
        let mut review = Review::estimate(record, model, story);
        let spans = Spans::new(&review, story, player, sequels.last_turn());
        (review.turning_points, review.is_estimate) = (Vec::new(), false);
        let mut judge = Judge { sequels, effort, jobs, on_playout };
        match check(&mut review, &spans, &mut judge, path) {
            Err(error) if error.is::<Interrupted>() => review.is_cut_short = true,
            other => other?,
        }
        Ok(review)
    }
}

fn check(
    review: &mut Review,
    spans: &Spans,
    judge: &mut Judge<impl Playable>,
    path: &Path,
) -> Result<()> {
    let mut curve = Curve::new(judge, spans.cuts())?;
    let budget = judge.budget(FOR_FALLS);
    let measured = spans.measure(&mut curve, judge, budget);
    review.turning_points = spans.confirmed(&curve);
    correct_chances(review, &curve, judge.sequels.record, judge.sequels.player);
    measured?;
    if judge.sequels.result() < 1.0 {
        review.advice =
            advice::find(judge, &review.turning_points, judge.budget(FOR_PROOFS), path)?;
    }
    if let Some(advice) = &review.advice {
        let fall = review.turning_points.iter_mut().find(|fall| advice.bears_on(fall));
        fall.into_iter().for_each(|it| it.advice = Some(format!("{advice} {}", advice.command)));
    }
    Ok(())
}

/// Makes the chart agree with the falls. The other players share the rest as they did before.
fn correct_chances(review: &mut Review, curve: &Curve, record: &Record, player: usize) {
    let bent = curve.bend(&Vec::from_iter(review.chances.iter().map(|row| row[player])));
    for ((row, own), exchanges) in review.chances.iter_mut().zip(bent).zip(&record.turns) {
        let others = || exchanges.iter().map(|it| it.player).filter(|&other| other != player);
        let rest: f64 = others().map(|other| row[other] + LEAST_CHANCE).sum();
        for other in others() {
            row[other] = rounded((1.0 - own) * (row[other] + LEAST_CHANCE) / rest);
        }
        row[player] = rounded(own);
    }
}
