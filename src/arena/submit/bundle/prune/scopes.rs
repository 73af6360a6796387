//! What a path may lead to. Privacy, namespaces and shadowing are ignored, which only finds more.

use super::parts::{Id, Kind, Part, ROOT};
use crate::arena::submit::bundle::tokens::{is_among, Names, ARENA_CRATES};
use std::collections::{BTreeSet, HashMap};

pub(super) type Ids = BTreeSet<Id>;

pub(super) struct Scopes<'a> {
    parts: &'a [Part],
    /// The crates that the program names, and that are nowhere to be had.
    foreign: &'a Names,
    declared: HashMap<(Id, &'a str), Ids>,
    /// Where each import ends. One that leaves the bundle ends in itself.
    targets: HashMap<Id, Ids>,
}

/// What a path was found to mean.
#[derive(Default)]
pub(super) struct Trail {
    /// The modules, imports and items that it needs.
    pub passed: Ids,
    pub ends: Ids,
    /// Each name that it asks of a type.
    pub members: Vec<(Id, String)>,
}

impl<'a> Scopes<'a> {
    pub fn new(parts: &'a [Part], foreign: &'a Names) -> Scopes<'a> {
        let mut scopes =
            Scopes { parts, foreign, declared: HashMap::new(), targets: HashMap::new() };
        for (id, part) in parts.iter().enumerate() {
            let names = match &part.kind {
                Kind::Expansion { names } => Vec::from_iter(names),
                Kind::Impl { .. } | Kind::Member { .. } | Kind::TraitMember { .. } => Vec::new(),
                _ => vec![&part.name],
            };
            for name in names {
                scopes.declared.entry((part.module, name)).or_default().insert(id);
            }
        }
        while scopes.advance_imports() {}
        scopes
    }

    /// Follows each import through those already known, and tells whether any got further.
    fn advance_imports(&mut self) -> bool {
        let mut has_changed = false;
        for (id, part) in self.parts.iter().enumerate() {
            let Kind::Import { path } = &part.kind else { continue };
            let mut ends = self.follow(part.module, path).ends;
            let is_outside =
                |first: &&String| is_among(ARENA_CRATES, first) || self.foreign.contains(*first);
            ends.extend(path.first().filter(is_outside).map(|_| id));
            has_changed |= self.targets.insert(id, ends.clone()) != Some(ends);
        }
        has_changed
    }

    pub fn targets(&self, import: Id) -> impl Iterator<Item = Id> + '_ {
        self.targets.get(&import).into_iter().flatten().copied()
    }

    pub fn follow(&self, module: Id, path: &[String]) -> Trail {
        let mut trail = Trail { ends: Ids::from([module]), ..Trail::default() };
        for (index, segment) in path.iter().enumerate() {
            for scope in std::mem::take(&mut trail.ends) {
                match self.parts[scope].kind {
                    Kind::Module => self.enter(scope, segment, index + 1 < path.len(), &mut trail),
                    Kind::Value | Kind::MacroRules => {}
                    _ => {
                        trail.members.push((scope, segment.clone()));
                        trail.ends.insert(scope);
                    }
                }
            }
        }
        trail
    }

    /// Follows every path that can be pieced together from some words.
    pub fn follow_all(&self, module: Id, words: &Names) -> Trail {
        let (mut trail, mut waiting) =
            (Trail { ends: Ids::from([module]), ..Trail::default() }, vec![module]);
        while let Some(scope) = waiting.pop() {
            for word in words {
                let step = self.follow(scope, std::slice::from_ref(word));
                trail.passed.extend(step.passed);
                trail.members.extend(step.members);
                waiting.extend(step.ends.into_iter().filter(|&end| trail.ends.insert(end)));
            }
        }
        trail
    }

    fn enter(&self, module: Id, segment: &str, goes_on: bool, trail: &mut Trail) {
        let mut found = match segment {
            "crate" => Ids::from([ROOT]),
            "self" => Ids::from([module]),
            "super" => Ids::from([self.parts[module].module]),
            name => self.look_up(module, name),
        };
        found.retain(|&id| !goes_on || !self.ends_every_path(id));
        // A module that is declared here hides whatever a glob from outside may hold.
        let is_child = |&id: &Id| {
            self.parts[id].module == module && matches!(self.parts[id].kind, Kind::Module)
        };
        if goes_on && found.iter().any(is_child) {
            found.retain(|&id| self.parts[id].name != "*");
        }
        for &id in &found {
            match self.parts[id].kind {
                Kind::Import { .. } => trail.ends.extend(self.targets(id)),
                _ => trail.ends.extend([id]),
            }
        }
        trail.passed.extend(found);
    }

    /// Whether no `::` can follow a part, as it can follow a module of the same name.
    fn ends_every_path(&self, id: Id) -> bool {
        let is_end = |id: Id| matches!(self.parts[id].kind, Kind::Value | Kind::MacroRules);
        is_end(id) || self.targets(id).next().is_some() && self.targets(id).all(is_end)
    }

    /// The parts of this name in a module and in all that it globs. A glob from outside may hold
    /// any name.
    fn look_up(&self, module: Id, name: &str) -> Ids {
        let declared =
            |module: Id, name| self.declared.get(&(module, name)).into_iter().flatten().copied();
        let (mut found, mut seen, mut waiting) = (Ids::new(), Ids::from([module]), vec![module]);
        while let Some(module) = waiting.pop() {
            found.extend(declared(module, name));
            for source in declared(module, "*").flat_map(|glob| self.targets(glob)) {
                match self.parts[source].kind {
                    Kind::Module if seen.insert(source) => waiting.push(source),
                    Kind::Import { .. } | Kind::Expansion { .. } => found.extend([source]),
                    _ => {}
                }
            }
        }
        found
    }
}
