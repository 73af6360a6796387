//! Drops the strategies that the chosen one does not need.

use super::trim::without_unreached;
use crate::arena::submit::bundle::tokens::{name, names, Names};
use anyhow::{ensure, Context, Result};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Expr, File, Item, ItemMod, Token};

/// The strategy that answers after a panic, which every bot holds whole.
const SAFETY_NET: &str = "greedy";

/// What is left of the crate for one strategy of `game`. Another stays on offer if all its code is
/// needed anyway; the tracker needs only a part of `search`.
pub(crate) fn keep_only(mut file: File, game: &str, chosen: &str, foreign: &Names) -> Result<File> {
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
    let mut least = without_unreached(offering(file.clone(), game, |name| name == chosen), foreign);
    let items = bot_module(&mut least, game).map(std::mem::take).unwrap_or_default();
    let is_needed = |name: &str| {
        let module = items.iter().find(|item| is_module(item, name));
        module.is_some_and(|module| [chosen, SAFETY_NET].contains(&name) || has_strategy(module))
    };
    let mut file = without_unreached(offering(file, game, is_needed), foreign);
    // `main` comes first of all.
    let main =
        file.items.iter().position(|it| matches!(it, Item::Fn(it) if it.sig.ident == "main"));
    file.items[..=main.unwrap_or(0)].rotate_right(1);
    bring_forward(&mut file.items, 1, &[game, "bot", chosen]);
    Ok(file)
}

fn is_module(item: &Item, name: &str) -> bool {
    matches!(item, Item::Mod(module) if module.ident == name)
}

fn has_strategy(module: &Item) -> bool {
    let Item::Mod(ItemMod { content: Some((_, items)), .. }) = module else { return false };
    items.iter().any(|item| matches!(item, Item::Const(item) if item.ident == "STRATEGY"))
}

/// Moves each module of a path up, so that a reader starts with the strategy.
fn bring_forward(items: &mut [Item], earliest: usize, path: &[&str]) {
    let Some((first, rest)) = path.split_first() else { return };
    let Some(index) = items.iter().position(|item| is_module(item, first)) else { return };
    let mentioned = names(items[index].to_token_stream());
    // A macro is in sight only below its definition. Ours is always called by its path.
    let must_stay_above = |item: &Item| match item {
        Item::Macro(item) => {
            item.ident.as_ref().is_none_or(|it| it != "parameters" && mentioned.contains(&name(it)))
        }
        Item::Mod(module) => module.attrs.iter().any(|it| it.path().is_ident("macro_use")),
        _ => false,
    };
    let start = items[..index].iter().rposition(must_stay_above).map_or(0, |above| above + 1);
    let start = start.max(earliest).min(index);
    items[start..=index].rotate_right(1);
    if let Item::Mod(module) = &mut items[start] {
        module.content.iter_mut().for_each(|(_, inner)| bring_forward(inner, 0, rest));
    }
}

fn offering(mut file: File, game: &str, is_offered: impl Fn(&str) -> bool) -> File {
    if let Some(list) = bot_module(&mut file, game).and_then(|items| strategy_list(items)) {
        let stays = |entry: &Expr| module_of(entry).is_none_or(|name| is_offered(&name));
        *list = std::mem::take(list).into_pairs().filter(|pair| stays(pair.value())).collect();
    }
    file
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
