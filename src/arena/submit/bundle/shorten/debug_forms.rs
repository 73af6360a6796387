//! Whether a program can show a `Debug` form, and with it the names of a type and its fields.

use crate::arena::submit::bundle::tokens::{is_among, is_group, is_word, Place};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{File, Item, Lit};

/// The ways to a `Debug` form other than a format string. The last three read the message of a
/// panic, in which `unwrap` and `assert_eq!` put one.
const WAYS: &str = "Debug dbg debug_list debug_map debug_set debug_struct debug_tuple \
    downcast downcast_mut downcast_ref";

/// There are no types here, so one such place counts for every type.
pub(super) fn are_shown(file: &File) -> bool {
    let mut search = Search { has_found: false };
    search.visit_file(file);
    search.has_found
}

struct Search {
    has_found: bool,
}

impl Visit<'_> for Search {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(_) => visit::visit_item(self, item),
            // It runs only if something else asks for the form.
            Item::Impl(block) if implements_debug(block) => {}
            _ => self.has_found |= shows(item.to_token_stream()),
        }
    }
}

fn implements_debug(block: &syn::ItemImpl) -> bool {
    let last = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
    last.is_some_and(|last| last.ident == "Debug")
}

fn shows(stream: TokenStream) -> bool {
    Place::all(&Vec::from_iter(stream)).any(|place| match place.token() {
        TokenTree::Group(group) => !place.is_attribute() && shows(group.stream()),
        TokenTree::Literal(literal) => may_ask_for_debug(&Lit::new(literal.clone())),
        _ => is_call_of_fmt(place) || place.name_at(0).is_some_and(|word| is_among(WAYS, &word)),
    })
}

fn is_call_of_fmt(place: Place) -> bool {
    let is_module = place.has_double(1, ':');
    let is_call = is_group(place.at(1), Delimiter::Parenthesis) && !is_word(place.at(-1), "fn");
    let is_of_type = place.name_at(-3).is_none_or(|scope| !is_among("std core alloc", &scope));
    is_word(place.at(0), "fmt") && (is_call || place.continues_path() && is_of_type && !is_module)
}

/// `concat!` may join the `?` and the `}` of `{:?}` from two literals.
fn may_ask_for_debug(literal: &Lit) -> bool {
    let text = match literal {
        Lit::Str(text) => text.value(),
        Lit::Char(symbol) => symbol.value().to_string(),
        _ => return false,
    };
    text.split('?')
        .skip(1)
        .map(str::trim_start)
        .any(|rest| rest.is_empty() || rest.starts_with('}'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_a_debug_form_is_seen() {
        let is_shown_by = |code: &str| {
            are_shown(&syn::parse_str(&format!("mod inner {{ fn run() {{ {code}; }} }}")).unwrap())
        };
        for code in [
            r#"eprintln!("{it:#?}")"#,
            r#"format!("{:x? }", it)"#,
            r#"format!(concat!("{:", '?', "}"), it)"#,
            "dbg!(it)",
            "it.fmt(out)",
            "let show = Self::fmt",
            "let show = <Pac>::fmt",
            "use std::fmt::Debug as Shown",
            "out.debug_list().entries(all).finish()",
            "panic.downcast_ref::<String>()",
        ] {
            assert!(is_shown_by(code), "{code}");
        }
        for code in [
            "#[derive(Debug)] struct Pac",
            r#"println!("why? {}", it?)"#,
            "use std::fmt",
            "fn fmt(out: &mut std::fmt::Formatter) {}",
        ] {
            assert!(!is_shown_by(code), "{code}");
        }
    }
}
