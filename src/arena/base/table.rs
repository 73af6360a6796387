//! Rows of text, for a terminal or a page.

use super::printable;
use comfy_table::{presets, CellAlignment};
use std::fmt;
use std::ops::Range;

/// Rows whose cells cannot steer a terminal. A row may be shorter than the others.
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    /// The columns that are set to the right.
    figures: Range<usize>,
}

impl Table {
    /// A table of figures, with their names in the first column.
    pub fn new(headings: &[&str]) -> Table {
        let mut table = Table { rows: Vec::new(), figures: 1..usize::MAX };
        table.row(headings);
        table
    }

    /// A table with every column set to the left.
    pub fn flush_left(rows: impl IntoIterator<Item = Vec<String>>) -> Table {
        let mut table = Table { rows: Vec::new(), figures: 0..0 };
        rows.into_iter().for_each(|row| table.row(row));
        table
    }

    /// Sets only these columns to the right.
    pub fn with_figures_in(self, figures: Range<usize>) -> Table {
        Table { figures, ..self }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell.to_string())).collect());
    }

    /// All rows, from the headings on.
    pub fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    pub fn has_figures_in(&self, column: usize) -> bool {
        self.figures.contains(&column)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).add_rows(&self.rows);
        for column in table.column_iter_mut() {
            column.set_padding((0, 2));
            if self.has_figures_in(column.index) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        writeln!(out, "{}", table.trim_fmt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_and_no_line_ends_in_spaces() {
        let mut figures = Table::new(&["bot", "wins", "record"]);
        figures.row(["\u{8c46}", "7", ""]);
        assert_eq!(figures.to_string(), "bot  wins  record\n\u{8c46}      7\n");
        let words = Table::flush_left([vec!["a".into(), "b".into()], vec!["long".into()]]);
        assert_eq!(words.to_string(), "a     b\nlong\n");
    }

    #[test]
    fn a_very_long_name_is_kept_whole() {
        let mut table = Table::new(&["bot", "wins"]);
        table.row(["x".repeat(70_000), "7".into()]);
        assert_eq!(table.to_string().matches('x').count(), 70_000);
    }
}
