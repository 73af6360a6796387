//! Drops the strategies that the chosen one does not need.

use super::trim::without_unreached;
use anyhow::{ensure, Context, Result};
use syn::punctuated::Punctuated;
use syn::{Expr, File, Item, Token};

/// What is left of the crate for one strategy of `game`. Another stays on offer if its code is
/// needed anyway.
pub(crate) fn keep_only(mut file: File, game: &str, chosen: &str) -> Result<File> {
    let list = bot_module(&mut file, game).and_then(|items| strategy_list(items));
    let list = list.with_context(|| {
        format!("src/{game}/bot does not list its STRATEGIES as `&[name::STRATEGY, …]`")
    })?;
    let known = Vec::from_iter(list.iter().filter_map(module_of));
    ensure!(
        known.iter().any(|name| name == chosen),
        "there is no strategy {chosen:?}; choose {}",
        known.join(" or ")
    );
    let mut least = offering(file.clone(), game, |name| name == chosen);
    let items = bot_module(&mut least, game).map(std::mem::take).unwrap_or_default();
    let is_needed = |name: &str| {
        items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    Ok(offering(file, game, is_needed))
}

fn offering(mut file: File, game: &str, is_offered: impl Fn(&str) -> bool) -> File {
    if let Some(list) = bot_module(&mut file, game).and_then(|items| strategy_list(items)) {
        let stays = |entry: &Expr| module_of(entry).is_none_or(|name| is_offered(&name));
        *list = std::mem::take(list).into_iter().filter(stays).collect();
    }
    without_unreached(&file)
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
