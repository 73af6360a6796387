//! A page of plots and tables that needs no script, server or network. All that is put in stays
//! text.

mod intervals;
mod lines;
mod style;

pub(crate) use intervals::IntervalPlot;
pub(crate) use lines::LinePlot;

use crate::arena::base::{printable, write_atomically, Table};
use anyhow::Result;
use lines::Height;
use plotters::prelude::{IntoDrawingArea, RGBColor, SVGBackend};
use std::path::Path;
use style::{colour, Area};

const TEMPLATE: &str = include_str!("page.html");
/// Scaled down for a phone, a wide plot's labels could not be read. So each is drawn at both these
/// widths in pixels, and the page's styles show one.
const WIDTHS: [(&str, u32); 2] = [("wide", 860), ("narrow", 360)];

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

    pub fn lines(&mut self, plot: &LinePlot<impl Height>) -> Result<()> {
        let legend = legend(&Vec::from_iter(plot.lines.iter().map(|line| line.0)));
        self.figure(plot.title, &legend, |_| lines::HEIGHT, |area| plot.draw(area))
    }

    pub fn intervals(&mut self, plot: &IntervalPlot) -> Result<()> {
        self.figure(plot.title, "", |width| plot.height(width), |area| plot.draw(area))
    }

    fn figure(
        &mut self,
        caption: &str,
        legend: &str,
        height: impl Fn(u32) -> u32,
        draw: impl Fn(&Area) -> Result<()>,
    ) -> Result<()> {
        self.body += &format!("<figure><figcaption>{}</figcaption>\n{legend}", escaped(caption));
        for (class, width) in WIDTHS {
            let mut svg = String::new();
            draw(&SVGBackend::with_string(&mut svg, (width, height(width))).into_drawing_area())?;
            self.body += &format!("<div class=\"{class}\">{svg}</div>\n");
        }
        self.body += "</figure>\n";
        Ok(())
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let head = TEMPLATE.replacen("{title}", &self.title, 1);
        write_atomically(path, head + &self.body)
    }
}

/// It stands above the plot, where it hides nothing and a long name can wrap. One line needs none.
fn legend(names: &[&str]) -> String {
    if names.len() < 2 {
        return String::new();
    }
    let entries = names.iter().enumerate().map(|(line, name)| {
        let RGBColor(red, green, blue) = colour(line);
        format!("<li style=\"--line: rgb({red}, {green}, {blue})\">{}</li>", escaped(name))
    });
    format!("<ul class=\"legend\">{}</ul>\n", String::from_iter(entries))
}

fn escaped(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::lab::stats::Estimate;

    #[test]
    fn a_line_of_estimates_has_whiskers_and_an_arrow_for_an_open_end() {
        let bounded = Estimate { value: 40.0, low: 30.0, high: 50.0 };
        let open = Estimate { high: f64::INFINITY, ..bounded };
        let lines = vec![("<a>", vec![(1.0, bounded), (2.0, open)]), ("b", vec![(1.0, bounded)])];
        let plot = LinePlot { title: "", x_label: "", y_label: "", lines, levels: Vec::new() };
        let mut page = Page::new("");
        page.lines(&plot).unwrap();
        let (legend, drawn) = page.body.split_once("<svg").unwrap();
        assert!(legend.contains(">&lt;a&gt;</li>") && !drawn.contains("&lt;a&gt;"));
        let wide = drawn.split_once("</svg>").unwrap().0;
        let whiskers = wide.matches(r#"stroke-width="4""#).count();
        assert_eq!((whiskers, wide.matches("<polygon").count()), (3, 1));
    }
}
