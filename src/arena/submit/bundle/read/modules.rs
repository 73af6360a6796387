//! Reads a crate's files into one syntax tree, without its docs and tests.

use super::built_ins;
use super::conditions::{holds, rules_out, Unbuilt};
use super::context::Context;
use super::limits::{Intake, MAX_FILE_DEPTH};
use super::origins::Origins;
use crate::arena::submit::bundle::tokens::name;
use anyhow::{anyhow, bail, ensure, Context as _, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{Attribute, File, Item, ItemMod, LitStr, Meta, Token};

pub(super) fn read_crate(root: &Path, context: &Context, origins: &mut Origins) -> Result<File> {
    let mut reader = Reader { context, origins, intake: Intake::default() };
    let mut file = reader.read_file(root)?;
    let (files, folder) = (vec![context.sources.identity(root)], folder_of(root));
    let position = Position { names: vec![], files, children: folder.clone(), paths: folder };
    reader.inline(&mut file.items, &position)?;
    let tokens =
        built_ins::expand(file.to_token_stream(), context, reader.origins, &mut reader.intake)?;
    tokens.map_or(Ok(file), |tokens| reader.parse(tokens, root))
}

struct Reader<'a> {
    context: &'a Context<'a>,
    origins: &'a mut Origins,
    intake: Intake,
}

/// Where a module stands.
struct Position {
    names: Vec<String>,
    /// Its file, and those of the modules round it.
    files: Vec<PathBuf>,
    /// The folder of its children's files.
    children: PathBuf,
    /// The folder at which a `#[path]` in it starts.
    paths: PathBuf,
}

impl Reader<'_> {
    fn read_file(&mut self, path: &Path) -> Result<File> {
        self.intake.admit(self.context.sources, path)?;
        let tokens = self.origins.read(self.context.sources, path)?;
        self.parse(self.context.conditions.settle(tokens), path)
    }

    fn parse(&self, tokens: TokenStream, path: &Path) -> Result<File> {
        let mut file =
            syn::parse2(tokens).map_err(|error| match self.origins.file(error.span()) {
                Some(_) => {
                    anyhow!("{} is not valid Rust: {error}", self.origins.place(error.span()))
                }
                None => anyhow!("{} is not valid Rust: {error}", path.display()),
            })?;
        Unbuilt.visit_file_mut(&mut file);
        Ok(file)
    }

    /// Fills in each `mod name;` among `items`.
    fn inline(&mut self, items: &mut Vec<Item>, parent: &Position) -> Result<()> {
        let files = items.iter().filter_map(|item| self.plain_file(item, parent));
        self.intake.foresee(self.context.sources, files)?;
        for item in std::mem::take(items) {
            let Item::Mod(mut module) = item else {
                items.push(item);
                continue;
            };
            let names = [&parent.names[..], &[name(&module.ident)]].concat();
            if (self.context.is_left_out)(&names) {
                continue;
            }
            let position = self.open(&mut module, names, parent)?;
            if !rules_out(&module.attrs) {
                self.inline(&mut module.content.as_mut().expect("it was opened").1, &position)?;
                items.push(Item::Mod(module));
            }
        }
        Ok(())
    }

    /// The file of a `mod name;` that has no attributes, and is sure to be read.
    fn plain_file(&self, item: &Item, parent: &Position) -> Option<PathBuf> {
        let Item::Mod(ItemMod { attrs, ident, content: None, .. }) = item else { return None };
        let is_left_out = (self.context.is_left_out)(&[&parent.names[..], &[name(ident)]].concat());
        self.file_of(&parent.children.join(name(ident)))
            .ok()
            .filter(|_| attrs.is_empty() && !is_left_out)
    }

    /// Gives a module its contents, from the file in which rustc would look.
    fn open(
        &mut self,
        module: &mut ItemMod,
        names: Vec<String>,
        parent: &Position,
    ) -> Result<Position> {
        let place = self.origins.place(module.ident.span());
        ensure!(names.len() <= MAX_FILE_DEPTH, "{place}: modules are nested deeper than the limit of {MAX_FILE_DEPTH}; move this one up");
        let mut files = parent.files.clone();
        let named = take_path(&mut module.attrs)
            .with_context(|| place.clone())?
            .map(|path| parent.paths.join(path));
        let folder = parent.children.join(name(&module.ident));
        if module.semi.take().is_none() {
            let folder = named.unwrap_or(folder);
            return Ok(Position { names, files, children: folder.clone(), paths: folder });
        }
        let (path, children) = match named {
            Some(path) => (path.clone(), folder_of(&path)),
            None => (self.file_of(&folder).with_context(|| place.clone())?, folder),
        };
        ensure!(self.context.sources.has(&path), "{place}: there is no file {}", path.display());
        let identity = self.context.sources.identity(&path);
        ensure!(
            !files.contains(&identity),
            "{place}: the module `{}` contains itself",
            module.ident
        );
        files.push(identity);
        let file = self.read_file(&path)?;
        module.attrs.extend(file.attrs);
        module.content = Some((Default::default(), file.items));
        Ok(Position { names, files, children, paths: folder_of(&path) })
    }

    fn file_of(&self, folder: &Path) -> Result<PathBuf> {
        let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        match (self.context.sources.has(&flat), self.context.sources.has(&nested)) {
            (true, false) => Ok(flat),
            (false, true) => Ok(nested),
            (true, true) => bail!("found both {} and {}", flat.display(), nested.display()),
            (false, false) => bail!("found neither {} nor {}", flat.display(), nested.display()),
        }
    }
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

/// Removes a module's `#[path]`, and returns its value. Of several, the first counts.
fn take_path(attributes: &mut Vec<Attribute>) -> Result<Option<String>> {
    let mut first = None;
    for attribute in std::mem::take(attributes) {
        match path_in(&attribute.meta)? {
            Some(path) => first = first.or(Some(path)),
            None => attributes.push(attribute),
        }
    }
    Ok(first)
}

fn path_in(attribute: &Meta) -> Result<Option<String>> {
    match attribute {
        Meta::NameValue(pair) if pair.path.is_ident("path") => {
            Ok(Some(syn::parse2::<LitStr>(pair.value.to_token_stream())?.value()))
        }
        Meta::List(list) if list.path.is_ident("cfg_attr") => {
            let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?;
            let paths = parts.iter().skip(1).map(path_in).collect::<Result<Vec<_>>>()?;
            let Some(path) = paths.into_iter().flatten().next() else { return Ok(None) };
            let applies = holds(&parts[0])
                .context("this path depends on the machine; give each module a `cfg`")?;
            Ok(applies.then_some(path))
        }
        _ => Ok(None),
    }
}
