//! Turns one game's bot into the single file that CodinGame takes.

mod check;
mod minify;
mod modules;
mod shorten;
mod sources;
#[cfg(test)]
mod stand_ins;
mod strategies;
#[cfg(test)]
mod tests;
mod tokens;
mod unused;

pub(crate) use sources::Sources;

use anyhow::{ensure, Result};
use quote::{format_ident, ToTokens};
use std::fmt;
use syn::{parse_quote, File};

/// The longest submission that the arena takes, in UTF-16 units.
pub(crate) const SIZE_LIMIT: usize = 100_000;
const GAMES: [&str; 2] = ["pacman", "tron"];
/// The crates that the bots use and the arena lacks.
const STAND_INS: [&str; 2] = ["arrayvec", "fxhash"];

/// How a bundle is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Form {
    /// Indented, as in the sources
    Readable,
    /// With no more spaces than Rust needs
    Minified,
    /// Minified, and with names of one or two letters
    Shortened,
}

/// The file to paste.
pub(crate) struct Bundle {
    pub text: String,
    form: Form,
}

impl Bundle {
    /// Bundles `game`'s bot, set to play `preset`, such as `search:ms=30`. With no `form` it takes
    /// the most readable one that fits, and fails if none does.
    pub fn new(sources: &Sources, game: &str, preset: &str, form: Option<Form>) -> Result<Bundle> {
        let file = assemble(sources, game, preset)?;
        let heading = format!("// Pellet League {}: {game}, {preset:?}\n", env!("CARGO_PKG_VERSION"));
        let print = |form: Form| Bundle { text: heading.clone() + &form.print(&file), form };
        if let Some(form) = form {
            return Ok(print(form));
        }
        let plain = [Form::Readable, Form::Minified].into_iter().map(print).find(Bundle::fits);
        let bundle = plain.unwrap_or_else(|| print(Form::Shortened));
        ensure!(bundle.fits(), "the bot is too long for the arena: {bundle}; --form shortened writes it all the same");
        Ok(bundle)
    }

    fn size(&self) -> usize {
        self.text.encode_utf16().count()
    }

    pub fn fits(&self) -> bool {
        self.size() <= SIZE_LIMIT
    }
}

impl fmt::Display for Bundle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let form = format!("{:?}", self.form).to_lowercase();
        write!(out, "{} of {SIZE_LIMIT} characters, {form}", self.size())
    }
}

impl Form {
    fn print(self, file: &File) -> String {
        match self {
            Form::Readable => prettyplease::unparse(file),
            Form::Minified => minify::minify(file.to_token_stream()),
            Form::Shortened => minify::minify(shorten::shorten(file)),
        }
    }
}

/// The crate as one program: the game, what it shares with the other, the stand-ins and a `main`.
fn assemble(sources: &Sources, game: &str, preset: &str) -> Result<File> {
    let left_out = Vec::from_iter(GAMES.into_iter().filter(|&other| other != game).chain(["arena"]));
    let mut file = modules::read_crate(sources, &left_out)?;
    file.attrs.push(parse_quote!(#![allow(dead_code, unused_imports, unused_macros)]));
    for name in STAND_INS {
        let items = modules::read_file(sources, &format!("arena/submit/bundle/stand_ins/{name}.rs"))?.items;
        let (krate, module) = (format_ident!("{name}"), format_ident!("{name}_stand_in"));
        // With the bundle itself under the crate's name, no path has to be rewritten.
        file.items.push(parse_quote!(extern crate self as #krate;));
        file.items.push(parse_quote!(use #module::*;));
        file.items.push(parse_quote!(mod #module { #(#items)* }));
    }
    let module = format_ident!("{game}");
    file.items.insert(0, parse_quote!(fn main() -> std::process::ExitCode { #module::main(#preset) }));
    strategies::keep_only(file, game, preset.split(':').next().unwrap_or_default().trim())
}
