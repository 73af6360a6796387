//! The rivals of a fit. They lead the learner into positions that its own play would not.

use super::layout::evaluator_of;
use crate::arena::base::{note, Game, Setup};
use crate::arena::games::tron::TronReferee;
use crate::arena::lab::fit::build_reference;
use crate::arena::run::{bot_seed, BotSpec, Kit, PlayOptions, Seat};
use crate::common::{Budget, Rng, Settings};
use crate::tron::bot::search::Search;
use crate::tron::bot::Guarded;
use anyhow::Result;

const REFERENCE_PATH: &str = "rivals/tron_classic_design.rs";
const REFERENCE: &str = include_str!("../../../../../rivals/tron_classic_design.rs");

// The shares of the games. Self-play has the most, since only there every turn's outcome counts.
const SELF_PLAY: f32 = 30.0;
const EARLIER: f32 = 1.0;
const REFERENCE_SHARE: f32 = 1.0;
const EACH_OTHER_RIVAL: f32 = 4.0;

#[derive(Clone, Copy)]
pub(super) enum Rival<'a> {
    /// `search` with these weights.
    Weights(&'a [f32]),
    Bot(&'a BotSpec),
}

impl Rival<'_> {
    pub fn name(&self) -> &str {
        match self {
            Rival::Weights(_) => "search",
            Rival::Bot(bot) => &bot.name,
        }
    }
}

pub(super) struct Pool {
    work: u64,
    /// The reference is the first.
    pub bots: Vec<BotSpec>,
    shares: Vec<f32>,
    built_in: BotSpec,
}

pub(super) fn reference(work: u64) -> Result<BotSpec> {
    // A machine that only plays a shard may lack `rustc`.
    build_reference(REFERENCE_PATH, REFERENCE, work).or_else(|error| {
        note(&format!("`greedy` stands in for the reference: {error:#}"));
        Kit::of::<TronReferee>().bot("greedy")
    })
}

impl Pool {
    pub fn new(work: u64, reference: BotSpec, rivals: Vec<BotSpec>) -> Result<Pool> {
        let kit = Kit::of::<TronReferee>();
        let mut shares = vec![SELF_PLAY, EARLIER, REFERENCE_SHARE];
        shares.extend(rivals.iter().map(|_| EACH_OTHER_RIVAL));
        let built_in = kit.bot(&format!("search:work={work}"))?;
        Ok(Pool { work, bots: [vec![reference], rivals].concat(), shares, built_in })
    }

    /// Each with the number of players in its games.
    pub fn yardsticks(&self) -> [(&BotSpec, usize); 3] {
        [(&self.built_in, 2), (&self.bots[0], 2), (&self.built_in, 4)]
    }

    /// None for self-play.
    pub fn draw<'a>(&'a self, earlier: &'a [Vec<f32>], rng: &mut Rng) -> Option<Rival<'a>> {
        match rng.weighted(&self.shares) {
            0 => None,
            1 => Some(Rival::Weights(&earlier[rng.below(earlier.len())])),
            kind => Some(Rival::Bot(&self.bots[kind - 2])),
        }
    }

    /// Starts a rival in the game on this seed.
    pub fn seat(
        &self,
        rival: Rival,
        settings: &Settings,
        referee: &TronReferee,
        player: usize,
        seed: i64,
    ) -> Result<Seat<TronReferee>> {
        match rival {
            Rival::Bot(bot) => {
                let setup = Setup::new(Game::Tron, None, referee.players, seed)?;
                Seat::new(referee, &setup, player, bot, &PlayOptions::default())
            }
            Rival::Weights(weights) => {
                let (budget, seed) = (Some(Budget::Work(self.work)), Some(bot_seed(seed, player)));
                let evaluator = evaluator_of(weights);
                Ok(Seat::BuiltIn(Guarded::new(
                    move |settings| Box::new(Search::new(settings, evaluator.clone())),
                    Settings { budget, seed, ..settings.clone() },
                    referee.seat(player),
                )))
            }
        }
    }
}
