//! A program as a flat list of the parts that can be dropped one by one.

use super::super::tokens::{
    imports, is_among, is_group, is_punct, is_word, name, names, names_after, walk, Names, Place,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::collections::HashMap;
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
    /// The head of an `impl`. With a trait, its members go with it.
    Impl {
        owner: Option<Vec<String>>,
        implemented: Option<Vec<String>>,
    },
    /// A member of an `impl` without a trait. A method has a count of arguments, `self` among them.
    Member {
        block: Id,
        arguments: Option<usize>,
    },
}

pub(super) fn parts(file: &File) -> Vec<Part> {
    let mut rules: HashMap<String, TokenStream> = HashMap::new();
    walk(file.to_token_stream(), &mut |place| {
        if let Some(name) = place.macro_defined() {
            rules.entry(name).or_default().extend([place.token().clone()]);
        }
    });
    let mut list = List { parts: Vec::new(), rules };
    list.push(ROOT, String::new(), Kind::Module, TokenStream::new());
    file.items.iter().for_each(|item| list.item(ROOT, item));
    list.parts
}

struct List {
    parts: Vec<Part>,
    /// The rules of each macro.
    rules: HashMap<String, TokenStream>,
}

impl List {
    fn push(&mut self, module: Id, name: String, kind: Kind, tokens: TokenStream) -> Id {
        let is_main = module == ROOT && name == "main";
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
            Item::Trait(item) => (&item.ident, Kind::Trait { members: members_of(item) }),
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

    fn block(&mut self, module: Id, block: &ItemImpl) {
        let ItemImpl { generics, self_ty, .. } = block;
        let implemented = block.trait_.as_ref().map(|(path, _)| segments(path));
        let (is_whole, bounds) = (implemented.is_some(), &generics.where_clause);
        let tokens =
            if is_whole { block.to_token_stream() } else { quote!(#generics, #self_ty, #bounds) };
        let kind = Kind::Impl { owner: owner_of(self_ty, generics), implemented };
        let id = self.push(module, String::new(), kind, tokens);
        for member in block.items.iter().filter(|_| !is_whole) {
            let (name, arguments) = match member {
                ImplItem::Const(member) => (name(&member.ident), None),
                ImplItem::Fn(it) => {
                    (name(&it.sig.ident), it.sig.receiver().map(|_| it.sig.inputs.len()))
                }
                _ => (String::new(), None),
            };
            self.push(
                module,
                name,
                Kind::Member { block: id, arguments },
                member.to_token_stream(),
            );
        }
    }

    /// A macro's call, or an item such as `extern crate`.
    fn expansion(&mut self, module: Id, item: &Item) {
        let called =
            if let Item::Macro(call) = item { segments(&call.mac.path).pop() } else { None };
        let is_known =
            called.is_some_and(|name| self.rules.contains_key(&name) || name == "thread_local");
        let tokens = self.with_rules(item.to_token_stream());
        let kind = Kind::Expansion { names: names(tokens.clone()) };
        let id = self.push(module, String::new(), kind, item.to_token_stream());
        self.parts[id].is_root = !is_known || !only_declares(tokens);
    }

    /// The tokens, and the rules of every macro that they may lead to.
    fn with_rules(&self, mut tokens: TokenStream) -> TokenStream {
        let mut seen = Names::new();
        while let Some(next) =
            (&names(tokens.clone()) - &seen).into_iter().find(|it| self.rules.contains_key(it))
        {
            tokens.extend(self.rules[&next].clone());
            seen.insert(next);
        }
        tokens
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
fn starts_impl(place: Place) -> bool {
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
