//! Finds the parts that `main` may reach.
//!
//! Paths are followed through modules and imports. There are no types here, so `x.len()` keeps
//! `len` in every type that is reached. A macro or a `use` in a function can piece a path together,
//! so there every path that its words could make is followed.

use super::macros::Macros;
use super::parts::{starts_impl, Id, Kind, Part, ROOT};
use super::scopes::{Ids, Scopes, Trail};
use crate::arena::submit::bundle::tokens::{
    captures, is_among, is_capitalised, is_group, is_word, names_after, walk, Names, Place,
};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;

/// With one of these in a function, a name may mean something else than in the module.
const RENAMING: &str = "use mod extern";
const THOUGHTS: &str = "thoughts";

/// For each part, whether it stays.
pub(super) fn reached(parts: &[Part], macros: &Macros, foreign: &Names) -> Vec<bool> {
    let (scopes, kept) = (Scopes::new(parts, foreign), vec![false; parts.len()]);
    let mut search =
        Search { parts, macros, scopes, kept, waiting: vec![ROOT], asked: Asked::default() };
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
    macros: &'a Macros,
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
    /// The words of macros, any of which may become a member's name or a macro's.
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
                self.asked.macros.extend(path.first().filter(|_| path.len() == 1).cloned());
                return self.ask_path(part.module, path);
            }
            Kind::Member { block, .. } => self.waiting.push(*block),
            // A trait and its `impl`s must agree on their members.
            Kind::TraitMember { block } => {
                self.asked.qualified.insert(part.name.clone());
                self.waiting.push(*block);
            }
            _ => {}
        }
        let local_aliases = names_after("type", part.tokens.clone());
        let (mut mentioned, mut has_impl) = (Names::new(), false);
        walk(part.tokens.clone(), &mut |place| {
            match place.token() {
                TokenTree::Literal(literal) => mentioned.extend(captures(literal)),
                _ if is_word(place.at(-1), "fn") => {}
                _ => mentioned.extend(place.name_at(0)),
            }
            has_impl |= starts_impl(place);
            self.read(id, place, &local_aliases);
        });
        if has_impl {
            self.asked.qualified.extend(names_after("fn const", part.tokens.clone()));
        }
        self.ask_pieced(part, mentioned);
    }

    fn ask_pieced(&mut self, part: &Part, mentioned: Names) {
        let loose = self.macros.loose_words(part.tokens.clone());
        let is_renamed =
            loose.contains("type") || mentioned.union(&loose).any(|word| is_among(RENAMING, word));
        let words = if is_renamed { &mentioned | &loose } else { loose.clone() };
        self.ask(self.scopes.follow_all(part.module, &words));
        self.asked.bare.extend(loose);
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
        self.ask(self.scopes.follow(module, path));
    }

    fn ask(&mut self, trail: Trail) {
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
            Kind::Member { block, .. } | Kind::TraitMember { block } => self.owners(*block),
            Kind::Impl { owner: Some(path), .. } => {
                self.all_own(id, path, |kind| matches!(kind, Kind::Type))
            }
            _ => None,
        }
    }

    /// The bundle's own traits that a block declares or implements; `None` if it may be another.
    fn traits(&self, block: Id) -> Option<Ids> {
        match &self.parts[block].kind {
            Kind::Impl { implemented, .. } => self
                .all_own(block, implemented.as_ref()?, |kind| matches!(kind, Kind::Trait { .. })),
            _ => Some(Ids::from([block])),
        }
    }

    /// A bot's `thoughts` must go even where its name is in use: a bundle's `Bot` has no such method.
    fn is_thoughts(&self, member: Id, block: Id) -> bool {
        let Part { module, kind: Kind::Impl { implemented: Some(path), .. }, .. } =
            &self.parts[block]
        else {
            return false;
        };
        let lacks_it = |&end: &Id| matches!(&self.parts[end].kind, Kind::Trait { members: Some(all) } if !all.contains(THOUGHTS));
        self.parts[member].name == THOUGHTS
            && self.scopes.follow(*module, path).ends.iter().any(lacks_it)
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
        let is_in_use = self.kept[part.module];
        let is_needed = match &part.kind {
            Kind::Member { arguments, .. } => self.is_member_needed(id, *arguments),
            // Only the program itself calls the members of its own traits.
            Kind::TraitMember { block } => {
                let is_named =
                    asked.qualified.contains(&part.name) || asked.bare.contains(&part.name);
                !self.is_thoughts(id, *block)
                    && self.kept[*block]
                    && (is_named || part.name.is_empty() || self.traits(*block).is_none())
            }
            Kind::Impl { implemented: Some(_), .. } => {
                self.may_exist(&self.owners(id)) && self.may_exist(&self.traits(id))
            }
            Kind::Trait { members } => is_in_use && self.may_call(members),
            Kind::MacroRules => {
                asked.bare.contains(&part.name) || asked.macros.contains(&part.name)
            }
            Kind::Import { path } => is_in_use && self.is_import_needed(id, path),
            _ => is_in_use && part.name == "_",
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
    fn is_import_needed(&self, id: Id, path: &[String]) -> bool {
        self.scopes.targets(id).any(|target| match &self.parts[target].kind {
            _ if self.parts[id].name == "*" => true,
            Kind::Trait { members } => self.kept[target] || self.may_call(members),
            Kind::Expansion { names } => names.contains("trait") || names.contains("use"),
            Kind::Import { path: outer } => {
                [path, outer].iter().filter_map(|it| it.last()).any(|it| is_capitalised(it))
            }
            _ => false,
        })
    }
}

fn path_from(start: Place) -> Vec<String> {
    let next = |place: &Place<'_>| place.has_double(1, ':');
    let places =
        std::iter::successors(Some(start), |place| place.shifted(3).filter(|_| next(place)));
    places.map_while(|place| place.name_at(0)).collect()
}
