//! Reads a crate's files into one syntax tree, without its docs and tests.

use super::super::tokens::name;
use super::built_ins;
use super::conditions::{holds, rules_out, Conditions, Unbuilt};
use super::manifest::Manifest;
use super::origins::Origins;
use super::sources::Sources;
use anyhow::{anyhow, bail, ensure, Context, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{Attribute, File, Item, ItemMod, LitFloat, LitStr, Meta, Token};

/// Deeper than this, a `#[path]` leads round in a circle.
const MAX_DEPTH: usize = 32;

/// One crate on its way into a bundle.
pub(super) struct Reader<'a> {
    pub sources: &'a Sources,
    pub conditions: Conditions,
    /// Tells, by its path, whether a module stays out.
    pub is_left_out: &'a dyn Fn(&[String]) -> bool,
    pub origins: &'a mut Origins,
}

/// Where a module stands.
struct Position {
    names: Vec<String>,
    /// The folder of its children's files.
    children: PathBuf,
    /// The folder at which a `#[path]` in it starts.
    paths: PathBuf,
}

impl Reader<'_> {
    pub fn read_crate(mut self, root: &Path) -> Result<File> {
        let mut file = self.read_file(root)?;
        self.inline(
            &mut file.items,
            &Position { names: vec![], children: folder_of(root), paths: folder_of(root) },
        )?;
        let (sources, manifest) = (self.sources, Manifest::read(self.sources)?);
        let tokens = built_ins::expand(
            file.to_token_stream(),
            sources,
            &manifest,
            &self.conditions,
            self.origins,
        )?;
        tokens.map_or(Ok(file), |tokens| self.parse(tokens, root))
    }

    fn read_file(&mut self, path: &Path) -> Result<File> {
        let tokens = self.origins.read(self.sources, path)?;
        self.parse(self.conditions.settle(tokens), path)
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
        WholeFloats.visit_file_mut(&mut file);
        Ok(file)
    }

    /// Fills in each `mod name;` among `items`.
    fn inline(&mut self, items: &mut Vec<Item>, parent: &Position) -> Result<()> {
        for item in std::mem::take(items) {
            let Item::Mod(mut module) = item else {
                items.push(item);
                continue;
            };
            let names = [&parent.names[..], &[name(&module.ident)]].concat();
            if (self.is_left_out)(&names) {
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

    /// Gives a module its contents, from the file in which rustc would look.
    fn open(
        &mut self,
        module: &mut ItemMod,
        names: Vec<String>,
        parent: &Position,
    ) -> Result<Position> {
        let place = self.origins.place(module.ident.span());
        ensure!(names.len() <= MAX_DEPTH, "{place}: the module `{}` contains itself", module.ident);
        let named = take_path(&mut module.attrs)
            .with_context(|| place.clone())?
            .map(|path| parent.paths.join(path));
        let folder = parent.children.join(name(&module.ident));
        if module.semi.take().is_none() {
            let folder = named.unwrap_or(folder);
            return Ok(Position { names, children: folder.clone(), paths: folder });
        }
        let (path, children) = match named {
            Some(path) => (path.clone(), folder_of(&path)),
            None => (self.file_of(&folder).with_context(|| place.clone())?, folder),
        };
        ensure!(self.sources.has(&path), "{place}: there is no file {}", path.display());
        let file = self.read_file(&path)?;
        module.attrs.extend(file.attrs);
        module.content = Some((Default::default(), file.items));
        Ok(Position { names, children, paths: folder_of(&path) })
    }

    fn file_of(&self, folder: &Path) -> Result<PathBuf> {
        let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        match (self.sources.has(&flat), self.sources.has(&nested)) {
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

/// Writes `1.` as `1.0`, since prettyplease would print `1. ..2.` as `1...2.`.
struct WholeFloats;

impl VisitMut for WholeFloats {
    fn visit_lit_float_mut(&mut self, float: &mut LitFloat) {
        if float.to_string().ends_with('.') {
            *float = LitFloat::new(&format!("{float}0"), float.span());
        }
    }
}
