//! Hands out short names.

use crate::arena::submit::bundle::tokens::Names;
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

/// Latin, Greek, Cyrillic and Armenian letters, which Rust takes in a name as they are. Left out are
/// ligatures such as U+0132, which a text's normalisation may turn into two letters.
static MORE_LETTERS: [RangeInclusive<char>; 14] = [
    '\u{c0}'..='\u{d6}',
    '\u{d8}'..='\u{f6}',
    '\u{f8}'..='\u{131}',
    '\u{134}'..='\u{13e}',
    '\u{141}'..='\u{148}',
    '\u{14a}'..='\u{17e}',
    '\u{180}'..='\u{1bf}',
    '\u{1cd}'..='\u{1f0}',
    '\u{1f4}'..='\u{2af}',
    '\u{3b1}'..='\u{3c9}',
    '\u{400}'..='\u{481}',
    '\u{48a}'..='\u{52f}',
    '\u{531}'..='\u{556}',
    '\u{561}'..='\u{586}',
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
