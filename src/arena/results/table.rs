//! Columns of text for a terminal.

use crate::arena::printable;
use std::fmt;

/// A table whose first column is set to the left, and the others to the right.
pub(crate) struct Table(Vec<Vec<String>>);

impl Table {
    pub fn new(headings: &[&str]) -> Table {
        let mut table = Table(Vec::new());
        table.row(headings);
        table
    }

    /// Adds a row with as many cells as there are headings.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) {
        self.0.push(cells.into_iter().map(|cell| printable(&cell.to_string())).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let width = |column: usize| self.0.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..self.0[0].len()).map(width));
        for row in &self.0 {
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let padding = " ".repeat(width - cell.chars().count());
                if column == 0 {
                    write!(out, "{cell}{padding}")?;
                } else {
                    write!(out, "  {padding}{cell}")?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
