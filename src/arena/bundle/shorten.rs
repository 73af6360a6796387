//! Gives variables, fields, types and constants names of one or two letters.
//!
//! There is no name resolution here, so a name changes everywhere or nowhere, and stays if it might
//! also mean something of the standard library's. Functions, modules and variants keep theirs.

use super::tokens::{captures, is_group, is_punct, is_word, names, walk, Names, Place};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::visit_mut::VisitMut;
use syn::{Field, File, Item, ItemUse, Macro, PatIdent, UseName, UseRename, Variant, Visibility};

/// What the standard library offers with no path: the prelude, its public fields and its associated types.
const STANDARD: &str = "drop size_of size_of_val align_of align_of_val bool char str start end status stdin stdout \
    stderr Box Clone Copy Default Drop Eq Err Extend Fn From Into Iterator None Ok Option Ord Result Send Sized Some \
    String Sync Vec Error IntoIter Item Output Target";

pub(super) fn shorten(file: &File) -> TokenStream {
    let mut file = file.clone();
    PlainPub.visit_file_mut(&mut file);
    let mut survey = Survey::default();
    survey.fixed.extend(STANDARD.split_whitespace().map(str::to_owned));
    survey.scopes.extend(["crate", "self", "super", "Self"].map(str::to_owned));
    survey.visit_file(&file);
    let stream = file.to_token_stream();
    let uses = survey.count_uses(stream.clone());
    rename(stream.clone(), &short_names(uses, &names(stream)))
}

/// In a program `pub` says the same as `pub(crate)`, except on the import of a macro.
struct PlainPub;

impl VisitMut for PlainPub {
    fn visit_item_use_mut(&mut self, _: &mut ItemUse) {}

    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        if matches!(visibility, Visibility::Restricted(scope) if scope.path.is_ident("crate")) {
            *visibility = Visibility::Public(Default::default());
        }
    }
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
        let (own, scope) = match item {
            Item::Const(item) => (Some(&item.ident), None),
            Item::Static(item) => (Some(&item.ident), None),
            Item::Type(item) => (Some(&item.ident), None),
            Item::Enum(item) => (Some(&item.ident), Some(&item.ident)),
            Item::Struct(item) => (Some(&item.ident), Some(&item.ident)),
            Item::Mod(item) => (None, Some(&item.ident)),
            _ => (None, None),
        };
        self.own.extend(own.map(Ident::to_string).filter(|name| is_capitalised(name)));
        self.scopes.extend(scope.map(Ident::to_string));
        match item {
            Item::Fn(item) => self.fixed.extend([item.sig.ident.to_string()]),
            Item::Macro(item) => self.macros.extend(item.ident.as_ref().map(Ident::to_string)),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        // A capitalised one is a variant or a constant, and binds nothing.
        self.own.extend(Some(pattern.ident.to_string()).filter(|name| !is_capitalised(name) && name != "self"));
        visit::visit_pat_ident(self, pattern);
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

    fn visit_use_name(&mut self, leaf: &UseName) {
        self.fixed.extend(Some(leaf.ident.to_string()).filter(|name| !is_capitalised(name)));
    }

    fn visit_use_rename(&mut self, leaf: &UseRename) {
        self.fixed.extend(names(leaf.to_token_stream()));
    }

    fn visit_macro(&mut self, call: &Macro) {
        if call.path.is_ident("macro_rules") {
            self.fixed.extend(names(call.tokens.clone()));
        }
    }
}

impl Survey {
    /// How often each name that may change stands in the tokens.
    fn count_uses(mut self, stream: TokenStream) -> BTreeMap<String, usize> {
        let mut uses = BTreeMap::new();
        walk(stream, &mut |place| match place.token() {
            TokenTree::Literal(literal) => self.fixed.extend(captures(&literal.to_string())),
            TokenTree::Ident(ident) => {
                let name = ident.to_string();
                // One of the bundle's own macros may turn a name into a string, as `parameters!` does.
                if is_macro_name(place) && (name == "stringify" || self.macros.contains(&name)) {
                    self.fixed.extend(names(place.at(2).into_token_stream()));
                }
                let is_own_scope = place.at(-3).is_some_and(|scope| self.scopes.contains(&scope.to_string()));
                if is_capitalised(&name) && place.has_double(-2, ':') && (!is_own_scope || is_word(place.at(-6), "std"))
                {
                    self.fixed.insert(name);
                } else if is_renamed_here(&name, place) {
                    *uses.entry(name).or_default() += 1;
                }
            }
            _ => {}
        });
        uses.retain(|name, _| self.own.contains(name) && !self.fixed.contains(name));
        uses
    }
}

fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn is_macro_name(place: Place) -> bool {
    is_punct(place.at(1), '!') && matches!(place.at(2), Some(TokenTree::Group(_)))
}

/// A variable often shares its name with a method, a module, a macro or a label, and those stay.
fn is_renamed_here(name: &str, place: Place) -> bool {
    let after_dot = is_punct(place.at(-1), '.') && !place.has_double(-2, '.');
    let is_method = after_dot && is_group(place.at(1), Delimiter::Parenthesis);
    let in_path = place.has_double(-2, ':') || place.has_double(1, ':');
    let is_declared = ["fn", "mod"].iter().any(|word| is_word(place.at(-1), word))
        || is_word(place.at(-2), "macro_rules")
        || is_word(place.at(-3), "crate") && is_word(place.at(-1), "as");
    is_capitalised(name)
        || !(is_method || in_path || is_declared || is_macro_name(place) || is_punct(place.at(-1), '\''))
}

/// The commonest names get the shortest of those that are not `taken`, and keep their case.
fn short_names(uses: BTreeMap<String, usize>, taken: &Names) -> BTreeMap<String, String> {
    let free = |letters: std::ops::RangeInclusive<char>| {
        let seconds = || ('a'..='z').chain('A'..='Z').chain('0'..='9');
        let pairs = letters.clone().flat_map(move |first| seconds().map(move |second| format!("{first}{second}")));
        let all = letters.map(String::from).chain(pairs);
        all.filter(|name| !taken.contains(name) && syn::parse_str::<syn::Ident>(name).is_ok())
    };
    let mut supplies = [free('a'..='z'), free('A'..='Z')];
    let mut ranked = Vec::from_iter(uses.into_iter().filter(|(name, _)| name.len() > 2));
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    let assign =
        |(name, _): (String, usize)| supplies[usize::from(is_capitalised(&name))].next().map(|short| (name, short));
    ranked.into_iter().filter_map(assign).collect()
}

fn rename(stream: TokenStream, short: &BTreeMap<String, String>) -> TokenStream {
    let rename_token = |place: Place| match place.token() {
        TokenTree::Group(group) => {
            let is_attribute =
                is_punct(place.at(-1), '#') || is_punct(place.at(-2), '#') && is_punct(place.at(-1), '!');
            let inside = if is_attribute { group.stream() } else { rename(group.stream(), short) };
            Group::new(group.delimiter(), inside).into()
        }
        TokenTree::Ident(ident) => match short.get_key_value(&ident.to_string()) {
            Some((name, short)) if is_renamed_here(name, place) => Ident::new(short, ident.span()).into(),
            _ => place.token().clone(),
        },
        other => other.clone(),
    };
    Place::all(&Vec::from_iter(stream)).map(rename_token).collect()
}
