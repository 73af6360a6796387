//! The two bots of a test: the working tree, and the base.

use super::args::Args;
use crate::arena::base::library::is_checkout;
use crate::arena::base::{Game, Setup};
use crate::arena::games;
use crate::arena::run::build::Repository;
use crate::arena::run::{declared_game, join, BotSpec};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

const WAY_OUT: &str = "`test` plays your edit against your last commit: run it in a checkout or in your bot's \
    crate, after `git init` and a commit, or compare any two bots with `pacarena match --sprt 0,20`";
/// Enough of a commit's hash to name it.
const SHORT_HASH: usize = 10;

pub(super) struct Sides {
    /// The folder of the bot's package.
    pub package: PathBuf,
    /// That folder from the working one, and the base's hash, which stays true after a commit.
    tree: String,
    pub base: String,
}

impl Sides {
    pub fn find(revision: &str) -> Result<Sides> {
        let repository = Repository::here().context(WAY_OUT)?;
        let package = repository.package.clone();
        ensure!(package.join("Cargo.toml").is_file(), "{WAY_OUT}: there is no Cargo.toml here");
        let depth = Path::new(".").canonicalize()?.strip_prefix(&package)?.iter().count();
        let tree = if depth == 0 { ".".into() } else { vec![".."; depth].join("/") };
        let mut base = repository.commit(revision)?;
        base.truncate(SHORT_HASH);
        Ok(Sides { package, tree, base })
    }

    /// The tables at which play may have changed, in the order to try them.
    pub fn tables(&self, args: &Args) -> Result<Vec<Setup>> {
        let implied = args.league.map(|_| Game::Pacman);
        let implied = implied.or(args.players.filter(|&players| players > 2).map(|_| Game::Tron));
        let games = match args.game.or(implied) {
            Some(game) => vec![game],
            None if is_checkout(&self.package) => vec![Game::Pacman, Game::Tron],
            None => vec![declared_game(&self.tree)?.unwrap_or(Game::Pacman)],
        };
        let mut tables = Vec::new();
        for game in games {
            let leagues = match args.league {
                None if game.leagues() > 0 => (1..=game.leagues()).rev().map(Some).collect(),
                league => vec![league],
            };
            let (least, most) = game.players().into_inner();
            let mut sizes = args.players.map_or(vec![least, most], |players| vec![players]);
            sizes.dedup();
            for league in leagues {
                for &players in &sizes {
                    tables.push(Setup::new(game, league, players, 0)?);
                }
            }
        }
        Ok(tables)
    }

    /// The working tree and the base, with a budget of work; or with `--ms`, if they are `timed`.
    pub fn bots(&self, game: Game, args: &Args, timed: bool) -> Result<[BotSpec; 2]> {
        let kit = games::kit(game);
        let work = args.work.unwrap_or(if game == Game::Pacman { 100 } else { 500 });
        let bot = |source: &str| {
            let bot = kit.bot(source)?;
            match args.ms.as_ref().filter(|_| timed) {
                Some(ms) => kit.with_setting(&bot, "ms", ms),
                // A bot that is not on our library keeps its own clock.
                None if !bot.takes_settings() && args.work.is_none() => Ok(bot),
                None => kit.with_setting(&bot, "work", work),
            }
        };
        Ok([bot(&self.tree)?, bot(&format!("git:{}", self.base))?])
    }

    /// The command that judges a change in speed alone.
    pub fn timed_match(&self, game: Game) -> String {
        let [tree, base] =
            [self.tree.clone(), format!("git:{}", self.base)].map(|it| it + " --ms 5");
        join(&["pacarena", "match", game.name(), &tree, &base, "--sprt", "0,20"])
    }
}
