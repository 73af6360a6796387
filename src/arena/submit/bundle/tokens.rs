//! Questions about tokens. Macros hide their contents from the syntax tree, but not from these.

use proc_macro2::{Delimiter, Group, Ident, Literal, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::{Lit, UseTree};

pub(super) type Names = BTreeSet<String>;

/// A name as Rust compares it: `r#type` is `type`.
pub(super) fn name(ident: &Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_owned()
}

/// `r#name` is `name`, and an accent may be one character with its letter or two.
pub(super) fn has_two_spellings(ident: &Ident) -> bool {
    let text = ident.to_string();
    text.starts_with("r#") || !text.is_ascii() && text.chars().count() > 1
}

/// Whether a list of words, parted by spaces, has this one.
pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

pub(super) fn is_punct(token: Option<&TokenTree>, symbol: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == symbol)
}

pub(super) fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

pub(super) fn is_group(token: Option<&TokenTree>, delimiter: Delimiter) -> bool {
    matches!(token, Some(TokenTree::Group(group)) if group.delimiter() == delimiter)
}

/// The keywords that an expression or a path may follow, as in `if !(a)` and `use ::b`.
const LEADING_KEYWORDS: &str = "as break dyn else for if impl in let match mut return use while";

/// The standard macros whose arguments are ordinary code, which they neither quote nor take apart.
pub(super) const PLAIN_MACROS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln format format_args matches panic print println todo unimplemented unreachable vec write writeln";

/// The crates that the arena's compiler finds by itself.
pub(super) const ARENA_CRATES: &str = "std core alloc chrono itertools libc rand regex time";

pub(super) fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// A token among its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    tokens: &'a [TokenTree],
    index: usize,
}

impl<'a> Place<'a> {
    pub fn all(tokens: &'a [TokenTree]) -> impl Iterator<Item = Place<'a>> {
        (0..tokens.len()).map(move |index| Place { tokens, index })
    }

    pub fn token(self) -> &'a TokenTree {
        &self.tokens[self.index]
    }

    pub fn at(self, offset: isize) -> Option<&'a TokenTree> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    pub fn shifted(self, offset: isize) -> Option<Place<'a>> {
        let index = self.index.checked_add_signed(offset)?;
        (index < self.tokens.len()).then_some(Place { index, ..self })
    }

    pub fn name_at(self, offset: isize) -> Option<String> {
        let TokenTree::Ident(ident) = self.at(offset)? else { return None };
        Some(name(ident))
    }

    /// Whether `::` or `..`, by its symbol, starts at this offset.
    pub fn has_double(self, offset: isize, symbol: char) -> bool {
        let Some(TokenTree::Punct(first)) = self.at(offset) else { return false };
        first.as_char() == symbol
            && first.spacing() == Spacing::Joint
            && is_punct(self.at(offset + 1), symbol)
    }

    /// Whether this is a field or a method of what stands before it.
    pub fn is_member(self) -> bool {
        is_punct(self.at(-1), '.') && !self.has_double(-2, '.')
    }

    /// Whether a `::` joins this to an earlier part of a path. That of `::std` joins nothing.
    pub fn continues_path(self) -> bool {
        let is_arrow = is_punct(self.at(-4), '-') || is_punct(self.at(-4), '=');
        let is_joined = match self.name_at(-3) {
            Some(word) => !is_among(LEADING_KEYWORDS, &word),
            None => is_punct(self.at(-3), '>') && !is_arrow,
        };
        self.has_double(-2, ':') && is_joined
    }

    /// The name and the arguments of the macro that is called here.
    pub fn macro_call(self) -> Option<(String, &'a Group)> {
        let (true, TokenTree::Group(arguments)) = (is_punct(self.at(1), '!'), self.at(2)?) else {
            return None;
        };
        let name = self.name_at(0).filter(|name| !is_among(LEADING_KEYWORDS, name))?;
        Some((name, arguments))
    }

    /// The name of the macro whose rules are this group.
    pub fn macro_defined(self) -> Option<String> {
        is_word(self.at(-3), "macro_rules").then(|| self.name_at(-1))?
    }

    /// Whether this is the square bracket of `#[…]` or `#![…]`.
    pub fn is_attribute(self) -> bool {
        let hash = if is_punct(self.at(-1), '!') { -2 } else { -1 };
        is_group(self.at(0), Delimiter::Bracket) && is_punct(self.at(hash), '#')
    }
}

