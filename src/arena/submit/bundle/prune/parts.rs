//! A program as a flat list of the parts that can be dropped one by one.

use super::macros::Macros;
use crate::arena::submit::bundle::tokens::{
    imports, is_among, is_group, is_punct, is_word, name, names, names_after, walk, Names, Place,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use syn::{File, Generics, ImplItem, Item, ItemImpl, ItemMacro, ItemTrait, Path, TraitItem, Type};

/// A part's position in the list, which is the order of the source.
pub(super) type Id = usize;
pub(super) const ROOT: Id = 0;

/// An item with one of these attributes is used without being named.
const LINKED: &str = "global_allocator no_mangle export_name used link_section panic_handler";

pub(super) struct Part {
    pub module: Id,
    pub name: String,
    pub kind: Kind,
    /// The code that stays if this part does.
    pub tokens: TokenStream,
    /// Whether it acts on the program even if nothing names it.
    pub is_root: bool,
}

pub(super) enum Kind {
    Module,
    /// A function, a constant or a static.
    Value,
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait {
        /// `None` if a macro declares some of them.
        members: Option<Names>,
    },
    /// One name of a `use`; that of a glob is `*`.
    Import {
        path: Vec<String>,
    },
    MacroRules,
    /// A macro's call in the place of an item, and all the names that it might declare.
    Expansion {
        names: Names,
    },
    /// The head of an `impl`.
    Impl {
        owner: Option<Vec<String>>,
        implemented: Option<Vec<String>>,
    },
    /// A member of an `impl` without a trait. A method has a count of arguments, `self` among them.
    Member {
        block: Id,
        arguments: Option<usize>,
    },
    /// A member of a trait, or of an `impl` of one.
    TraitMember {
        block: Id,
    },
}

pub(super) fn parts(file: &File, macros: &Macros) -> Vec<Part> {
    let mut list = List { parts: Vec::new(), macros };
    list.push(ROOT, String::new(), Kind::Module, TokenStream::new());
    file.items.iter().for_each(|item| list.item(ROOT, item));
    list.parts
}

struct List<'a> {
    parts: Vec<Part>,
    macros: &'a Macros,
}

