//! What the command lines of `fit`, `tune` and `train` share.

use crate::arena::base::{FileKind, Game, Outputs, Setup};
use crate::arena::games::{pacman, tron};
use crate::arena::lab::fit::{game_of_weights, Subject};
use crate::arena::lab::matches::{play_checked, Entrant, Typed};
use crate::arena::lab::results::{is_same_command, Fingerprint};
use crate::arena::lab::rounds::bind;
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use crate::common::{read_weights_text, WeightsFile};
use anyhow::{ensure, Context, Result};
use std::path::Path;
use std::time::Duration;

/// A turn's limit in the game that tries a rival out.
const TRIAL_TURN: Duration = Duration::from_secs(5);

pub(super) fn subject(game: Game) -> Subject {
    match game {
        Game::Pacman => pacman::fit::subject(),
        Game::Tron => tron::fit::subject(),
    }
}

/// The context of a flag that differs from a stored term.
pub(super) fn another_run(state: &Path, flag: &str) -> String {
    format!("{} holds another run; repeat that one, or choose another {flag}", state.display())
}

/// The bots that were typed, in the state's spelling if they are the state's.
pub(super) fn as_stored<'a>(typed: &'a [String], stored: Option<&'a [String]>) -> &'a [String] {
    let are_same = |stored: &&[String]| {
        stored.len() == typed.len() && stored.iter().zip(typed).all(|(a, b)| is_same_command(a, b))
    };
    stored.filter(are_same).unwrap_or(typed)
}

/// The text to run for a bot that a state names. A file may come from anyone, so it fails unless
/// this user has typed that bot. `flag` is what stands before it on a command line.
pub(super) fn vouched(kit: Kit, stored: &str, flag: &str) -> Result<String> {
    Typed::load(kit).allowed(stored).with_context(|| {
        format!(
            "the state names a bot that you have not typed in this folder, and a file never runs \
             anything; to let it play, add {flag}{}",
            shell_words::quote(stored)
        )
    })
}

/// Lets a later sitting run these bots from the state alone.
pub(super) fn remember<'a>(kit: Kit, bots: impl IntoIterator<Item = &'a BotSpec>) {
    // If the list cannot be written, that sitting asks for the bots to be typed again.
    let _ = Typed::load(kit).remember(bots);
}

/// The rivals of a run with these terms, whether they were typed now or come from its state.
pub(super) fn rivals(kit: Kit, typed: Vec<BotSpec>, terms: &[String]) -> Result<Vec<BotSpec>> {
    if typed.is_empty() {
        terms.iter().map(|stored| kit.bot(&vouched(kit, stored, "--rival ")?)).collect()
    } else {
        Ok(typed)
    }
}

/// Fails if a rival never answers, or if it is not the version that a state's fingerprints name.
pub(super) fn enter_rivals(
    kit: Kit,
    setup: &Setup,
    rivals: Vec<BotSpec>,
    stored: Option<&mut Vec<Fingerprint>>,
    earlier_release: bool,
) -> Result<Vec<Entrant>> {
    let rivals = Entrant::all(&kit, setup, rivals, stored.is_some())?;
    if let Some(stored) = stored {
        bind(stored, &rivals, earlier_release)
            .context("the run cannot go on; restore its rival, or start anew")?;
        remember(kit, rivals.iter().map(|rival| &rival.bot));
    }
    let greedy = Entrant::unmarked(kit.bot("greedy")?);
    let options = PlayOptions { turn_limit: Some(TRIAL_TURN), ..PlayOptions::default() };
    for rival in &rivals {
        play_checked(&kit, setup, &[rival, &greedy], 0, &options)?;
    }
    Ok(rivals)
}

/// Fails unless this game's weights can be written to the file of this flag.
pub(super) fn claim_weights(
    outputs: &mut Outputs,
    flag: &'static str,
    path: Option<&Path>,
    game: Game,
) -> Result<()> {
    let old = path.and_then(|path| Some((path, game_of_weights(&read_weights_text(path).ok()?)?)));
    if let Some((path, (other, _))) = old {
        let name = path.display();
        ensure!(
            other == game,
            "{name} has the weights of {other}, and would be lost; choose another {flag}"
        );
    }
    let mark = old.map_or(WeightsFile::HEADING, |(_, (_, mark))| mark);
    outputs.claim(flag, path, FileKind::Weights(mark))
}
