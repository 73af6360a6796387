//! Joins crates into one. The first stays at the root, and each other becomes a module there.

use crate::arena::submit::bundle::tokens::{
    imports, is_among, is_punct, is_word, name, rewrite, Names, Place, ARENA_CRATES,
};
use anyhow::Result;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned, ToTokens};
use std::collections::BTreeMap;
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, File, Item, ItemExternCrate, ItemMacro, ItemMod};

/// Our library's name in a user's bundle.
pub(crate) const LIBRARY: &str = "pellet_league";
/// The crates that the bots use and the arena lacks.
pub(super) const STAND_INS: [&str; 2] = ["arrayvec", "fxhash"];

/// What a crate calls other crates, each with its name in the bundle or on the arena.
pub(super) type Externs = BTreeMap<String, String>;

pub(super) struct Crate {
    pub file: File,
    pub externs: Externs,
}

/// The crates that any bot may name, with or without a manifest.
pub(super) fn our_crates() -> Externs {
    STAND_INS.into_iter().chain([LIBRARY]).map(|name| (name.into(), name.into())).collect()
}

/// Like rustc, this takes in only the crates that the code names. `read` gives one by its name in
/// the bundle.
pub(super) fn link(root: Crate, mut read: impl FnMut(&str) -> Result<Crate>) -> Result<File> {
    let (mut named, mut linked) = (Names::new(), Names::new());
    let mut program = relocate(root, None, &mut named)?;
    // The user's own code comes first.
    while let Some(id) =
        (&named - &linked).into_iter().min_by_key(|id| (STAND_INS.contains(&&**id), id == LIBRARY))
    {
        let home = home_of(&id);
        let mut module: ItemMod = parse_quote!(mod #home {});
        module.content =
            Some((Default::default(), relocate(read(&id)?, Some(&home), &mut named)?.items));
        program.items.push(Item::Mod(module));
        linked.insert(id);
    }
    Ok(program)
}

pub(crate) fn home_of(name: &str) -> Ident {
    format_ident!("{name}_crate")
}

/// A crate's code, with its paths leading to where things stand in the bundle. Adds the crates that
/// it names to `named`.
fn relocate(
    Crate { mut file, mut externs }: Crate,
    home: Option<&Ident>,
    named: &mut Names,
) -> syn::Result<File> {
    let mut exports = Exports { externs: &externs, macros: Vec::new(), modules: Names::new() };
    exports.visit_file_mut(&mut file);
    let Exports { macros, modules, .. } = exports;
    let imports = Vec::from_iter(macros.iter().map(|ItemMacro { attrs, ident, .. }| -> Item {
        parse_quote!(#(#attrs)* pub(crate) use #ident;)
    }));
    file.items.splice(0..0, macros.into_iter().map(Item::Macro));
    // A module of one's own hides the crate of its name.
    externs.retain(|name, _| !modules.contains(name));
    Relocation { home, externs: &externs, named }.items(&mut file.items)?;
    file.items.extend(imports);
    Ok(file)
}

struct Relocation<'a> {
    home: Option<&'a Ident>,
    externs: &'a Externs,
    named: &'a mut Names,
}

impl Relocation<'_> {
    /// Parsing is slow, so only an item that changes is parsed again, and a module apart from its
    /// items.
    fn items(&mut self, items: &mut [Item]) -> syn::Result<()> {
        let in_sight = &Names::from_iter(self.externs.keys().cloned()) - &imported_names(items);
        for item in items {
            let mut inner = items_of(item).map(std::mem::take).unwrap_or_default();
            let is_rules = matches!(item, Item::Macro(ItemMacro { ident: Some(_), .. }));
            let mut has_changed = false;
            let tokens = rewrite(item.to_token_stream(), &mut |place| {
                // Another crate may call a macro, and then its `pub(crate)` means that one.
                let moved = match is_crate_visibility(place) {
                    true if is_rules => return Some(place.token().to_token_stream()),
                    true => self.visibility(place),
                    false => self.path(place, &in_sight),
                };
                moved.inspect(|_| has_changed = true)
            });
            if has_changed {
                *item = syn::parse2(tokens)?;
            }
            self.items(&mut inner)?;
            if let Some(items) = items_of(item) {
                *items = inner;
            }
        }
        Ok(())
    }

    /// What was private to the crate stays so, or it could hide another crate's method of the same
    /// name.
    fn visibility(&self, place: Place) -> Option<TokenStream> {
        self.home.map(|home| quote_spanned!(place.token().span()=> (in crate::#home)))
    }

    fn path(&mut self, place: Place, crates: &Names) -> Option<TokenStream> {
        let span = place.token().span();
        let starts_at_crate =
            |offset| place.shifted(offset).is_some_and(|start| is_crate_at(start, crates));
        let is_leading_colon = place.has_double(0, ':') && starts_at_crate(2)
            || place.has_double(-1, ':') && starts_at_crate(1);
        if is_leading_colon || is_punct(place.at(0), '$') && is_word(place.at(1), "crate") {
            return Some(TokenStream::new());
        }
        if starts_at_crate(0) {
            let (name, id) = (place.token(), &self.externs[&place.name_at(0)?]);
            let alias = is_punct(place.at(1), ';').then(|| quote!(as #name));
            if is_among(ARENA_CRATES, id) {
                let id = Ident::new(id, span);
                return Some(quote!(#id #alias));
            }
            self.named.insert(id.clone());
            let home = home_of(id);
            return Some(quote_spanned!(span=> crate::#home #alias));
        }
        let home = self.home?;
        (is_word(place.at(0), "crate") && !is_word(place.at(-1), "extern"))
            .then(|| quote_spanned!(span=> crate::#home))
    }
}

fn is_crate_visibility(place: Place) -> bool {
    is_word(place.at(-1), "pub") && place.token().to_string() == "(crate)"
}

/// After `use pellet_league::pacman`, that name no longer means a crate in this module.
fn imported_names(items: &[Item]) -> Names {
    let trees = items.iter().filter_map(|item| match item {
        Item::Use(import) => Some(&import.tree),
        _ => None,
    });
    let others = trees.flat_map(imports).filter(|(name, path)| path.first() != Some(name));
    others.map(|(name, _)| name).collect()
}

fn items_of(item: &mut Item) -> Option<&mut Vec<Item>> {
    let Item::Mod(module) = item else { return None };
    Some(&mut module.content.as_mut()?.1)
}

fn is_crate_at(place: Place, crates: &Names) -> bool {
    let is_path = place.has_double(1, ':') || is_word(place.at(-1), "use");
    let is_named = is_path && place.name_at(0).is_some_and(|name| crates.contains(&name));
    is_named && !place.continues_path() && !place.is_member()
}

/// Writes `#[macro_export]` and `extern crate` as the imports that they stand for.
struct Exports<'a> {
    externs: &'a Externs,
    /// The exported macros, which belong at the root of their crate.
    macros: Vec<ItemMacro>,
    /// The names of the crate's modules.
    modules: Names,
}

impl VisitMut for Exports<'_> {
    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        self.modules.insert(name(&module.ident));
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_item_mut(&mut self, item: &mut Item) {
        match item {
            Item::Macro(rules)
                if rules.attrs.iter().any(|it| it.path().is_ident("macro_export")) =>
            {
                rules.attrs.retain(|attribute| !attribute.path().is_ident("macro_export"));
                self.macros.push(rules.clone());
                *item = parse_quote!(
                    use {};
                );
            }
            Item::ExternCrate(ItemExternCrate { ident, rename, vis, .. })
                if self.externs.contains_key(&name(ident)) =>
            {
                let alias = rename.as_ref().map_or(&*ident, |(_, alias)| alias);
                *item = parse_quote!(#vis use #ident as #alias;);
            }
            _ => visit_mut::visit_item_mut(self, item),
        }
    }
}