impl List<'_> {
    fn push(&mut self, module: Id, name: String, kind: Kind, tokens: TokenStream) -> Id {
        let is_main = module == ROOT && name == "main" && matches!(kind, Kind::Value);
        let is_root = is_main || !matches!(kind, Kind::MacroRules) && acts_unnamed(&tokens);
        self.parts.push(Part { module, name, kind, tokens, is_root });
        self.parts.len() - 1
    }

    fn item(&mut self, module: Id, item: &Item) {
        let (ident, kind) = match item {
            Item::Const(item) => (&item.ident, Kind::Value),
            Item::Fn(item) => (&item.sig.ident, Kind::Value),
            Item::Static(item) => (&item.ident, Kind::Value),
            Item::Enum(item) => (&item.ident, Kind::Type),
            Item::Struct(item) => (&item.ident, Kind::Type),
            Item::Union(item) => (&item.ident, Kind::Type),
            Item::Type(item) => (&item.ident, Kind::Alias),
            Item::Trait(item) => return self.declaration(module, item),
            Item::Macro(ItemMacro { ident: Some(ident), .. }) => (ident, Kind::MacroRules),
            Item::Mod(inner) => {
                let id = self.push(module, name(&inner.ident), Kind::Module, TokenStream::new());
                return inner
                    .content
                    .iter()
                    .flat_map(|(_, items)| items)
                    .for_each(|item| self.item(id, item));
            }
            Item::Use(import) => {
                for (name, path) in imports(&import.tree) {
                    self.push(module, name, Kind::Import { path }, TokenStream::new());
                }
                return;
            }
            Item::Impl(block) => return self.block(module, block),
            other => return self.expansion(module, other),
        };
        self.push(module, name(ident), kind, item.to_token_stream());
    }

    fn declaration(&mut self, module: Id, declaration: &ItemTrait) {
        let ItemTrait { attrs, ident, generics, supertraits, items, .. } = declaration;
        let (kind, bounds) =
            (Kind::Trait { members: members_of(declaration) }, &generics.where_clause);
        let block = self.push(
            module,
            name(ident),
            kind,
            quote!(#(#attrs)* #generics, #supertraits, #bounds),
        );
        for member in items {
            let name = match member {
                TraitItem::Const(member) => name(&member.ident),
                TraitItem::Fn(member) => name(&member.sig.ident),
                _ => String::new(),
            };
            self.push(module, name, Kind::TraitMember { block }, member.to_token_stream());
        }
    }

    fn block(&mut self, module: Id, block: &ItemImpl) {
        let ItemImpl { generics, self_ty, items, .. } = block;
        let (path, bounds) = (block.trait_.as_ref().map(|(path, _)| path), &generics.where_clause);
        let kind =
            Kind::Impl { owner: owner_of(self_ty, generics), implemented: path.map(segments) };
        let block =
            self.push(module, String::new(), kind, quote!(#generics, #path, #self_ty, #bounds));
        for member in items {
            let (name, arguments) = match member {
                ImplItem::Const(member) => (name(&member.ident), None),
                ImplItem::Fn(it) => {
                    (name(&it.sig.ident), it.sig.receiver().map(|_| it.sig.inputs.len()))
                }
                _ => (String::new(), None),
            };
            let kind = match path {
                Some(_) => Kind::TraitMember { block },
                None => Kind::Member { block, arguments },
            };
            self.push(module, name, kind, member.to_token_stream());
        }
    }

    /// A macro's call, or an item such as `extern crate`.
    fn expansion(&mut self, module: Id, item: &Item) {
        let called =
            if let Item::Macro(call) = item { segments(&call.mac.path).pop() } else { None };
        let is_known = called.is_some_and(|name| self.macros.has(&name) || name == "thread_local");
        let tokens = self.macros.with_rules(item.to_token_stream());
        let kind = Kind::Expansion { names: names(tokens.clone()) };
        let id = self.push(module, String::new(), kind, item.to_token_stream());
        self.parts[id].is_root = !is_known || !only_declares(tokens);
    }
}

fn members_of(declaration: &ItemTrait) -> Option<Names> {
    let has_macro = declaration.items.iter().any(|member| matches!(member, TraitItem::Macro(_)));
    (!has_macro).then(|| names_after("fn const", declaration.to_token_stream()))
}

fn segments(path: &Path) -> Vec<String> {
    path.segments.iter().map(|segment| name(&segment.ident)).collect()
}

/// The path of the type without which an `impl` is of no use.
fn owner_of(implementor: &Type, generics: &Generics) -> Option<Vec<String>> {
    match implementor {
        Type::Reference(reference) => owner_of(&reference.elem, generics),
        Type::Path(it) if it.qself.is_none() => Some(segments(&it.path))
            .filter(|path| generics.type_params().all(|param| name(&param.ident) != path[0])),
        _ => None,
    }
}

/// An `impl` holds for the whole program, even from inside a function that is never called.
fn acts_unnamed(tokens: &TokenStream) -> bool {
    let mut found = false;
    walk(tokens.clone(), &mut |place| {
        let TokenTree::Group(group) = place.token() else { return };
        found |=
            place.is_attribute() && names(group.stream()).iter().any(|word| is_among(LINKED, word));
        found |= group.delimiter() == Delimiter::Brace
            && Place::all(&Vec::from_iter(group.stream())).any(starts_impl);
    });
    found
}

/// As against the `impl` of `-> impl Trait`.
pub(super) fn starts_impl(place: Place) -> bool {
    let follows_symbol =
        matches!(place.at(-1), Some(TokenTree::Punct(_))) && !is_punct(place.at(-1), ';');
    place.name_at(0).is_some_and(|word| word == "impl") && !follows_symbol
}

/// Whether a macro makes only things that are used by their names: each `impl` is of its own
/// struct.
fn only_declares(tokens: TokenStream) -> bool {
    let (declared, mut is_plain) = (names_after("struct enum", tokens.clone()), true);
    walk(tokens, &mut |place| match place.name_at(0).unwrap_or_default().as_str() {
        "impl" => {
            let owner = if is_punct(place.at(1), '$') { 2 } else { 1 };
            is_plain &= place.name_at(owner).is_some_and(|name| declared.contains(&name));
            is_plain &= is_group(place.at(owner + 1), Delimiter::Brace);
        }
        "macro_rules" | "mod" | "trait" | "use" => is_plain = false,
        "_" => is_plain &= !is_word(place.at(-1), "const"),
        word => is_plain &= !is_among(LINKED, word),
    });
    is_plain
}
