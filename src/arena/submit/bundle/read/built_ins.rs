//! Expands the compiler's macros that look outside the code: `include!` and its kin, `env!`,
//! `line!`. A call whose value is not certain stays, and is refused if the bot turns out to need
//! it.

use super::context::Context;
use super::limits::{Intake, MAX_FILE_DEPTH};
use super::origins::Origins;
use crate::arena::submit::bundle::tokens::{
    defined_macros, is_punct, is_word, refilled, Names, Place,
};
use anyhow::{anyhow, ensure, Result};
use proc_macro2::{Group, Literal, Span, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::{Expr, LitStr, Macro, Token};

/// `None` if there is nothing to expand.
pub(super) fn expand(
    stream: TokenStream,
    context: &Context,
    origins: &mut Origins,
    intake: &mut Intake,
) -> Result<Option<TokenStream>> {
    let mut expander = Expander {
        context,
        origins,
        intake,
        own_macros: defined_macros(stream.clone()),
        in_rules: false,
        including: Vec::new(),
        has_expanded: false,
    };
    let expanded = expander.stream(stream)?;
    Ok(expander.has_expanded.then_some(expanded))
}

struct Expander<'a> {
    context: &'a Context<'a>,
    origins: &'a mut Origins,
    intake: &'a mut Intake,
    own_macros: Names,
    /// In a macro's rules, the file and the line are those of whoever calls the macro.
    in_rules: bool,
    /// The files whose `include!` is under way.
    including: Vec<PathBuf>,
    has_expanded: bool,
}

impl Expander<'_> {
    fn stream(&mut self, stream: TokenStream) -> Result<TokenStream> {
        let (tokens, mut written) = (Vec::from_iter(stream), Vec::new());
        let mut places = Place::all(&tokens).peekable();
        while let Some(place) = places.next() {
            let Some(value) = self.value_at(place)? else {
                written.push(self.inside(place)?);
                continue;
            };
            // The `std::` or `::std::` before the call goes, and so do its `!` and its arguments.
            let path = [(-2, 3), (-5, 2)]
                .into_iter()
                .take_while(|&(offset, _)| place.has_double(offset, ':'));
            written.truncate(written.len() - path.map(|(_, length)| length).sum::<usize>());
            places.nth(1);
            if syn::parse2::<Expr>(value.clone()).is_err() {
                places.next_if(|next| is_punct(next.at(0), ';'));
            }
            written.extend(value);
            self.has_expanded = true;
        }
        Ok(written.into_iter().collect())
    }

    fn inside(&mut self, place: Place) -> Result<TokenTree> {
        let TokenTree::Group(group) = place.token() else { return Ok(place.token().clone()) };
        if is_word(place.at(-2), "stringify") {
            return Ok(group.clone().into());
        }
        let outer = self.in_rules;
        self.in_rules |= place.macro_defined().is_some();
        let inside = self.stream(group.stream())?;
        self.in_rules = outer;
        Ok(refilled(group, inside))
    }

    fn value_at(&mut self, place: Place) -> Result<Option<TokenStream>> {
        let Some((name, arguments)) = place.macro_call() else { return Ok(None) };
        let is_standard = if place.has_double(-2, ':') {
            is_word(place.at(-3), "std") || is_word(place.at(-3), "core")
        } else {
            !self.own_macros.contains(&name) && !is_punct(place.at(-1), '$')
        };
        if !is_standard || self.in_rules && !name.ends_with("env") {
            return Ok(None);
        }
        self.value(&name, arguments, place.token().span())
    }

    fn value(&mut self, name: &str, arguments: &Group, span: Span) -> Result<Option<TokenStream>> {
        let Some(file) = self.origins.file(span).map(ToOwned::to_owned) else { return Ok(None) };
        let first =
            arguments.stream().into_iter().next().and_then(|first| syn::parse2(first.into()).ok());
        let text = first.as_ref().map(LitStr::value);
        let variable =
            text.as_deref().filter(|_| name.ends_with("env")).and_then(self.context.variable);
        let included = name.starts_with("include").then(|| match text {
            Some(text) => Some(file.with_file_name(text)),
            None => Some(self.context.folder.join(path_in_package(arguments)?)),
        });
        let included = included.flatten().filter(|path| self.context.sources.has(path));
        included.iter().try_for_each(|path| self.intake.admit(self.context.sources, path))?;
        let mut literal = match (name, included, variable) {
            ("line", ..) => Literal::u32_suffixed(span.start().line as u32),
            ("column", ..) => Literal::u32_suffixed(span.start().column as u32 + 1),
            ("file", ..) => Literal::string(&file.to_string_lossy()),
            ("env", _, Some(value)) => Literal::string(&value),
            ("option_env", _, Some(value)) => {
                return Ok(Some(quote!(::std::option::Option::Some(#value))))
            }
            ("include_str", Some(path), _) => Literal::string(&self.exact_text(&path, span)?),
            ("include_bytes", Some(path), _) => {
                Literal::byte_string(&self.context.sources.bytes(&path)?)
            }
            ("include", Some(path), _) => return self.include(&path, span).map(Some),
            _ => return Ok(None),
        };
        literal.set_span(span);
        Ok(Some(literal.into_token_stream()))
    }

    /// As `include_str!` reads it: UTF-8 alone, with any byte-order mark.
    fn exact_text(&self, path: &Path, call: Span) -> Result<String> {
        String::from_utf8(self.context.sources.bytes(path)?).map_err(|_| {
            anyhow!("{}: {} is not UTF-8 text", self.origins.place(call), path.display())
        })
    }

    fn include(&mut self, path: &Path, call: Span) -> Result<TokenStream> {
        let Context { sources, conditions, .. } = self.context;
        let (place, identity) = (self.origins.place(call), sources.identity(path));
        ensure!(!self.including.contains(&identity), "{place}: {} includes itself", path.display());
        ensure!(
            self.including.len() < MAX_FILE_DEPTH,
            "{place}: files include files deeper than the limit of {MAX_FILE_DEPTH}; join some"
        );
        let tokens = conditions.settle(self.origins.read(sources, path)?);
        self.including.push(identity);
        let tokens = self.stream(tokens)?;
        self.including.pop();
        self.origins.check_depth(&tokens)?;
        // `include!("sum.rs") * 2` multiplies the whole sum.
        Ok(match syn::parse2::<Expr>(tokens.clone()) {
            Ok(Expr::Array(_) | Expr::Lit(_) | Expr::Macro(_)) | Err(_) => tokens,
            Ok(_) => quote!((#tokens)),
        })
    }
}

/// The `data/x` of `concat!(env!("CARGO_MANIFEST_DIR"), "/data/x")`.
fn path_in_package(arguments: &Group) -> Option<String> {
    let call: Macro = syn::parse2(arguments.stream().into_iter().take(3).collect()).ok()?;
    let parts = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).ok()?;
    let mut parts = parts.iter().map(ToTokens::to_token_stream);
    let start = parts.next()?.to_string().replace(' ', "");
    let rest = parts.map(|part| Some(syn::parse2::<LitStr>(part).ok()?.value()));
    let path = rest.collect::<Option<String>>()?.strip_prefix('/')?.to_owned();
    (call.path.is_ident("concat") && start == r#"env!("CARGO_MANIFEST_DIR")"#).then_some(path)
}
