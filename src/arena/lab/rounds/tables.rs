//! Whole games between two bots, as tuning and trials play them.

use super::crew::Crew;
use crate::arena::base::{Game, Setup};
use crate::arena::lab::hosts::{Hosts, SentBot, Work};
use crate::arena::lab::matches::{play_checked, Entrant};
use crate::arena::lab::results::GameResult;
use crate::arena::run::{BotSpec, Kit, PlayOptions, Runner};
use crate::common::{Budget, WeightsFile};
use anyhow::{anyhow, Context, Result};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A seed that one bot plays from every seat, against copies of another.
pub(crate) struct Table {
    pub setup: Setup,
    pub first: Entrant,
    pub others: Entrant,
}

impl Table {
    fn play(&self, kit: &Kit, seat: usize, options: &PlayOptions) -> Result<GameResult> {
        let mut entrants = vec![&self.others; self.setup.players];
        entrants[0] = &self.first;
        Ok(play_checked(kit, &self.setup, &entrants, seat, options)?.0)
    }
}

impl Crew {
    /// The games of these tables, by table and then by seat.
    pub fn play_tables(
        &mut self,
        kit: &Kit,
        tables: &[Table],
        options: &PlayOptions,
    ) -> Result<Vec<GameResult>> {
        let games =
            tables.iter().flat_map(|table| (0..table.setup.players).map(move |seat| (table, seat)));
        let (games, mut results) = (Vec::from_iter(games), Vec::new());
        if let Some(hosts) = &mut self.hosts {
            let mut files = Vec::new();
            let mut send = |(table, seat): (&Table, usize)| {
                let bots = [
                    Sent::new(&table.first.bot, hosts, &mut files)?,
                    Sent::new(&table.others.bot, hosts, &mut files)?,
                ];
                Ok((table.setup, bots, seat))
            };
            let tasks = games.into_iter().map(&mut send).collect::<Result<_>>()?;
            let text =
                |file: &Arc<WeightsFile>| file.text(&[], &[(String::new(), file.numbers.len())]);
            let work = TablesWork {
                game: kit.game,
                options: *options,
                weights: files.iter().map(text).collect(),
            };
            self.spread(&work, tasks, &mut results)?;
        } else {
            self.play(&games, |&(table, seat)| table.play(kit, seat, options), &mut results)?;
        }
        Ok(results)
    }
}

/// What a host needs for the games of some tables.
#[derive(Serialize, Deserialize)]
pub(crate) struct TablesWork {
    game: Game,
    options: PlayOptions,
    /// The text of each weights file that a built-in bot plays with.
    weights: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Sent {
    Program(SentBot),
    /// With the settings that it has in memory, which its name does not show.
    BuiltIn {
        name: String,
        text: String,
        weights: Option<usize>,
    },
}

impl Sent {
    fn new(bot: &BotSpec, hosts: &mut Hosts, files: &mut Vec<Arc<WeightsFile>>) -> Result<Sent> {
        let Runner::BuiltIn { strategy, settings } = &bot.runner else {
            return hosts.send_bot(bot).map(Sent::Program);
        };
        let budget = settings.budget.map(|budget| match budget {
            Budget::Time(time) => format!("ms={},", 1000.0 * time.as_secs_f64()),
            Budget::Work(work) => format!("work={work},"),
        });
        let seed = settings.seed.map(|seed| format!("seed={seed},"));
        let values = settings.values.iter().map(|(name, value)| format!("{name}={value},"));
        let text = format!(
            "{strategy}:{}",
            String::from_iter(budget.into_iter().chain(seed).chain(values))
        );
        let weights = settings.weights.as_ref().map(|file| {
            files.iter().position(|known| Arc::ptr_eq(known, file)).unwrap_or_else(|| {
                files.push(Arc::clone(file));
                files.len() - 1
            })
        });
        Ok(Sent::BuiltIn { name: bot.name.clone(), text, weights })
    }

    fn open(self, kit: &Kit, files: &[Arc<WeightsFile>]) -> Result<BotSpec> {
        match self {
            Sent::Program(bot) => bot.open(kit),
            Sent::BuiltIn { name, text, weights } => {
                let (strategy, mut settings) =
                    (kit.parse_strategy)(&text).map_err(|it| anyhow!(it))?;
                let file =
                    weights.map(|place| files.get(place).context("its weights were not sent"));
                settings.weights = file.transpose()?.cloned();
                Ok(BotSpec { name, runner: Runner::BuiltIn { strategy, settings } })
            }
        }
    }
}

impl Work for TablesWork {
    const KIND: &'static str = "tables";
    /// A setup, the first bot and the others, and the first one's seat.
    type Task = (Setup, [Sent; 2], usize);
    type Product = GameResult;

    fn worker(
        self,
        kit_of: fn(Game) -> Kit,
    ) -> Result<impl Fn(Self::Task) -> Result<Self::Product> + Sync> {
        let (kit, options) = (kit_of(self.game), self.options);
        let files = self.weights.iter().map(|text| WeightsFile::parse(text).map(Arc::new));
        let files =
            files.collect::<Result<Vec<_>, _>>().map_err(|cause| anyhow!("a file {cause}"))?;
        Ok(move |(setup, [first, others], seat): Self::Task| {
            let open = |sent: Sent| sent.open(&kit, &files).map(Entrant::proven);
            Table { setup, first: open(first)?, others: open(others)? }.play(&kit, seat, &options)
        })
    }
}
