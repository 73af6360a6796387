//! Hands out short names.

use super::super::tokens::Names;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(super) const LOWER_CASE: [RangeInclusive<char>; 1] = ['a'..='z'];
pub(super) const UPPER_CASE: [RangeInclusive<char>; 1] = ['A'..='Z'];
pub(super) const LETTERS: [RangeInclusive<char>; 2] = ['a'..='z', 'A'..='Z'];
static ALPHANUMERIC: [RangeInclusive<char>; 3] = ['a'..='z', 'A'..='Z', '0'..='9'];

/// How often each name stands in the code.
pub(super) type Uses = BTreeMap<String, usize>;
pub(super) type ShortNames = BTreeMap<String, String>;

/// Latin and Cyrillic letters, which Rust takes in a name as they are.
static MORE_LETTERS: [RangeInclusive<char>; 5] = [
    '\u{c0}'..='\u{d6}',
    '\u{d8}'..='\u{f6}',
    '\u{f8}'..='\u{24f}',
    '\u{400}'..='\u{481}',
    '\u{48a}'..='\u{52f}',
];

/// The characters that the bundler may add to a program.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Alphabet {
    Ascii,
    /// The arena counts characters, so a wider alphabet gives many more names of one.
    Unicode,
}

impl Alphabet {
    /// Names that start with one of the `ascii` letters or with one beyond ASCII, shortest first,
    /// apart from keywords and the `taken`.
    pub(super) fn supply<'a>(
        self,
        ascii: &'a [RangeInclusive<char>],
        taken: &'a Names,
    ) -> impl Iterator<Item = String> + 'a {
        let letters =
            |ranges: &'a [RangeInclusive<char>]| ranges.iter().cloned().flatten().map(String::from);
        let longer =
            move |name: String| letters(&ALPHANUMERIC).map(move |next| format!("{name}{next}"));
        let wide = letters(if self == Alphabet::Unicode { &MORE_LETTERS } else { &[] });
        let pairs = letters(ascii).flat_map(longer);
        let all = letters(ascii).chain(wide).chain(pairs.clone()).chain(pairs.flat_map(longer));
        all.filter(|name| !taken.contains(name) && !is_reserved(name))
    }
}

fn is_reserved(name: &str) -> bool {
    let is_number_type =
        name.starts_with(['u', 'i', 'f']) && name[1..].parse::<u8>().is_ok_and(|bits| bits >= 8);
    is_number_type
        || name == "Ok"
        || name == "Eq"
        || name == "Fn"
        || syn::parse_str::<syn::Ident>(name).is_err()
}

/// The commonest names get the shortest.
pub(super) fn assign(uses: Uses, supply: impl Iterator<Item = String>) -> ShortNames {
    let mut ranked = Vec::from_iter(uses.into_iter().filter(|(name, _)| name.chars().count() > 1));
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked.into_iter().map(|(name, _)| name).zip(supply).collect()
}
