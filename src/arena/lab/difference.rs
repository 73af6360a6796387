//! Whether two versions of a bot play differently, and where they first do.

use crate::arena::base::{Exchange, FaultKind, Record, Setup};
use crate::arena::lab::matches::{seed_in_series, Progress};
use crate::arena::lab::workers::in_parallel;
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use anyhow::{bail, Result};
use std::cell::LazyCell;
use std::ops::{ControlFlow, Range};

/// The first turn in which two versions, given the same game so far, answer differently.
pub(crate) struct Difference {
    /// Counted from 1.
    pub turn: usize,
    pub player: usize,
    /// By version; `None` from one that failed.
    pub answers: [Option<String>; 2],
    /// A game with the first version as that player.
    pub record: Record,
}

/// Two versions at one table. They need a budget of work, or the clock makes them differ.
pub(crate) struct Comparison<'a> {
    pub kit: Kit,
    /// Every game's setup, but for the seed.
    pub setup: Setup,
    pub versions: &'a [BotSpec; 2],
}

/// What some seeds showed.
#[derive(Default)]
pub(crate) struct Findings {
    pub seeds: u64,
    /// How many of them had a difference.
    pub changed: u64,
    /// That of the first such seed in the series.
    pub first: Option<Difference>,
}

impl Comparison<'_> {
    /// Plays these places of a series of seeds.
    pub fn on_seeds(&self, series: i64, places: Range<u64>, jobs: usize) -> Result<Findings> {
        let mut findings = Findings { seeds: places.end, ..Findings::default() };
        let (mut progress, mut first_place) =
            (Progress::new(2 * places.start, 2 * places.end), u64::MAX);
        let compare = |place| Ok((place, self.on_seed(seed_in_series(series, place))?));
        in_parallel(jobs, places, compare, |(place, difference)| {
            findings.changed += u64::from(difference.is_some());
            if difference.is_some() && place < first_place {
                (first_place, findings.first) = (place, difference);
            }
            progress.advance(2, || "looking for a difference in play".into());
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(findings)
    }

    /// Whether the games of a difference come out the same again. If not, chance may have made it.
    pub fn repeats(&self, difference: &Difference) -> Result<bool> {
        let again = self.play(difference.record.setup.seed, difference.player % 2)?;
        Ok(self.first_mismatch([&difference.record, &again]).is_none())
    }

    /// The versions take every other seat, and then change places. The two games are the same up to
    /// the first turn in which they differ.
    fn on_seed(&self, seed: i64) -> Result<Option<Difference>> {
        let games = [self.play(seed, 0)?, self.play(seed, 1)?];
        let Some((turn, exchanges)) = self.first_mismatch(games.each_ref()) else {
            return Ok(None);
        };
        let player = exchanges[0].player;
        let own = player % 2;
        let answers = [own, 1 - own].map(|game| exchanges[game].reply.answer.clone());
        Ok(Some(Difference { turn, player, answers, record: games[own].clone() }))
    }

    /// With the first version in the even seats, or in the odd ones.
    fn play(&self, seed: i64, parity: usize) -> Result<Record> {
        let seats = (0..self.setup.players).map(|seat| &self.versions[(seat + parity) % 2]);
        let (bots, options) =
            (Vec::from_iter(seats), PlayOptions { record: true, ..Default::default() });
        let outcome = self.kit.play(&Setup { seed, ..self.setup }, &bots, &options)?;
        for (bot, fault) in bots.iter().zip(&outcome.faults) {
            match fault {
                Some(fault) if fault.turn == 1 && fault.kind == FaultKind::Timeout => bail!(
                    "the bot `{bot}` never answers ({fault}); under --work, a search must book its work with `meter.spend`"
                ),
                Some(fault) if fault.turn == 1 => bail!("the bot `{bot}` fails at once ({fault})"),
                _ => {}
            }
        }
        Ok(outcome.record.expect("the game was recorded"))
    }

    /// The turn, counted from 1, and each game's exchange. A message beside an order is no play.
    fn first_mismatch<'r>(
        &self,
        [one, other]: [&'r Record; 2],
    ) -> Option<(usize, [&'r Exchange; 2])> {
        let read = LazyCell::new(|| (self.kit.meaning)(&one.setup));
        let meaning =
            |it: &Exchange| it.reply.answer.as_ref().map(|answer| read(it.player, answer));
        let differ = |(a, b): &(&Exchange, &Exchange)| {
            a.reply.answer != b.reply.answer
                && (meaning(a) != meaning(b) || a.fault.is_some() != b.fault.is_some())
        };
        let mut turns = (1..).zip(one.turns.iter().zip(&other.turns));
        turns.find_map(|(turn, (a, b))| a.iter().zip(b).find(differ).map(|it| (turn, it.into())))
    }
}
