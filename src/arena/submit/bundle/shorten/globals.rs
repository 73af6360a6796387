//! Fields, types, constants, modules and free functions: such a name changes everywhere or nowhere.
//! So does a method's, if the standard library has none like it.

use super::naming::{assign, Alphabet, ShortNames, Uses, UPPER_CASE};
use super::survey::Survey;
use crate::arena::submit::bundle::tokens::{
    is_among, is_capitalised, is_group, is_punct, is_word, name, names, rewrite,
};
use crate::arena::submit::bundle::tokens::{Names, Place, ARENA_CRATES};
use proc_macro2::{Delimiter, Ident, TokenTree};
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{File, ItemFn};

/// Also returns the new names.
pub(super) fn shorten(file: &File, alphabet: Alphabet) -> (File, Names) {
    let (survey, stream) = (Survey::of(file), file.to_token_stream());
    let (mut uses, mut fixed) = (Uses::new(), &survey.fixed | &survey.macros);
    rewrite(stream.clone(), &mut |place| {
        if let Some(name) = place.name_at(0) {
            match sense(place, &survey) {
                Sense::Own { is_counted } => {
                    *uses.entry(name).or_default() += usize::from(is_counted)
                }
                Sense::Doubtful => fixed.extend([name]),
                Sense::Other => {}
            }
        }
        place.is_attribute().then(Default::default)
    });
    uses.retain(|name, _| survey.own.contains(name) && !fixed.contains(name));
    let taken = names(stream.clone());
    // The small letters are kept for variables.
    let short = assign(uses, alphabet.supply(&UPPER_CASE, &taken));
    let renamed = rewrite(stream, &mut |place| match place.token() {
        TokenTree::Ident(ident) if matches!(sense(place, &survey), Sense::Own { .. }) => {
            Some(Ident::new(short.get(&name(ident))?, ident.span()).into_token_stream())
        }
        token => place.is_attribute().then(|| token.into_token_stream()),
    });
    let mut file = syn::parse2(renamed).expect("new names leave the syntax as it was");
    FreeFunctions(&short).visit_file_mut(&mut file);
    (file, short.into_values().collect())
}

/// What a name means at one place, as far as its neighbours tell.
enum Sense {
    /// The bundle's item or field, or a variable, which may as well change with it.
    Own {
        is_counted: bool,
    },
    /// A method, a label, a macro, or a member of something that is no module of the bundle.
    Other,
    Doubtful,
}

fn sense(place: Place, survey: &Survey) -> Sense {
    let name = place.name_at(0).unwrap_or_default();
    if is_punct(place.at(-1), '\'') || place.macro_call().is_some() {
        Sense::Other
    } else if survey.unique_members.contains(&name) {
        Sense::Own { is_counted: true }
    } else if place.is_member() {
        let is_call = is_group(place.at(1), Delimiter::Parenthesis) || place.has_double(1, ':');
        if is_call {
            Sense::Other
        } else {
            Sense::Own { is_counted: true }
        }
    } else if is_word(place.at(-1), "fn") {
        Sense::Other
    } else if place.continues_path() {
        place.shifted(-3).map_or(Sense::Doubtful, |scope| sense_within(scope, survey))
    } else if place.has_double(-2, ':') || is_among(ARENA_CRATES, &name) && place.has_double(1, ':')
    {
        Sense::Doubtful
    } else {
        // Most plain uses of a small name are variables, which get names of their own afterwards.
        let is_item = is_capitalised(&name)
            || place.has_double(1, ':')
            || is_group(place.at(1), Delimiter::Parenthesis);
        Sense::Own { is_counted: is_item }
    }
}

/// The sense of the name that follows `scope::`.
fn sense_within(scope: Place, survey: &Survey) -> Sense {
    let Some(name) = scope.name_at(0) else { return Sense::Other };
    match sense(scope, survey) {
        Sense::Other => Sense::Other,
        Sense::Own { .. } if survey.is_own_module(&name) => Sense::Own { is_counted: true },
        _ if survey.may_be_own_module(&name) => Sense::Doubtful,
        _ => Sense::Other,
    }
}

/// Among tokens the declaration of a free function looks like a method's, so it is renamed in the
/// tree.
struct FreeFunctions<'a>(&'a ShortNames);

impl VisitMut for FreeFunctions<'_> {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        let ident = &mut function.sig.ident;
        if let Some(short) = self.0.get(&name(ident)) {
            *ident = Ident::new(short, ident.span());
        }
        visit_mut::visit_item_fn_mut(self, function);
    }
}