/// Calls `visit` at every token, however deep.
pub(super) fn walk(stream: TokenStream, visit: &mut impl FnMut(Place)) {
    for place in Place::all(&Vec::from_iter(stream)) {
        visit(place);
        if let TokenTree::Group(group) = place.token() {
            walk(group.stream(), visit);
        }
    }
}

/// Copies tokens, however deep, but where `change` gives others in a token's place.
pub(super) fn rewrite(
    stream: TokenStream,
    change: &mut impl FnMut(Place) -> Option<TokenStream>,
) -> TokenStream {
    let mut written = TokenStream::new();
    for place in Place::all(&Vec::from_iter(stream)) {
        match (change(place), place.token()) {
            (Some(others), _) => written.extend(others),
            (None, TokenTree::Group(group)) => {
                written.extend([refilled(group, rewrite(group.stream(), change))])
            }
            (None, token) => written.extend([token.clone()]),
        }
    }
    written
}

/// The same brackets, from the same place in the sources, round other tokens.
pub(super) fn refilled(group: &Group, inside: TokenStream) -> TokenTree {
    let mut refilled = Group::new(group.delimiter(), inside);
    refilled.set_span(group.span());
    refilled.into()
}

/// The names that a literal may capture as a format string: `{name}` and `{:name$}`.
pub(super) fn captures(literal: &Literal) -> Names {
    let Lit::Str(text) = Lit::new(literal.clone()) else { return Names::new() };
    let text = text.value();
    let holes = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = holes
        .flat_map(|hole| hole.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_'));
    // A width may follow the zero that asks for padding, as in `{:0width$}`.
    let names = words.map(|word| word.trim_start_matches(|symbol: char| symbol.is_ascii_digit()));
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// Every name that the tokens mention.
pub(super) fn names(stream: TokenStream) -> Names {
    let mut names = Names::new();
    walk(stream, &mut |place| match place.token() {
        TokenTree::Ident(ident) => names.extend([name(ident)]),
        TokenTree::Literal(literal) => names.extend(captures(literal)),
        _ => {}
    });
    names
}

/// The names that follow one of the `keywords`, or a `$` or a `mut` after it.
pub(super) fn names_after(keywords: &str, stream: TokenStream) -> Names {
    let mut names = Names::new();
    walk(stream, &mut |place| {
        if place.name_at(0).is_some_and(|word| is_among(keywords, &word))
            && !is_punct(place.at(-1), '\'')
        {
            let is_spaced = is_punct(place.at(1), '$') || is_word(place.at(1), "mut");
            names.extend(place.name_at(if is_spaced { 2 } else { 1 }));
        }
    });
    names
}

/// The names of the macros that the tokens define.
pub(super) fn defined_macros(stream: TokenStream) -> Names {
    let mut names = Names::new();
    walk(stream, &mut |place| names.extend(place.macro_defined()));
    names
}

/// Drops the leaves of a `use` that are not to stay, and tells whether anything is left.
pub(super) fn retain_imports(tree: &mut UseTree, stays: &mut dyn FnMut(&UseTree) -> bool) -> bool {
    match tree {
        UseTree::Path(path) => retain_imports(&mut path.tree, stays),
        UseTree::Group(group) => {
            let has_last_comma = group.items.trailing_punct();
            let mut branches = Vec::from_iter(std::mem::take(&mut group.items).into_pairs());
            branches.retain_mut(|branch| retain_imports(branch.value_mut(), stays));
            group.items = branches.into_iter().collect();
            if !has_last_comma {
                group.items.pop_punct();
            }
            !group.items.is_empty()
        }
        leaf => stays(leaf),
    }
}

/// The names of all that is imported by one `use`, each with its path. A glob's name is `*`.
pub(super) fn imports(tree: &UseTree) -> Vec<(String, Vec<String>)> {
    match tree {
        UseTree::Name(leaf) => vec![(name(&leaf.ident), vec![name(&leaf.ident)])],
        UseTree::Rename(leaf) => vec![(name(&leaf.rename), vec![name(&leaf.ident)])],
        UseTree::Glob(_) => vec![("*".into(), Vec::new())],
        UseTree::Group(group) => group.items.iter().flat_map(imports).collect(),
        UseTree::Path(branch) => {
            Vec::from_iter(imports(&branch.tree).into_iter().map(|(imported, mut path)| {
                path.retain(|segment| segment != "self");
                path.insert(0, name(&branch.ident));
                (if imported == "self" { name(&branch.ident) } else { imported }, path)
            }))
        }
    }
}
