//! A page of plots and tables that needs no script, server or network. All that is put in stays
//! text.

mod intervals;
mod lines;
mod style;

pub(crate) use intervals::IntervalPlot;
pub(crate) use lines::LinePlot;

use crate::arena::base::{printable, write_atomically, Table};
use anyhow::Result;
use std::path::Path;

const TEMPLATE: &str = include_str!("page.html");

/// A page, filled from the top down.
pub(crate) struct Page {
    title: String,
    body: String,
}

impl Page {
    pub fn new(title: &str) -> Page {
        Page { title: escaped(title), body: format!("<h1>{}</h1>\n", escaped(title)) }
    }

    pub fn heading(&mut self, text: &str) {
        self.body += &format!("<h2>{}</h2>\n", escaped(text));
    }

    /// A paragraph for each line.
    pub fn text(&mut self, text: &str) {
        self.body.extend(text.lines().map(|line| format!("<p>{}</p>\n", escaped(line))));
    }

    pub fn table(&mut self, table: &Table) {
        self.body += "<div class=\"table\"><table>\n";
        for (number, row) in table.rows().iter().enumerate() {
            let tag = if number == 0 { "th" } else { "td" };
            self.body += "<tr>";
            for (column, cell) in row.iter().enumerate() {
                let class = if table.has_figures_in(column) { " class=\"figure\"" } else { "" };
                self.body += &format!("<{tag}{class}>{}</{tag}>", escaped(cell));
            }
            self.body += "</tr>\n";
        }
        self.body += "</table></div>\n";
    }

    pub fn lines(&mut self, plot: &LinePlot) -> Result<()> {
        self.figure(plot.title, &plot.svg()?);
        Ok(())
    }

    pub fn intervals(&mut self, plot: &IntervalPlot) -> Result<()> {
        self.figure(plot.title, &plot.svg()?);
        Ok(())
    }

    fn figure(&mut self, caption: &str, svg: &str) {
        self.body +=
            &format!("<figure><figcaption>{}</figcaption>\n{svg}</figure>\n", escaped(caption));
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let head = TEMPLATE.replacen("{title}", &self.title, 1);
        write_atomically(path, head + &self.body)
    }
}

fn escaped(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into_owned()
}
