//! The rivals of a fit. Self-play alone would learn to beat only one design.

use super::hand_set::shift;
use crate::arena::lab::fit::{build_reference, Model, Subject};
use crate::arena::run::BotSpec;
use crate::common::Rng;
use crate::pacman::bot::search::fog::judgement::Weights;
use anyhow::Result;

const REFERENCE_PATH: &str = "rivals/pacman_winner_design.rs";
const REFERENCE: &str = include_str!("../../../../../rivals/pacman_winner_design.rs");
/// The reference's rollouts for each of the learner's playouts, which gives it about twice the
/// time.
const REFERENCE_WORK: u64 = 3;

// The shares of the games. Self-play has half, since it is close and both sides learn from it.
const SELF_PLAY: f32 = 10.0;
const EARLIER: f32 = 1.0;
const HAND_SET: f32 = 1.0;
const AMBUSHER: f32 = 2.0;
const FARMER: f32 = 1.0;
const REFERENCE_SHARE: f32 = 3.0;
const ATTACKER: f32 = 1.0;
const GREEDY: f32 = 1.0;
const EACH_OTHER_RIVAL: f32 = 2.0;

/// The place of the first of `Pool::bots` among the kinds of rival.
const FIRST_BOT: usize = 5;

/// What a rival with the learner's own weights adds to the pellets of a boost and of a switch,
/// and to the logarithm of the worth of a kill.
#[derive(Clone, Copy)]
struct Leaning([f32; 3]);

/// It keeps its ability for a switch, and lies in wait.
const AMBUSHING: Leaning = Leaning([-1.1, 1.2, 0.7]);
/// It never hunts, and switches only to save its life.
const FARMING: Leaning = Leaning([0.0, -1.0, -4.0]);

impl Leaning {
    fn of(self, weights: &[f32]) -> Vec<f32> {
        let (Leaning([boost, switch, kill]), mut weights) = (self, weights.to_vec());
        shift(&mut weights, &[("stride: boost", boost), ("stride: switch", switch)]);
        shift(&mut weights, &[("fight: kill", kill), ("fight: hidden kill", kill)]);
        shift(&mut weights, &[("meeting: prey", 2.0 * kill), ("meeting: cornering", kill)]);
        weights
    }
}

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
    hand_set: BotSpec,
    pub hand_set_weights: Vec<f32>,
}

pub(super) fn reference(work: u64) -> Result<BotSpec> {
    build_reference(REFERENCE_PATH, REFERENCE, work.saturating_mul(REFERENCE_WORK))
}

impl Pool {
    pub fn new(
        subject: &Subject,
        work: u64,
        reference: BotSpec,
        rivals: Vec<BotSpec>,
    ) -> Result<Pool> {
        // Without the shipped weights, so that a fresh fit owes nothing to them.
        let hand_set = |strategy: &str| {
            let (text, file) =
                (format!("{strategy}:work={work}"), subject.file_of(&subject.fresh_model()));
            subject.bot(&format!("{strategy} with hand-set prices"), &text, file)
        };
        let mut shares = vec![SELF_PLAY, EARLIER, HAND_SET, AMBUSHER, FARMER];
        shares.extend([REFERENCE_SHARE, ATTACKER, GREEDY]);
        shares.extend(rivals.iter().map(|_| EACH_OTHER_RIVAL));
        let bots =
            [vec![reference, hand_set("attacker")?, subject.kit.bot("greedy")?], rivals].concat();
        let hand_set_weights = subject.fresh_weights.clone();
        Ok(Pool { bots, shares, hand_set: hand_set("search")?, hand_set_weights })
    }

    pub fn yardsticks(&self) -> impl Iterator<Item = &BotSpec> {
        [&self.hand_set, &self.bots[0]].into_iter()
    }

    /// The rival for the game on this seed.
    pub fn draw(&self, seed: i64, Model { weights, earlier, .. }: &Model) -> Rival<'_> {
        let mut rng = Rng::new(!seed.cast_unsigned());
        let kind = rng.weighted(&self.shares);
        let playing = |weights: &[f32]| Opponent::Weights(Box::new(Weights::from_list(weights)));
        let opponent = match kind {
            0 => Opponent::Itself,
            1 => playing(&earlier[rng.below(earlier.len())]),
            2 => playing(&self.hand_set_weights),
            3 => playing(&AMBUSHING.of(weights)),
            4 => playing(&FARMING.of(weights)),
            _ => Opponent::Bot(&self.bots[kind - FIRST_BOT]),
        };
        Rival { kind, opponent, learner_seat: rng.below(2) }
    }
}
