//! Rock, paper and scissors.

/// A pac's type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Beats scissors.
    Rock,
    /// Beats rock.
    Paper,
    /// Beats paper.
    Scissors,
    /// The type of every pac in leagues 1 and 2. It neither wins nor loses a fight.
    #[default]
    Neutral,
}

impl Kind {
    /// The types that a pac can switch to.
    pub const FIGHTERS: [Kind; 3] = [Kind::Rock, Kind::Paper, Kind::Scissors];

    /// The type that beats this one; for `Neutral`, itself.
    pub fn counter(self) -> Kind {
        match self {
            Kind::Rock => Kind::Paper,
            Kind::Paper => Kind::Scissors,
            Kind::Scissors => Kind::Rock,
            Kind::Neutral => Kind::Neutral,
        }
    }

    /// Whether a pac of this type kills an enemy of the other.
    pub fn beats(self, other: Kind) -> bool {
        self != other && self == other.counter()
    }

    /// Its place in `FIGHTERS`, for tables by type. `Neutral` shares the first.
    pub(crate) fn index(self) -> usize {
        self as usize % Kind::FIGHTERS.len()
    }

    /// The indices of this type, of the one that hunts it, and of its prey.
    pub(crate) fn relations(self) -> [usize; 3] {
        [self, self.counter(), self.counter().counter()].map(Kind::index)
    }

    /// The word for it in the protocol.
    pub fn name(self) -> &'static str {
        ["ROCK", "PAPER", "SCISSORS", "NEUTRAL"][self as usize]
    }
}
