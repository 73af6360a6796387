//! A bot as one syntax tree, with only what its `main` can reach.

use super::prune::{keep_only, without_unreached};
use super::read::{own_program, refuse_unfaithful, strategy_program, Origins, OwnBot, Sources};
use crate::arena::base::{printable, Game};
use anyhow::Result;
use quote::ToTokens;
use syn::{parse_quote, File};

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

impl Recipe<'_> {
    /// The `cfg` flag that leaves out the planner of the other leagues.
    fn flag(&self) -> Option<String> {
        self.league.map(|league| if league <= 2 { "without_fog" } else { "without_tour" }.into())
    }

    /// Such as `pacman search:ms=30 for league 4`.
    pub fn title(&self) -> String {
        let bot = self.own_bot.map(|bot| bot.root.display().to_string());
        let league = self.league.map(|league| format!("for league {league}"));
        let preset = Some(self.preset.to_owned()).filter(|preset| !preset.is_empty());
        Vec::from_iter([Some(self.game.to_string()), bot, preset, league].into_iter().flatten()).join(" ")
    }
}

impl Program {
    pub fn new(recipe: &Recipe) -> Result<Program> {
        let Recipe { game, sources, preset, .. } = *recipe;
        let mut origins = Origins::default();
        let mut file = match recipe.own_bot {
            Some(bot) => without_unreached(&own_program(bot, sources, game, preset, &mut origins)?),
            None => {
                let file = strategy_program(sources, game, preset, recipe.flag().into_iter().collect(), &mut origins)?;
                keep_only(file, game.name(), preset.split(':').next().unwrap_or_default().trim())?
            }
        };
        refuse_unfaithful(file.to_token_stream(), &origins)?;
        file.attrs.push(parse_quote!(#![allow(unused, nonstandard_style)]));
        let title = printable(&recipe.title());
        Ok(Program { file, origins, heading: format!("// Pellet League {}: {title}\n", env!("CARGO_PKG_VERSION")) })
    }
}
