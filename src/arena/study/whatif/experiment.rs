//! The games of a what-if.

use crate::arena::base::{Exchange, Record, Reply};
use crate::arena::lab::matches::{seed_in_series, Progress};
use crate::arena::lab::workers::in_parallel;
use crate::arena::run::{bot_seed, BotSpec, Kit, PlayOptions, COMMON_SETTINGS};
use crate::common::Budget;
use anyhow::Result;
use std::ops::ControlFlow;
use std::path::PathBuf;

/// The search of a bot that the user has not chosen: a game then takes a fraction of a second.
const DEFAULT_WORK: u64 = 100;
/// The most of a recorded bot's `work` that is taken over.
const MAX_RECORDED_WORK: u64 = 1000;

/// One way to play the turn in question.
pub(crate) enum Way {
    Played,
    /// The player's whole answer, in place of the recorded one.
    Answer(String),
    /// Every seat's bot decides the turn itself.
    BotsDecide,
}

#[derive(PartialEq)]
pub(crate) struct Ending {
    pub scores: Vec<u32>,
    /// Whether a bot was disqualified after it had taken over.
    pub has_fault: bool,
}

pub(crate) struct Experiment<'a> {
    pub kit: Kit,
    pub record: &'a Record,
    /// Counted from 1; the player was asked in it.
    pub turn: usize,
    pub player: usize,
    /// By seat.
    pub bots: Vec<BotSpec>,
    /// The others are compared with the first.
    pub ways: Vec<Way>,
    /// For each way.
    pub games: u64,
    pub series: i64,
    pub options: PlayOptions,
    /// Where to keep each game's record.
    pub records: Option<PathBuf>,
}

/// The built-in bot that a record names for a seat, or else `search`, at a budget that allows many
/// games. A command in a record is never run.
pub(crate) fn default_bot(kit: &Kit, record: &Record, player: usize) -> String {
    let name = &kit.migrated(record.names.get(player).map_or("", String::as_str));
    match (kit.parse_strategy)(name) {
        Ok((_, settings))
            if matches!(settings.budget, Some(Budget::Work(..=MAX_RECORDED_WORK))) =>
        {
            name.into()
        }
        Ok(("greedy", _)) => name.into(),
        Ok((strategy, _)) => {
            let is_kept = |setting: &&str| {
                let key = setting.split('=').next().unwrap_or_default().trim();
                !key.is_empty() && !COMMON_SETTINGS.contains(&key)
            };
            let settings = name.split_once(':').map_or("", |(_, settings)| settings).split(',');
            let kept = String::from_iter(settings.filter(is_kept).flat_map(|it| [",", it.trim()]));
            format!("{strategy}:work={DEFAULT_WORK}{kept}")
        }
        Err(_) => format!("search:work={DEFAULT_WORK}"),
    }
}

impl Experiment<'_> {
    /// By game, then by way.
    pub fn run(&self, jobs: usize) -> Result<Vec<Vec<Ending>>> {
        let histories = Vec::from_iter(self.ways.iter().map(|way| self.history(way)));
        let (mut rounds, mut progress) =
            (Vec::new(), Progress::new(0, self.games * histories.len() as u64));
        let round = |number| {
            let endings =
                histories.iter().enumerate().map(|(way, history)| self.play(history, way, number));
            Ok((number, endings.collect::<Result<Vec<_>>>()?))
        };
        in_parallel(jobs, 0..self.games, round, |round| {
            rounds.push(round);
            progress.advance(histories.len() as u64, String::new);
            Ok(ControlFlow::Continue(()))
        })?;
        rounds.sort_by_key(|&(number, _)| number);
        Ok(rounds.into_iter().map(|(_, endings)| endings).collect())
    }

    /// The turns whose answers are fixed.
    fn history(&self, way: &Way) -> Vec<Vec<Exchange>> {
        let mut history = self.record.turns[..self.turn].to_vec();
        match way {
            Way::Played => {}
            Way::BotsDecide => history.truncate(self.turn - 1),
            Way::Answer(answer) => {
                let own = history[self.turn - 1].iter_mut().filter(|it| it.player == self.player);
                own.for_each(|exchange| exchange.reply = Reply::answer(answer));
            }
        }
        history
    }

    /// Game `number` gives the bots the same seeds in every way, which steadies the difference.
    fn play(&self, history: &[Vec<Exchange>], way: usize, number: u64) -> Result<Ending> {
        let mut bots = self.bots.clone();
        for (player, bot) in bots.iter_mut().enumerate() {
            bot.set_seed(bot_seed(seed_in_series(self.series, number), player));
        }
        let outcome =
            self.kit.play_on(&self.record.setup, history, &Vec::from_iter(&bots), &self.options)?;
        if let Some((folder, record)) = self.records.as_ref().zip(outcome.record.as_ref()) {
            let way = if way == 0 { "played".into() } else { format!("changed{way}") };
            let stem = format!("turn{}_{way}_game{}_seat{}", self.turn, number + 1, self.player);
            record.save_as_new(folder, &stem)?;
        }
        let is_late = |turn: u32| turn as usize > history.len();
        Ok(Ending {
            has_fault: outcome.faults.iter().flatten().any(|fault| is_late(fault.turn)),
            scores: outcome.scores,
        })
    }
}
