//! Puts our bot in a player's place in a record, to learn what it believes and which plans it
//! weighs.

use crate::arena::base::Record;
use crate::arena::run::{bot_seed, Kit};
use crate::common::inspect::Term;
use crate::common::{Budget, Settings, MAX_WORK};
use anyhow::{anyhow, ensure, Result};

/// The only strategy that has reasons to show.
const STRATEGY: &str = "search";
/// The most of a recorded bot's `work` that is taken over, since anyone may have chosen that name.
const MAX_RECORDED_WORK: u64 = 1_000_000;

/// Something that a player could do in a turn of either game.
pub(crate) struct Plan {
    /// The answer that starts it.
    pub orders: String,
    pub note: String,
    /// Each piece's name, and the x and y of the cells on its way.
    pub routes: Vec<(String, Vec<(usize, usize)>)>,
    pub terms: Vec<Term>,
}

impl Plan {
    pub fn score(&self) -> f32 {
        self.terms.iter().map(|term| term.value).sum()
    }
}

/// Which bot thinks the game through again.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Reconstruction {
    /// Our bot with other parameters, such as search:NAME=VALUE [default: those in the record]
    #[arg(long, value_name = "S")]
    strategy: Option<String>,
    /// Its search in each turn; more comes closer to a timed game, and takes longer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_WORK))]
    work: Option<u64>,
}

/// A player of a record, with the bot that takes its place.
pub(crate) struct StandIn<'a> {
    pub record: &'a Record,
    pub player: usize,
    pub settings: Settings,
    pub work: u64,
}

impl Reconstruction {
    /// Where `search` itself played under a work budget, the stand-in repeats its very thoughts.
    pub fn stand_in<'a>(
        &self,
        kit: &Kit,
        default_work: u64,
        record: &'a Record,
        player: usize,
    ) -> Result<StandIn<'a>> {
        let parse = kit.parse_strategy;
        let mut settings = match &self.strategy {
            Some(text) => {
                let (name, settings) = parse(text).map_err(|cause| anyhow!(cause))?;
                ensure!(
                    name == STRATEGY,
                    "only the strategy {STRATEGY} has plans to show, not {name}"
                );
                ensure!(
                    !matches!(settings.budget, Some(Budget::Time(_))),
                    "a reconstruction takes work, not ms"
                );
                settings
            }
            None => {
                let recorded = record.names.get(player).and_then(|name| parse(name).ok());
                recorded
                    .filter(|(name, _)| *name == STRATEGY)
                    .map(|(_, settings)| settings)
                    .unwrap_or_default()
            }
        };
        settings.seed.get_or_insert(bot_seed(record.setup.seed, player));
        let work = self.work.unwrap_or(match settings.budget {
            Some(Budget::Work(work)) if self.strategy.is_some() || work <= MAX_RECORDED_WORK => {
                work
            }
            _ => default_work,
        });
        settings.budget = Some(Budget::Work(work));
        Ok(StandIn { record, player, settings, work })
    }
}

impl StandIn<'_> {
    /// What must be said wherever its plans are shown.
    pub fn caveat(&self) -> String {
        format!(
            "A reconstruction: our bot is given this player's inputs and recorded answers, and searches at --work {}. \
             A timed search cannot be repeated, so its plans may differ from what was played.",
            self.work
        )
    }
}
