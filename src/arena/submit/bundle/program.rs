//! A bot as one syntax tree, with only what its `main` can reach.

use super::prune::{keep_only, without_unreached};
use super::read::{
    foreign_crates, home_of, own_program, refuse_foreign, refuse_unfaithful, split_weights,
    strategy_program, Origins, OwnBot, Sources, LIBRARY, OWN_PRESET,
};
use super::tokens::names;
use crate::arena::base::{printable, Game};
use crate::arena::games;
use crate::common::Parameter;
use anyhow::{ensure, Result};
use quote::ToTokens;
use syn::{parse_quote, File, Item};

/// What to bundle.
#[derive(Clone, Copy)]
pub(crate) struct Recipe<'a> {
    pub game: Game,
    /// The library.
    pub sources: &'a Sources,
    /// A user's program, in the place of our strategies.
    pub own_bot: Option<&'a OwnBot>,
    /// Such as `search:ms=30`; for a user's program, only the settings.
    pub preset: &'a str,
    /// The one league of Pac-Man whose planner is kept.
    pub league: Option<u8>,
}

pub(crate) struct Program {
    pub(super) file: File,
    pub(super) origins: Origins,
    /// The first line of its bundle.
    pub(super) heading: String,
}

/// Whether one planner plays both of these leagues of Pac-Man.
pub(crate) fn share_planner(league: u8, other: u8) -> bool {
    has_full_vision(league) == has_full_vision(other)
}

fn has_full_vision(league: u8) -> bool {
    league <= 2
}

/// A preset without the parameters of a planner that is left out, which the bundle would not know.
pub(super) fn without_other_planner(
    preset: &str,
    league: Option<u8>,
    declared: &[Parameter],
) -> String {
    let (Some(league), Some((strategy, assignments))) = (league, preset.split_once(':')) else {
        return preset.to_owned();
    };
    let is_of_other_planner = |&other: &u8| !share_planner(league, other);
    let is_left_out =
        |it: &&Parameter| !it.leagues.is_empty() && it.leagues.iter().all(is_of_other_planner);
    let left_out = Vec::from_iter(declared.iter().filter(is_left_out).map(|it| it.name));
    let is_kept = |it: &&str| !left_out.contains(&it.split('=').next().unwrap_or_default().trim());
    format!("{strategy}:{}", Vec::from_iter(assignments.split(',').filter(is_kept)).join(","))
}

impl Recipe<'_> {
    /// The `cfg` flag that leaves out the planner of the other leagues.
    fn flag(&self) -> Option<String> {
        self.league.map(|league| {
            if has_full_vision(league) { "without_fog" } else { "without_tour" }.into()
        })
    }

    fn kept_preset(&self) -> String {
        let strategies = (games::kit(self.game).strategies)();
        let declared =
            Vec::from_iter(strategies.into_iter().flat_map(|(_, parameters)| parameters));
        without_other_planner(self.preset, self.league, &declared)
    }

    /// Such as `pacman search:ms=30 for league 4`.
    pub fn title(&self) -> String {
        let bot = self.own_bot.map(|bot| bot.root().display().to_string());
        let league = self.league.map(|league| format!("for league {league}"));
        let (preset, weights) = split_weights(self.preset);
        let weights =
            weights.and_then(|path| Some(format!("with {}", path.file_name()?.display())));
        let preset = Some(preset).filter(|preset| !preset.is_empty());
        Vec::from_iter(
            [Some(self.game.to_string()), bot, preset, weights, league].into_iter().flatten(),
        )
        .join(" ")
    }
}

impl Program {
    /// Whether a user's program holds any of our library.
    pub fn has_library(&self) -> bool {
        let home = home_of(LIBRARY);
        self.file.items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == home))
    }

    pub fn new(recipe: &Recipe) -> Result<Program> {
        let Recipe { game, sources, preset, .. } = *recipe;
        let mut origins = Origins::default();
        let whole = match recipe.own_bot {
            Some(bot) => own_program(bot, sources, game, preset, &mut origins)?,
            None => {
                let flags = recipe.flag().into_iter().collect();
                strategy_program(sources, game, &recipe.kept_preset(), flags, &mut origins)?
            }
        };
        let (foreign, strategy) =
            (foreign_crates(&whole), preset.split(':').next().unwrap_or_default());
        let mut file = match recipe.own_bot {
            Some(_) => without_unreached(whole, &foreign),
            None => keep_only(whole, game.name(), strategy.trim(), &foreign)?,
        };
        refuse_foreign(&file, &foreign, &origins)?;
        let tokens = file.to_token_stream();
        refuse_unfaithful(tokens.clone(), &origins)?;
        if let Some(bot) = recipe.own_bot.filter(|_| !preset.is_empty()) {
            ensure!(
                names(tokens).contains(OWN_PRESET),
                "{} does not call the library's `{game}::run`, so {preset} cannot be built into it; write that in its code",
                bot.root().display()
            );
        }
        file.attrs.push(parse_quote!(#![allow(unused, nonstandard_style)]));
        let title = printable(&recipe.title());
        Ok(Program {
            file,
            origins,
            heading: format!("// Pellet League {}: {title}\n", env!("CARGO_PKG_VERSION")),
        })
    }
}
