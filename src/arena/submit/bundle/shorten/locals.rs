//! Variables: each function has the whole alphabet to itself.

use super::bindings::Bindings;
use super::naming::{assign, Alphabet, Uses, LOWER_CASE};
use super::survey::quoted_names;
use crate::arena::submit::bundle::tokens::{
    defined_macros, is_among, is_capitalised, is_group, is_punct, is_word, name, names,
    names_after, walk, Names,
};
use proc_macro2::{Delimiter, Ident, TokenStream};
use quote::{quote, ToTokens};
use syn::visit::{self, Visit};
use syn::visit_mut::VisitMut;
use syn::{Block, File, ImplItemFn, ItemFn, Macro, Signature, TraitItemFn, UseRename, Variant};

pub(super) fn shorten(file: &mut File) {
    let program = file.to_token_stream();
    let constants = names_after("const static struct", program.clone());
    let declares_given_names = declares_given_names(program.clone());
    let made_by_macros = made_by_macros(program.clone());
    let macros = defined_macros(program);
    let mut functions = Functions { constants, macros, made_by_macros, declares_given_names };
    functions.visit_file(file);
    functions.visit_file_mut(file);
}

/// Renames the variables of every function.
struct Functions {
    /// The names that a pattern may compare with, where it seems to bind them.
    constants: Names,
    macros: Names,
    made_by_macros: Names,
    declares_given_names: bool,
}

impl Visit<'_> for Functions {
    fn visit_variant(&mut self, variant: &Variant) {
        self.constants.insert(name(&variant.ident));
    }

    fn visit_use_rename(&mut self, import: &UseRename) {
        self.constants.insert(name(&import.rename));
    }

    /// A macro may declare a constant of any name that it is given.
    fn visit_macro(&mut self, call: &Macro) {
        let is_own =
            call.path.segments.last().is_some_and(|last| self.macros.contains(&name(&last.ident)));
        if is_own && self.declares_given_names {
            self.constants.extend(names(call.tokens.clone()));
        }
        self.constants.extend(names_after("as", call.tokens.clone()));
        if !names_after("enum", call.tokens.clone()).is_empty() {
            self.constants.extend(names(call.tokens.clone()));
        }
        visit::visit_macro(self, call);
    }
}

impl VisitMut for Functions {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        self.shorten(&mut function.sig, &mut function.block);
    }

    fn visit_impl_item_fn_mut(&mut self, function: &mut ImplItemFn) {
        self.shorten(&mut function.sig, &mut function.block);
    }

    fn visit_trait_item_fn_mut(&mut self, function: &mut TraitItemFn) {
        self.shorten(
            &mut function.sig,
            function.default.as_mut().unwrap_or(&mut syn::parse_quote!({})),
        );
    }
}

impl Functions {
    fn shorten(&self, signature: &mut Signature, body: &mut Block) {
        if has_glob(body.to_token_stream()) {
            return;
        }
        let mut uses = Uses::new();
        let mut fixed = each_variable(signature, body, &mut |variable| {
            *uses.entry(name(variable)).or_default() += 1
        });
        fixed.extend(quoted_names(quote!(#signature #body), &self.macros));
        if !names(body.to_token_stream()).is_disjoint(&self.macros) {
            fixed.extend(self.made_by_macros.clone());
        }
        // A capitalised one may be a variant or a constant from outside.
        let may_change = |name: &String| {
            !fixed.contains(name) && !self.constants.contains(name) && !is_capitalised(name)
        };
        let (changed, kept): (Uses, Uses) =
            uses.into_iter().partition(|(name, _)| name.chars().count() > 1 && may_change(name));
        let taken = Names::from_iter(kept.into_keys().chain(&fixed | &self.constants));
        let short = assign(changed, Alphabet::Ascii.supply(&LOWER_CASE, &taken));
        each_variable(signature, body, &mut |variable| {
            if let Some(short) = short.get(&name(variable)) {
                *variable = Ident::new(short, variable.span());
            }
        });
    }
}

/// Returns the names that are not certain to be variables.
fn each_variable(
    signature: &mut Signature,
    body: &mut Block,
    visit: &mut dyn FnMut(&mut Ident),
) -> Names {
    let mut bindings = Bindings::new(visit);
    bindings.visit_signature_mut(signature);
    bindings.visit_block_mut(body);
    bindings.others
}

/// The names that a macro's rules may declare or import. In a block, they hide the variables
/// outside it.
fn made_by_macros(program: TokenStream) -> Names {
    let mut made = Names::new();
    walk(program, &mut |place| {
        if place.macro_defined().is_some() {
            let rules = place.token().to_token_stream();
            let all = names(rules.clone());
            made.extend(if all.contains("use") { all } else { names_after("fn", rules) });
        }
    });
    made
}

/// Whether a macro declares or imports something that a pattern could compare with, by a name that
/// it is given.
fn declares_given_names(program: TokenStream) -> bool {
    let mut found = false;
    walk(program, &mut |place| {
        let is_record = is_word(place.at(0), "struct") && is_group(place.at(3), Delimiter::Brace);
        let is_keyword =
            place.name_at(0).is_some_and(|word| is_among("const mut static struct", &word));
        found |=
            is_keyword && is_punct(place.at(1), '$') && !is_record && !is_punct(place.at(-1), '&');
        if place.macro_defined().is_some() {
            let rules = names(place.token().to_token_stream());
            found |= rules.contains("enum") || rules.contains("use");
        }
    });
    found
}

/// A glob in a block hides the variables outside that block, by names that are written nowhere.
fn has_glob(body: TokenStream) -> bool {
    let (mut has_import, mut has_star) = (false, false);
    walk(body, &mut |place| {
        has_import |= is_word(place.at(0), "use");
        has_star |= is_punct(place.at(0), '*')
            && place.at(1).is_none_or(|next| ";,".contains(&next.to_string()));
    });
    has_import && has_star
}
