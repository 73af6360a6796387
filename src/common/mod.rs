//! What the bots of both games need: input, budgets, random numbers, parameters and a safety net.

mod bit_set;
mod budget;
mod clock;
mod input;
pub(crate) mod inspect;
mod parameters;
mod program;
mod rng;
mod safety_net;
mod strategy;
mod term;
mod weights;

pub use budget::{Budget, Meter};
pub use input::{InputError, Lines};
#[doc(hidden)]
pub use parameters::Number;
pub use parameters::Parameter;
pub use rng::Rng;
pub use strategy::Settings;

pub(crate) use crate::parameters;
pub(crate) use bit_set::{bits, BitSet};
#[cfg(not(bundled))]
pub(crate) use budget::{HALTED, MAX_WORK};
pub(crate) use clock::Clock;
pub(crate) use input::Fields;
pub(crate) use program::{run_own_program, run_program, Failure};
pub(crate) use safety_net::{attempt, SafetyNet, RESCUED};
pub(crate) use strategy::{parse_strategy, Strategy};
pub(crate) use term::Term;
pub(crate) use weights::Shipped;
#[cfg(not(bundled))]
pub(crate) use weights::{read_weights_text, weights_game, Tuned, WeightsFile};

// The one import of `fxhash`, which is unmaintained (RUSTSEC-2025-0057): replace it here.
pub(crate) use fxhash::FxHashMap;
