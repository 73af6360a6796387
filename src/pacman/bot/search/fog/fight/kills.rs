//! What strides do to each enemy, which can die only once.

use crate::pacman::rules::TEAM;

/// The chance that an enemy is killed, now or by force later, and what that adds to the score.
#[derive(Clone, Copy, Default)]
struct Kill {
    chance: f32,
    worth: f32,
    /// The sum of the hunters' own chances, which is more than `chance` where they share a prey.
    claims: f32,
}

/// By enemy, for one stride or for several pacs' strides together.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kills([Kill; TEAM]);

impl Kills {
    /// Adds one state of an enemy to a stride's kills.
    pub(super) fn add(&mut self, enemy: usize, chance: f32, worth: f32) {
        let kill = &mut self.0[enemy];
        kill.chance += chance;
        kill.claims += chance;
        kill.worth += worth;
    }

    /// Together with another pac's. The hunters' chances count as independent.
    pub fn with(mut self, other: &Kills) -> Kills {
        for (kill, other) in self.0.iter_mut().zip(other.0) {
            kill.chance += (1.0 - kill.chance) * other.chance;
            kill.claims += other.claims;
            kill.worth += other.worth;
        }
        self
    }

    pub fn chances(&self) -> [f32; TEAM] {
        self.0.map(|kill| kill.chance)
    }

    /// The part of the hunters' worths that counts one death twice.
    pub fn excess(&self) -> f32 {
        let excess = |kill: &Kill| kill.worth * (kill.claims - kill.chance) / kill.claims.max(1e-6);
        self.0.iter().map(excess).sum()
    }
}
