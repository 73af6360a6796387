//! A bot as one syntax tree, with only what its `main` can reach.

use super::prune::{keep_only, without_unreached};
use super::read::{own_program, refuse_unfaithful, strategy_program, Origins, OwnBot, Sources};
use crate::arena::base::{printable, Game};
use crate::arena::games;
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

/// Whether one planner plays both of these leagues of Pac-Man.
pub(crate) fn share_planner(league: u8, other: u8) -> bool {
    has_full_vision(league) == has_full_vision(other)
}

fn has_full_vision(league: u8) -> bool {
    league <= 2
}

impl Recipe<'_> {
    /// The `cfg` flag that leaves out the planner of the other leagues.
    fn flag(&self) -> Option<String> {
        self.league.map(|league| {
            if has_full_vision(league) { "without_fog" } else { "without_tour" }.into()
        })
    }

    /// The preset without the parameters of a planner that is left out, which the bundle would not
    /// know.
    fn kept_preset(&self) -> String {
        let (Some(league), Some((strategy, assignments))) =
            (self.league, self.preset.split_once(':'))
        else {
            return self.preset.to_owned();
        };
        let declared =
            (games::kit(self.game).strategies)().into_iter().flat_map(|(_, parameters)| parameters);
        let is_of_other_planner = |&other: &u8| !share_planner(league, other);
        let left_out = declared
            .filter(|it| !it.leagues.is_empty() && it.leagues.iter().all(is_of_other_planner));
        let left_out = Vec::from_iter(left_out.map(|parameter| parameter.name));
        let is_kept = |assignment: &&str| {
            !left_out.contains(&assignment.split('=').next().unwrap_or_default().trim())
        };
        format!("{strategy}:{}", Vec::from_iter(assignments.split(',').filter(is_kept)).join(","))
    }

    /// Such as `pacman search:ms=30 for league 4`.
    pub fn title(&self) -> String {
        let bot = self.own_bot.map(|bot| bot.root.display().to_string());
        let league = self.league.map(|league| format!("for league {league}"));
        let preset = Some(self.preset.to_owned()).filter(|preset| !preset.is_empty());
        Vec::from_iter([Some(self.game.to_string()), bot, preset, league].into_iter().flatten())
            .join(" ")
    }
}

impl Program {
    pub fn new(recipe: &Recipe) -> Result<Program> {
        let Recipe { game, sources, preset, .. } = *recipe;
        let mut origins = Origins::default();
        let mut file = match recipe.own_bot {
            Some(bot) => without_unreached(&own_program(bot, sources, game, preset, &mut origins)?),
            None => {
                let flags = recipe.flag().into_iter().collect();
                let file =
                    strategy_program(sources, game, &recipe.kept_preset(), flags, &mut origins)?;
                keep_only(file, game.name(), preset.split(':').next().unwrap_or_default().trim())?
            }
        };
        refuse_unfaithful(file.to_token_stream(), &origins)?;
        file.attrs.push(parse_quote!(#![allow(unused, nonstandard_style)]));
        let title = printable(&recipe.title());
        Ok(Program {
            file,
            origins,
            heading: format!("// Pellet League {}: {title}\n", env!("CARGO_PKG_VERSION")),
        })
    }
}
