//! Puts a bot in a player's place in a record, to learn what it believes and which plans it weighs.

use crate::arena::base::{Exchange, Record, Referee};
use crate::arena::run::{patience, settings_in, words, BotSpec, Kit, PlayOptions, Seat};
use crate::common::{Budget, Term, MAX_WORK};
use anyhow::Result;

/// Takes the place of a player whose bot the record does not name.
const DEFAULT_BOT: &str = "search";
/// The most of a recorded bot's `work` that is taken over, since anyone may have chosen that name.
const MAX_RECORDED_WORK: u64 = 1_000_000;

/// Something that a player could do in a turn of either game.
pub(crate) struct Plan {
    /// The answer that starts it.
    pub orders: String,
    pub note: String,
    /// Each piece's name, and the x and y of the cells on its way.
    pub routes: Vec<(String, Vec<(usize, usize)>)>,
    /// All plans of a turn have the same terms, in the same order.
    pub terms: Vec<Term>,
}

impl Plan {
    pub fn score(&self) -> f32 {
        self.terms.iter().map(|term| term.value).sum()
    }
}

/// Gives each plan every term that any has, so that they fit one table. A number that is not
/// finite would spoil every sum, and counts as 0 under a name that says so.
pub(crate) fn align_terms<'a>(plans: impl Iterator<Item = &'a mut Vec<Term>>) {
    let (mut plans, mut names) = (Vec::from_iter(plans), Vec::new());
    for term in plans.iter_mut().flat_map(|terms| terms.iter_mut()) {
        if !term.value.is_finite() {
            *term = Term::new(&format!("{} ({})", term.name, term.value), 0.0);
        }
        if !names.contains(&term.name) {
            names.push(term.name.clone());
        }
    }
    for terms in plans {
        let sum = |name: &str| terms.iter().filter(|it| it.name == name).map(|it| it.value).sum();
        *terms = names.iter().map(|name| Term::new(name, sum(name))).collect();
    }
}

/// Which bot thinks the game through again.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Reconstruction {
    /// Whose thoughts to show: a folder, git:REV, a .rs file, a command, or search:NAME=VALUE
    /// [default: the built-in bot that the record names]
    #[arg(long, visible_alias = "strategy", value_name = "BOT")]
    pub bot: Option<String>,
    /// Its search in each turn; more comes closer to a timed game, and takes longer [default: as in
    /// the record]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_WORK))]
    work: Option<u64>,
}

/// A player of a record, with the bot that takes its place.
pub(crate) struct StandIn<'a> {
    pub record: &'a Record,
    pub player: usize,
    /// One that can tell its thoughts, or else why there is none.
    pub bot: Result<BotSpec, String>,
}

impl Reconstruction {
    /// Where a bot played under a work budget, it repeats its very thoughts as its own stand-in.
    /// A command in a record is never run.
    pub fn stand_in<'a>(
        &self,
        kit: &Kit,
        default_work: u64,
        record: &'a Record,
        player: usize,
    ) -> Result<StandIn<'a>> {
        let without = |reason: String| Ok(StandIn { record, player, bot: Err(reason) });
        let name = record.names.get(player).filter(|name| !name.is_empty());
        let name = &kit.migrated(name.map_or(DEFAULT_BOT, String::as_str));
        let built_in = (kit.parse_strategy)(name).map(|(_, settings)| settings);
        let mut bot = match &self.bot {
            Some(text) => kit.bot(text)?.described(kit.game)?,
            None if kit.is_built_in(name) => match &built_in {
                Ok(_) => kit.bot(name)?,
                Err(cause) => {
                    return without(format!("No thoughts are shown for `{name}`: {cause}."))
                }
            },
            None => {
                return without(format!(
                "No thoughts are shown, since `{name}` is not a built-in bot. Name it with --bot \
                     to see its own, or give --bot {DEFAULT_BOT} to see ours in its place."
            ))
            }
        };
        if !bot.takes_cues() {
            return without(format!("The bot `{bot}` does not report its thoughts."));
        }
        let recorded = built_in.unwrap_or_else(|_| settings_in(&words(name).unwrap_or_default()));
        let typed = bot.budget().filter(|_| self.bot.is_some());
        let work = match (self.work, typed, recorded.budget) {
            (None, Some(_), _) => None,
            (Some(work), ..) | (.., Some(Budget::Work(work @ ..=MAX_RECORDED_WORK))) => Some(work),
            _ => Some(default_work),
        };
        if let Some(work) = work.filter(|&work| bot.budget() != Some(Budget::Work(work))) {
            bot = kit.with_setting(&bot, "work", work)?;
        }
        if let Some(seed) = recorded.seed {
            bot = bot.or_seed(seed);
        }
        Ok(StandIn { record, player, bot: Ok(bot) })
    }
}

impl StandIn<'_> {
    /// What must be said wherever its plans are shown.
    pub fn caveat(&self) -> String {
        match &self.bot {
            Ok(bot) => format!(
                "A reconstruction: `{bot}` is given this player's inputs and recorded answers. \
                 A timed search cannot be repeated, so its plans may differ from what was played."
            ),
            Err(reason) => reason.clone(),
        }
    }

    /// Starts the bot. What this returns must be given each of the player's turns in order: the
    /// referee before it, the exchange, and whether the thoughts are wanted.
    pub fn start<R: Referee>(
        &self,
        referee: &R,
    ) -> Result<impl FnMut(&R, &Exchange, bool) -> Result<R::Thoughts, String>> {
        let (setup, options) = (&self.record.setup, &PlayOptions::default());
        let start = |bot| Seat::for_past_turns(referee, setup, self.player, bot, options);
        let mut seat = self.bot.as_ref().ok().map(start).transpose()?;
        let budget = self.bot.as_ref().ok().and_then(BotSpec::budget);
        let limit = patience(budget.unwrap_or(Budget::Work(1)));
        Ok(move |referee: &R, exchange: &Exchange, tells| match &mut seat {
            Some(seat) => seat.think(referee, exchange, tells, limit),
            None => Ok(R::Thoughts::default()),
        })
    }
}
