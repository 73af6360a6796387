//! `pacarena fit`: new weights for a search bot.

mod args;
mod pacman;
mod tron;

pub(super) use args::Args;

use crate::arena::base::Game;
use anyhow::Result;

pub(super) fn run(args: Args) -> Result<()> {
    match args.game {
        Game::Pacman => pacman::run(args),
        Game::Tron => tron::run(args),
    }
}
