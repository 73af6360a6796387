//! Abbreviates the commonest words, such as `self`, `usize` and `enumerate`, which cannot be
//! renamed.
//!
//! The program becomes the body of one macro, and the words its arguments. The compiler puts each
//! word back, so it reads the very tokens that it would have read.

use super::naming::{Alphabet, LETTERS, UPPER_CASE};
use crate::arena::submit::bundle::minify::{minify, without_spare_commas};
use crate::arena::submit::bundle::tokens::{
    captures, has_two_spellings, is_among, is_group, is_punct, name, names, rewrite, walk, Names,
    Place,
};
use proc_macro2::{Delimiter, Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(crate) fn abbreviate(program: TokenStream, alphabet: Alphabet) -> TokenStream {
    let tokens = Vec::from_iter(without_spare_commas(program));
    // Each `#![…]` at the top must stay outside the macro.
    let attributes = tokens.chunks(3).take_while(|attribute| {
        is_punct(attribute.get(1), '!') && is_punct(attribute.first(), '#')
    });
    let (attributes, items) = tokens.split_at(3 * attributes.count());
    let items = TokenStream::from_iter(items.iter().cloned());
    let entries = choose(&items, alphabet);
    let body = rewrite(items.clone(), &mut |place| {
        Some(entries.get(&key(place)?)?.reference(place.token().span()))
    });
    let pairs = entries.values().map(|Entry { variable, token, .. }| {
        let variable = Ident::new(variable, Span::call_site());
        quote!(#variable #token)
    });
    let taken = names(items);
    let mut fresh = Alphabet::Ascii.supply(&UPPER_CASE, &taken);
    let [outer, inner] = [(); 2]
        .map(|()| Ident::new(&fresh.next().expect("there are names to spare"), Span::call_site()));
    // The outer macro writes each variable's `$…:tt`, which is shorter than to spell them all out.
    // Its `$d` is the `$`, `$b` the body, `$v` a variable and `$w` its word.
    quote! {
        #(#attributes)*
        macro_rules! #outer { ($d:tt $b:tt $($v:tt $w:tt)*) => {
            macro_rules! #inner { ($($d $v:tt)*) => $b }
            #inner! { $($w)* }
        } }
        #outer! { $ { #body } #(#pairs)* }
    }
}

/// A token that the dictionary could hold.
struct Entry {
    token: TokenTree,
    uses: usize,
    /// The characters that it takes in all, with the spaces before it, which a `$` does not need.
    cost: usize,
    is_required: bool,
    variable: String,
}

impl Entry {
    fn new(token: &TokenTree) -> Entry {
        let token = if is_punct(Some(token), '$') {
            dollar(Span::call_site()).into()
        } else {
            token.clone()
        };
        Entry { token, uses: 0, cost: 0, is_required: false, variable: String::new() }
    }

    /// Whether `$a` at each use, with the `a word` that declares it, is shorter than what it replaces.
    fn pays(&self, variable: &str) -> bool {
        let declaration = format!("{variable} {} ", self.token).chars().count();
        self.uses * ("$".len() + variable.chars().count()) + declaration < self.cost
    }

    fn reference(&self, span: Span) -> TokenStream {
        let (dollar, variable) = (dollar(span), Ident::new(&self.variable, span));
        quote!(#dollar #variable)
    }
}

fn dollar(span: Span) -> Punct {
    let mut dollar = Punct::new('$', Spacing::Alone);
    dollar.set_span(span);
    dollar
}

/// The text of a token that may be abbreviated. A group may be if it can name no variable but
/// `self`.
fn key(place: Place) -> Option<String> {
    let is_fit = match place.token() {
        TokenTree::Ident(_) => !is_punct(place.at(-1), '\''),
        TokenTree::Literal(_) => true,
        // The `$` of the program's own macros must not be taken for the dictionary's.
        TokenTree::Punct(symbol) => symbol.as_char() == '$',
        TokenTree::Group(group) if place.is_attribute() => !group.to_string().contains('$'),
        TokenTree::Group(group) if is_group(place.at(0), Delimiter::Parenthesis) => {
            !group.stream().is_empty()
                && group.stream().into_iter().all(|token| is_among(KEYWORDS, &token.to_string()))
        }
        TokenTree::Group(_) => false,
    };
    is_fit.then(|| minify(place.token().to_token_stream()).trim_end().to_owned())
}

/// What `(&mut self)` and `pub(super)` are made of.
const KEYWORDS: &str = "& mut self super crate";

fn choose(items: &TokenStream, alphabet: Alphabet) -> BTreeMap<String, Entry> {
    let mut entries = count(items);
    // A variable is found only by a name from the same side of the macro. So names that have a
    // second spelling, as in a format string, are all left alone, or all abbreviated if `self` is
    // among them.
    let respelt = respelt_names(items);
    for (key, entry) in &mut entries {
        let is_tied = !names(entry.token.to_token_stream()).is_disjoint(&respelt);
        entry.is_required = key == "$" || key == "self" || is_tied && respelt.contains("self");
        if is_tied && !entry.is_required {
            entry.cost = 0;
        }
    }
    let mut ranked = Vec::from_iter(entries);
    ranked.sort_by_key(|(_, entry)| Reverse(entry.uses));
    let no_names = Names::new();
    let mut variables = alphabet.supply(&LETTERS, &no_names).peekable();
    let chosen = ranked.into_iter().filter_map(|(key, entry)| {
        let variable = variables.next_if(|next| entry.is_required || entry.pays(next))?;
        Some((key, Entry { variable, ..entry }))
    });
    chosen.collect()
}

fn count(items: &TokenStream) -> BTreeMap<String, Entry> {
    let mut entries = BTreeMap::new();
    rewrite(items.clone(), &mut |place| {
        let key = key(place)?;
        let is_word = |token| matches!(token, Some(&TokenTree::Ident(_) | &TokenTree::Literal(_)));
        let length =
            key.chars().count() + usize::from(is_word(place.at(-1)) && is_word(place.at(0)));
        let entry = entries.entry(key).or_insert_with(|| Entry::new(place.token()));
        (entry.uses, entry.cost) = (entry.uses + 1, entry.cost + length);
        // The words of an attribute go with it, but a `self` in brackets must still be counted.
        place.is_attribute().then(TokenStream::new)
    });
    entries
}

fn respelt_names(items: &TokenStream) -> Names {
    let mut respelt = Names::new();
    walk(items.clone(), &mut |place| match place.token() {
        TokenTree::Literal(literal) => respelt.extend(captures(literal)),
        TokenTree::Ident(ident) if has_two_spellings(ident) => respelt.extend([name(ident)]),
        _ => {}
    });
    respelt
}
