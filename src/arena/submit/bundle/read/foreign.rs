//! The crates that a program names, and that neither its bundle nor the arena has.

use super::origins::Origins;
use super::program::may_be_left_out;
use crate::arena::submit::bundle::tokens::{
    imports, is_among, is_capitalised, name, names, Names, ARENA_CRATES,
};
use anyhow::{bail, Result};
use proc_macro2::{Ident, Span};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{
    Attribute, File, Item, ItemExternCrate, ItemMacro, ItemMod, ItemUse, Macro, Path, TypeParam,
};

/// What else may start a path with a small letter.
const BUILT_IN: &str = "crate self super proc_macro bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

/// Each with a place that names it. Where a name may be something else it is left to the trial.
fn places(file: &File) -> Vec<(String, Span)> {
    let mut paths = Paths::default();
    paths.visit_file(file);
    let Paths { mut starts, declared, has_outer_glob } = paths;
    starts.retain(|(start, _)| {
        let is_known =
            is_among(BUILT_IN, start) || is_among(ARENA_CRATES, start) || may_be_left_out(start);
        !(has_outer_glob || is_known || is_capitalised(start) || declared.contains(start))
    });
    starts
}

pub(crate) fn foreign_crates(file: &File) -> Names {
    places(file).into_iter().map(|(name, _)| name).collect()
}

/// Fails if the pruned program still names one of the `foreign` crates.
pub(crate) fn refuse_foreign(pruned: &File, foreign: &Names, origins: &Origins) -> Result<()> {
    let Some((name, span)) = places(pruned).into_iter().find(|(name, _)| foreign.contains(name))
    else {
        return Ok(());
    };
    bail!(
        "{}: the arena has no crate `{name}`; use chrono, itertools, libc, rand, regex or time, \
         or make it a `path` dependency to have it bundled",
        origins.place(span)
    )
}

#[derive(Default)]
struct Paths {
    starts: Vec<(String, Span)>,
    /// All that the program declares or imports, anywhere.
    declared: Names,
    /// After `use std::*`, a path may start with any name.
    has_outer_glob: bool,
}

impl Paths {
    fn declare(&mut self, ident: &Ident) {
        self.declared.insert(name(ident));
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, import: &ItemUse) {
        for (imported, path) in imports(&import.tree) {
            let (Some(first), Some(last)) = (path.first(), path.last()) else { continue };
            let holds_modules = last != "prelude" && !is_capitalised(last);
            self.has_outer_glob |=
                imported == "*" && holds_modules && is_among(ARENA_CRATES, first);
            // `use name as other` may as well mean a function.
            if path.len() > 1 || imported == "*" || imported == *first {
                self.starts.push((first.clone(), import.tree.span()));
            }
            self.declared.extend((imported != *first).then_some(imported));
        }
    }

    fn visit_item_extern_crate(&mut self, import: &ItemExternCrate) {
        self.starts.push((name(&import.ident), import.ident.span()));
        import.rename.iter().for_each(|(_, alias)| self.declare(alias));
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.declare(&module.ident);
        visit::visit_item_mod(self, module);
    }

    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Macro(ItemMacro { ident: Some(ident), .. }) => self.declare(ident),
            Item::Enum(item) => self.declare(&item.ident),
            Item::Struct(item) => self.declare(&item.ident),
            Item::Trait(item) => self.declare(&item.ident),
            Item::Type(item) => self.declare(&item.ident),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_type_param(&mut self, parameter: &TypeParam) {
        self.declare(&parameter.ident);
        visit::visit_type_param(self, parameter);
    }

    fn visit_path(&mut self, path: &Path) {
        if path.segments.len() > 1 {
            let first = &path.segments[0].ident;
            self.starts.push((name(first), first.span()));
        }
        visit::visit_path(self, path);
    }

    /// A macro in the place of an item may declare any name that it is given.
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        let Macro { path, tokens, .. } = &item.mac;
        self.declared.extend(names(tokens.clone()));
        self.visit_path(path);
    }

    /// Such as `#[clippy::cognitive_complexity]`.
    fn visit_attribute(&mut self, _: &Attribute) {}
}
