//! The games by name, and what fixes one before its first answer.

use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// The games of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    Pacman,
    Tron,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Game::Pacman => "pacman",
            Game::Tron => "tron",
        }
    }

    pub fn players(self) -> RangeInclusive<usize> {
        match self {
            Game::Pacman => 2..=2,
            Game::Tron => 2..=4,
        }
    }

    /// The leagues count from 1, and the last is the default; 0 for a game without any.
    pub fn leagues(self) -> u8 {
        match self {
            Game::Pacman => 4,
            Game::Tron => 0,
        }
    }

    pub fn last_league(self) -> Option<u8> {
        Some(self.leagues()).filter(|&last| last > 0)
    }

    /// The game of a name, in any letter case.
    pub fn named(name: &str) -> Option<Game> {
        clap::ValueEnum::from_str(name, true).ok()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// All that fixes a game before the first answer. It prints as `pacman, league 4, seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub game: Game,
    /// `None` exactly where the game has no leagues.
    pub league: Option<u8>,
    pub players: usize,
    pub seed: i64,
}

impl Setup {
    /// Checks the number of players and the league, and fills in the default league.
    pub fn new(game: Game, league: Option<u8>, players: usize, seed: i64) -> Result<Setup> {
        let (allowed, leagues) = (game.players(), game.leagues());
        let (least, most) = (allowed.start(), allowed.end());
        let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
        ensure!(allowed.contains(&players), "{game} takes {wanted} players, not {players}");
        if let Some(league) = league {
            ensure!(leagues > 0, "{game} has no leagues");
            ensure!(
                (1..=leagues).contains(&league),
                "{game} has leagues 1 to {leagues}, not {league}"
            );
        }
        Ok(Setup { game, league: league.or((leagues > 0).then_some(leagues)), players, seed })
    }

    /// A seed that differs from run to run.
    pub fn random_seed() -> i64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()).cast_signed()
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let league = self.league.map(|league| format!(", league {league}")).unwrap_or_default();
        write!(out, "{}{league}, seed {}", self.game, self.seed)
    }
}
