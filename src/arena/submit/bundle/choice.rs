//! Which bot the user means: where its code is, and what is built into it.

use super::program::{without_other_planner, Recipe};
use super::read::{Export, OwnBot, Sources};
use crate::arena::base::library::is_checkout;
use crate::arena::base::{path_word, Game};
use crate::arena::games;
use crate::arena::run::build::metadata::library_around;
use crate::arena::run::{on_path, words, COMMON_SETTINGS};
use crate::common::Settings;
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::path::{Path, PathBuf};

/// What a command line asks for.
#[derive(Default)]
pub(crate) struct Request {
    /// A file, a folder or a `git:REV`, with any of the bot's flags; or a strategy.
    pub bot: Option<PathBuf>,
    pub strategy: Option<String>,
    /// Each is `NAME=VALUE,…`, and outranks the earlier ones.
    pub settings: Vec<String>,
    pub league: Option<u8>,
    pub source: Option<PathBuf>,
}

pub(crate) struct Choice {
    game: Game,
    league: Option<u8>,
    sources: Sources,
    own_bot: Option<OwnBot>,
    preset: String,
    /// With the `git:REV` that named it.
    export: Option<(Export, String)>,
}

impl Request {
    /// Leaves only a place in `bot`, so that what `tune` prints can be given as it stands.
    fn take_bots_flags(&mut self, game: Game) -> Result<()> {
        let Some(bot) = self.bot.take_if(|bot| !bot.exists()) else { return Ok(()) };
        let text = bot.to_string_lossy();
        let (mut strategy, mut settings) = (None, Vec::new());
        if games::kit(game).is_built_in(&text) {
            strategy = Some(text.to_string());
        } else {
            let mut words = words(&text)?.into_iter();
            let place = words.next().unwrap_or_default();
            ensure!(
                place.starts_with("git:") || Path::new(&place).exists(),
                "cannot read {text}; --bot takes a .rs file, the folder of a crate or a checkout, or git:REV"
            );
            while let Some(word) = words.next() {
                let (flag, joined) = word
                    .split_once('=')
                    .map_or((&*word, None), |(flag, value)| (flag, Some(value.into())));
                let value = joined
                    .or_else(|| words.next())
                    .with_context(|| format!("{flag} needs a value"));
                match flag.strip_prefix("--").unwrap_or_default().replace('-', "_").as_str() {
                    "strategy" => strategy = Some(value?),
                    "set" => settings.push(value?),
                    name if COMMON_SETTINGS.contains(&name) => settings.push(format!("{name}={}", value?)),
                    _ => bail!("`{flag}` cannot be built into a bundle; only --strategy, --set, --ms, --first-ms, --work and --seed can"),
                }
            }
            self.bot = Some(place.into());
        }
        ensure!(
            strategy.is_none() || self.strategy.is_none(),
            "--bot names a strategy, so leave --strategy out"
        );
        self.strategy = self.strategy.take().or(strategy);
        self.settings.splice(0..0, settings);
        Ok(())
    }
}

impl Choice {
    pub fn new(game: Game, mut request: Request) -> Result<Choice> {
        request.take_bots_flags(game)?;
        let Request { bot, strategy, settings, league, mut source } = request;
        let revision = bot.as_ref().and_then(|bot| bot.to_str()?.strip_prefix("git:"));
        let export =
            revision.map(|it| anyhow::Ok((Export::of(it)?, format!("git:{it}")))).transpose()?;
        let mut own_bot = None;
        match export.as_ref().map(|(export, _)| export.package.clone()).or(bot) {
            Some(folder) if is_checkout(&folder) => {
                ensure!(source.is_none(), "--bot names a checkout, so leave --source out");
                source = Some(folder);
            }
            Some(path) => {
                ensure!(strategy.is_none(), "--strategy cannot be used with a bot of your own; give its parameters with --set");
                ensure!(league.is_none(), "--league cannot be used with a bot of your own, which has none of our planners");
                let bot = own_bot.insert(OwnBot::find(&path, export.as_ref().map(|it| &it.0))?);
                if source.is_none() {
                    source = bot.checkout()?.or_else(|| library_around(&bot.folder));
                }
            }
            None => {}
        }
        let strategy = strategy.as_deref().unwrap_or("search");
        let (name, first) = strategy.split_once(':').unwrap_or((strategy, ""));
        let lists = std::iter::once(first).chain(settings.iter().map(String::as_str));
        let list = Vec::from_iter(lists.map(str::trim).filter(|list| !list.is_empty())).join(",");
        let preset = match own_bot {
            Some(_) => list,
            None if list.is_empty() => name.trim().into(),
            None => format!("{}:{list}", name.trim()),
        };
        let source = source.or_else(|| library_around(&std::env::current_dir().ok()?));
        let sources = Sources::find(source.as_deref())?;
        Ok(Choice { game, league, sources, own_bot, preset, export })
    }

