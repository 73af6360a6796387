//! What sets the leagues apart.

/// A league, from 1 to 4.
#[derive(Clone, Copy, Debug)]
pub(super) struct League(pub u8);

impl League {
    pub fn has_one_pac(self) -> bool {
        self.0 == 1
    }

    /// Types and abilities come with the fog.
    pub fn has_fog(self) -> bool {
        self.0 >= 3
    }

    pub fn lists_the_dead(self) -> bool {
        self.0 >= 4
    }
}
