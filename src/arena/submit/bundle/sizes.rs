//! Where a bundle's characters go, and what would make room.

use super::form::{Bundle, Form, SIZE_LIMIT};
use super::minify::pieces;
use super::program::{Program, Recipe};
use crate::arena::base::Table;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The row of the heading, the dictionary and all else that stands in no source file.
const ADDED: &str = "(added by the bundler)";

/// Each module's share of a bundle, largest first, and the room left. Indentation has no owner, so
/// a readable bundle is measured in the form that decides whether a bot fits.
pub(crate) fn shares(program: &Program, form: Form) -> String {
    let form = if form == Form::Readable { Form::Shortened } else { form };
    let length = |text: &str| text.encode_utf16().count();
    let pieces = pieces(form.tokens(program));
    let total = length(&program.heading)
        + pieces.iter().map(|piece| length(&piece.text)).sum::<usize>()
        + length("\n");
    let mut sizes = BTreeMap::<String, usize>::new();
    for piece in pieces {
        if let Some(file) = program.origins.file(piece.span) {
            *sizes.entry(file.display().to_string()).or_default() += length(&piece.text);
        }
    }
    sizes.insert(ADDED.into(), total - sizes.values().sum::<usize>());
    let mut rows = Vec::from_iter(sizes);
    rows.sort_by_key(|&(_, size)| Reverse(size));
    let balance = if total <= SIZE_LIMIT { "room left" } else { "over the limit" };
    rows.extend([(format!("total, {form}"), total), (balance.into(), SIZE_LIMIT.abs_diff(total))]);
    let mut table = Table::new(&["module", "characters", "of the limit"]);
    for (name, size) in rows {
        table.row([
            name,
            size.to_string(),
            format!("{:.1}%", 100.0 * size as f64 / SIZE_LIMIT as f64),
        ]);
    }
    table.to_string()
}

/// For a bundle that is too long: by how much, and which options would give one that fits.
pub(crate) fn remedies(recipe: &Recipe, bundle: &Bundle) -> String {
    let mut options = Vec::new();
    if bundle.form != Form::Shortened {
        options.push(("--form shortened", *recipe));
    }
    if recipe.game.leagues() > 0 && recipe.league.is_none() && recipe.own_bot.is_none() {
        options.push(("--league 3 or 4", Recipe { league: Some(4), ..*recipe }));
        options.push(("--league 1 or 2", Recipe { league: Some(2), ..*recipe }));
    }
    let fitting = Vec::from_iter(options.into_iter().filter_map(|(option, recipe)| {
        let shortest = Bundle::new(&Program::new(&recipe).ok()?, Form::Shortened);
        shortest.fits().then(|| format!("{option} ({})", shortest.size()))
    }));
    let advice = match &fitting[..] {
        [] => "no option makes it fit".into(),
        _ => format!("it would fit with {}", fitting.join(", or ")),
    };
    format!("{} too many; {advice}; --sizes shows each module's share", bundle.size() - SIZE_LIMIT)
}
