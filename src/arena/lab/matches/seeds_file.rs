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
    let is_error = word.contains(['!', '?', '/', '_']) || word == "NV";
    !is_error || word.contains(char::is_lowercase)
}

struct Row<'a> {
    line: u64,
    cells: StringRecord,
    /// The file from this row on.
    rest: &'a str,
}

impl Row<'_> {
    fn looks_like_comment(&self) -> bool {
        // A first column may be headed `#`.
        let is_header = &self.cells[0] == "#" && self.cells.iter().any(is_label);
        !is_header && is_comment(self.rest.lines().next().unwrap_or_default())
    }

    /// A stray quote makes one cell of several rows. A true cell of several lines ends with a quote.
    fn swallows_rows(&self) -> bool {
        let is_closed = |cell: &str| {
            let after = self.rest.split_once(&cell.replace('"', "\"\"")).map(|(_, after)| after);
            let after = after.and_then(|after| after.trim_start().strip_prefix('"'));
            after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        self.cells.iter().any(|cell| cell.contains('\n') && !is_closed(cell))
    }
}

struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    header: StringRecord,
    header_line: u64,
    /// Those whose heading names a seed.
    columns: Vec<usize>,
}

/// The rows that hold anything.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Text in memory, with rows of any width, leaves the reader no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(|cells| {
        let start = cells.position()?;
        let rest = text[start.byte() as usize..].trim_start_matches('\n');
        let blank_lines = text.len() - start.byte() as usize - rest.len();
        let line = start.line() + blank_lines as u64;
        (!cells.iter().all(str::is_empty)).then_some(Row { line, cells, rest })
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
        for row in rows(text, delimiter).filter(|row| !row.looks_like_comment()) {
            let (header_line, header) = (row.line, row.cells);
            if header.iter().any(|cell| whole_number(cell).is_ok())
                || found.is_some() && has_number(&header)
            {
                break;
            }
            let headed = |fits: &dyn Fn(&str) -> bool| {
                Vec::from_iter((0..header.len()).filter(|&column| fits(&header[column])))
            };
            let columns =
                [headed(&is_label), headed(&is_heading)].into_iter().find(|it| !it.is_empty());
            found = columns
                .map(|columns| Table { text, delimiter, header, header_line, columns })
                .or(found);
        }
        found
    }

    fn seeds(&self) -> Result<Vec<i64>> {
        let [column] = self.columns[..] else {
            bail!("line {}: several columns name a seed; head only one `seed`", self.header_line)
        };
        // Files that were joined repeat their header.
        rows(self.text, self.delimiter)
            .filter(|row| row.line > self.header_line && row.cells != self.header)
            .filter_map(|row| {
                self.seed(&row, column).with_context(|| format!("line {}", row.line)).transpose()
            })
            .collect()
    }

    /// A comment has none.
    fn seed(&self, row: &Row, column: usize) -> Result<Option<i64>> {
        ensure!(!row.swallows_rows(), "a quote is not closed");
        let cell = row.cells.get(column).unwrap_or_default();
        let seed =
            whole_number(cell.split_once(" #").map_or(cell, |(seed, _note)| seed.trim_end()));
        // A spreadsheet shows a number that is too wide for its cell as `####`.
        if row.looks_like_comment() && !(cell.len() > 1 && cell.bytes().all(|byte| byte == b'#')) {
            ensure!(seed.is_err(), "it may be a comment or a row; delete it, or its first `#`");
            return Ok(None);
        }
        ensure!(
            row.cells.iter().skip(self.header.len()).all(str::is_empty),
            "it has more cells than the header; quote a cell that holds `{}`",
            char::from(self.delimiter).escape_default()
        );
        ensure!(!cell.is_empty(), "it has no seed; fill it in, or delete the row");
        seed.map(Some)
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
            "seed,bot seed\n#7,1\n8,1\n# easy, I think\n-9,2",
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
            ("seed,note\n7,\"a\n8,b\n9,\"c\n10,d", "line 2: a quote"),
            ("id,seed\n#1,7\n3,9", "line 2: it may be a comment"),
            ("seed,note\n########,a\n7,b", "line 2: a seed is"),
            ("seed;note\n#Н/Д;a\n7;b", "line 2: a seed is"),
            ("map seed,bot seed\n1,2", "line 1: several columns"),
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
