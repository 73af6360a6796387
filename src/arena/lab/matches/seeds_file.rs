//! Reads the file of `--seeds`: a table with a column `seed`, or a plain list. What could be read
//! in two ways is refused.

use crate::arena::base::{excerpt, read_text};
use anyhow::{bail, ensure, Context, Result};
use csv::StringRecord;
use std::collections::HashSet;
use std::path::Path;

const MAX_MEGABYTES: u64 = 64;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// What parts the words of a list beside white space, as a program prints one too.
const SEPARATORS: &str = ",;=:[](){}\"'";
/// How much of a wrong cell an error repeats, in characters.
const QUOTED: usize = 40;

/// A file's seeds, each once.
pub(crate) fn read_seeds(path: &Path) -> Result<Vec<i64>> {
    let (name, text) = (path.display(), read_text(path, MAX_MEGABYTES)?);
    let mut seeds = parse(&text).map_err(|error| anyhow::anyhow!("{name}, {error:#}"))?;
    let mut seen = HashSet::new();
    seeds.retain(|&seed| seen.insert(seed));
    ensure!(!seeds.is_empty(), "{name} has no seeds; write one a line");
    Ok(seeds)
}

fn parse(text: &str) -> Result<Vec<i64>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let tables = DELIMITERS.into_iter().filter_map(|delimiter| Table::find(&text, delimiter));
    // The true delimiter is the one that parts the header most.
    match tables.rev().max_by_key(|table| table.header.len()) {
        Some(table) => table.seeds(),
        None => list(&text),
    }
}

fn whole_number(word: &str) -> Result<i64> {
    word.replace('\u{2212}', "-").parse().ok().with_context(|| {
        format!(
            "a seed is a whole number of 64 bits in plain digits, not `{}`",
            excerpt(word, QUOTED)
        )
    })
}

fn is_label(word: &str) -> bool {
    ["seed", "seeds"].iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// A spreadsheet's error, such as `#DIV/0!` or `#N/A`, stands for a lost seed and is no comment.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('#') else { return false };
    let word = rest.split([' ', ',', ';', '\t', '|']).next().unwrap_or_default();
    let is_error = word.ends_with(['!', '?']) || ["N/A", "N/D", "NV"].contains(&word);
    !is_error || word.contains(char::is_lowercase)
}

struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    header: StringRecord,
    header_line: u64,
    column: usize,
}

/// The rows that hold anything, each with the number of its line.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, StringRecord)> + '_ {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, with rows of any width, leaves the reader no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(|row| {
        let start = row.position()?;
        let rest = &text[start.byte() as usize..];
        let blank_lines = rest.len() - rest.trim_start_matches('\n').len();
        // A first column may be headed `#`.
        let is_header = &row[0] == "#" && row.iter().any(is_label);
        let is_note = !is_header && is_comment(rest[blank_lines..].lines().next()?);
        let is_empty = row.iter().all(str::is_empty);
        (!is_note && !is_empty).then_some((start.line() + blank_lines as u64, row))
    })
}

impl Table<'_> {
    /// The header is the last row that names a column of seeds before any row with a number, so
    /// titles may stand above it.
    fn find(text: &str, delimiter: u8) -> Option<Table<'_>> {
        let is_heading =
            |cell: &str| !cell.contains(char::is_numeric) && cell.split([' ', '_']).any(is_label);
        let has_number = |row: &StringRecord| {
            row.iter().flat_map(words).any(|word| whole_number(word).is_ok())
                && !row.iter().any(is_label)
        };
        let mut found = None;
        for (header_line, header) in rows(text, delimiter) {
            if header.iter().any(|cell| whole_number(cell).is_ok())
                || found.is_some() && has_number(&header)
            {
                break;
            }
            let column =
                header.iter().position(is_label).or_else(|| header.iter().position(is_heading));
            found = column
                .map(|column| Table { text, delimiter, header, header_line, column })
                .or(found);
        }
        found
    }

    fn seeds(&self) -> Result<Vec<i64>> {
        // Files that were joined repeat their header.
        rows(self.text, self.delimiter)
            .filter(|(line, row)| *line > self.header_line && *row != self.header)
            .map(|(line, row)| self.seed(&row).with_context(|| format!("line {line}")))
            .collect()
    }

    fn seed(&self, row: &StringRecord) -> Result<i64> {
        ensure!(
            row.iter().skip(self.header.len()).all(str::is_empty),
            "it has more cells than the header; quote a cell that holds `{}`",
            char::from(self.delimiter).escape_default()
        );
        let swallows_rows =
            row.as_slice().contains('\n') && !self.text.matches('"').count().is_multiple_of(2);
        ensure!(!swallows_rows, "a quote is not closed");
        let cell = row.get(self.column).unwrap_or_default();
        ensure!(!cell.is_empty(), "it has no seed; fill it in, or delete the row");
        whole_number(cell.split_once(" #").map_or(cell, |(seed, _comment)| seed.trim_end()))
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || SEPARATORS.contains(symbol))
        .filter(|word| !word.is_empty() && !is_label(word))
}

