//! What differs between the games' fits.

use super::args::Args;
use crate::arena::base::Game;
use crate::arena::games::{pacman, tron};
use crate::arena::lab::fit::{Learner, Model, Terms};
use crate::arena::run::BotSpec;
use anyhow::{ensure, Result};

const DEFAULT_GAMES: u64 = 10_000;
/// A game's positions take about 70 kB while a round of Tron is fitted.
const MAX_ROUND: u64 = 100_000;

pub(super) struct Subject {
    pub default_work: u64,
    /// What the first line of a file of its weights holds.
    pub mark: &'static str,
    pub weight_names: Vec<String>,
    /// Is told whether the fit is fresh.
    pub first_model: fn(bool) -> Model,
    /// Fills in what the model of an older release's state lacks.
    pub migrate: fn(&mut Model),
    pub source: fn(&Model, &[String]) -> String,
}

impl Subject {
    pub fn of(game: Game) -> Subject {
        match game {
            Game::Pacman => Subject {
                // The route search then costs about a third of a game. Less would save little, and
                // teach a worse bot.
                default_work: 50,
                mark: "`pacarena fit pacman",
                weight_names: pacman::fit::weight_names(),
                first_model: pacman::fit::first_model,
                migrate: |_| {},
                source: pacman::fit::source,
            },
            Game::Tron => Subject {
                default_work: 150,
                mark: "`pacarena fit`",
                weight_names: tron::fit::weight_names(),
                first_model: tron::fit::first_model,
                migrate: tron::fit::migrate,
                source: tron::fit::source,
            },
        }
    }
}

/// The games in all, and those of a round where the user chooses them.
pub(super) fn length(args: &Args, stored: Option<&Terms>) -> Result<(u64, Option<u64>)> {
    let games = args.games.or(stored.and_then(|terms| terms.round)).unwrap_or(DEFAULT_GAMES);
    match args.game {
        Game::Pacman => {
            ensure!(args.rounds.is_none(), "--rounds is for `fit tron`; give Pac-Man more --games");
            Ok((games, None))
        }
        Game::Tron => {
            ensure!(args.set.is_none(), "--set is for `fit pacman`");
            ensure!(
                games <= MAX_ROUND,
                "a round of Tron has at most {MAX_ROUND} games; give more --rounds"
            );
            Ok((games * u64::from(args.rounds.unwrap_or(1)), Some(games)))
        }
    }
}

pub(super) fn learner(terms: &Terms, rivals: Vec<BotSpec>) -> Result<Box<dyn Learner>> {
    Ok(match terms.game {
        Game::Pacman => {
            let league = terms.league.unwrap_or(terms.game.leagues());
            let set = terms.set.as_deref().unwrap_or_default();
            Box::new(pacman::fit::PacmanLearner::new(league, terms.work, set, rivals)?)
        }
        Game::Tron => {
            let round = terms.round.unwrap_or(DEFAULT_GAMES);
            Box::new(tron::fit::TronLearner::new(round, terms.work, rivals)?)
        }
    })
}
