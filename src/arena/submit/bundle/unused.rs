//! Drops the items that `main` cannot reach. It goes by names alone, so it errs towards keeping.

use super::modules::INSPECT;
use super::tokens::{names, Names};
use quote::ToTokens;
use syn::{parse_quote, File, Ident, ImplItem, Item, ItemImpl, ItemMod, Type, UseTree};

/// The name of an item that can only be used by that name. A trait is used without it, and so
/// are the methods of a type alias.
fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident).filter(|&name| name != "_"),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        _ => None,
    }
}

/// The names of all items that could be dropped.
pub(super) fn declared(items: &[Item]) -> Names {
    let names_in = |item: &Item| match item {
        Item::Mod(module) => module.content.as_ref().map(|(_, items)| declared(items)).unwrap_or_default(),
        _ => name_of(item).map(Ident::to_string).into_iter().collect(),
    };
    items.iter().flat_map(names_in).collect()
}

/// The file without what it does not use. An import goes too, if it is of a `declared` name.
pub(super) fn without_unused(file: &File, declared: &Names) -> File {
    let mut filter = Filter { declared, used: Names::from(["main".to_owned()]) };
    loop {
        let kept =
            File { items: filter.items(&file.items), attrs: file.attrs.clone(), shebang: None, frontmatter: None };
        let known = filter.used.len();
        filter.used.extend(names(kept.to_token_stream()));
        if filter.used.len() == known {
            return kept;
        }
    }
}

struct Filter<'a> {
    declared: &'a Names,
    used: Names,
}

impl Filter<'_> {
    fn is_used(&self, name: &Ident) -> bool {
        self.used.contains(&name.to_string())
    }

    fn may_be_needed(&self, name: &Ident) -> bool {
        self.is_used(name) || !self.declared.contains(&name.to_string())
    }

    fn items(&self, items: &[Item]) -> Vec<Item> {
        items.iter().filter_map(|item| self.item(item)).collect()
    }

    fn item(&self, item: &Item) -> Option<Item> {
        if name_of(item).is_some_and(|name| !self.is_used(name)) {
            return None;
        }
        if let Item::Mod(ItemMod { attrs, vis, ident, content: Some((_, items)), .. }) = item {
            let mut module: ItemMod = parse_quote!(#vis mod #ident {});
            (module.attrs, module.content) = (attrs.clone(), Some((Default::default(), self.items(items))));
            return Some(Item::Mod(module));
        }
        let mut item = item.clone();
        let is_kept = match &mut item {
            Item::Impl(block) => self.trim_impl(block),
            Item::Use(import) => self.trim_import(&mut import.tree),
            _ => true,
        };
        is_kept.then_some(item)
    }

    /// Tells whether anything is left.
    fn trim_impl(&self, block: &mut ItemImpl) -> bool {
        let owner = if let Type::Reference(reference) = &*block.self_ty { &reference.elem } else { &block.self_ty };
        if let Type::Path(owner) = &**owner {
            if owner.path.segments.last().is_some_and(|last| !self.may_be_needed(&last.ident)) {
                return false;
            }
        }
        if block.trait_.is_some() {
            return true;
        }
        block.items.retain(|member| match member {
            ImplItem::Const(member) => self.is_used(&member.ident),
            ImplItem::Fn(member) => self.is_used(&member.sig.ident),
            _ => true,
        });
        !block.items.is_empty()
    }

    /// Tells whether anything is left.
    fn trim_import(&self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) if path.ident == "std" => true,
            UseTree::Path(path) => path.ident != INSPECT && self.trim_import(&mut path.tree),
            UseTree::Name(leaf) => leaf.ident != INSPECT && self.may_be_needed(&leaf.ident),
            UseTree::Group(group) => {
                let branches = std::mem::take(&mut group.items).into_iter();
                group.items =
                    branches.filter_map(|mut branch| self.trim_import(&mut branch).then_some(branch)).collect();
                !group.items.is_empty()
            }
            UseTree::Rename(_) | UseTree::Glob(_) => true,
        }
    }
}
