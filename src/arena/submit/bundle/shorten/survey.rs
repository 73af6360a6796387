//! Which names the bundle declares, and which of them something else depends on.

use super::debug_forms;
use crate::arena::submit::bundle::tokens::{
    captures, defined_macros, has_two_spellings, imports, is_among, is_punct, is_word, name, names,
    names_after, walk,
};
use crate::arena::submit::bundle::tokens::{Names, Place, ARENA_CRATES, PLAIN_MACROS};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use std::sync::LazyLock;
use syn::visit::{self, Visit};
use syn::{
    Attribute, Field, File, GenericParam, ImplItem, Item, ItemMod, ItemUse, TraitItem, Variant,
    Visibility,
};

/// What the language means with no path: the prelude, weak keywords, and the public fields and
/// associated types of the standard library.
const STANDARD: &str = "main drop size_of size_of_val align_of align_of_val bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize auto default macro_rules raw safe union \
    start end status stdin stdout stderr eax ebx ecx edx \
    AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Debug Default DoubleEndedIterator Drop Eq Err \
    ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Hash Into IntoIterator Iterator None Ok Option Ord \
    PartialEq PartialOrd Result Send Sized Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec \
    Error Hasher IntoFuture IntoIter Item Iter Output Owned Target";

/// Each word of every name in the standard library, from `UPDATE_WORDS=1 .ci/run std_words`.
static STANDARD_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("std_words.txt").split_whitespace().collect());

#[derive(Default)]
pub(super) struct Survey {
    /// The items and fields that the bundle declares.
    pub own: Names,
    /// Its methods and associated constants whose names no foreign code has.
    pub unique_members: Names,
    /// The names that must stay, declared or not.
    pub fixed: Names,
    fields: Names,
    modules: Names,
    /// The names that a `use` takes from the standard library.
    imported: Names,
    /// The names that an `as` may give to a module.
    aliases: Names,
    /// What may start a path and is no module of the bundle.
    other_scopes: Names,
    pub macros: Names,
    enums: Names,
    shows_debug_forms: bool,
    /// Each import's path, with the names that would be in doubt if it were a glob from outside.
    imports: Vec<(Vec<String>, Option<Names>)>,
    /// The code of the module at hand, and that of the whole program.
    module: TokenStream,
    program: TokenStream,
}

impl Survey {
    pub fn of(file: &File) -> Survey {
        let program = file.to_token_stream();
        let macros = defined_macros(program.clone());
        let mut survey = Survey {
            macros,
            shows_debug_forms: debug_forms::are_shown(file),
            module: program.clone(),
            program: program.clone(),
            ..Survey::default()
        };
        let standard = Names::from_iter(STANDARD.split_whitespace().map(str::to_owned));
        survey.fixed = &standard | &quoted_names(program, &survey.macros);
        survey.other_scopes = standard;
        survey.other_scopes.extend(ARENA_CRATES.split_whitespace().map(str::to_owned));
        survey.visit_file(file);
        survey.fix_foreign_imports();
        let crates = other_crates(survey.program.clone(), &survey.imported);
        if !crates.is_empty() {
            survey.fixed.append(&mut survey.unique_members);
        }
        // The others have no public fields to speak of.
        if crates.contains("libc") {
            survey.fixed.append(&mut survey.fields);
        }
        survey
    }

    pub fn is_own_module(&self, name: &str) -> bool {
        is_among("crate self super", name)
            || self.modules.contains(name) && !self.other_scopes.contains(name)
    }

    pub fn may_be_own_module(&self, name: &str) -> bool {
        self.modules.contains(name) || self.aliases.contains(name)
    }

    /// A member is reached through a type, which may as well be a foreign one, unless its name
    /// rules that out.
    fn add_member(&mut self, ident: &Ident, looks_like_item: bool) {
        let name = name(ident);
        if name
            .to_lowercase()
            .split('_')
            .any(|word| !word.is_empty() && !STANDARD_WORDS.contains(word))
        {
            self.own.insert(name.clone());
            self.unique_members.insert(name);
        } else if looks_like_item {
            self.fixed.insert(name);
        }
    }

