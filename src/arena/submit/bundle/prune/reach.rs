//! Finds the parts that `main` may reach.
//!
//! Paths are followed through modules and imports. There are no types here, so `x.len()` keeps
//! `len` in every type that is reached. A macro can piece a path together, so what it mentions goes
//! by bare names.

use super::super::tokens::{
    captures, is_among, is_capitalised, is_group, is_word, names, names_after, walk,
};
use super::super::tokens::{Names, Place, PLAIN_MACROS};
use super::parts::{Id, Kind, Part, ROOT};
use super::scopes::{Ids, Scopes};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;

/// For each part, whether it stays.
pub(super) fn reached(parts: &[Part]) -> Vec<bool> {
    let (scopes, kept) = (Scopes::new(parts), vec![false; parts.len()]);
    let mut search = Search { parts, scopes, kept, waiting: vec![ROOT], asked: Asked::default() };
    while !search.waiting.is_empty() {
        while let Some(id) = search.waiting.pop() {
            search.keep(id);
        }
        search.waiting =
            (0..parts.len()).filter(|&id| !search.kept[id] && search.is_needed(id)).collect();
    }
    search.kept
}

struct Search<'a> {
    parts: &'a [Part],
    scopes: Scopes<'a>,
    kept: Vec<bool>,
    waiting: Vec<Id>,
    asked: Asked,
}

/// What the kept code asks for, other than by a path to a part.
#[derive(Default)]
struct Asked {
    /// `x.name(…)`, and whether there is anything in the brackets.
    methods: HashSet<(String, bool)>,
    /// `Type::name`; without a type where it is not known.
    members: HashSet<(Option<Id>, String)>,
    /// Every name after a dot or a `::`.
    qualified: Names,
    macros: Names,
    bare: Names,
}

