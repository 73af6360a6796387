//! Shorter ways to write the very same thing.

use proc_macro2::{Ident, TokenStream};
use quote::{quote, ToTokens};
use std::collections::BTreeMap;
use syn::visit_mut::{self, VisitMut};
use syn::{
    parse_quote, Expr, ExprCall, ExprMethodCall, File, Item, ItemMod, ItemUse, LitFloat, Signature,
    UseTree, Visibility,
};

pub(super) fn shorten(file: &mut File) {
    merge_imports(&mut file.items);
    Speller.visit_file_mut(file);
}

struct Speller;

impl VisitMut for Speller {
    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        module.content.iter_mut().for_each(|(_, items)| merge_imports(items));
        visit_mut::visit_item_mod_mut(self, module);
    }

    /// In a program `pub` says the same as `pub(crate)`, except on the import of a macro.
    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        if matches!(visibility, Visibility::Restricted(scope) if scope.path.is_ident("crate")) {
            *visibility = Visibility::Public(Default::default());
        }
    }

    fn visit_item_use_mut(&mut self, _: &mut ItemUse) {}

    fn visit_signature_mut(&mut self, signature: &mut Signature) {
        signature.inputs.pop_punct();
        visit_mut::visit_signature_mut(self, signature);
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        match expression {
            Expr::Call(ExprCall { args, .. }) | Expr::MethodCall(ExprMethodCall { args, .. }) => {
                args.pop_punct();
            }
            _ => {}
        }
        visit_mut::visit_expr_mut(self, expression);
    }

    fn visit_lit_float_mut(&mut self, float: &mut LitFloat) {
        if let Some(whole) = float.to_string().strip_suffix(".0") {
            *float = LitFloat::new(&format!("{whole}."), float.span());
        }
    }
}

/// Writes a module's imports of one visibility as one tree. That of a macro by its bare name must
/// stay below the macro.
fn merge_imports(items: &mut Vec<Item>) {
    let mut merged = BTreeMap::<String, (Visibility, Branches)>::new();
    items.retain(|item| match item {
        Item::Use(ItemUse {
            attrs,
            vis,
            leading_colon: None,
            tree: tree @ UseTree::Path(_),
            ..
        }) if attrs.is_empty() => {
            let entry = merged.entry(vis.to_token_stream().to_string());
            entry.or_insert_with(|| (vis.clone(), Branches::default())).1.add(tree);
            false
        }
        _ => true,
    });
    items.extend(
        merged
            .into_values()
            .map(|(visibility, tree)| -> Item { parse_quote!(#visibility use #tree;) }),
    );
}

#[derive(Default)]
struct Branches {
    paths: BTreeMap<Ident, Branches>,
    leaves: Vec<TokenStream>,
}

impl Branches {
    fn add(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                self.paths.entry(path.ident.clone()).or_default().add(&path.tree)
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(tree)),
            leaf => self.leaves.push(leaf.to_token_stream()),
        }
    }
}

impl ToTokens for Branches {
    fn to_tokens(&self, out: &mut TokenStream) {
        let paths = self.paths.iter().map(|(name, branches)| quote!(#name::#branches));
        let all = Vec::from_iter(paths.chain(self.leaves.iter().cloned()));
        let has_self = self.leaves.iter().any(|leaf| leaf.to_string().starts_with("self"));
        out.extend(if all.len() == 1 && !has_self {
            quote!(#(#all)*)
        } else {
            quote!({ #(#all),* })
        });
    }
}
