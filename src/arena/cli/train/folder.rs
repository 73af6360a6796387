//! The folder of a training, and the files in it.

use crate::arena::base::{note, replace_keeping, FileKind, Game, Outputs};
use crate::arena::cli::learning::claim_weights;
use crate::arena::run::interrupt;
use crate::arena::run::BotSpec;
use crate::arena::submit::bundle::{trial, with_deep_stack, Bundle, Program, Recipe, Sources};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// How often a wait for the compiler looks for a signal.
const GLANCE: Duration = Duration::from_millis(50);

pub(super) struct Folder {
    game: Game,
    pub state: PathBuf,
    pub champion: PathBuf,
    pub submission: PathBuf,
    pub page: PathBuf,
}

impl Folder {
    pub fn make(game: Game, path: &Path) -> Result<Folder> {
        Outputs::default().claim_folder("--dir", Some(path))?;
        let [state, champion, submission, page] =
            ["state.json", "champion.weights", "submission.rs", "index.html"]
                .map(|it| path.join(it));
        Ok(Folder { game, state, champion, submission, page })
    }

    /// Fails unless all its files can be written without a loss.
    pub fn claim(&self, rivals: &[BotSpec]) -> Result<()> {
        let mut outputs = Outputs::sparing(rivals.iter().flat_map(BotSpec::files));
        outputs.claim("--dir", Some(&self.state), FileKind::Resumed)?;
        claim_weights(&mut outputs, "--dir", Some(&self.champion), self.game)?;
        outputs.claim("--dir", Some(&self.submission), FileKind::Bundle(self.game))?;
        outputs.claim("--dir", Some(&self.page), FileKind::Page)
    }

    /// Bundles the champion's file, and tries that. An edited submission is kept, as is that of a
    /// training with another `seed`.
    pub fn submit(&self, seed: i64) -> Result<()> {
        let (game, champion) = (self.game, self.champion.clone());
        let bundling =
            thread::spawn(move || with_deep_stack(|| checked_submission(game, &champion)));
        while !bundling.is_finished() {
            interrupt::check()?;
            thread::sleep(GLANCE);
        }
        let text = bundling.join().ok().context("the bundler panicked")?;
        // Ctrl-C reaches the compiler too, which then seems to have failed.
        interrupt::check()?;
        replace_keeping(&self.submission, &text?, ("train", seed))?.iter().for_each(|it| note(it));
        Ok(())
    }
}

/// From the sources that this program was built from, since that is the bot that was trained.
fn checked_submission(game: Game, champion: &Path) -> Result<String> {
    let preset = &format!("search:weights={}", champion.display());
    let recipe = Recipe { game, sources: &Sources::BuiltIn, own_bot: None, preset, league: None };
    let program = Program::new(&recipe)?;
    let bundle = Bundle::fitted(&program);
    ensure!(
        bundle.fits(),
        "the champion is too long for the arena: {bundle}; `bundle --league` may fit"
    );
    trial(&recipe, &program, &bundle)?.iter().for_each(|warning| note(warning));
    Ok(bundle.text)
}
