//! Reads from the sources which module imports which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::OnceLock;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree};

/// The names of a path, as it is written.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// What each `use` brings in, by the name that it has here.
    uses: BTreeMap<String, Segments>,
    /// Every path in it, those of its `use` items too.
    paths: Vec<Segments>,
}

/// The modules by their full names, such as `crate::common::rng`.
#[derive(Default)]
struct Crate(BTreeMap<String, Module>);

/// Each module, with each other one that defines something that it names.
pub fn imports() -> &'static BTreeSet<(String, String)> {
    static IMPORTS: OnceLock<BTreeSet<(String, String)>> = OnceLock::new();
    IMPORTS.get_or_init(|| {
        let (mut modules, mut imports) = (Crate::default(), BTreeSet::new());
        modules.read("crate", &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
        for (name, module) in &modules.0 {
            let homes = module.paths.iter().map(|path| modules.home(name, path));
            imports.extend(homes.filter(|home| home != name).map(|home| (name.clone(), home)));
        }
        imports
    })
}

impl Crate {
    fn read(&mut self, name: &str, file: &Path) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap());
        let owns_its_folder = file.ends_with("mod.rs") || file.ends_with("lib.rs");
        let folder =
            if owns_its_folder { file.parent().unwrap().into() } else { file.with_extension("") };
        for child in &module.children {
            let files = [folder.join(format!("{child}.rs")), folder.join(child).join("mod.rs")];
            self.read(
                &format!("{name}::{child}"),
                files.iter().find(|file| file.is_file()).unwrap(),
            );
        }
        self.0.insert(name.into(), module);
    }

    /// The module that defines what a path names. A path into another crate stays `from`.
    fn home(&self, from: &str, path: &[String]) -> String {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let module = &self.0[from];
        match first.as_str() {
            "crate" => self.home("crate", rest),
            "self" => self.home(from, rest),
            "super" => self.home(from.rsplit_once("::").unwrap().0, rest),
            _ if module.children.contains(first) => self.home(&format!("{from}::{first}"), rest),
            _ => match module.uses.get(first).filter(|used| used[0] != *first) {
                Some(used) => self.home(from, &[used, rest].concat()),
                None => from.into(),
            },
        }
    }
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree))
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.uses.insert(name.or(path.last().cloned()).unwrap(), path.clone());
        self.paths.push(path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_test = |condition: syn::Ident| condition == "test";
    attributes.iter().any(|it| it.path().is_ident("cfg") && it.parse_args().is_ok_and(is_test))
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_none() && !is_for_tests(&module.attrs) {
            self.children.push(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        if !is_for_tests(&import.attrs) {
            self.add_use(Vec::new(), &import.tree);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a variable, or came in by a `use`.
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
