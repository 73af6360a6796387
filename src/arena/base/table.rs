//! Columns of text for a terminal.

use super::printable;
use std::fmt;

/// Rows in columns as wide as their cells. A row may be shorter than the others.
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    /// How many columns are set to the left; the others are set to the right.
    left: usize,
}

impl Table {
    /// A table of figures, with their names in the first column.
    pub fn new(headings: &[&str]) -> Table {
        let mut table = Table { rows: Vec::new(), left: 1 };
        table.row(headings);
        table
    }

    /// A table with every column set to the left.
    pub fn flush_left(rows: impl IntoIterator<Item = Vec<String>>) -> Table {
        let mut table = Table { rows: Vec::new(), left: usize::MAX };
        rows.into_iter().for_each(|row| table.row(row));
        table
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell.to_string())).collect());
    }

    fn width(&self, column: usize) -> Option<usize> {
        self.rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let widths = Vec::from_iter((0..).map_while(|column| self.width(column)));
        for row in &self.rows {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
                // A width in a format string may not pass 65,535, and a name can be longer.
                let padding = " ".repeat(width - cell.chars().count());
                if column < self.left {
                    format!("{cell}{padding}  ")
                } else {
                    format!("{padding}{cell}  ")
                }
            });
            writeln!(out, "{}", String::from_iter(cells).trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_and_no_line_ends_in_spaces() {
        let mut figures = Table::new(&["bot", "wins", "record"]);
        figures.row(["\u{e9}", "7", ""]);
        assert_eq!(figures.to_string(), "bot  wins  record\n\u{e9}       7\n");
        let words = Table::flush_left([vec!["a".into(), "b".into()], vec!["long".into()]]);
        assert_eq!(words.to_string(), "a     b\nlong\n");
    }
}
