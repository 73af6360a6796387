//! A run goes on only with the versions of the bots that it has learnt from.

use crate::arena::base::note;
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::results::Fingerprint;
use crate::arena::run::Runner;
use anyhow::{ensure, Result};

/// Fails if a bot is not the one that `stored` names, and fills in those that it lacks.
///
/// Built-in bots change from release to release. What an `earlier_release` has learnt is still a
/// good start, so its run goes on with the new ones. A release whose bots play otherwise therefore raises
/// the `VERSION` of each state.
pub(crate) fn bind(
    stored: &mut Vec<Fingerprint>,
    bots: &[Entrant],
    earlier_release: bool,
) -> Result<()> {
    for (entrant, stored) in bots.iter().zip(&mut *stored) {
        let bot = &entrant.bot;
        if !entrant.is_same(stored) {
            let is_built_in = matches!(bot.runner, Runner::BuiltIn { .. });
            ensure!(earlier_release && is_built_in, "the bot `{bot}` has changed since");
            note(&format!("the run goes on with this release's `{bot}`, which plays differently"));
            stored.clone_from(&entrant.fingerprint);
        }
    }
    stored.extend(bots.iter().skip(stored.len()).map(|entrant| entrant.fingerprint.clone()));
    Ok(())
}
