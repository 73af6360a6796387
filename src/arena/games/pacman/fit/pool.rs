//! The rivals of a fit. A gain from self-play alone did not show against other designs.

use crate::arena::games::pacman::PacmanReferee;
use crate::arena::lab::fit::build_reference;
use crate::arena::run::{BotSpec, Kit};
use crate::common::Rng;
use crate::pacman::bot::search::fog::judgement::Weights;
use anyhow::Result;

const REFERENCE_PATH: &str = "rivals/pacman_winner_design.rs";
const REFERENCE: &str = include_str!("../../../../../rivals/pacman_winner_design.rs");
/// The reference's rollouts for each of the learner's playouts, which gives it about twice the
/// time.
const REFERENCE_WORK: u64 = 3;

// The shares of the games. Self-play has the most, since both sides learn from it.
const SELF_PLAY: f32 = 6.0;
const EARLIER: f32 = 1.0;
const UNFITTED: f32 = 4.0;
const REFERENCE_SHARE: f32 = 3.0;
const ATTACKER: f32 = 1.0;
const GREEDY: f32 = 1.0;
const EACH_OTHER_RIVAL: f32 = 2.0;

/// The place of the first of `Pool::bots` among the kinds of rival.
const FIRST_BOT: usize = 3;

pub(super) enum Opponent<'a> {
    Itself,
    /// The same bot with other weights, playing its best.
    Weights(Box<Weights>),
    Bot(&'a BotSpec),
}

pub(super) struct Rival<'a> {
    /// Rivals of one kind are about as strong.
    pub kind: usize,
    pub opponent: Opponent<'a>,
    pub learner_seat: usize,
}

pub(super) struct Pool {
    /// The reference is the first.
    pub bots: Vec<BotSpec>,
    shares: Vec<f32>,
    unfitted: BotSpec,
}

pub(super) fn reference(work: u64) -> Result<BotSpec> {
    build_reference(REFERENCE_PATH, REFERENCE, work.saturating_mul(REFERENCE_WORK))
}

impl Pool {
    pub fn new(work: u64, built: Option<BotSpec>, rivals: Vec<BotSpec>) -> Result<Pool> {
        let kit = Kit::of::<PacmanReferee>();
        let reference = built.map_or_else(|| reference(work), Ok)?;
        // Without the shipped weights, so that a fresh fit owes nothing to them.
        let unfitted = |strategy: &str| kit.bot(&format!("{strategy}:learnt=0,work={work}"));
        let mut shares = vec![SELF_PLAY, EARLIER, UNFITTED, REFERENCE_SHARE, ATTACKER, GREEDY];
        shares.extend(rivals.iter().map(|_| EACH_OTHER_RIVAL));
        let bots = [vec![reference, unfitted("attacker")?, kit.bot("greedy")?], rivals].concat();
        Ok(Pool { bots, shares, unfitted: unfitted("search")? })
    }

    pub fn yardsticks(&self) -> impl Iterator<Item = &BotSpec> {
        [&self.unfitted, &self.bots[0]].into_iter()
    }

    /// The rival for the game on this seed.
    pub fn draw(&self, seed: i64, earlier: &[Vec<f32>]) -> Rival<'_> {
        let mut rng = Rng::new(!seed.cast_unsigned());
        let kind = rng.weighted(&self.shares);
        let opponent = match kind {
            0 => Opponent::Itself,
            1 => {
                Opponent::Weights(Box::new(Weights::from_list(&earlier[rng.below(earlier.len())])))
            }
            2 => Opponent::Weights(Box::new(Weights::shipped(0.0))),
            _ => Opponent::Bot(&self.bots[kind - FIRST_BOT]),
        };
        Rival { kind, opponent, learner_seat: rng.below(2) }
    }
}
