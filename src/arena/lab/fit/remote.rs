//! A fit's games on other machines.

use super::learner::{encode, Learner, NewLearner};
use super::model::Model;
use super::terms::Terms;
use crate::arena::base::Game;
use crate::arena::lab::hosts::{SentBot, Work};
use crate::arena::lab::rounds::{Crew, Product};
use crate::arena::run::Kit;
use anyhow::{Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// All that the games of a step share.
#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub(super) terms: Terms,
    pub(super) model: Model,
    /// The reference, then the user's rivals.
    pub(super) bots: Vec<SentBot>,
    pub(super) yardstick: Option<usize>,
}

/// A game to learn from or, with a yardstick, the score of a validation seed.
pub(super) fn play(
    learner: &dyn Learner,
    model: &Model,
    yardstick: Option<usize>,
    seed: i64,
) -> Result<Product> {
    match yardstick {
        Some(yardstick) => encode(&learner.score(model, yardstick, seed)?),
        None => learner.play(model, seed),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct FitWork<Of> {
    job: Job,
    learner: PhantomData<Of>,
}

impl<Of: NewLearner> FitWork<Of> {
    /// Plays the seeds on the crew's hosts, as [`Crew::play`] does here.
    pub fn spread(
        job: Job,
        seeds: Vec<i64>,
        crew: &mut Crew,
        products: &mut Vec<Product>,
    ) -> Result<()> {
        let mut texts = Vec::new();
        let ending = crew.spread(&FitWork::<Of> { job, learner: PhantomData }, seeds, &mut texts);
        for text in texts {
            products.push(BASE64_STANDARD.decode(text).context("a host has sent a damaged game")?);
        }
        ending
    }
}

impl<Of: NewLearner> Work for FitWork<Of> {
    const KIND: &'static str = Of::KIND;
    type Task = i64;
    /// In Base64, which is under half the size of JSON's list of bytes.
    type Product = String;

    fn worker(
        self,
        kit_of: fn(Game) -> Kit,
    ) -> Result<impl Fn(Self::Task) -> Result<Self::Product> + Sync> {
        let Job { terms, model, bots, yardstick } = self.job;
        let mut bots = bots.iter().map(|bot| bot.open(&kit_of(terms.game)));
        let reference = bots.next().context("the reference was not sent")??;
        let learner = Of::new(&terms, reference, bots.collect::<Result<_>>()?)?;
        Ok(move |seed| Ok(BASE64_STANDARD.encode(play(&learner, &model, yardstick, seed)?)))
    }
}
