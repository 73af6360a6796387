//! Which crates make a bot: the library, the stand-ins, and any of the user's own.

use super::cargo::{built_in_variable, checkout_package, variable};
use super::conditions::Conditions;
use super::context::Context;
use super::link::{link, our_crates, Crate, LIBRARY};
use super::modules::read_crate;
use super::origins::Origins;
use super::own_bot::{OwnBot, OwnCrate};
use super::sources::Sources;
use super::weights::{bake, split_weights};
use crate::arena::base::Game;
use crate::arena::submit::bundle::tokens::{name, Names};
use anyhow::{anyhow, ensure, Result};
use clap::ValueEnum;
use quote::ToTokens;
use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use syn::visit_mut::VisitMut;
use syn::{parse_quote, File, Item, ItemConst};

/// The `cfg` flag that is set in every crate of a submission.
const BUNDLED: &str = "bundled";
/// The constant of the library that holds the settings of a user's program.
pub(crate) const OWN_PRESET: &str = "OWN_PRESET";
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
    let (preset, weights) = split_weights(preset);
    bake(&mut library.file, sources, game, weights)?;
    // The library's own `allow` is for builds without the arena, and the bundle has a wider one.
    library
        .file
        .attrs
        .retain(|attribute| !attribute.to_token_stream().to_string().contains("dead_code"));
    let main =
        format!("\nfn main() -> std::process::ExitCode {{\n    {game}::main({preset:?})\n}}");
    library.file.items.insert(0, syn::parse2(origins.made(main))?);
    join(library, origins, |id, origins| read_stand_in(id, sources, origins))
}

/// A user's program, with each crate that it names as one of its modules. `preset` holds settings
/// such as `ms=30`.
pub(crate) fn own_program(
    bot: &OwnBot,
    sources: &Sources,
    game: Game,
    preset: &str,
    origins: &mut Origins,
) -> Result<File> {
    let program = read_own(bot, &bot.program, origins)?;
    let is_main = |item: &Item| matches!(item, Item::Fn(it) if it.sig.ident == "main");
    ensure!(
        program.file.items.iter().any(is_main),
        "{} has no `fn main`; name the file of the bot's program",
        bot.root().display()
    );
    join(program, origins, |id, origins| match bot.libraries.iter().find(|own| own.id == id) {
        Some(own) => read_own(bot, own, origins),
        None if id == LIBRARY => {
            let mut library = read_library(sources, game, Names::new(), origins)?;
            bake(&mut library.file, sources, game, None)?;
            OwnPreset(preset).visit_file_mut(&mut library.file);
            Ok(library)
        }
        None => read_stand_in(id, sources, origins),
    })
}

/// Whether a module of this name may be one that the library's reading leaves out.
pub(super) fn may_be_left_out(module: &str) -> bool {
    [INSPECT, "arena"].contains(&module) || Game::from_str(module, false).is_ok()
}

fn read_own(bot: &OwnBot, own: &OwnCrate, origins: &mut Origins) -> Result<Crate> {
    let context = Context {
        sources: &bot.sources(),
        folder: &own.folder,
        conditions: Conditions {
            features: own.features.clone(),
            flags: Names::from([BUNDLED.into()]),
        },
        variable: &|name| variable(own.package.as_ref()?, name),
        is_left_out: &|_| false,
    };
    Ok(Crate { file: read_crate(&own.root, &context, origins)?, externs: own.externs.clone() })
}

fn read_library(
    sources: &Sources,
    game: Game,
    mut flags: Names,
    origins: &mut Origins,
) -> Result<Crate> {
    let is_left_out = |path: &[String]| match path {
        [module] => module != game.name() && may_be_left_out(module),
        _ => path.last().is_some_and(|module| module == INSPECT),
    };
    let package = LazyCell::new(|| match sources {
        Sources::Folder(folder) => checkout_package(folder),
        Sources::BuiltIn => None,
    });
    flags.insert(BUNDLED.into());
    let context = Context {
        sources,
        folder: Path::new(""),
        conditions: Conditions { features: Names::new(), flags },
        variable: &|name| package.as_ref().map_or(built_in_variable(name), |it| variable(it, name)),
        is_left_out: &is_left_out,
    };
    let mut externs = our_crates();
    externs.remove(LIBRARY);
    Ok(Crate { file: read_crate(Path::new("src/lib.rs"), &context, origins)?, externs })
}

fn read_stand_in(name: &str, sources: &Sources, origins: &mut Origins) -> Result<Crate> {
    let path = PathBuf::from(format!("src/arena/submit/bundle/stand_ins/{name}.rs"));
    let context = Context {
        sources: if sources.has(&path) { sources } else { &Sources::BuiltIn },
        folder: Path::new(""),
        conditions: Conditions::default(),
        variable: &|_| None,
        is_left_out: &|_| false,
    };
    Ok(Crate { file: read_crate(&path, &context, origins)?, externs: Default::default() })
}

fn join(
    root: Crate,
    origins: &mut Origins,
    read: impl Fn(&str, &mut Origins) -> Result<Crate>,
) -> Result<File> {
    link(root, |id| read(id, origins)).map_err(|error| match error.downcast_ref::<syn::Error>() {
        Some(cause) => anyhow!("{}: this cannot be bundled: {cause}", origins.place(cause.span())),
        None => error,
    })
}

/// Fills in the settings that the library's standard loop starts from.
struct OwnPreset<'a>(&'a str);

impl VisitMut for OwnPreset<'_> {
    fn visit_item_const_mut(&mut self, constant: &mut ItemConst) {
        if name(&constant.ident) == OWN_PRESET {
            let preset = self.0;
            *constant.expr = parse_quote!(#preset);
        }
    }
}
