//! The bot that is tuned, and the state that a run starts or goes on from.

use super::args::Args;
use crate::arena::base::{note, Game};
use crate::arena::cli::flags::random_series;
use crate::arena::cli::learning::{another_run, as_stored, vouched};
use crate::arena::games;
use crate::arena::lab::rounds::{differs, settle};
use crate::arena::lab::tune::{declare, effective, named, State, Subject, Terms};
use crate::arena::run::{BotSpec, Kit};
use crate::common::{Parameter, Settings};
use anyhow::{anyhow, ensure, Context, Result};
use serde_json::json;

/// The budget of a bot that is given none. The arena's own would make a run take days.
const DEFAULT_BUDGET: (&str, &str) = ("ms", "5");
const DEFAULT_GAMES: u64 = 2000;

impl Args {
    pub(super) fn another_run(&self) -> String {
        another_run(&self.state.clone().unwrap_or_default(), "--state")
    }

    /// All terms but the bot, whose name is known only once it has been asked about its budget.
    pub(super) fn terms(&self, game: Game, stored: Option<&Terms>) -> Result<Terms> {
        let given = json!({
            "game": game, "league": self.flags.league, "players": self.players,
            "ranges": declare(&self.ranges, &self.starts, &self.wholes)?,
            "rivals": as_stored(&self.rivals, stored.map(|terms| &terms.rivals[..])),
            "turn_ms": self.flags.turn_ms, "start_ms": self.flags.start_ms, "seed": self.seed,
            "batch": self.batch, "perturbation": self.perturbation, "rate": self.rate,
            "margin": self.margin,
        });
        let terms = settle(stored, given, Terms::new(game, "search", random_series()));
        let terms = terms.with_context(|| self.another_run())?;
        ensure!(
            terms.margin.is_none() || game == Game::Pacman,
            "--margin is for Pac-Man, whose games are won on points"
        );
        terms.setup().map(|_| terms)
    }

    /// The bot to tune. Its text, with its budget, goes into the terms.
    pub(super) fn subject(&self, kit: Kit, terms: &mut Terms, is_stored: bool) -> Result<Subject> {
        terms.bot = kit.migrated(&terms.bot);
        let stored = || vouched(kit, &terms.bot, &format!("the game and the bot: {} ", kit.game));
        let text = self.bot.clone().map_or_else(stored, Ok)?;
        let (text, subject) = if Subject::is_template(&text, &terms.ranges) {
            ensure!(
                self.ms.is_none() && self.work.is_none(),
                "--ms and --work are for a bot that describes itself; write this one's budget in its command"
            );
            self.check_bot(&text, terms, is_stored)?;
            (text.clone(), Subject::template(kit, &text, &terms.ranges)?)
        } else {
            let bot = self.with_budget(kit, kit.bot(&text)?.described(kit.game)?, &terms.bot)?;
            self.check_bot(&bot.name, terms, is_stored)?;
            (bot.name.clone(), Subject::described(kit, bot)?)
        };
        if !is_stored {
            terms.bot = text;
        }
        Ok(subject)
    }

    fn check_bot(&self, text: &str, terms: &Terms, is_stored: bool) -> Result<()> {
        let (typed, stored) = ([text.to_owned()], [terms.bot.clone()]);
        let given = json!({"bot": as_stored(&typed, Some(&stored))[0]});
        settle(is_stored.then_some(terms), given, terms.clone())
            .map(drop)
            .with_context(|| self.another_run())
    }

    /// The budget is that of the flags, or the bot's own, or the one that the stored bot was given.
    fn with_budget(&self, kit: Kit, bot: BotSpec, stored: &str) -> Result<BotSpec> {
        let work = self.work.map(|work| work.to_string());
        let flag =
            self.ms.as_deref().map(|ms| ("ms", ms)).or(work.as_deref().map(|it| ("work", it)));
        let mut words = stored.rsplit([':', ',', '=', ' ']);
        let added = words
            .next()
            .zip(words.next())
            .map(|(value, name)| (name.trim_start_matches("--"), value));
        let budget_of = |(name, value): (&str, &str)| {
            let mut settings = Settings::default();
            ["ms", "work"].contains(&name).then(|| settings.set(name, value).ok())??;
            settings.budget
        };
        let added = added.filter(|&added| budget_of(added).is_some());
        let (name, value) = match flag {
            Some(flag)
                if self.bot.is_none()
                    && (added == Some(flag) || bot.budget() == budget_of(flag)) =>
            {
                return Ok(bot)
            }
            Some((name, value)) => match added {
                Some((old_name, old)) if self.bot.is_none() => {
                    let conflict = anyhow!("it has --{old_name} {old}, not --{name} {value}");
                    return Err(conflict.context(self.another_run()));
                }
                _ => (name, value),
            },
            None if bot.budget().is_some() || !bot.takes_settings() => return Ok(bot),
            None => added.unwrap_or(DEFAULT_BUDGET),
        };
        kit.with_setting(&bot, name, value)
    }

    pub(super) fn parameters(
        &self,
        subject: &Subject,
        terms: &Terms,
        stored: Option<&State>,
    ) -> Result<Vec<Parameter>> {
        let typed = (!self.parameters.is_empty())
            .then(|| named(&games::kit(terms.game), subject.declared(), &self.parameters));
        let Some(state) = stored else {
            let chosen =
                typed.unwrap_or_else(|| effective(subject, &terms.setup()?, self.jobs.count()))?;
            ensure!(
                !chosen.is_empty(),
                "no parameter changed the sample games; name some with --parameters"
            );
            return Ok(chosen);
        };
        let names = Vec::from_iter(state.values.keys().cloned());
        if let Some(typed) = typed.transpose()? {
            let mut typed = Vec::from_iter(typed.iter().map(|parameter| parameter.name));
            typed.sort();
            let difference =
                differs("parameters", &json!(names.join(",")), &json!(typed.join(",")));
            ensure!(typed == names, anyhow!(difference).context(self.another_run()));
        }
        let (is_stored, declared) =
            (|it: &&Parameter| state.values.contains_key(it.name), subject.declared());
        let parameters = Vec::from_iter(declared.iter().filter(is_stored).copied());
        let is_gone = |name: &&String| declared.iter().all(|it| it.name != *name);
        let gone = Vec::from_iter(names.iter().filter(is_gone).cloned()).join(", ");
        ensure!(!parameters.is_empty(), "the bot no longer has {gone}; choose another --state");
        if !gone.is_empty() {
            note(&format!("the bot no longer has {gone}, so the run goes on without"));
        }
        Ok(parameters)
    }

    pub(super) fn set_goal(&self, state: &mut State) {
        state.goal =
            self.games.or(Some(state.goal).filter(|&goal| goal > 0)).unwrap_or(DEFAULT_GAMES);
        state.test_games = self.test_games.or(state.test_games);
    }
}
