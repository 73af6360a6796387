//! Gives the bundle's own things names of one or two letters.
//!
//! There is no name resolution here, so a name stays if it might also mean something of the standard
//! library's. That is so for every method.

mod globals;
mod locals;

use super::tokens::{is_group, is_punct, is_word, names, Names, Place};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, File, ItemUse, Visibility};

type Uses = BTreeMap<String, usize>;
type ShortNames = BTreeMap<String, String>;

pub(super) fn shorten(file: &File) -> TokenStream {
    let mut file = file.clone();
    PlainPub.visit_file_mut(&mut file);
    file = globals::shorten(&file);
    locals::shorten(&mut file);
    file.attrs.push(parse_quote!(#![allow(nonstandard_style, unused_mut)]));
    file.into_token_stream()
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

fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// What a name is used as, as far as its neighbours tell.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Field,
    /// A method's call, or the declaration of any function.
    Function,
    Macro,
    /// A lifetime or a loop's label.
    Label,
    /// A part of a path.
    Segment,
    /// A variable, or an item that is in scope.
    Plain,
}

impl Role {
    fn at(place: Place) -> Role {
        if is_punct(place.at(-1), '.') && !place.has_double(-2, '.') {
            let is_call = is_group(place.at(1), Delimiter::Parenthesis) || place.has_double(1, ':');
            return if is_call { Role::Function } else { Role::Field };
        }
        if is_word(place.at(-1), "fn") {
            Role::Function
        } else if is_punct(place.at(-1), '\'') {
            Role::Label
        } else if is_punct(place.at(1), '!') && matches!(place.at(2), Some(TokenTree::Group(_))) {
            Role::Macro
        } else if place.has_double(-2, ':') || place.has_double(1, ':') {
            Role::Segment
        } else {
            Role::Plain
        }
    }
}

/// The names that a macro call here may turn into strings, as `parameters!` does.
fn quoted_at(place: Place, own_macros: &Names) -> Names {
    let may_quote = |name: String| name == "stringify" || own_macros.contains(&name);
    let is_call = Role::at(place) == Role::Macro && may_quote(place.token().to_string());
    names(place.at(2).filter(|_| is_call).into_token_stream())
}

/// Short names that start with one of `letters`, shortest first, apart from keywords and the `taken`.
fn supply(letters: RangeInclusive<char>, taken: &Names) -> impl Iterator<Item = String> + '_ {
    let seconds = || ('a'..='z').chain('A'..='Z').chain('0'..='9');
    let pairs = letters.clone().flat_map(move |first| seconds().map(move |second| format!("{first}{second}")));
    let all = letters.map(String::from).chain(pairs);
    all.filter(|name| !taken.contains(name) && syn::parse_str::<syn::Ident>(name).is_ok())
}

/// The commonest names get the shortest.
fn assign(uses: impl IntoIterator<Item = (String, usize)>, supply: impl Iterator<Item = String>) -> ShortNames {
    let mut ranked = Vec::from_iter(uses.into_iter().filter(|(name, _)| name.len() > 1));
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked.into_iter().map(|(name, _)| name).zip(supply).collect()
}

/// Changes the names at the places where that `applies`, outside attributes.
fn rename(stream: TokenStream, short: &ShortNames, applies: &impl Fn(Place) -> bool) -> TokenStream {
    let rename_token = |place: Place| match place.token() {
        TokenTree::Group(group) => {
            let hash = if is_punct(place.at(-1), '!') { -2 } else { -1 };
            let inside =
                if is_punct(place.at(hash), '#') { group.stream() } else { rename(group.stream(), short, applies) };
            Group::new(group.delimiter(), inside).into()
        }
        TokenTree::Ident(ident) => match short.get(&ident.to_string()) {
            Some(short) if applies(place) => Ident::new(short, ident.span()).into(),
            _ => place.token().clone(),
        },
        other => other.clone(),
    };
    Place::all(&Vec::from_iter(stream)).map(rename_token).collect()
}
