//! A folder of replay pages, with an index that links to each at its turning points.

use super::ranking::Ranking;
use super::report::Report;
use crate::arena::base::{printable, write_atomically, FileKind, Outputs};
use crate::arena::study::verdict::verdict;
use anyhow::Result;
use html_escape::encode_text;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const TEMPLATE: &str = include_str!("index.html");
const FLAG: &str = "--html";
const INDEX: &str = "index";

pub(crate) struct Index {
    folder: PathBuf,
    outputs: Outputs,
    /// The pages' names so far, in lower case, since some file systems tell no difference.
    taken: BTreeSet<String>,
    sections: String,
}

impl Index {
    pub fn create(folder: &Path) -> Result<Index> {
        let mut outputs = Outputs::default();
        outputs.claim_folder(FLAG, Some(folder))?;
        outputs.claim(FLAG, Some(&folder.join(INDEX).with_extension("html")), FileKind::Page)?;
        Ok(Index {
            folder: folder.into(),
            outputs,
            taken: [INDEX.into()].into(),
            sections: String::new(),
        })
    }

    pub fn add(&mut self, report: &Report, page: &str) -> Result<()> {
        let name = self.free_name(report.path) + ".html";
        let file = self.folder.join(&name);
        self.outputs.claim(FLAG, Some(&file), FileKind::Page)?;
        write_atomically(&file, page)?;
        let (path, player) = (text(&report.path.to_string_lossy()), report.seat.player);
        let (finish, verdict) = (report.finish(), text(&verdict(report.record)));
        self.sections += &format!("<h3><a href=\"{name}\">{path}</a></h3>\n");
        self.sections += &format!("<p>You {finish} as player {player}. {verdict}</p>\n<ul>\n");
        for point in report.own_points() {
            let pac = point.cause.pac.map(|pac| format!("&amp;pac={pac}")).unwrap_or_default();
            let address = format!("{name}#turn={}&amp;belief={player}{pac}", point.turn());
            let (when, change, cause) =
                (point.when(), 100.0 * point.change, text(&point.cause.text));
            self.sections += &format!(
                "<li><a href=\"{address}\">{when}</a> <b>{change:+.0}%</b> {cause}</li>\n"
            );
        }
        self.sections += "</ul>\n";
        Ok(())
    }

    /// Writes the index, and returns its path.
    pub fn finish(self, ranking: &Ranking) -> Result<PathBuf> {
        let mut body = format!("<h2>{}</h2>\n<table>\n", ranking.title());
        for (index, row) in ranking.rows().iter().enumerate() {
            let tag = if index == 0 { "th" } else { "td" };
            let cells = row.iter().map(|cell| format!("<{tag}>{}</{tag}>", text(cell)));
            body += &format!("<tr>{}</tr>\n", String::from_iter(cells));
        }
        body += &format!("</table>\n<h2>The games</h2>\n{}", self.sections);
        let path = self.folder.join(INDEX).with_extension("html");
        write_atomically(&path, TEMPLATE.replacen("{body}", &body, 1))?;
        Ok(path)
    }

    /// The record's name, in characters that an address takes as they are.
    fn free_name(&mut self, record: &Path) -> String {
        let stem = record.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "_");
        let mut names =
            [stem.clone()].into_iter().chain((2..).map(|copy| format!("{stem}_{copy}")));
        names
            .find(|name| self.taken.insert(name.to_lowercase()))
            .expect("the numbers do not run out")
    }
}

fn text(plain: &str) -> String {
    encode_text(&printable(plain)).into_owned()
}