    /// Names that come from outside are fixed. After `use std::cmp::*`, that may be any name in
    /// sight.
    fn fix_foreign_imports(&mut self) {
        let mut imports = std::mem::take(&mut self.imports);
        while let Some(index) =
            imports.iter().position(|(path, in_sight)| !self.is_own(path, in_sight.is_some()))
        {
            let (path, in_sight) = imports.swap_remove(index);
            let foreign = path.iter().skip_while(|segment| self.is_own_module(segment));
            let foreign = Names::from_iter(foreign.cloned().chain(in_sight.into_iter().flatten()));
            self.other_scopes.extend(foreign.clone());
            self.fixed.extend(foreign);
        }
    }

    fn is_own(&self, path: &[String], is_glob: bool) -> bool {
        let mut scopes = if is_glob { path } else { &path[..path.len() - 1] };
        if scopes.last().is_some_and(|last| self.enums.contains(last)) {
            scopes = &scopes[..scopes.len() - 1];
        }
        let is_outer_crate = path.first().is_some_and(|first| is_among(ARENA_CRATES, first));
        !is_outer_crate && scopes.iter().all(|scope| self.is_own_module(scope))
    }
}

/// The names that are read as text, or by a macro that may do anything with them.
pub(super) fn quoted_names(stream: TokenStream, own_macros: &Names) -> Names {
    let mut quoted = Names::new();
    walk(stream, &mut |place| match (place.token(), place.macro_call()) {
        (TokenTree::Literal(literal), _) => quoted.extend(captures(literal)),
        (TokenTree::Group(rules), _) if place.macro_defined().is_some() => {
            quoted.extend(names(rules.stream()))
        }
        (_, Some((name, arguments))) if is_plain(&name, arguments.stream(), own_macros) => {
            quoted
                .extend(Place::all(&Vec::from_iter(arguments.stream())).filter_map(named_argument));
        }
        (_, Some((_, arguments))) => quoted.extend(names(arguments.stream())),
        (TokenTree::Ident(ident), _) if has_two_spellings(ident) => quoted.extend([name(ident)]),
        _ => {}
    });
    quoted
}

/// Whether a macro's call holds ordinary expressions. Items among them would escape the survey.
fn is_plain(name: &str, arguments: TokenStream, own_macros: &Names) -> bool {
    let items = names_after("const enum fn impl static struct trait type union", arguments);
    is_among(PLAIN_MACROS, name) && !own_macros.contains(name) && items.is_empty()
}

/// The `width` of `format!("…", width = 3)`.
fn named_argument(place: Place) -> Option<String> {
    place.name_at(0).filter(|_| {
        is_punct(place.at(-1), ',') && is_punct(place.at(1), '=') && !place.has_double(1, '=')
    })
}

/// The crates whose names are not known, such as `itertools`, at which a path starts.
fn other_crates(program: TokenStream, from_std: &Names) -> Names {
    let (own_scopes, mut found) = (names_after("mod", program.clone()), Names::new());
    let (mut times, mut in_std_lists) = (0, 0);
    walk(program, &mut |place| {
        // The `time` of `use std::{time::Instant}` only looks like the start of a path.
        if let (TokenTree::Group(list), true) = (place.token(), is_word(place.at(-3), "std")) {
            in_std_lists += Place::all(&Vec::from_iter(list.stream()))
                .filter(|&it| starts_path(it, "time"))
                .count();
        }
        times += usize::from(starts_path(place, "time"));
        found.extend(
            place
                .name_at(0)
                .filter(|name| is_among(ARENA_CRATES, name) && starts_path(place, name)),
        );
    });
    found.retain(|name| {
        let is_standard =
            is_among("std core alloc", name) || name == "time" && times <= in_std_lists;
        !is_standard && !from_std.contains(name) && !own_scopes.contains(name)
    });
    found
}

fn starts_path(place: Place, word: &str) -> bool {
    is_word(place.at(0), word)
        && (place.has_double(1, ':') || is_word(place.at(-1), "use"))
        && !place.continues_path()
}

