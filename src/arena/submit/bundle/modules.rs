//! Reads a crate's files into one syntax tree, without its docs and tests.

use super::sources::Sources;
use super::tokens::without_docs;
use anyhow::{anyhow, Context, Result};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{Attribute, File, Item, LitFloat, Meta, Token};

/// Modules of this name serve the viewer alone, wherever they stand.
pub(super) const INSPECT: &str = "inspect";

/// Reads `src/lib.rs` and its modules, apart from the top-level ones that are `left_out`.
pub(super) fn read_crate(sources: &Sources, left_out: &[&str]) -> Result<File> {
    let mut root = read_file(sources, "lib.rs")?;
    root.items.retain(|item| !matches!(item, Item::Mod(module) if left_out.iter().any(|name| module.ident == name)));
    inline(sources, &mut root.items, "")?;
    Ok(root)
}

pub(super) fn read_file(sources: &Sources, path: &str) -> Result<File> {
    let tokens = sources.read(path)?.parse().map_err(|_| "a bracket, string or comment is not closed".to_owned());
    let file = tokens.and_then(|tokens| syn::parse2(without_docs(tokens)).map_err(|error| error.to_string()));
    let mut file =
        file.map_err(|cause| anyhow!("src/{path} is not valid Rust: {cause} (`cargo check` shows where)"))?;
    WholeFloats.visit_file_mut(&mut file);
    Ok(file)
}

/// Writes `1.` as `1.0`, since prettyplease would print `1. ..2.` as `1...2.`.
struct WholeFloats;

impl VisitMut for WholeFloats {
    fn visit_lit_float_mut(&mut self, float: &mut LitFloat) {
        if float.to_string().ends_with('.') {
            *float = LitFloat::new(&format!("{float}0"), float.span());
        }
    }
}

/// Fills in each `mod name;` among `items`, whose files lie in `folder`.
fn inline(sources: &Sources, items: &mut Vec<Item>, folder: &str) -> Result<()> {
    retain_built(items);
    items.retain(|item| !matches!(item, Item::Mod(module) if module.ident == INSPECT));
    for item in items {
        match item {
            Item::Mod(module) => {
                let stem = format!("{folder}{}", module.ident.unraw());
                if module.semi.take().is_some() {
                    let path =
                        [format!("{stem}.rs"), format!("{stem}/mod.rs")].into_iter().find(|path| sources.has(path));
                    let path = path.with_context(|| format!("found neither src/{stem}.rs nor src/{stem}/mod.rs"))?;
                    let file = read_file(sources, &path)?;
                    module.attrs.extend(file.attrs);
                    module.content = Some((Default::default(), file.items));
                }
                if let Some((_, items)) = &mut module.content {
                    inline(sources, items, &format!("{stem}/"))?;
                }
            }
            Item::Impl(block) => retain_built(&mut block.items),
            _ => {}
        }
    }
    Ok(())
}

/// Drops the items that bare rustc would not build.
fn retain_built(items: &mut Vec<impl ToTokens>) {
    let leading_attributes = |input: ParseStream| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
    };
    let rules_out = |attribute: &Attribute| {
        let is_cfg = attribute.path().is_ident("cfg");
        attribute.path().is_ident("test") || is_cfg && attribute.parse_args().is_ok_and(|it| holds(&it) == Some(false))
    };
    items.retain(|item| !leading_attributes.parse2(item.to_token_stream()).is_ok_and(|all| all.iter().any(rules_out)));
}

/// The value of a `cfg` condition with no tests and no features; `None` where the machine decides.
fn holds(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let Meta::List(list) = condition else {
        return ["test", "feature", "doc", "doctest"].contains(&name.as_str()).then_some(false);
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
