//! Drops the strategies that the chosen one does not need.

use super::tokens::{is_word, walk};
use super::unused::{declared, without_unused};
use anyhow::{ensure, Context, Result};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Expr, File, Item, Token};

/// What is left of the crate for one strategy of `game`.
pub(super) fn keep_only(mut file: File, game: &str, chosen: &str) -> Result<File> {
    let declared = declared(&file.items);
    let list = bot_module(&mut file, game).and_then(|items| strategy_list(items));
    let list =
        list.with_context(|| format!("src/{game}/bot does not list its STRATEGIES as `&[name::STRATEGY, …]`"))?;
    let known = Vec::from_iter(list.iter().filter_map(module_of));
    ensure!(known.iter().any(|name| name == chosen), "there is no strategy {chosen:?}; choose {}", known.join(" or "));
    for other in known.iter().filter(|&name| name != chosen) {
        let mut trial = file.clone();
        remove(&mut trial, game, other);
        if !refers_to(&without_unused(&trial, &declared), other) {
            file = trial;
        }
    }
    Ok(without_unused(&file, &declared))
}

fn bot_module<'a>(file: &'a mut File, game: &str) -> Option<&'a mut Vec<Item>> {
    [game, "bot"].into_iter().try_fold(&mut file.items, |items, name| {
        items.iter_mut().find_map(|item| match item {
            Item::Mod(module) if module.ident == name => Some(&mut module.content.as_mut()?.1),
            _ => None,
        })
    })
}

fn strategy_list(items: &mut [Item]) -> Option<&mut Punctuated<Expr, Token![,]>> {
    let value = items.iter_mut().find_map(|item| match item {
        Item::Const(item) if item.ident == "STRATEGIES" => Some(&mut *item.expr),
        _ => None,
    })?;
    let Expr::Reference(reference) = value else { return None };
    let Expr::Array(array) = &mut *reference.expr else { return None };
    Some(&mut array.elems)
}

fn module_of(entry: &Expr) -> Option<String> {
    let Expr::Path(entry) = entry else { return None };
    Some(entry.path.segments.first()?.ident.to_string())
}

fn remove(file: &mut File, game: &str, strategy: &str) -> Option<()> {
    let items = bot_module(file, game)?;
    items.retain(|item| !matches!(item, Item::Mod(module) if module.ident == strategy));
    let list = strategy_list(items)?;
    *list = std::mem::take(list).into_iter().filter(|entry| module_of(entry).as_deref() != Some(strategy)).collect();
    Some(())
}

fn refers_to(file: &File, module: &str) -> bool {
    let mut found = false;
    walk(file.to_token_stream(), &mut |place| found |= is_word(place.at(0), module) && place.has_double(1, ':'));
    found
}
