//! What a program's own macros may turn a call into.

use crate::arena::submit::bundle::tokens::{
    is_among, is_punct, is_word, names, walk, Names, Place, PLAIN_MACROS,
};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::File;

#[derive(Default)]
pub(super) struct Macros {
    /// The rules of all macros of one name.
    rules: HashMap<String, TokenStream>,
    /// The calls and the rules of the macros that define macros, under names that are not known.
    makers: TokenStream,
}

impl Macros {
    pub fn of(file: &File) -> Macros {
        let (program, mut macros) = (file.to_token_stream(), Macros::default());
        let (mut aliases, mut calls) = (Vec::new(), Vec::new());
        walk(program, &mut |place| {
            if let Some(name) = place.macro_defined() {
                macros.rules.entry(name).or_default().extend([place.token().clone()]);
            } else if is_word(place.at(1), "as") {
                aliases.extend(place.name_at(2).map(|alias| (alias, place.token().clone())));
            }
            calls.extend(place.macro_call().map(|(name, _)| (name, call_at(place))));
        });
        for (alias, original) in aliases {
            if macros.rules.contains_key(&original.to_string()) {
                macros.rules.entry(alias).or_default().extend([original]);
            }
        }
        let makers = macros.rules.iter().filter(|(_, rules)| defines_unnamed_macro(rules));
        let makers = Names::from_iter(makers.map(|(name, _)| name.clone()));
        macros
            .makers
            .extend(calls.into_iter().filter(|(name, _)| makers.contains(name)).map(|it| it.1));
        macros
    }

    pub fn has(&self, name: &str) -> bool {
        self.rules.contains_key(name)
    }

    /// The tokens, and the rules of every macro that they may lead to.
    pub fn with_rules(&self, mut tokens: TokenStream) -> TokenStream {
        let (mut seen, mut waiting) = (Names::new(), names(tokens.clone()));
        while let Some(name) = waiting.pop_first() {
            if let Some(rules) = self.rules.get(&name).filter(|_| seen.insert(name.clone())) {
                waiting.extend(names(rules.clone()));
                tokens.extend(rules.clone());
            }
        }
        tokens
    }

    /// The words that the macros called in some code may put together in any way.
    pub fn loose_words(&self, code: TokenStream) -> Names {
        let mut calls = TokenStream::new();
        walk(code, &mut |place| match place.macro_call() {
            Some((name, _)) if self.has(&name) => calls.extend(call_at(place)),
            Some((name, _)) if !is_among(PLAIN_MACROS, &name) => {
                calls.extend([call_at(place), self.makers.clone()])
            }
            _ => {}
        });
        names(self.with_rules(calls))
    }
}

fn call_at(place: Place) -> TokenStream {
    (0..3).filter_map(|offset| place.at(offset)).map(TokenTree::clone).collect()
}

fn defines_unnamed_macro(rules: &TokenStream) -> bool {
    let mut found = false;
    walk(rules.clone(), &mut |place| {
        found |= is_word(place.at(0), "macro_rules") && is_punct(place.at(2), '$')
    });
    found
}
