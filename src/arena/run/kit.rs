//! A game's referee as a value, so that no command needs to be generic.

use super::bot_spec::{BotSpec, Runner};
use super::driver::{self, History, Outcome, Replies, Watcher};
use super::options::PlayOptions;
use super::program_flags::FLAGGED;
use crate::arena::base::{note, printable, Game, Picture, Record, Referee, Reply, Setup};
use crate::common::inspect::{nearest, Wire};
use crate::common::{Parameter, Settings};
use anyhow::{anyhow, ensure, Result};
use std::sync::Once;
use std::time::Duration;

/// What it takes to play and replay one game. `games::kit` has each game's.
#[derive(Clone, Copy)]
pub(crate) struct Kit {
    pub game: Game,
    pub turn_limit: Duration,
    pub first_turn_limit: Duration,
    pub strategies: fn() -> Vec<(&'static str, Vec<Parameter>)>,
    /// The parameters that the built-in bots once had, with spaces between.
    pub removed: &'static str,
    pub parse_strategy: fn(&str) -> Result<(&'static str, Settings), String>,
    pub meaning: fn(&Setup) -> Meaning,
    play: fn(&Setup, History, &[&BotSpec], &PlayOptions, Watcher) -> Result<Outcome>,
    replay: fn(&Setup, Replies) -> Result<Outcome>,
}

/// What a player's answer orders in one game, in a form that only serves to compare two.
type Meaning = Box<dyn Fn(usize, &str) -> String>;

impl Kit {
    pub fn of<R: Referee>() -> Kit {
        Kit {
            game: R::GAME,
            turn_limit: R::TURN_LIMIT,
            first_turn_limit: R::FIRST_TURN_LIMIT.max(R::TURN_LIMIT),
            strategies: R::strategies,
            removed: R::REMOVED,
            parse_strategy: R::parse_strategy,
            meaning: |setup| {
                let referee = R::new(setup);
                Box::new(move |player, answer| referee.played(player, answer).to_line())
            },
            play: driver::play::<R>,
            replay: driver::replay::<R>,
        }
    }

    /// Whether a `BOT` names one of the game's strategies.
    pub fn is_built_in(&self, text: &str) -> bool {
        let head = text.split(':').next().unwrap_or_default().trim();
        (self.strategies)().iter().any(|&(name, _)| name == head)
    }

    /// A bot as a stored file names it, without the parameters that have since been removed.
    pub fn migrated(&self, stored: &str) -> String {
        match stored.split_once(':').filter(|_| self.is_built_in(stored)) {
            Some((strategy, settings)) => {
                format!("{strategy}:{}", self.migrated_settings(settings))
            }
            None => stored.into(),
        }
    }

    /// The same for its `NAME=VALUE,…`.
    pub fn migrated_settings(&self, stored: &str) -> String {
        static NOTED: Once = Once::new();
        let is_removed =
            |setting: &&str| self.has_removed(setting.split('=').next().unwrap_or_default());
        let (removed, kept): (Vec<_>, Vec<_>) = stored.split(',').partition(is_removed);
        if !removed.is_empty() {
            let removed = printable(&removed.join(","));
            NOTED.call_once(|| {
                note(&format!("a stored bot plays without `{removed}`, which was removed"))
            });
        }
        kept.join(",")
    }

    pub fn has_removed(&self, parameter: &str) -> bool {
        self.removed.split_whitespace().any(|name| name == parameter.trim())
    }

    /// Reads a built-in bot (`search:ms=10`), a command line, or one that starts with a folder, a
    /// `git:REV` or a `.rs` file, which is built here.
    pub fn bot(&self, text: &str) -> Result<BotSpec> {
        if !self.is_built_in(text) {
            return BotSpec::program(text, self.game);
        }
        let (strategy, settings) = (self.parse_strategy)(text).map_err(|cause| anyhow!(cause))?;
        Ok(BotSpec { name: text.to_owned(), runner: Runner::BuiltIn { strategy, settings } })
    }

    /// A bot's parameters, each with the value that it has as its `default`. A program must have
    /// been [`described`](BotSpec::described).
    pub fn parameters(&self, bot: &BotSpec) -> Result<Vec<Parameter>> {
        let Runner::BuiltIn { strategy, settings } = &bot.runner else {
            return Ok(bot.description()?.parameters.clone());
        };
        let own = (self.strategies)().into_iter().filter(|(name, _)| name == strategy);
        let as_set = |it: Parameter| Parameter {
            default: settings.value(it.name).unwrap_or(it.default),
            ..it
        };
        Ok(own.flat_map(|(_, parameters)| parameters).map(as_set).collect())
    }

    /// The bot with one more setting, such as `work` or a parameter. Its name says so, as a text
    /// that [`Kit::bot`] takes. A program checks the value itself when it starts.
    pub fn with_setting(&self, bot: &BotSpec, name: &str, value: impl ToString) -> Result<BotSpec> {
        let value = value.to_string();
        match &bot.runner {
            Runner::Program(program) => {
                if FLAGGED.contains(&name) {
                    ensure!(bot.takes_settings(), "the bot `{bot}` is not known to take --{name}");
                } else if name != "weights" {
                    let known = Vec::from_iter(self.parameters(bot)?.iter().map(|it| it.name));
                    let hint = nearest(name, known.iter().copied());
                    ensure!(known.contains(&name), "`{bot}` has no parameter `{name}`; {hint}");
                }
                bot.with_flag(program, name, &value)
            }
            Runner::BuiltIn { .. } => {
                let joint = if bot.name.contains(':') { ',' } else { ':' };
                self.bot(&format!("{}{joint}{name}={value}", bot.name))
            }
        }
    }

    /// [`Kit::bot`] for each text.
    pub fn bots(&self, texts: &[impl AsRef<str>]) -> Result<Vec<BotSpec>> {
        texts.iter().map(|text| self.bot(text.as_ref())).collect()
    }

    /// Plays a game with a bot in each seat. It fails if a command cannot start, and with
    /// `Interrupted` after Ctrl-C.
    pub fn play(&self, setup: &Setup, bots: &[&BotSpec], options: &PlayOptions) -> Result<Outcome> {
        self.play_on(setup, &[], bots, options)
    }

    /// Like [`Kit::play`], but the first turns have the replies of `history`. The bots are given
    /// those turns too.
    pub fn play_on(
        &self,
        setup: &Setup,
        history: History,
        bots: &[&BotSpec],
        options: &PlayOptions,
    ) -> Result<Outcome> {
        assert_eq!(bots.len(), setup.players, "one bot a seat");
        (self.play)(setup, history, bots, options, None)
    }

    /// Like [`Kit::play`], but `show` is given each turn's number, board and scores before it is
    /// played.
    pub fn watch(
        &self,
        setup: &Setup,
        bots: &[&BotSpec],
        options: &PlayOptions,
        mut show: impl FnMut(u32, &Picture, &[u32]),
    ) -> Result<Outcome> {
        (self.play)(setup, &[], bots, options, Some(&mut show))
    }

    /// Plays a game again from its seed. `replies` gives a player's next reply; running out of them
    /// is an error.
    pub fn replay(
        &self,
        setup: &Setup,
        mut replies: impl FnMut(usize) -> Option<Reply>,
    ) -> Result<(Record, Outcome)> {
        let mut outcome = (self.replay)(setup, &mut replies)?;
        Ok((outcome.record.take().expect("a replay is always recorded"), outcome))
    }

    /// The statistics, facts and faults of a recorded game, found by playing it again.
    #[cfg(any(test, feature = "online"))]
    pub fn outcome(&self, record: &Record) -> Result<Outcome> {
        let mut queues =
            Vec::from_iter((0..record.setup.players).map(|player| record.exchanges(player)));
        Ok(self.replay(&record.setup, |player| Some(queues[player].next()?.reply.clone()))?.1)
    }
}