fn mentions(attributes: &[Attribute], words: &str) -> bool {
    attributes
        .iter()
        .flat_map(|attribute| names(attribute.to_token_stream()))
        .any(|name| is_among(words, &name))
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        let (ident, attributes, is_scope) = match item {
            Item::Const(item) => (&item.ident, &item.attrs, false),
            Item::Fn(item) => (&item.sig.ident, &item.attrs, false),
            Item::Static(item) => (&item.ident, &item.attrs, false),
            Item::Enum(item) => (&item.ident, &item.attrs, true),
            Item::Struct(item) => (&item.ident, &item.attrs, true),
            Item::Trait(item) => (&item.ident, &item.attrs, true),
            Item::Type(item) => (&item.ident, &item.attrs, true),
            Item::Union(item) => (&item.ident, &item.attrs, true),
            Item::ExternCrate(_) | Item::ForeignMod(_) | Item::Verbatim(_) => {
                return self.fixed.extend(names(item.to_token_stream()));
            }
            _ => return visit::visit_item(self, item),
        };
        self.own.extend(Some(name(ident)).filter(|name| name != "_"));
        self.other_scopes.extend(is_scope.then(|| name(ident)));
        self.enums.extend(matches!(item, Item::Enum(_)).then(|| name(ident)));
        // A bot may well answer with a `Debug` form, which shows the names of the type and its
        // fields.
        let is_shown = self.shows_debug_forms && mentions(attributes, "Debug");
        if is_shown || mentions(attributes, "no_mangle") {
            self.fixed.extend(field_names(item).into_iter().chain([name(ident)]));
        }
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.own.insert(name(&module.ident));
        self.modules.insert(name(&module.ident));
        let outer = std::mem::replace(&mut self.module, module.to_token_stream());
        visit::visit_item_mod(self, module);
        self.module = outer;
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        let in_sight =
            if matches!(import.vis, Visibility::Inherited) { &self.module } else { &self.program };
        for (imported, path) in imports(&import.tree) {
            if imported != "*" && path.last() != Some(&imported) {
                self.aliases.insert(imported.clone());
                self.other_scopes.insert(imported.clone());
                self.fixed.insert(imported.clone());
            }
            if path.first().is_some_and(|first| is_among("std core", first)) {
                self.imported.insert(imported.clone());
            }
            self.imports.push((path, (imported == "*").then(|| names(in_sight.clone()))));
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // Modules and imports that a macro makes are out of sight, and then a path may lead
        // anywhere.
        if !names_after("use mod", call.tokens.clone()).is_empty() {
            self.fixed.extend(names(self.program.clone()));
        }
    }

    fn visit_field(&mut self, field: &Field) {
        self.own.extend(field.ident.as_ref().map(name));
        self.fields.extend(field.ident.as_ref().map(name));
        visit::visit_field(self, field);
    }

    fn visit_generic_param(&mut self, parameter: &GenericParam) {
        if let GenericParam::Type(parameter) = parameter {
            self.other_scopes.insert(name(&parameter.ident));
        }
        visit::visit_generic_param(self, parameter);
    }

    fn visit_variant(&mut self, variant: &Variant) {
        self.fixed.insert(name(&variant.ident));
        visit::visit_variant(self, variant);
    }

    fn visit_impl_item(&mut self, member: &ImplItem) {
        match member {
            ImplItem::Const(member) => self.add_member(&member.ident, true),
            ImplItem::Fn(member) => self.add_member(&member.sig.ident, false),
            ImplItem::Type(member) => self.fixed.extend([name(&member.ident)]),
            _ => {}
        }
        visit::visit_impl_item(self, member);
    }

    fn visit_trait_item(&mut self, member: &TraitItem) {
        match member {
            TraitItem::Const(member) => self.add_member(&member.ident, true),
            TraitItem::Fn(member) => self.add_member(&member.sig.ident, false),
            TraitItem::Type(member) => self.fixed.extend([name(&member.ident)]),
            _ => {}
        }
        visit::visit_trait_item(self, member);
    }
}

fn field_names(item: &Item) -> Names {
    let fields = match item {
        Item::Struct(item) => Vec::from_iter(&item.fields),
        Item::Enum(item) => item.variants.iter().flat_map(|variant| &variant.fields).collect(),
        _ => Vec::new(),
    };
    fields.into_iter().filter_map(|field| field.ident.as_ref().map(name)).collect()
}
