//! Bakes a weights file into the library: its numbers into the game's `SHIPPED`, and its tuned
//! values into the defaults of `parameters!`. A submission then needs neither the text nor a reader.

use super::sources::Sources;
use crate::arena::base::Game;
use crate::common::{read_weights_text, Shipped, WeightsFile};
use anyhow::{anyhow, ensure, Result};
use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use std::path::Path;
use syn::visit_mut::VisitMut;
use syn::{parse_quote, Expr, File, ItemMacro, ItemStatic};

/// A preset without its `weights=FILE`, which a bundle would not know, and that file.
pub(crate) fn split_weights(preset: &str) -> (String, Option<&Path>) {
    let Some((strategy, mut rest)) = preset.split_once(':') else { return (preset.into(), None) };
    let (mut kept, mut file) = (Vec::new(), None);
    while !rest.is_empty() {
        let (setting, after) = rest.split_once(',').unwrap_or((rest, ""));
        match rest.split_once('=').filter(|(name, _)| name.trim() == "weights") {
            // The folder of a training may have a comma in its name.
            Some((_, all)) if Path::new(all).is_file() => (file, rest) = (Some(all), ""),
            Some(_) => (file, rest) = (setting.split_once('=').map(|it| it.1.trim()), after),
            None => {
                kept.push(setting);
                rest = after;
            }
        }
    }
    let colon = if kept.is_empty() { "" } else { ":" };
    (format!("{strategy}{colon}{}", kept.join(",")), file.map(Path::new))
}

/// Takes the `chosen` file, or else that of the sources.
pub(super) fn bake(
    library: &mut File,
    sources: &Sources,
    game: Game,
    chosen: Option<&Path>,
) -> Result<()> {
    let shipped = Shipped::path_of(game.name());
    let path = chosen.unwrap_or(Path::new(&shipped));
    let parsed = match chosen {
        _ if !sources.has(shipped.as_ref()) => {
            ensure!(
                chosen.is_none(),
                "{sources} is from before weights were a file; bundle a later one"
            );
            return Ok(());
        }
        Some(path) => WeightsFile::parse(&read_weights_text(path).map_err(|cause| anyhow!(cause))?),
        None => WeightsFile::from_bytes(&sources.bytes(path)?),
    };
    let file = parsed.and_then(|file| file.for_game(game.name()));
    Baker(&file.map_err(|cause| anyhow!("{} {cause}", path.display()))?).visit_file_mut(library);
    Ok(())
}

struct Baker<'a>(&'a WeightsFile);

impl VisitMut for Baker<'_> {
    fn visit_item_static_mut(&mut self, item: &mut ItemStatic) {
        // As in `Shipped::new(GAME, COUNT, include_bytes!(…))`.
        let Expr::Call(call) = &*item.expr else { return };
        if let Some(count) = call.args.iter().nth(1).filter(|_| item.ident == "SHIPPED") {
            let numbers = self.0.numbers.iter().copied().map(Literal::i32_unsuffixed);
            // With its length in the type, a file for other features does not compile.
            *item.expr = parse_quote!({
                const NUMBERS: [i32; #count] = [#(#numbers),*];
                Shipped(&NUMBERS)
            });
        }
    }

    fn visit_item_macro_mut(&mut self, item: &mut ItemMacro) {
        if item.mac.path.segments.last().is_some_and(|last| last.ident == "parameters") {
            let retune = |token| match token {
                TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
                    let tokens = Vec::from_iter(list.stream());
                    let entries = tokens.split_inclusive(|token| is_sign(token, ';'));
                    let entries =
                        entries.map(|entry| self.tuned(entry).unwrap_or_else(|| stream(entry)));
                    let mut tuned = Group::new(Delimiter::Brace, entries.collect());
                    tuned.set_span(list.span());
                    tuned.into()
                }
                other => other,
            };
            item.mac.tokens = item.mac.tokens.clone().into_iter().map(retune).collect();
        }
    }
}

impl Baker<'_> {
    /// An entry such as `cells: usize = 16, 8, 32;`, with its tuned value if it has one.
    fn tuned(&self, entry: &[TokenTree]) -> Option<TokenStream> {
        let name = entry.iter().find(|token| matches!(token, TokenTree::Ident(_)))?.to_string();
        let tuned = self.0.values.iter().find(|tuned| tuned.name == name)?;
        let place = |sign| entry.iter().position(|token| is_sign(token, sign));
        let (start, end) = (place('=')? + 1, place(',')?);
        let default = stream(&entry[start..end]).to_string().replace([' ', '_'], "").parse().ok();
        let is_whole =
            place(':').is_some_and(|colon| !entry[colon + 1].to_string().starts_with('f'));
        let mut value = if is_whole {
            Literal::i64_unsuffixed(tuned.value.round() as i64)
        } else {
            Literal::f32_unsuffixed(tuned.value)
        };
        value.set_span(entry[start].span());
        let parts = [stream(&entry[..start]), TokenTree::from(value).into(), stream(&entry[end..])];
        tuned.holds(default.or(tuned.replaces)).then(|| parts.into_iter().collect())
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}
