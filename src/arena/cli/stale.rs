//! The warning that a built-in bot is not the one in the sources.

use crate::arena::base::{printable, tell, Game};
use crate::arena::games;
use crate::arena::run::{BotSpec, Runner};
use crate::arena::study::reconstruct::Reconstruction;
use crate::arena::submit::bundle::Sources;
use std::path::Path;

/// Warns if any of the bots is built in, and its sources have been edited since this program was
/// built.
pub(super) fn warn_if_stale<'a>(game: Game, bots: impl IntoIterator<Item = &'a BotSpec>) {
    if bots.into_iter().any(|bot| matches!(bot.runner, Runner::BuiltIn { .. })) {
        warn_if_edited(game);
    }
}

/// For a command that shows a bot's thoughts.
pub(super) fn warn_if_shown_stale(game: Game, shown: &Reconstruction) {
    if shown.bot.as_ref().is_none_or(|bot| games::kit(game).is_built_in(bot)) {
        warn_if_edited(game);
    }
}

/// For a command that always runs a built-in bot.
pub(super) fn warn_if_edited(game: Game) {
    let is_edited = |sources: &Sources| {
        !["common", game.name()].iter().all(|folder| sources.are_as_built(folder))
    };
    if let Some(sources) = checkout().filter(is_edited) {
        tell(format_args!("pacarena: warning: {} has changed since this pacarena was built, so its built-in {game} bots are \
             the old ones; name that folder as the bot to play your edit",
            printable(&sources.to_string())));
    }
}

/// The one round the working folder, or else the one that this program was built from.
fn checkout() -> Option<Sources> {
    let around = Sources::find(None).ok().filter(|sources| !matches!(sources, Sources::BuiltIn));
    around.or_else(|| Sources::find(Some(Path::new(env!("CARGO_MANIFEST_DIR")))).ok())
}
