//! All that decides a match's games.

use super::entrant::Entrant;
use super::schedule::{Fixture, Schedule};
use super::seating::play_checked;
use super::seeds::seed_in_series;
use crate::arena::base::{Record, Setup};
use crate::arena::lab::results::{Finish, GameResult};
use crate::arena::lab::stats::Sprt;
use crate::arena::run::{bot_seed, Kit, PlayOptions};
use anyhow::Result;
use std::time::{Duration, Instant};

pub(crate) struct Match {
    pub kit: Kit,
    /// Every game's setup, but for the seed.
    pub setup: Setup,
    /// The bots that meet, from the first bot on. Only a gauntlet has several line-ups.
    pub lineups: Vec<Vec<Entrant>>,
    pub schedule: Schedule,
    pub options: PlayOptions,
    pub sprt: Option<Sprt>,
    /// Whether every game's record is kept, and not only those of losses and faults.
    pub keep_wins: bool,
}

/// A game that has been played, with its record if that is to be kept.
pub(super) struct Finished {
    pub result: GameResult,
    pub record: Option<Record>,
}

impl Match {
    pub(super) fn play(&self, fixture: Fixture) -> Result<Finished> {
        let Fixture { index, seed, repeat, lineup, seat } = fixture;
        let mut entrants = self.lineups[lineup].clone();
        for (place, entrant) in entrants.iter_mut().enumerate().filter(|_| repeat > 0) {
            // With the same random choices, a repeat would be the same game.
            let player = (seat + place) % self.setup.players;
            entrant.bot =
                entrant.bot.clone().or_seed(bot_seed(seed_in_series(seed, repeat), player));
        }
        let (setup, entrants) = (Setup { seed, ..self.setup }, Vec::from_iter(&entrants));
        let (mut result, record) = play_checked(&self.kit, &setup, &entrants, seat, &self.options)?;
        (result.series, result.index, result.repeat) =
            (self.schedule.seeds.series(), index, repeat);
        let is_notable = result.finish() == Finish::Loss || result.has_fault();
        Ok(Finished { result, record: record.filter(|_| is_notable || self.keep_wins) })
    }

    /// The mean time of a game, from one with each line-up that does not count.
    pub(super) fn time_a_game(&self) -> Result<Duration> {
        let started = Instant::now();
        for lineup in 0..self.lineups.len() {
            self.play(Fixture { index: 0, seed: 1, repeat: 0, lineup, seat: 0 })?;
        }
        Ok(started.elapsed() / self.lineups.len() as u32)
    }
}
