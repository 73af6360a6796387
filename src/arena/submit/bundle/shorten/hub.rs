//! Imports the program's own items once, into a hub, and gives each module one glob of that hub.

use super::homes::{declared_name, homes, Homes};
use super::naming::{Alphabet, UPPER_CASE};
use crate::arena::submit::bundle::tokens::{name, names, retain_imports, Names};
use proc_macro2::{Ident, Span};
use quote::{format_ident, quote, ToTokens};
use syn::{parse_quote, File, Item, ItemMod, UseTree, Visibility};

/// `renamed` are the names that mean nothing from outside, and stand in no macro.
pub(super) fn gather(file: &mut File, renamed: &Names) {
    let homes = homes(file, renamed);
    if homes.is_empty() {
        return;
    }
    let taken = names(file.to_token_stream());
    let hub =
        Alphabet::Unicode.supply(&UPPER_CASE, &taken).next().expect("there are names to spare");
    let hub = Ident::new(&hub, Span::call_site());
    redirect(&mut file.items, &homes, &hub);
    let exports = homes.iter().map(|(item, home)| {
        let item = format_ident!("{item}");
        quote!(pub use crate::#(#home::)*#item;)
    });
    file.items.push(parse_quote!(mod #hub { #(#exports)* }));
    file.attrs.push(parse_quote!(#![allow(private_interfaces)]));
}

/// Swaps a module's imports for the glob, and lets the hub see what it takes from there. Every type
/// becomes public, as an associated type must be once its owner is. Tells whether the hub takes any.
fn redirect(items: &mut Vec<Item>, homes: &Homes, hub: &Ident) -> bool {
    let (mut lost, mut mentioned, mut is_source) = (Names::new(), Names::new(), false);
    items.retain_mut(|item| match item {
        Item::Use(import) => keep_others(&mut import.tree, homes, &mut lost),
        _ => true,
    });
    for item in items.iter_mut() {
        let mut is_taken = declared_name(item).is_some_and(|own| homes.contains_key(&own));
        match item {
            Item::Mod(ItemMod { content: Some((_, inner)), .. }) => {
                is_taken = redirect(inner, homes, hub)
            }
            _ => mentioned.extend(names(item.to_token_stream())),
        }
        is_source |= is_taken;
        let visibility = match item {
            Item::Enum(item) => &mut item.vis,
            Item::Struct(item) => &mut item.vis,
            Item::Trait(item) => &mut item.vis,
            Item::Const(item) if is_taken => &mut item.vis,
            Item::Fn(item) if is_taken => &mut item.vis,
            Item::Mod(item) if is_taken => &mut item.vis,
            Item::Static(item) if is_taken => &mut item.vis,
            Item::Type(item) if is_taken => &mut item.vis,
            _ => continue,
        };
        *visibility = Visibility::Public(Default::default());
    }
    if !lost.is_disjoint(&mentioned) {
        items.push(parse_quote!(use crate::#hub::*;));
    }
    is_source
}

/// Moves the names that the hub has to `lost`, and tells whether anything is left.
fn keep_others(tree: &mut UseTree, homes: &Homes, lost: &mut Names) -> bool {
    retain_imports(tree, &mut |leaf| {
        let UseTree::Name(leaf) = leaf else { return true };
        let is_in_hub = homes.contains_key(&name(&leaf.ident));
        lost.extend(is_in_hub.then(|| name(&leaf.ident)));
        !is_in_hub
    })
}
