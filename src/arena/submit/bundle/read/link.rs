//! Joins crates into one. The first stays at the root, and each other becomes a module there.

use super::super::tokens::{imports, is_punct, is_word, name, rewrite, Names, Place};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned, ToTokens};
use syn::visit_mut::{self, VisitMut};
use syn::{parse_quote, File, Item, ItemExternCrate, ItemMacro, ItemMod};

pub(super) struct Crate {
    /// What other crates call it.
    pub name: String,
    pub file: File,
}

pub(super) fn link(root: File, others: Vec<Crate>) -> syn::Result<File> {
    let crates = Names::from_iter(others.iter().map(|other| other.name.clone()));
    let mut program = relocate(root, None, &crates)?;
    for Crate { name, file } in others {
        let home = home_of(&name);
        let mut module: ItemMod = parse_quote!(mod #home {});
        module.content = Some((Default::default(), relocate(file, Some(&home), &crates)?.items));
        program.items.push(Item::Mod(module));
    }
    Ok(program)
}

pub(super) fn home_of(name: &str) -> Ident {
    format_ident!("{name}_crate")
}

/// A crate's code, with its paths leading to where things stand in the bundle.
fn relocate(mut file: File, home: Option<&Ident>, crates: &Names) -> syn::Result<File> {
    let mut exports = Exports { crates, macros: Vec::new(), modules: Names::new() };
    exports.visit_file_mut(&mut file);
    let exported = exports.macros;
    let imports = Vec::from_iter(exported.iter().map(|ItemMacro { attrs, ident, .. }| -> Item {
        parse_quote!(#(#attrs)* pub(crate) use #ident;)
    }));
    file.items.splice(0..0, exported.into_iter().map(Item::Macro));
    // A module of one's own hides the crate of its name.
    let crates = crates - &exports.modules;
    relocate_items(&mut file.items, home, &crates)?;
    file.items.extend(imports);
    Ok(file)
}

/// Parsing is slow, so only an item that changes is parsed again, and a module apart from its
/// items.
fn relocate_items(items: &mut [Item], home: Option<&Ident>, crates: &Names) -> syn::Result<()> {
    let in_sight = crates - &imported_names(items);
    for item in items {
        let mut inner = items_of(item).map(std::mem::take).unwrap_or_default();
        let mut has_changed = false;
        let tokens = rewrite(item.to_token_stream(), &mut |place| {
            relocate_at(place, home, &in_sight).inspect(|_| has_changed = true)
        });
        if has_changed {
            *item = syn::parse2(tokens)?;
        }
        relocate_items(&mut inner, home, crates)?;
        if let Some(items) = items_of(item) {
            *items = inner;
        }
    }
    Ok(())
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

fn relocate_at(place: Place, home: Option<&Ident>, crates: &Names) -> Option<TokenStream> {
    let span = place.token().span();
    let starts_at_crate =
        |offset| place.shifted(offset).is_some_and(|start| is_crate_at(start, crates));
    let is_leading_colon = place.has_double(0, ':') && starts_at_crate(2)
        || place.has_double(-1, ':') && starts_at_crate(1);
    if is_leading_colon || is_punct(place.at(0), '$') && is_word(place.at(1), "crate") {
        return Some(TokenStream::new());
    }
    if starts_at_crate(0) {
        let (name, home) = (place.token(), home_of(&place.name_at(0)?));
        let alias = is_punct(place.at(1), ';').then(|| quote!(as #name));
        return Some(quote_spanned!(span=> crate::#home #alias));
    }
    let home = home?;
    // What was private to the crate stays so, or it could hide another crate's method of the same
    // name.
    if is_word(place.at(-1), "pub") && place.token().to_string() == "(crate)" {
        return Some(quote_spanned!(span=> (in crate::#home)));
    }
    (is_word(place.at(0), "crate") && !is_word(place.at(-1), "extern"))
        .then(|| quote_spanned!(span=> crate::#home))
}

fn is_crate_at(place: Place, crates: &Names) -> bool {
    let is_path = place.has_double(1, ':') || is_word(place.at(-1), "use");
    let is_named = is_path && place.name_at(0).is_some_and(|name| crates.contains(&name));
    is_named && !place.continues_path() && !place.is_member()
}

/// Writes `#[macro_export]` and `extern crate` as the imports that they stand for.
struct Exports<'a> {
    crates: &'a Names,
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
                if self.crates.contains(&name(ident)) =>
            {
                let alias = rename.as_ref().map_or(&*ident, |(_, alias)| alias);
                *item = parse_quote!(#vis use #ident as #alias;);
            }
            _ => visit_mut::visit_item_mut(self, item),
        }
    }
}