fn list(text: &str) -> Result<Vec<i64>> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let comment = line.find('#').filter(|&start| is_comment(&line[start..]));
        let line = line[..comment.unwrap_or(line.len())].trim();
        let seeds = list_line(line).with_context(|| format!("line {number}"))?;
        rows.extend((!seeds.is_empty()).then_some((number, seeds)));
    }
    if let [(number, first), _, ..] = &rows[..] {
        let width = first.len();
        if width > 1 && rows.iter().all(|(_, seeds)| seeds.len() == width) {
            bail!("line {number}: {width} columns without a header; add one that names the column `seed`, or write one seed a line");
        }
    }
    Ok(rows.into_iter().flat_map(|(_, seeds)| seeds).collect())
}

fn list_line(line: &str) -> Result<Vec<i64>> {
    let words = Vec::from_iter(words(line));
    let seeds = words.iter().map(|word| whole_number(word)).collect::<Result<_>>()?;
    if let [first, groups @ ..] = &words[..] {
        let may_be_one_number = first.trim_start_matches(['-', '+', '\u{2212}']).len() <= 3
            && (1..=6).contains(&groups.len())
            && groups.iter().all(|group| group.len() == 3 && !group.starts_with('-'))
            && !line.contains(", ");
        ensure!(
            !may_be_one_number,
            "`{}` may be one seed or several; write one a line, in plain digits",
            excerpt(line, QUOTED)
        );
    }
    Ok(seeds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_read_the_same_however_they_were_saved() {
        for text in [
            "8 # hard\r-9\r",
            "#7\n# seeds that lost\nSeeds:\n8\n-9\n",
            "[8, -9]",
            "{\"seeds\": [\"8\", \"-9\"]}",
            "SEED=8\nseed = -9",
            "seed 8\nseed \u{2212}9\n",
            "seat;seed;rival\n0;8;old, slow\n;;\n1;-9;new\n",
            "Hard seeds\n\nnote,Seed\n\"two\nlines, 7\", 8\nnote,Seed\n# later\nx,\"-9\",\n",
            "#\tseed\n1\t8\n2\t-9",
            "game seed,turns\n8,100\n-9,200",
            "seed\n8 # hard\n-9",
        ] {
            assert_eq!(parse(text).unwrap(), [8, -9], "{text}");
        }
    }

    #[test]
    fn what_is_no_plain_seed_is_refused_with_its_line() {
        for (text, cause) in [
            ("seed,note\r\n7,hard\r\n\r\n\"12,345\",lost", "line 4: a seed is a whole number"),
            ("seed,note\n12,345,lost", "line 2: it has more cells"),
            ("seed\n7\n12,345", "line 3: it has more cells"),
            ("seed;note\n12.345;lost", "line 2: a seed is"),
            ("seed,note\n#DIV/0!,hard one\n7,lost", "line 2: a seed is"),
            ("seed,note\n,hard one\n7,lost", "line 2: it has no seed"),
            ("seed,note\n7,\"hard\n8,lost", "line 2: a quote"),
            ("7\n#N/A\n8", "line 2: a seed is"),
            ("seed=12O3\n7", "line 1: a seed is"),
            ("71,0\n72,1\n", "line 1: 2 columns"),
            ("7\n12,345,678\n", "line 2: `12,345,678` may be"),
            ("7\n12\u{a0}345\n", "line 2: "),
        ] {
            let message = format!("{:#}", parse(text).unwrap_err());
            assert!(message.starts_with(cause), "{text}: {message}");
        }
    }
}
