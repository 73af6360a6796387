//! Keeps a bot in the game when it panics.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// What starts a bot's line on stderr in a turn that it panicked in. The arena counts these.
pub(crate) const RESCUED: &str = "[rescued]";

/// Not imported: a bundle would then keep the names of the games' own `Cell` and `cell` long.
type Slot = std::cell::Cell<Option<String>>;

thread_local! {
    /// Set only within an attempt: the words of its panic, which are empty until there is one.
    static CAUGHT: Slot = const { Slot::new(None) };
}

/// Runs `work`. A panic in it prints nothing, and becomes an error with its place and message.
pub(crate) fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CAUGHT.take() {
            Some(_) => CAUGHT.set(Some(info.to_string().replace('\n', " "))),
            None => usual_hook(info),
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let cause = CAUGHT.replace(outer);
    result.map_err(|_| cause.unwrap_or_default())
}

/// A bot whose panics are caught. It keeps its memory after one bad turn, and is made anew after
/// two in a row, since the memory may then be the cause.
pub(crate) struct SafetyNet<B> {
    make: Box<dyn Fn() -> B>,
    bot: Option<B>,
    turns_ended: u32,
    /// The first panic of this turn.
    cause: Option<String>,
    last_bad_turn: Option<u32>,
}

impl<B> SafetyNet<B> {
    /// The bot is made when it is first called, so a panic in `make` is caught too.
    pub fn new(make: Box<dyn Fn() -> B>) -> SafetyNet<B> {
        SafetyNet { make, bot: None, turns_ended: 0, cause: None, last_bad_turn: None }
    }

    /// Calls the bot; `None` if it panics.
    pub fn call<T>(&mut self, work: impl FnOnce(&mut B) -> T) -> Option<T> {
        match attempt(|| work(self.bot.get_or_insert_with(&self.make))) {
            Ok(value) => Some(value),
            Err(cause) => {
                self.cause.get_or_insert(cause);
                None
            }
        }
    }

    /// Returns a line for stderr if the bot panicked in this turn. Only the first tells the cause.
    pub fn end_turn(&mut self) -> Option<String> {
        self.turns_ended += 1;
        let cause = self.cause.take()?;
        let turn = self.turns_ended;
        let bad_turn_before = self.last_bad_turn.replace(turn);
        if bad_turn_before == Some(turn - 1) {
            // A `drop` may panic over the same broken memory.
            let _ = attempt(|| drop(self.bot.take()));
        }
        Some(match bad_turn_before {
            None => format!("{RESCUED} turn {turn}: the bot {cause}"),
            Some(_) => format!("{RESCUED} turn {turn}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_panics_as_it_is_dropped_is_replaced_too() {
        struct Broken;
        impl Drop for Broken {
            fn drop(&mut self) {
                panic!("in drop");
            }
        }
        let mut net = SafetyNet::new(Box::new(|| Broken));
        for _ in 0..2 {
            net.call(|_| panic!("in the turn"));
            assert!(net.end_turn().is_some());
        }
        assert!(net.bot.is_none());
    }

    #[test]
    fn the_cause_is_told_once_and_two_bad_turns_in_a_row_make_a_new_bot() {
        let mut net = SafetyNet::new(Box::new(|| 0));
        let (mut ages, mut notices) = (Vec::new(), Vec::new());
        for is_bad in [false, true, false, true, true, false] {
            ages.push(net.call(|age| {
                *age += 1;
                assert!(!is_bad, "two\nlines");
                *age
            }));
            notices.extend(net.end_turn());
        }
        assert_eq!(ages, [Some(1), None, Some(3), None, None, Some(1)]);
        assert!(notices[0].starts_with("[rescued] turn 2: the bot panicked at src"), "{notices:?}");
        assert!(notices[0].ends_with(": two lines"), "{notices:?}");
        assert_eq!(notices[1..], ["[rescued] turn 4", "[rescued] turn 5"]);
    }
}
