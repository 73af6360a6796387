//! Settles the conditions of `cfg` that cargo or the bundler decides, and drops what they rule out.
//! Those that the machine decides are left to the arena's compiler.

use crate::arena::submit::bundle::tokens::{
    is_among, is_punct, is_word, names, refilled, walk, Names, Place,
};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{
    Attribute, Block, ExprArray, ExprMatch, File, ItemImpl, ItemMod, ItemTrait, LitStr, Meta, Token,
};

/// What is switched on in a crate.
#[derive(Default)]
pub(super) struct Conditions {
    pub features: Names,
    /// Names as `--cfg` gives them.
    pub flags: Names,
}

impl Conditions {
    /// The tokens with their conditions settled, and without the attributes that only speak to
    /// people.
    pub fn settle(&self, stream: TokenStream) -> TokenStream {
        let mut kept = Vec::new();
        for place in Place::all(&Vec::from_iter(stream)) {
            match place.token() {
                TokenTree::Group(group) if place.is_attribute() && is_remark(group) => {
                    kept.truncate(kept.len() - if is_punct(place.at(-1), '!') { 2 } else { 1 });
                }
                TokenTree::Group(group) if place.is_attribute() => {
                    kept.push(self.settle_attribute(group))
                }
                TokenTree::Group(group)
                    if is_word(place.at(-2), "cfg") && is_punct(place.at(-1), '!') =>
                {
                    kept.push(self.settle_list(group));
                }
                TokenTree::Group(group) => kept.push(refilled(group, self.settle(group.stream()))),
                token => kept.push(token.clone()),
            }
        }
        kept.into_iter().collect()
    }

    fn settle_attribute(&self, attribute: &Group) -> TokenTree {
        match &Vec::from_iter(attribute.stream())[..] {
            [TokenTree::Ident(name), TokenTree::Group(list)]
                if name == "cfg" || name == "cfg_attr" =>
            {
                refilled(
                    attribute,
                    TokenStream::from_iter([name.clone().into(), self.settle_list(list)]),
                )
            }
            _ => attribute.clone().into(),
        }
    }

    /// What holds becomes `all()`, which is always true. The rest is false for bare rustc as it
    /// stands.
    fn settle_list(&self, list: &Group) -> TokenTree {
        let tokens = Vec::from_iter(list.stream());
        let parts = tokens.split(|token| is_punct(Some(token), ',')).map(|part| match part {
            [key, _, value] if is_word(Some(key), "feature") && self.has_feature(value) => {
                quote!(all())
            }
            [TokenTree::Ident(flag)] if self.flags.contains(&flag.to_string()) => quote!(all()),
            [name, TokenTree::Group(inner)] => {
                TokenStream::from_iter([name.clone(), self.settle_list(inner)])
            }
            other => other.iter().cloned().collect(),
        });
        refilled(list, quote!(#(#parts),*))
    }

    fn has_feature(&self, name: &TokenTree) -> bool {
        syn::parse2::<LitStr>(name.to_token_stream())
            .is_ok_and(|name| self.features.contains(&name.value()))
    }
}

/// Docs, hints for tools, and lints that only forbid. One that holds a macro's variable must stay.
fn is_remark(attribute: &Group) -> bool {
    let tokens = Vec::from_iter(attribute.stream());
    let name = tokens.first().map(ToString::to_string).unwrap_or_default();
    let is_for_clippy = name == "allow" && tokens.len() == 2 && {
        let lints = tokens[1].to_string();
        names(attribute.stream()).contains("clippy") && !lints.contains(',')
    };
    let mut has_variable = false;
    walk(attribute.stream(), &mut |place| has_variable |= is_punct(place.at(0), '$'));
    (is_among("doc rustfmt warn deny forbid", &name) || is_for_clippy) && !has_variable
}

/// The value of a settled condition; `None` where the machine decides.
pub(super) fn holds(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let Meta::List(list) = condition else {
        return is_among("test feature doc doctest without_fog without_tour", &name)
            .then_some(false);
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values = Vec::from_iter(parts.iter().map(holds));
    let decisive = match name.as_str() {
        "not" => return values.first()?.map(|value| !value),
        "any" => true,
        "all" => false,
        _ => return None,
    };
    if values.contains(&Some(decisive)) {
        Some(decisive)
    } else {
        (!values.contains(&None)).then_some(!decisive)
    }
}

fn verdict(attribute: &Attribute) -> Option<bool> {
    if attribute.path().is_ident("test") {
        return Some(false);
    }
    holds(&attribute.parse_args().ok().filter(|_| attribute.path().is_ident("cfg"))?)
}

pub(super) fn rules_out(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| verdict(attribute) == Some(false))
}

/// Drops the items, statements, arms and elements that bare rustc would not build.
pub(super) struct Unbuilt;

/// `visit` is the way into a part, whose own attributes are the first that it comes to.
fn retain_built<Part>(parts: &mut Vec<Part>, visit: fn(&mut FirstAttributes, &mut Part)) {
    parts.retain_mut(|part| {
        let mut first = FirstAttributes { rule_out: None };
        visit(&mut first, part);
        first.rule_out != Some(true)
    });
}

struct FirstAttributes {
    rule_out: Option<bool>,
}

impl VisitMut for FirstAttributes {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        self.rule_out.get_or_insert_with(|| rules_out(attributes));
    }

    fn visit_block_mut(&mut self, _: &mut Block) {}
}

impl VisitMut for Unbuilt {
    fn visit_file_mut(&mut self, file: &mut File) {
        retain_built(&mut file.items, VisitMut::visit_item_mut);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        module
            .content
            .iter_mut()
            .for_each(|(_, items)| retain_built(items, VisitMut::visit_item_mut));
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_item_impl_mut(&mut self, block: &mut ItemImpl) {
        retain_built(&mut block.items, VisitMut::visit_impl_item_mut);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_item_trait_mut(&mut self, block: &mut ItemTrait) {
        retain_built(&mut block.items, VisitMut::visit_trait_item_mut);
        visit_mut::visit_item_trait_mut(self, block);
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        retain_built(&mut block.stmts, VisitMut::visit_stmt_mut);
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_array_mut(&mut self, array: &mut ExprArray) {
        let mut elements = Vec::from_iter(std::mem::take(&mut array.elems).into_pairs());
        retain_built(&mut elements, |first, pair| first.visit_expr_mut(pair.value_mut()));
        array.elems = elements.into_iter().collect();
        visit_mut::visit_expr_array_mut(self, array);
    }

    fn visit_expr_match_mut(&mut self, choice: &mut ExprMatch) {
        retain_built(&mut choice.arms, VisitMut::visit_arm_mut);
        visit_mut::visit_expr_match_mut(self, choice);
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| verdict(attribute) != Some(true));
    }
}
