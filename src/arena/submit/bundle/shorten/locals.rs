//! Variables: each function has the whole alphabet to itself.

use super::globals::STANDARD;
use super::{assign, is_capitalised, quoted_at, rename, supply, Role, Uses};
use crate::arena::submit::bundle::tokens::{captures, is_group, names, walk, Names, Place};
use proc_macro2::{Delimiter, TokenTree};
use quote::{format_ident, quote, ToTokens};
use syn::visit::{self, Visit};
use syn::visit_mut::VisitMut;
use syn::{
    parse_quote, Block, FieldPat, FieldValue, File, ImplItemFn, Item, ItemFn, Macro, PatIdent, Signature, UseTree,
};

/// From this many uses on, `let s=self;` saves more characters than it costs.
const SELF_ALIAS_PAYS: usize = 5;

pub(super) fn shorten(file: &mut File) {
    let mut functions = Functions::default();
    functions.items.extend(STANDARD.split_whitespace().map(str::to_owned));
    functions.visit_file(file);
    functions.visit_file_mut(file);
}

/// Renames the variables of every function.
#[derive(Default)]
struct Functions {
    /// What a plain name could mean other than a variable, anywhere in the bundle.
    items: Names,
    macros: Names,
}

impl Visit<'_> for Functions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => self.items.extend([function.sig.ident.to_string()]),
            Item::Macro(item) => self.macros.extend(item.ident.iter().map(ToString::to_string)),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Name(leaf) if leaf.ident != "self" => self.items.extend([leaf.ident.to_string()]),
            UseTree::Rename(leaf) => self.items.extend([leaf.rename.to_string()]),
            _ => visit::visit_use_tree(self, tree),
        }
    }
}

impl VisitMut for Functions {
    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        self.shorten(&mut function.sig, &mut function.block);
    }

    fn visit_impl_item_fn_mut(&mut self, function: &mut ImplItemFn) {
        self.shorten(&mut function.sig, &mut function.block);
    }
}

impl Functions {
    fn shorten(&self, signature: &mut Signature, body: &mut Block) {
        let mut variables = Variables { macros: &self.macros, bound: Names::new(), fixed: Names::new() };
        variables.visit_signature(signature);
        variables.visit_block(body);
        let (mut uses, mut taken) = (Uses::new(), Names::new());
        walk(quote!(#signature #body), &mut |place| match (place.token(), Role::at(place)) {
            (TokenTree::Ident(name), Role::Plain) => *uses.entry(name.to_string()).or_default() += 1,
            (TokenTree::Ident(name), Role::Segment) => taken.extend([name.to_string()]),
            (TokenTree::Literal(literal), _) => variables.fixed.extend(captures(&literal.to_string())),
            _ => {}
        });
        let receiver = signature.receiver().map(|receiver| receiver.to_token_stream().to_string());
        if receiver.is_some() && uses.get("self").is_some_and(|&count| count > SELF_ALIAS_PAYS) {
            variables.bound.insert("self".into());
        }
        let is_free = |name: &String| variables.bound.contains(name) && !variables.fixed.contains(name);
        let (changed, kept): (Uses, Uses) =
            uses.into_iter().partition(|(name, _)| name.len() > 1 && is_free(name) && !self.items.contains(name));
        taken.extend(kept.into_keys().chain(variables.fixed));
        let mut short = assign(changed, supply('a'..='z', &taken));
        let is_plain = |place: Place| Role::at(place) == Role::Plain;
        let renamed = rename(body.to_token_stream(), &short, &is_plain);
        *body = parse_quote!(#renamed);
        if let Some(alias) = short.remove("self").map(|alias| format_ident!("{alias}")) {
            let mutability = receiver.filter(|receiver| receiver.starts_with("mut")).map(|_| quote!(mut));
            body.stmts.insert(0, parse_quote!(let #mutability #alias = self;));
        }
        let renamed = rename(signature.to_token_stream(), &short, &is_plain);
        *signature = parse_quote!(#renamed);
    }
}

/// The variables of one function.
struct Variables<'a> {
    macros: &'a Names,
    bound: Names,
    /// Names that may mean something else too, here: above all a field in `Point { x, y }`.
    fixed: Names,
}

impl Visit<'_> for Variables<'_> {
    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        // A capitalised one is a variant or a constant, and binds nothing.
        self.bound.extend(Some(pattern.ident.to_string()).filter(|name| !is_capitalised(name)));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_field_pat(&mut self, field: &FieldPat) {
        self.fixed.insert(field.member.to_token_stream().to_string());
        visit::visit_field_pat(self, field);
    }

    fn visit_field_value(&mut self, field: &FieldValue) {
        self.fixed.insert(field.member.to_token_stream().to_string());
        visit::visit_field_value(self, field);
    }

    fn visit_item(&mut self, item: &Item) {
        self.fixed.extend(names(item.to_token_stream()));
    }

    fn visit_macro(&mut self, call: &Macro) {
        walk(call.to_token_stream(), &mut |place| {
            self.fixed.extend(quoted_at(place, self.macros));
            if is_group(place.at(0), Delimiter::Brace) {
                self.fixed.extend(names(place.token().to_token_stream()));
            }
        });
    }
}
