//! Where a match's seeds come from: a series, or a file as people type or export it.

use crate::arena::base::{excerpt, read_text};
use crate::common::Rng;
use anyhow::{ensure, Context, Result};
use std::collections::HashSet;
use std::path::Path;

const MAX_MEGABYTES: u64 = 64;
/// What parts words beside white space, in a list as a program prints it too.
const SEPARATORS: &str = ",;=:[](){}\"'";

pub(crate) enum Seeds {
    /// The endless series that `--seed` names.
    Series(i64),
    Listed(Vec<i64>),
}

impl Seeds {
    /// Reads a file's seeds, each once. A note comes with them where the file may mean fewer.
    pub fn read(path: &Path) -> Result<(Seeds, Option<String>)> {
        let (name, text) = (path.display(), read_text(path, MAX_MEGABYTES)?.replace("\r\n", "\n"));
        let lines =
            (1..).zip(text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or(line)));
        let mut lines = lines.filter(|(_, line)| words(line).next().is_some()).peekable();
        let column = lines.peek().and_then(|(_, first)| seed_column(first));
        let mut rows = Vec::new();
        for (number, line) in lines.skip(usize::from(column.is_some())) {
            let row =
                row(line, column.flatten()).with_context(|| format!("{name}, line {number}"))?;
            rows.push((line, row));
        }
        let mut seen = HashSet::new();
        let seeds = Vec::from_iter(
            rows.iter().flat_map(|(_, row)| row).copied().filter(|&seed| seen.insert(seed)),
        );
        ensure!(!seeds.is_empty(), "{name} has no seeds; write one a line");
        let note = likely_mistake(&rows).filter(|_| column.flatten().is_none());
        let note =
            note.map(|mistake| format!("{name} {mistake}; it was read as {} seeds", seeds.len()));
        Ok((Seeds::Listed(seeds), note))
    }

    pub fn series(&self) -> Option<i64> {
        match *self {
            Seeds::Series(series) => Some(series),
            Seeds::Listed(_) => None,
        }
    }

    pub(super) fn get(&self, position: u64) -> Option<i64> {
        match self {
            Seeds::Series(series) => Some(seed_in_series(*series, position)),
            Seeds::Listed(seeds) => seeds.get(usize::try_from(position).ok()?).copied(),
        }
    }
}

/// Neighbouring series share no seeds. A seed has 53 bits, which JavaScript and `jq` read without
/// rounding.
pub(crate) fn seed_in_series(series: i64, position: u64) -> i64 {
    let start = Rng::new(series.cast_unsigned()).next_u64();
    (Rng::new(start.wrapping_add(position)).next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS))
        .cast_signed()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || SEPARATORS.contains(symbol))
        .filter(|word| !word.is_empty())
}

fn is_label(word: &str) -> bool {
    ["seed", "seeds"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// The cells of a table's line. Without commas, semicolons or tabs it is one cell.
fn cells(line: &str) -> std::str::Split<'_, [char; 3]> {
    line.split([',', ';', '\t'])
}

/// `Some` if the line is a header, with the column of the seeds if it has others.
fn seed_column(line: &str) -> Option<Option<usize>> {
    // A mistyped seed must not pass for a heading.
    let is_number =
        |word: &str| word.trim_start_matches(['-', '+', '\u{2212}']).starts_with(char::is_numeric);
    let has_number = words(line).any(is_number);
    let column = cells(line).position(|cell| words(cell).any(is_label)).filter(|_| !has_number)?;
    Some((cells(line).count() > 1).then_some(column))
}

fn row(line: &str, column: Option<usize>) -> Result<Vec<i64>> {
    let text = column
        .map_or(Some(line), |column| cells(line).nth(column))
        .context("it has no column of seeds")?;
    let seed = |word: &str| {
        let wrong = || format!("a seed is a whole number of 64 bits, not `{}`", excerpt(word, 40));
        word.replace('\u{2212}', "-").parse().ok().with_context(wrong)
    };
    words(text).filter(|word| !is_label(word)).map(seed).collect()
}

fn likely_mistake(rows: &[(&str, Vec<i64>)]) -> Option<String> {
    if let Some((line, _)) = rows.iter().find(|(line, _)| has_grouped_digits(line)) {
        return Some(format!(
            "may have grouped digits in `{}`, but a comma or a space parts seeds",
            line.trim()
        ));
    }
    let width = rows.first()?.1.len();
    let is_table = rows.len() > 1 && width > 1 && rows.iter().all(|(_, row)| row.len() == width);
    is_table.then(|| {
        format!("seems to have {width} columns, but without a header `seed` each number is a seed")
    })
}

/// As in `1,234,567`.
fn has_grouped_digits(line: &str) -> bool {
    let groups = Vec::from_iter(words(line).filter(|word| !is_label(word)));
    let [first, rest @ ..] = &groups[..] else { return false };
    let is_group =
        |group: &&str| group.len() == 3 && group.bytes().all(|digit| digit.is_ascii_digit());
    let is_short = first.trim_start_matches('-').len() <= 3 && (1..=6).contains(&rest.len());
    is_short && rest.iter().all(is_group) && !line.contains(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> (Vec<i64>, String) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        let (Seeds::Listed(seeds), note) = Seeds::read(file.path()).unwrap() else {
            panic!("they are listed")
        };
        (seeds, note.unwrap_or_default())
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let wide = |order: fn(u16) -> [u8; 2]| {
            Vec::from_iter("\u{feff}8\r\n-9\r\n".encode_utf16().flat_map(order))
        };
        for bytes in [
            &wide(u16::to_le_bytes)[..],
            &wide(u16::to_be_bytes),
            b"8 # na\xefve\n-9",
            b"8 # hard\r-9\r",
            b"Seeds:\n8\n-9\n",
            b"[8, -9]",
            b"{\"seeds\": [\"8\", \"-9\"]}",
            b"SEED=8\nseed = -9",
            b"seat;seed;rival\n0;8;old bot\n1;-9;new\n",
        ] {
            assert_eq!(
                read(bytes),
                (vec![8, -9], String::new()),
                "{}",
                String::from_utf8_lossy(bytes)
            );
        }
    }

    #[test]
    fn a_first_line_with_a_seed_is_no_header() {
        assert_eq!(read("seed \u{2212}9\nseed 8\n".as_bytes()).0, [-9, 8]);
        assert_eq!(seed_column("seed=12O3"), None);
    }

    #[test]
    fn a_likely_mistake_is_played_with_a_note() {
        for (text, count, mistake) in
            [("71,0\n72,1\n", 4, "2 columns"), ("12,345,678\n", 3, "grouped digits")]
        {
            let (seeds, note) = read(text.as_bytes());
            assert_eq!(seeds.len(), count);
            assert!(note.contains(mistake) && note.contains(&format!("{count} seeds")), "{note}");
        }
    }

    #[test]
    fn neighbouring_series_share_no_seeds() {
        let seeds = (-5..5)
            .flat_map(|series| (0..1000).map(move |position| seed_in_series(series, position)));
        assert_eq!(seeds.collect::<HashSet<_>>().len(), 10_000);
    }
}
