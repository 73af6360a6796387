//! Which crates make a bot: the library, the stand-ins, and any of the user's own.

use super::super::tokens::{name, Names};
use super::conditions::Conditions;
use super::link::{home_of, link, Crate};
use super::modules::Reader;
use super::origins::Origins;
use super::own_bot::OwnBot;
use super::sources::Sources;
use crate::arena::base::Game;
use anyhow::{anyhow, ensure, Result};
use clap::ValueEnum;
use quote::{format_ident, ToTokens};
use std::path::{Path, PathBuf};
use syn::visit_mut::VisitMut;
use syn::{parse_quote, File, Item, ItemConst, ItemMod};

/// The crates that the bots use and the arena lacks.
const STAND_INS: [&str; 2] = ["arrayvec", "fxhash"];
/// Modules of this name serve the viewer alone, wherever they stand in the library.
const INSPECT: &str = "inspect";

/// The library with a `main` that plays `preset`. `flags` are set as by `--cfg`.
pub(crate) fn strategy_program(
    sources: &Sources,
    game: Game,
    preset: &str,
    flags: Names,
    origins: &mut Origins,
) -> Result<File> {
    let mut library = read_library(sources, game, flags, origins)?;
    // The library's own `allow` is for builds without the arena, and the bundle has a wider one.
    library
        .attrs
        .retain(|attribute| !attribute.to_token_stream().to_string().contains("dead_code"));
    let module = format_ident!("{game}");
    library
        .items
        .insert(0, parse_quote!(fn main() -> std::process::ExitCode { #module::main(#preset) }));
    join(library, Vec::new(), sources, origins)
}

/// A user's program, with the library as one of its modules. `preset` holds settings such as
/// `ms=30`.
pub(crate) fn own_program(
    bot: &OwnBot,
    sources: &Sources,
    game: Game,
    preset: &str,
    origins: &mut Origins,
) -> Result<File> {
    // The features of a checkout are the arena's, which no bot has.
    let features = if bot.is_in_checkout { Names::new() } else { bot.manifest.default_features() };
    let mut read = |root: &Path| {
        let conditions = Conditions { features: features.clone(), flags: Names::new() };
        Reader { sources: &bot.sources, conditions, is_left_out: &|_| false, origins }
            .read_crate(root)
    };
    let (program, mut crates) = (read(&bot.root)?, Vec::new());
    let has_main =
        program.items.iter().any(|item| matches!(item, Item::Fn(it) if it.sig.ident == "main"));
    ensure!(
        has_main,
        "{} has no `fn main`; name the file of the bot's program",
        bot.root.display()
    );
    let own_library = bot.manifest.library_root();
    if let Some(name) =
        bot.manifest.library_name().filter(|_| !bot.is_in_checkout && bot.sources.has(own_library))
    {
        crates.push(Crate { name, file: read(own_library)? });
    }
    let mut library = read_library(sources, game, Names::new(), origins)?;
    OwnPreset(preset).visit_file_mut(&mut library);
    crates.push(Crate { name: bot.library_name.clone(), file: library });
    join(program, crates, sources, origins)
}

/// Whether a module at the root of [`own_program`] is the library or a stand-in.
pub(crate) fn holds_our_crate(module: &ItemMod, bot: &OwnBot) -> bool {
    STAND_INS.into_iter().chain([&*bot.library_name]).any(|name| module.ident == home_of(name))
}

fn read_library(
    sources: &Sources,
    game: Game,
    mut flags: Names,
    origins: &mut Origins,
) -> Result<File> {
    let is_other_game =
        |module: &str| Game::value_variants().iter().any(|&it| it != game && it.name() == module);
    let is_left_out = |path: &[String]| match path {
        [module] if module == "arena" || is_other_game(module) => true,
        _ => path.last().is_some_and(|module| module == INSPECT),
    };
    flags.insert("bundled".into());
    let conditions = Conditions { features: Names::new(), flags };
    Reader { sources, conditions, is_left_out: &is_left_out, origins }
        .read_crate(Path::new("src/lib.rs"))
}

fn join(
    root: File,
    mut crates: Vec<Crate>,
    sources: &Sources,
    origins: &mut Origins,
) -> Result<File> {
    for name in STAND_INS {
        let path = PathBuf::from(format!("src/arena/submit/bundle/stand_ins/{name}.rs"));
        let sources = if sources.has(&path) { sources } else { &Sources::BuiltIn };
        let reader =
            Reader { sources, conditions: Conditions::default(), is_left_out: &|_| false, origins };
        crates.push(Crate { name: name.into(), file: reader.read_crate(&path)? });
    }
    link(root, crates).map_err(|error| {
        anyhow!("{}: this cannot be bundled: {error}", origins.place(error.span()))
    })
}

/// Fills in the settings that the library's standard loop starts from.
struct OwnPreset<'a>(&'a str);

impl VisitMut for OwnPreset<'_> {
    fn visit_item_const_mut(&mut self, constant: &mut ItemConst) {
        if name(&constant.ident) == "OWN_PRESET" {
            let preset = self.0;
            *constant.expr = parse_quote!(#preset);
        }
    }
}
