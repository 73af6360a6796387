//! A training as it is stored between steps.

use super::terms::{Sizes, Terms};
use super::trial::{Scores, Verdict};
use crate::arena::base::{note, printable};
use crate::arena::lab::fit::{self, ancestry, Model, Subject};
use crate::arena::lab::rounds::{Product, Stored};
use crate::arena::lab::tune::{self, counts_in, named};
use crate::common::WeightsFile;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The rounds that it is to play, unless it goes by the clock.
    pub goal: Option<u64>,
    /// The text of the weights that it started from, and of the best so far.
    pub(super) first: String,
    pub champion: String,
    /// Until the folder has caught up with a promotion, whose file a kill may have left in it.
    pub former_champion: Option<String>,
    /// Whether the folder's submission is the champion's.
    pub has_submission: bool,
    /// It learns on from round to round, promoted or not.
    pub(super) candidate: Model,
    pub(super) rounds: Vec<Round>,
    /// Of the round in play.
    pub(super) sizes: Sizes,
    pub(super) step: Step,
    /// By the clock, over all sittings.
    pub(super) seconds: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Round {
    /// The games that it learnt from.
    pub games: u64,
    pub verdict: Verdict,
}

/// Where the round in play stands. `fit` and `tune` keep the same states.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    Start,
    Fit(Box<fit::State>),
    Tune(Box<tune::State>),
    Trial(Scores),
}

impl State {
    pub fn new(subject: &Subject, terms: Terms) -> Result<State> {
        let (mut model, earlier_notes) = subject.first_model(terms.from.as_deref())?;
        // What another league's planner has learnt stays, since the submission plays there too.
        if terms.fresh {
            let own = subject.parameters().into_iter().filter(|it| counts_in(it, terms.league));
            for parameter in own {
                model.values.remove(parameter.name);
            }
            if terms.has_fit() {
                model = Model { values: model.values, ..subject.fresh_model() };
            }
        }
        let mut notes = vec!["The weights that `pacarena train` started from.".into()];
        notes.extend(ancestry(&earlier_notes));
        let first = subject.text(&model, &notes);
        Ok(State {
            version: State::VERSION,
            sizes: terms.sizes(model.experience),
            terms,
            goal: None,
            champion: first.clone(),
            first,
            former_champion: None,
            has_submission: false,
            candidate: model,
            rounds: Vec::new(),
            step: Step::Start,
            seconds: 0.0,
        })
    }

    /// Makes it a training of this build's weights and parameters. The round in play starts again.
    pub fn migrate(&mut self, subject: &Subject) -> Result<()> {
        if self.candidate.weights.len() == subject.weight_names.len() {
            return Ok(());
        }
        if let Step::Fit(fit) = std::mem::replace(&mut self.step, Step::Start) {
            self.candidate = fit.model;
        }
        subject
            .carry_over_like(&mut self.candidate, &self.first)
            .context("the state is damaged")?;
        let declared = subject.parameters();
        let (kept, gone): (Vec<_>, Vec<_>) = std::mem::take(&mut self.terms.parameters)
            .into_iter()
            .partition(|name| named(&subject.kit, &declared, std::slice::from_ref(name)).is_ok());
        if !gone.is_empty() {
            let rest = if kept.is_empty() { "the usual ones" } else { "the others" };
            note(&format!(
                "the bot no longer has {}, so {rest} are tuned",
                printable(&gone.join(", "))
            ));
        }
        self.terms.parameters = kept;
        note("the training is carried over to this bot's features; its round in play starts again");
        (self.former_champion, self.has_submission) = (Some(self.champion.clone()), false);
        for text in [&mut self.first, &mut self.champion] {
            let model = subject.model_in(text, "a file in the state")?;
            *text = subject.text(&model, &WeightsFile::notes(text));
        }
        Ok(())
    }

    /// Gives it this release's version, and returns whether it had an earlier one.
    pub fn upgrade(&mut self) -> bool {
        std::mem::replace(&mut self.version, State::VERSION) < State::VERSION
    }

    pub fn rounds_done(&self) -> u64 {
        self.rounds.len() as u64
    }

    /// The round that made the champion, counted from 1.
    pub(super) fn champion_round(&self) -> Option<usize> {
        self.rounds.iter().rposition(|round| round.verdict.promoted).map(|place| place + 1)
    }
}

impl Stored for State {
    const COMMAND: &'static str = "train";
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<()> {
        self.terms.validate()?;
        match &self.step {
            Step::Fit(fit) => fit.validate(),
            Step::Tune(tuning) => tuning.validate(),
            Step::Start | Step::Trial(_) => Ok(()),
        }
    }

    fn round_games(&self) -> &[Product] {
        match &self.step {
            Step::Fit(fit) => fit.round_games(),
            _ => &[],
        }
    }

    fn restore_round(&mut self, read: impl FnOnce(usize) -> Option<Vec<Product>>) {
        if let Step::Fit(fit) = &mut self.step {
            fit.restore_round(read);
        }
    }
}
