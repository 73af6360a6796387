//! A match, as much of it as a host needs to play its games.

use crate::arena::base::{Game, Record, Setup};
use crate::arena::lab::hosts::{Hosts, SentBot, Work};
use crate::arena::lab::matches::entrant::Entrant;
use crate::arena::lab::matches::plan::{Finished, Match};
use crate::arena::lab::matches::schedule::{Fixture, Schedule, Shard};
use crate::arena::lab::matches::seeds::Seeds;
use crate::arena::lab::results::{Fingerprint, GameResult};
use crate::arena::run::{Kit, PlayOptions};
use anyhow::Result;

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct MatchWork {
    setup: Setup,
    lineups: Vec<Vec<(SentBot, Fingerprint)>>,
    series: Option<i64>,
    options: PlayOptions,
    keep_wins: bool,
}

impl MatchWork {
    pub(super) fn new(plan: &Match, hosts: &mut Hosts) -> Result<MatchWork> {
        let mut send = |it: &Entrant| Ok((hosts.send_bot(&it.bot)?, it.fingerprint.clone()));
        let lineups = plan.lineups.iter().map(|lineup| lineup.iter().map(&mut send).collect());
        Ok(MatchWork {
            setup: plan.setup,
            lineups: lineups.collect::<Result<_>>()?,
            series: plan.schedule.seeds.series(),
            options: plan.options,
            keep_wins: plan.keep_wins,
        })
    }
}

impl Work for MatchWork {
    const KIND: &'static str = "match";
    type Task = Fixture;
    type Product = (GameResult, Option<Record>);

    fn worker(
        self,
        kit_of: fn(Game) -> Kit,
    ) -> Result<impl Fn(Self::Task) -> Result<Self::Product> + Sync> {
        let MatchWork { setup, lineups, series, options, keep_wins } = self;
        let kit = kit_of(setup.game);
        let open = |(bot, fingerprint): (SentBot, Fingerprint)| {
            let mut entrant = Entrant::unmarked(bot.open(&kit)?);
            entrant.fingerprint = fingerprint;
            Ok(entrant)
        };
        let lineups = lineups.into_iter().map(|lineup| lineup.into_iter().map(open).collect());
        let lineups = lineups.collect::<Result<_>>()?;
        // The tasks say which games to play, so only the series matters here.
        let seeds = series.map_or(Seeds::Listed(Vec::new()), Seeds::Series);
        let schedule =
            Schedule { seeds, lineups: 1, players: 1, repeats: 1, games: 0, shard: Shard::WHOLE };
        let plan = Match { kit, setup, lineups, schedule, options, sprt: None, keep_wins };
        Ok(move |fixture| {
            let Finished { result, record } = plan.play(fixture)?;
            Ok((result, record))
        })
    }
}
