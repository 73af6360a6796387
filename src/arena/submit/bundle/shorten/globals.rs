//! Fields, types, constants, modules, macros and free functions: such a name changes everywhere or nowhere.

use super::{assign, is_capitalised, quoted_at, rename, supply, Role, ShortNames, Uses};
use crate::arena::submit::bundle::tokens::{captures, is_punct, is_word, names, walk, Names, Place};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::visit_mut::{self, VisitMut};
use syn::{Field, File, Ident, Item, ItemFn, ItemUse, UseRename, Variant};

/// What the standard library means with no path: the prelude, its public fields and its associated types.
pub(super) const STANDARD: &str = "main drop size_of size_of_val align_of align_of_val bool char str start end status \
    stdin stdout stderr Box Clone Copy Default Drop Eq Err Extend Fn From Into Iterator None Ok Option Ord Result Send \
    Sized Some String Sync Vec Error IntoIter Item Output Target";

pub(super) fn shorten(file: &File) -> File {
    let mut survey = Survey::default();
    survey.fixed.extend(STANDARD.split_whitespace().map(str::to_owned));
    survey.scopes.extend(["crate", "self", "super", "Self"].map(str::to_owned));
    survey.visit_file(file);
    let stream = file.to_token_stream();
    let taken = names(stream.clone());
    let (upper, lower): (Uses, Uses) =
        survey.count_uses(stream.clone()).into_iter().partition(|(name, _)| is_capitalised(name));
    let mut short = assign(upper, supply('A'..='Z', &taken));
    short.extend(assign(lower, supply('a'..='z', &taken)));
    let renamed = rename(stream, &short, &|place| survey.is_own_at(place));
    let mut file = syn::parse2(renamed).expect("new names leave the syntax as it was");
    FreeFunctions(&short).visit_file_mut(&mut file);
    file
}

#[derive(Default)]
struct Survey {
    /// The names that the bundle declares and could change.
    own: Names,
    /// The names that must stay, declared or not.
    fixed: Names,
    /// The bundle's modules and types: what follows one of them in a path is the bundle's too.
    scopes: Names,
    macros: Names,
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        let (name, is_scope) = match item {
            Item::Const(item) => (Some(&item.ident).filter(|&name| name != "_"), false),
            Item::Fn(item) => (Some(&item.sig.ident), false),
            Item::Macro(item) => (item.ident.as_ref(), false),
            Item::Static(item) => (Some(&item.ident), false),
            Item::Type(item) => (Some(&item.ident), false),
            Item::Enum(item) => (Some(&item.ident), true),
            Item::ExternCrate(item) => (item.rename.as_ref().map(|(_, alias)| alias), true),
            Item::Mod(item) => (Some(&item.ident), true),
            Item::Struct(item) => (Some(&item.ident), true),
            _ => (None, false),
        };
        let name = name.map(Ident::to_string);
        self.scopes.extend(name.clone().filter(|_| is_scope));
        if let Item::Macro(item) = item {
            self.macros.extend(name.clone());
            self.fixed.extend(names(item.mac.tokens.clone()));
        }
        self.own.extend(name);
        visit::visit_item(self, item);
    }

    fn visit_field(&mut self, field: &Field) {
        self.own.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_variant(&mut self, variant: &Variant) {
        // A bot may well answer with a variant's `Debug` form.
        self.fixed.insert(variant.ident.to_string());
        visit::visit_variant(self, variant);
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        let mentioned = names(import.tree.to_token_stream());
        if mentioned.contains("std") || mentioned.contains("core") {
            self.fixed.extend(mentioned);
        }
        visit::visit_item_use(self, import);
    }

    fn visit_use_rename(&mut self, leaf: &UseRename) {
        self.fixed.insert(leaf.rename.to_string());
    }
}

impl Survey {
    /// A field or a function often shares its name with a method, a label or a standard macro, and those stay.
    fn is_own_at(&self, place: Place) -> bool {
        let name = place.token().to_string();
        let scope = place.at(-3).filter(|_| place.has_double(-2, ':'));
        let is_of_type = is_punct(scope, '>') || scope.is_some_and(|scope| is_capitalised(&scope.to_string()));
        match Role::at(place) {
            Role::Function | Role::Label => false,
            Role::Macro => self.macros.contains(&name),
            Role::Segment => is_capitalised(&name) || !is_of_type,
            Role::Field | Role::Plain => true,
        }
    }

    /// Whether a path leads here from something that the bundle does not declare.
    fn is_foreign_at(&self, place: Place) -> bool {
        let is_own_scope = || place.at(-3).is_some_and(|scope| self.scopes.contains(&scope.to_string()));
        place.has_double(-2, ':') && (!is_own_scope() || is_word(place.at(-6), "std"))
    }

    /// How often each name that may change stands in the tokens.
    fn count_uses(&self, stream: TokenStream) -> Uses {
        let (mut uses, mut fixed) = (Uses::new(), self.fixed.clone());
        walk(stream, &mut |place| match place.token() {
            TokenTree::Literal(literal) => fixed.extend(captures(&literal.to_string())),
            TokenTree::Ident(ident) => {
                let (name, role) = (ident.to_string(), Role::at(place));
                fixed.extend(quoted_at(place, &self.macros));
                if self.is_own_at(place) && self.is_foreign_at(place) {
                    fixed.insert(name);
                } else if self.is_own_at(place) {
                    // Most plain uses of a small name are variables, which get names of their own afterwards.
                    let counts = role != Role::Plain || is_capitalised(&name);
                    *uses.entry(name).or_default() += usize::from(counts);
                }
            }
            _ => {}
        });
        uses.retain(|name, _| self.own.contains(name) && !fixed.contains(name));
        uses
    }
}

/// Among tokens the declaration of a free function looks like a method's, so it is renamed in the tree.
struct FreeFunctions<'a>(&'a ShortNames);

impl VisitMut for FreeFunctions<'_> {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        let name = &mut function.sig.ident;
        if let Some(short) = self.0.get(&name.to_string()) {
            *name = Ident::new(short, name.span());
        }
        visit_mut::visit_item_fn_mut(self, function);
    }
}