impl Search<'_> {
    fn keep(&mut self, id: Id) {
        if std::mem::replace(&mut self.kept[id], true) {
            return;
        }
        let part = &self.parts[id];
        self.waiting.push(part.module);
        match &part.kind {
            Kind::Import { path } => {
                self.asked.macros.extend(path.first().cloned());
                return self.ask_path(part.module, path);
            }
            Kind::Member { block, .. } => self.waiting.push(*block),
            _ => {}
        }
        let local_aliases = names_after("type", part.tokens.clone());
        let mut is_opaque = false;
        walk(part.tokens.clone(), &mut |place| {
            is_opaque |= hides_paths(place);
            self.read(id, place, &local_aliases);
        });
        if is_opaque {
            self.asked.bare.extend(names(part.tokens.clone()));
        }
    }

    fn read(&mut self, id: Id, place: Place, local_aliases: &Names) {
        let module = self.parts[id].module;
        if let TokenTree::Literal(literal) = place.token() {
            return captures(literal).into_iter().for_each(|name| self.ask_path(module, &[name]));
        }
        let Some(name) = place.name_at(0).filter(|_| !is_word(place.at(-1), "fn")) else { return };
        self.asked.macros.extend(place.macro_call().map(|(name, _)| name));
        if place.is_member() {
            self.ask_method(name, place);
        } else if place.continues_path() {
            let owners = match place.name_at(-3) {
                Some(scope) if scope == "Self" => self.owners(id),
                Some(scope) if !local_aliases.contains(&scope) && !place.has_double(-5, ':') => {
                    Some(Ids::new())
                }
                _ => None,
            };
            let owners = owners.map_or(vec![None], |owners| owners.into_iter().map(Some).collect());
            self.asked.members.extend(owners.into_iter().map(|owner| (owner, name.clone())));
            self.asked.qualified.insert(name);
        } else {
            self.ask_path(module, &path_from(place));
        }
    }

    fn ask_method(&mut self, name: String, place: Place) {
        let has_arguments: &[bool] = match place.at(1) {
            Some(TokenTree::Group(list)) if is_group(place.at(1), Delimiter::Parenthesis) => {
                &[!list.stream().is_empty()]
            }
            _ if place.has_double(1, ':') => &[false, true],
            _ => return,
        };
        self.asked.methods.extend(has_arguments.iter().map(|&has| (name.clone(), has)));
        self.asked.qualified.insert(name);
    }

    fn ask_path(&mut self, module: Id, path: &[String]) {
        let trail = self.scopes.follow(module, path);
        self.waiting.extend(trail.passed);
        for (owner, name) in trail.members {
            let is_known = matches!(self.parts[owner].kind, Kind::Type);
            self.asked.members.insert((is_known.then_some(owner), name));
        }
    }

    /// The bundle's own types that an `impl`, or a member of one, is for; `None` if it may be for
    /// another.
    fn owners(&self, id: Id) -> Option<Ids> {
        match &self.parts[id].kind {
            Kind::Member { block, .. } => self.owners(*block),
            Kind::Impl { owner: Some(path), .. } => {
                self.all_own(id, path, |kind| matches!(kind, Kind::Type))
            }
            _ => None,
        }
    }

    fn all_own(&self, id: Id, path: &[String], is_fit: impl Fn(&Kind) -> bool) -> Option<Ids> {
        let module = self.parts[id].module;
        let mut ends = self.scopes.follow(module, path).ends;
        // A glob from outside may hold any name, but the module's own declaration hides it.
        let is_declared =
            |&end: &Id| self.parts[end].module == module && is_fit(&self.parts[end].kind);
        if path.len() == 1 && ends.iter().any(is_declared) {
            ends.retain(|&end| self.parts[end].name != "*");
        }
        (!ends.is_empty() && ends.iter().all(|&end| is_fit(&self.parts[end].kind))).then_some(ends)
    }

    fn may_exist(&self, candidates: &Option<Ids>) -> bool {
        candidates.as_ref().is_none_or(|ids| ids.iter().any(|&id| self.kept[id]))
    }

    /// Whether a part must stay although no path leads to it.
    fn is_needed(&self, id: Id) -> bool {
        let (part, asked) = (&self.parts[id], &self.asked);
        let (is_in_use, is_mentioned) = (self.kept[part.module], asked.bare.contains(&part.name));
        let is_needed = match &part.kind {
            Kind::Member { arguments, .. } => self.is_member_needed(id, *arguments),
            Kind::Impl { implemented: Some(path), .. } => {
                let traits = self.all_own(id, path, |kind| matches!(kind, Kind::Trait { .. }));
                self.may_exist(&self.owners(id)) && self.may_exist(&traits)
            }
            Kind::Trait { members } => is_in_use && (is_mentioned || self.may_call(members)),
            Kind::MacroRules => is_mentioned || asked.macros.contains(&part.name),
            Kind::Import { path } => is_in_use && self.is_import_needed(id, path, is_mentioned),
            Kind::Expansion { names } => is_in_use && !names.is_disjoint(&asked.bare),
            _ => is_in_use && (is_mentioned || part.name == "_"),
        };
        is_needed || part.is_root
    }

    fn is_member_needed(&self, id: Id, arguments: Option<usize>) -> bool {
        let (name, asked, owners) = (&self.parts[id].name, &self.asked, self.owners(id));
        let is_asked_of = |owner| asked.members.contains(&(owner, name.clone()));
        let is_named = match &owners {
            Some(owners) => {
                is_asked_of(None) || owners.iter().any(|&owner| is_asked_of(Some(owner)))
            }
            None => asked.qualified.contains(name),
        };
        let is_called =
            arguments.is_some_and(|count| asked.methods.contains(&(name.clone(), count > 1)));
        self.may_exist(&owners)
            && (is_named || is_called || name.is_empty() || asked.bare.contains(name))
    }

    /// Whether the kept code may use one of a trait's members.
    fn may_call(&self, members: &Option<Names>) -> bool {
        let Asked { qualified, bare, .. } = &self.asked;
        members.as_ref().is_none_or(|it| !it.is_disjoint(qualified) || !it.is_disjoint(bare))
    }

    /// A trait acts by being in scope, and so may a glob or anything capitalised from outside.
    fn is_import_needed(&self, id: Id, path: &[String], is_mentioned: bool) -> bool {
        self.scopes.targets(id).any(|target| match &self.parts[target].kind {
            _ if is_mentioned || self.parts[id].name == "*" => true,
            Kind::Trait { members } => self.kept[target] || self.may_call(members),
            Kind::Expansion { names } => names.contains("trait") || names.contains("use"),
            Kind::Import { path: outer } => {
                [path, outer].iter().filter_map(|it| it.last()).any(|it| is_capitalised(it))
            }
            _ => false,
        })
    }
}

/// Whether code here can give a path another meaning than it has in the module.
fn hides_paths(place: Place) -> bool {
    let is_unknown_macro =
        place.macro_call().is_some_and(|(name, _)| !is_among(PLAIN_MACROS, &name));
    is_unknown_macro || place.name_at(0).is_some_and(|word| is_among("use mod macro_rules", &word))
}

fn path_from(start: Place) -> Vec<String> {
    let next = |place: &Place<'_>| place.has_double(1, ':');
    let places =
        std::iter::successors(Some(start), |place| place.shifted(3).filter(|_| next(place)));
    places.map_while(|place| place.name_at(0)).collect()
}
