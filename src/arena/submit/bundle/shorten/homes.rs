//! Finds the items that could be in scope everywhere, and change what no name means.
//!
//! Such an item is the only one of its name, and each module that mentions the name imports or
//! declares it. Traits are not among them, since they act by being in scope.

use crate::arena::submit::bundle::tokens::{imports, is_among, is_word, name, names, walk, Names};
use proc_macro2::Ident;
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Attribute, Fields, File, Item, Visibility};
use syn::{ItemEnum, ItemMod, ItemStruct, ItemTrait, ItemUse};

/// Each item's name, with the path of its module.
pub(super) type Homes = BTreeMap<String, Vec<Ident>>;

/// Those among the `renamed` that something imports. There are none if making modules and types
/// public could give a glob more names.
pub(super) fn homes(file: &File, renamed: &Names) -> Homes {
    let mut census = Census::default();
    census.module(&file.items, &[], false);
    let Census { mut homes, imported, barred, globbed, scopes, growing, .. } = census;
    if !globbed.is_subset(&(&scopes - &growing)) {
        return Homes::new();
    }
    homes.retain(|it, _| renamed.contains(it) && imported.contains(it) && !barred.contains(it));
    homes
}

#[derive(Default)]
struct Census {
    homes: Homes,
    declared: Names,
    imported: Names,
    /// The names that may mean two things, or that something finds by way of an import.
    barred: Names,
    /// The last name before each `*` that is not the standard library's.
    globbed: Names,
    /// The enums and modules, and those of their names whose glob may grow once more is public.
    scopes: Names,
    growing: Names,
}

impl Census {
    fn module(&mut self, items: &[Item], path: &[Ident], is_conditional: bool) {
        let has_children = items.iter().any(|item| matches!(item, Item::Mod(_)));
        let (mut in_scope, mut mentioned) = (Names::new(), Names::new());
        for item in items {
            match item {
                Item::Mod(inner) => {
                    let path = [path, std::slice::from_ref(&inner.ident)].concat();
                    let items = inner.content.as_ref().map_or(&[][..], |(_, items)| items);
                    self.barred.insert(name(&inner.ident));
                    self.scopes.insert(name(&inner.ident));
                    self.growing
                        .extend(items.iter().any(is_hidden_scope).then(|| name(&inner.ident)));
                    self.module(items, &path, is_conditional || has_cfg(&inner.attrs));
                }
                Item::Use(import) if import.attrs.is_empty() => {
                    in_scope.extend(self.import(import))
                }
                _ => {
                    self.visit_item(item);
                    self.bar_qualified(item);
                    mentioned.extend(names(item.to_token_stream()));
                    let own = movable_name(item, has_children).filter(|_| !is_conditional);
                    self.homes.extend(own.clone().map(|own| (own, path.to_vec())));
                    in_scope.extend(own);
                }
            }
        }
        self.barred.extend(&mentioned - &in_scope);
    }

    /// Returns the names that it brings in.
    fn import(&mut self, import: &ItemUse) -> Names {
        let mut brought = Names::new();
        for (imported, mut path) in imports(&import.tree) {
            let is_standard = path.first().is_some_and(|first| is_among("std core", first));
            if imported == "*" && !is_standard {
                self.globbed.insert(path.pop().unwrap_or_default());
            }
            let is_alias = path.last() != Some(&imported);
            self.growing.extend(is_alias.then(|| imported.clone()));
            brought.insert(imported);
        }
        // `Kind::Rock` and `Kind as Type` stay, and need their way to `Kind`.
        walk(import.tree.to_token_stream(), &mut |place| {
            let stays = place.has_double(1, ':') || is_word(place.at(1), "as");
            self.barred.extend(place.name_at(0).filter(|_| stays))
        });
        self.imported.extend(brought.clone());
        brought
    }

    /// `rules::Cell` may lead through an import in `rules`.
    fn bar_qualified(&mut self, item: &Item) {
        walk(item.to_token_stream(), &mut |place| {
            self.barred.extend(place.name_at(0).filter(|_| place.has_double(-2, ':')))
        });
    }
}

impl Visit<'_> for Census {
    fn visit_item(&mut self, item: &Item) {
        let repeated = declared_name(item).filter(|it| !self.declared.insert(it.clone()));
        self.barred.extend(repeated);
        match item {
            Item::Enum(item) => self.scopes.extend([name(&item.ident)]),
            Item::Trait(item) => self.barred.extend([name(&item.ident)]),
            Item::Union(item) => self.barred.extend([name(&item.ident)]),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    /// One with an attribute, or inside a function, stays as it is.
    fn visit_item_use(&mut self, import: &ItemUse) {
        let brought = self.import(import);
        self.barred.extend(brought);
    }
}

/// Whether it is a type, a trait or a module that not all of the program can see.
fn is_hidden_scope(item: &Item) -> bool {
    let (Item::Enum(ItemEnum { vis, .. })
    | Item::Mod(ItemMod { vis, .. })
    | Item::Struct(ItemStruct { vis, .. })
    | Item::Trait(ItemTrait { vis, .. })) = item
    else {
        return false;
    };
    !is_public(vis)
}

fn is_public(visibility: &Visibility) -> bool {
    match visibility {
        Visibility::Restricted(scope) => scope.path.is_ident("crate"),
        other => matches!(other, Visibility::Public(_)),
    }
}

fn has_cfg(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| names(attribute.to_token_stream()).contains("cfg"))
}

fn declaration(item: &Item) -> Option<(&Ident, &[Attribute])> {
    Some(match item {
        Item::Const(item) => (&item.ident, &item.attrs),
        Item::Enum(item) => (&item.ident, &item.attrs),
        Item::Fn(item) => (&item.sig.ident, &item.attrs),
        Item::Static(item) => (&item.ident, &item.attrs),
        Item::Struct(item) => (&item.ident, &item.attrs),
        Item::Type(item) => (&item.ident, &item.attrs),
        _ => return None,
    })
}

pub(super) fn declared_name(item: &Item) -> Option<String> {
    declaration(item).map(|(ident, _)| name(ident))
}

/// The name of an item that the hub can pass on whole.
fn movable_name(item: &Item, has_children: bool) -> Option<String> {
    if let Item::Struct(ItemStruct { fields: Fields::Unnamed(fields), .. }) = item {
        // A constructor is as private as its fields, so the hub may not see one that others use.
        let mut visibilities = fields.unnamed.iter().map(|field| &field.vis);
        let is_open = visibilities.clone().all(is_public);
        let is_closed = !has_children && visibilities.any(|it| matches!(it, Visibility::Inherited));
        if !is_open && !is_closed {
            return None;
        }
    }
    declaration(item).filter(|(_, attributes)| !has_cfg(attributes)).map(|(ident, _)| name(ident))
}
