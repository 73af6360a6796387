//! What would mean something else in a bundle, or could not be built from one file.

use super::origins::Origins;
use crate::arena::submit::bundle::tokens::{
    defined_macros, is_among, is_punct, is_word, walk, Names, Place,
};
use anyhow::{bail, Result};
use proc_macro2::{TokenStream, TokenTree};

/// What these macros are given goes to stderr alone, where another wording changes no game.
const DIAGNOSTICS: &str = "eprint eprintln dbg panic unreachable todo unimplemented";

/// Fails with the file and the line of the first such thing.
pub(crate) fn refuse_unfaithful(program: TokenStream, origins: &Origins) -> Result<()> {
    let own_macros = defined_macros(program.clone());
    Judge { origins, own_macros }.stream(program, &Surroundings::default())
}

struct Judge<'a> {
    origins: &'a Origins,
    own_macros: Names,
}

#[derive(Clone, Default)]
struct Surroundings {
    is_diagnostic: bool,
    /// The library's `parameters!` reads doc comments for `pacarena` alone.
    may_lose_docs: bool,
    /// The variables of the macro's rules that always stand for a single token.
    single_tokens: Names,
}

impl Judge<'_> {
    fn stream(&self, stream: TokenStream, outer: &Surroundings) -> Result<()> {
        for place in Place::all(&Vec::from_iter(stream)) {
            if let Some(cause) = self.objection(place, outer) {
                bail!("{}: {cause}", self.origins.place(place.token().span()));
            }
            let TokenTree::Group(group) = place.token() else { continue };
            let mut inner = outer.clone();
            let call = place.shifted(-2).and_then(Place::macro_call);
            inner.is_diagnostic |= call.is_some_and(|(name, _)| is_among(DIAGNOSTICS, &name));
            if let Some(name) = place.macro_defined() {
                inner.may_lose_docs = name == "parameters";
                inner.single_tokens = single_tokens(group.stream());
            }
            self.stream(group.stream(), &inner)?;
        }
        Ok(())
    }

    fn objection(&self, place: Place, surroundings: &Surroundings) -> Option<String> {
        let word = place.name_at(0)?;
        let is_own = self.own_macros.contains(&word) || is_punct(place.at(-1), '$');
        let arguments =
            place.macro_call().filter(|_| !is_own).map(|(_, arguments)| arguments.stream());
        let cause = match (word.as_str(), arguments) {
            ("env" | "option_env", Some(_)) => "reads a variable that the arena lacks; write its value as a constant",
            ("include" | "include_str" | "include_bytes", Some(_)) => {
                "is bundled only with the plain name of an existing file, and outside a macro's rules"
            }
            ("mod", None) if is_punct(place.at(if is_punct(place.at(1), '$') { 3 } else { 2 }), ';') => {
                "names a file from inside a function, a macro or an included file; declare it in a module"
            }
            ("doc", None)
                if !surroundings.may_lose_docs && is_punct(place.at(2), '$') && is_punct(place.at(4), ':') =>
            {
                "is matched by this macro, but a bundle has no doc comments"
            }
            _ if surroundings.is_diagnostic => return None,
            ("line" | "column" | "file" | "module_path", Some(_)) => ELSEWHERE,
            ("type_name" | "type_name_of_val", None) if is_from(place, "any") => ELSEWHERE,
            ("any", None) if place.has_double(1, ':') && imports_type_name(place.at(3)) => {
                return Some(format!("`type_name` {ELSEWHERE}"));
            }
            ("caller", None) if is_from(place, "Location") => ELSEWHERE,
            ("stringify", Some(quoted)) if !is_single(quoted.clone(), &surroundings.single_tokens) => {
                "would space its text differently in a bundle; give it a single name, or write the string"
            }
            _ => return None,
        };
        Some(format!("`{word}{}` {cause}", if place.macro_call().is_some() { "!" } else { "" }))
    }
}

const ELSEWHERE: &str =
    "would have another value in a bundle; use it inside `eprintln!` alone, or write the value";

fn is_from(place: Place, scope: &str) -> bool {
    place.has_double(-2, ':') && is_word(place.at(-3), scope)
}

/// Whether `use std::any::…` brings it in by a list or a glob.
fn imports_type_name(tree: Option<&TokenTree>) -> bool {
    is_punct(tree, '*')
        || matches!(tree, Some(TokenTree::Group(list)) if list.to_string().contains("type_name"))
}

fn single_tokens(rules: TokenStream) -> Names {
    let (mut single, mut other) = (Names::new(), Names::new());
    walk(rules, &mut |place| {
        if is_punct(place.at(-1), '$') && is_punct(place.at(1), ':') {
            match place.name_at(2).unwrap_or_default().as_str() {
                "ident" | "literal" | "lifetime" => single.extend(place.name_at(0)),
                "expr" | "tt" | "ty" | "path" | "pat" | "stmt" | "block" | "item" | "meta" => {
                    other.extend(place.name_at(0));
                }
                _ => {}
            }
        }
    });
    &single - &other
}

fn is_single(quoted: TokenStream, single_tokens: &Names) -> bool {
    match &Vec::from_iter(quoted)[..] {
        [] | [TokenTree::Ident(_) | TokenTree::Literal(_)] => true,
        [dollar, variable] => {
            is_punct(Some(dollar), '$') && single_tokens.contains(&variable.to_string())
        }
        _ => false,
    }
}