    pub fn recipe(&self) -> Recipe<'_> {
        let Choice { game, league, ref sources, ref own_bot, ref preset, .. } = *self;
        Recipe { game, sources, own_bot: own_bot.as_ref(), preset, league }
    }

    fn assignments(&self) -> impl Iterator<Item = (&str, &str)> {
        let list = match self.own_bot {
            Some(_) => &self.preset,
            None => self.preset.split_once(':').unwrap_or_default().1,
        };
        let pairs = list
            .split(',')
            .filter(|it| !it.trim().is_empty())
            .map(|it| it.split_once('=').unwrap_or((it, "")));
        pairs.map(|(name, value)| (name.trim(), value.trim()))
    }

    /// Fails unless the bot takes its settings, and returns those that every bot has.
    pub fn check_settings(&mut self, has_trial: bool) -> Result<Settings> {
        let (kit, mut common) = (games::kit(self.game), Settings::default());
        for (name, value) in self.assignments().filter(|(name, _)| COMMON_SETTINGS.contains(name)) {
            common.set(name, value).map_err(|cause| anyhow!(cause))?;
        }
        if self.assignments().all(|(name, _)| COMMON_SETTINGS.contains(&name)) {
            return Ok(common);
        }
        let is_as_built =
            ["common", self.game.name()].iter().all(|it| self.sources.are_as_built(it));
        let can_ask = on_path("cargo").is_some();
        if self.own_bot.is_some() || !is_as_built && can_ask {
            let parameters = kit.parameters(&kit.bot(&self.command())?);
            match self.own_bot {
                Some(_) => drop(parameters?),
                // An old release describes nothing, and is left to the trial.
                None => {
                    self.preset = without_other_planner(
                        &self.preset,
                        self.league,
                        &parameters.unwrap_or_default(),
                    )
                }
            }
        } else if is_as_built || !has_trial {
            (kit.parse_strategy)(&self.preset).map_err(|cause| anyhow!(cause))?;
        }
        Ok(common)
    }

    /// The bot as other commands take it.
    fn command(&self) -> String {
        let place = match (&self.export, &self.own_bot, &self.sources) {
            (Some((_, revision)), ..) => revision.into(),
            (_, Some(bot), _) => bot.folder.join(bot.root()),
            (.., Sources::Folder(folder)) => Path::new(".").join(folder),
            (.., Sources::BuiltIn) => return self.preset.clone(),
        };
        let flag = if self.own_bot.is_some() { "--set" } else { "--strategy" };
        format!("{} {flag} {}", path_word(&place), shell_words::quote(&self.preset))
    }

    /// Where its code comes from, as the user is told.
    pub fn origin(&self, has_library: bool) -> String {
        match (&self.export, &self.own_bot) {
            (Some((_, revision)), _) => revision.clone(),
            (None, Some(bot)) if !has_library => bot.folder.display().to_string(),
            _ => self.sources.to_string(),
        }
    }

    /// What tells this bot from others. Edits to its code and its time for a turn do not count.
    pub fn identity(&self) -> String {
        let place = match (&self.export, &self.own_bot, &self.sources) {
            (Some((export, _)), ..) => export.identity.clone().into(),
            (_, Some(bot), _) => bot.folder.join(bot.root()),
            (.., Sources::Folder(folder)) => folder.canonicalize().unwrap_or_default(),
            (.., Sources::BuiltIn) => PathBuf::new(),
        };
        let strategy = self.preset.split(':').next().filter(|_| self.own_bot.is_none());
        let values = Vec::from_iter(
            self.assignments().filter(|(name, _)| !["ms", "first_ms"].contains(name)),
        );
        format!("{:?}", (place, strategy, values, self.league))
    }
}
