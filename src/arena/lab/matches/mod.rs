//! Many games between the same bots.

mod fingerprint;
mod ledger;
mod progress;
mod schedule;
mod workers;

pub(crate) use fingerprint::{fingerprint, sample_answers};
pub(crate) use ledger::Ledger;
pub(crate) use progress::Progress;
pub(crate) use schedule::{seed_in_series, Schedule, Seeds, Shard};
pub(crate) use workers::in_parallel;

use super::results::{Finish, GameResult};
use super::stats::Sprt;
use crate::arena::base::{Record, Setup};
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use anyhow::Result;
use schedule::Fixture;

/// All that decides a match's games.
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

/// A bot in a match.
#[derive(Clone)]
pub(crate) struct Entrant {
    pub bot: BotSpec,
    pub fingerprint: String,
}

/// A game that has been played, with its record if that is to be kept.
struct Finished {
    result: GameResult,
    record: Option<Record>,
}

impl Match {
    fn turn_ms(&self) -> Option<u64> {
        self.options.turn_limit.map(|limit| limit.as_millis() as u64)
    }

    fn play(&self, Fixture { index, seed, lineup, seat }: Fixture) -> Result<Finished> {
        let entrants = &self.lineups[lineup];
        let bots = Vec::from_iter(entrants.iter().map(|entrant| &entrant.bot));
        let (mut result, record) = play_from_seat(&self.kit, &Setup { seed, ..self.setup }, bots, seat, &self.options)?;
        (result.series, result.index, result.turn_ms) = (self.schedule.seeds.series(), index, self.turn_ms());
        result.fingerprints = entrants.iter().map(|entrant| entrant.fingerprint.clone()).collect();
        let is_notable = result.finish() == Finish::Loss || result.faults.iter().any(Option::is_some);
        Ok(Finished { result, record: record.filter(|_| is_notable || self.keep_wins) })
    }
}

/// Plays a game with the first bot in `seat` and the others after it, round the table.
pub(crate) fn play_from_seat(
    kit: &Kit,
    setup: &Setup,
    mut bots: Vec<&BotSpec>,
    seat: usize,
    options: &PlayOptions,
) -> Result<(GameResult, Option<Record>)> {
    let names = bots.iter().map(|bot| bot.name.clone()).collect();
    bots.rotate_right(seat);
    let outcome = kit.play(setup, &bots, options)?;
    Ok((GameResult::new(setup, seat, names, &outcome), outcome.record))
}
