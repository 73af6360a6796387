//! A folder of replay pages, with an index that links to each at its turning points.

use super::ranking::{address, point_address, Ranking, Rankings};
use super::report::Report;
use super::spool::Spool;
use crate::arena::base::{printable, write_atomically, FileKind, Outputs};
use crate::arena::study::verdict::verdict;
use anyhow::{Context, Result};
use fxhash::FxHashSet;
use html_escape::{encode_double_quoted_attribute, encode_text};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

/// All that comes before the rankings.
const HEAD: &str = include_str!("index.html");
const TAIL: &str = "</body>\n</html>\n";
const FLAG: &str = "--html";

pub(crate) struct Index {
    folder: PathBuf,
    /// The hashes of the pages' names so far, which take far less room than the names.
    taken: FxHashSet<u64>,
    hasher: RandomState,
    sections: Spool,
}

impl Index {
    /// Its file, beside the pages.
    pub const NAME: &str = "index.html";

    pub fn create(folder: &Path) -> Result<Index> {
        let mut outputs = Outputs::default();
        outputs.claim_folder(FLAG, Some(folder))?;
        outputs.claim(FLAG, Some(&folder.join(Index::NAME)), FileKind::Page)?;
        let (taken, hasher, sections) = Default::default();
        let mut index = Index { folder: folder.into(), taken, hasher, sections };
        index.take(Index::NAME);
        Ok(index)
    }

    /// Writes a game's page, and returns its name.
    pub fn add(&mut self, report: &Report, page: &str) -> Result<String> {
        let name = self.free_name(report.path);
        let file = self.folder.join(&name);
        Outputs::default().claim(FLAG, Some(&file), FileKind::Page)?;
        write_atomically(&file, page)?;
        self.sections.push(&section(report, &name))?;
        Ok(name)
    }

    /// Writes the index, and returns its path. `method` says where the falls come from.
    pub fn finish(self, rankings: &Rankings, method: &str) -> Result<PathBuf> {
        let path = self.folder.join(Index::NAME);
        let (tables, method) = (String::from_iter(rankings.iter().map(table)), text(method));
        let top = format!("{HEAD}{tables}<p id=\"method\">{method}</p>\n<h2>The games</h2>\n");
        write_atomically(&path, top)?;
        let append = || -> Result<()> {
            let mut file = BufWriter::new(File::options().append(true).open(&path)?);
            self.sections.drain(|line| file.write_all(line.as_bytes()))?;
            file.write_all(TAIL.as_bytes())?;
            Ok(file.flush()?)
        };
        append().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// From the record's name, in characters that an address takes as they are.
    fn free_name(&mut self, record: &Path) -> String {
        let stem = record.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '-', "_");
        let copies = (2..).map(|copy| format!("{stem}_{copy}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(copies);
        names.find(|name| self.take(name)).expect("the numbers do not run out")
    }

    /// Whether the name was free. Some file systems take no heed of letter case.
    fn take(&mut self, name: &str) -> bool {
        self.taken.insert(self.hasher.hash_one(name.to_lowercase()))
    }
}

fn table(ranking: &Ranking) -> String {
    let headings = ranking.headings().into_iter().map(|it| format!("<th>{}</th>", text(&it)));
    let mut html = format!("<h2>{}</h2>\n<table>\n", text(&ranking.title()));
    html += &format!("<tr>{}</tr>\n", String::from_iter(headings));
    for (cells, worst) in ranking.rows() {
        let cause = worst.link.as_ref().map_or(text(&cells[0]), |to| link(to, &cells[0]));
        let others =
            String::from_iter(cells[1..].iter().map(|it| format!("<td>{}</td>", text(it))));
        html += &format!("<tr><td>{cause}</td>{others}</tr>\n");
    }
    html + "</table>\n"
}

/// One game, whose page is `page`.
fn section(report: &Report, page: &str) -> String {
    let mut html = format!("<h3>{}</h3>\n", link(page, &report.path.to_string_lossy()));
    let (setup, verdict) = (report.record.setup, verdict(report.record));
    html += &format!("<p>{}</p>\n", text(&report.standing()));
    html += &format!("<p>{}</p>\n<ul>\n", text(&format!("{setup}. {verdict}")));
    for point in report.own_points() {
        let when = link(&point_address(page, point), &point.when());
        html += &format!("<li>{when} <b>{}</b> {}</li>\n", point.size(), text(&point.cause.text));
    }
    if let Some(advice) = &report.review.advice {
        let to = address(page, advice.turn, report.seat.player, advice.pac);
        let (order, command) = (link(&to, &advice.to_string()), text(&advice.command));
        html += &format!("<li class=\"advice\">{order} <code>{command}</code></li>\n");
    }
    for (turn, death) in report.deaths() {
        let when = link(&format!("{page}#turn={turn}"), &format!("turn {turn}"));
        html += &format!("<li class=\"death\">{when} {}</li>\n", text(&death.text));
    }
    html += "</ul>\n";
    html.extend(report.shortfalls().iter().map(|note| format!("<p>{note}</p>\n")));
    html
}

fn link(address: &str, words: &str) -> String {
    format!("<a href=\"{}\">{}</a>", encode_double_quoted_attribute(address), text(words))
}

fn text(plain: &str) -> String {
    encode_text(&printable(plain)).into_owned()
}
