//! Weights to start from, which may be older than this build: a weights file for other features, or
//! the `weights.rs` that `fit` used to write. Rows are found by their names.

use super::model::Model;
use super::subject::Subject;
use crate::arena::base::Game;
use crate::common::{read_weights_text, weights_game, WeightsFile};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::collections::HashMap;
use std::path::Path;

/// What the first line of a game's `weights.rs` holds.
const SOURCE_MARKS: [(Game, &str); 2] =
    [(Game::Pacman, "`pacarena fit pacman"), (Game::Tron, "`pacarena fit`")];
/// Each `weights.rs` has this many.
const SOURCE_TABLES: usize = 2;

type Rows = HashMap<String, Vec<i32>>;

/// The game of a weights file or a `weights.rs`, and what its first line holds.
pub(crate) fn game_of_weights(text: &str) -> Option<(Game, &'static str)> {
    let first = text.trim_start().lines().next()?;
    let source =
        SOURCE_MARKS.into_iter().find(|it| first.starts_with("//!") && first.contains(it.1));
    source.or_else(|| Some((Game::named(weights_game(text)?)?, WeightsFile::HEADING)))
}

impl Subject {
    /// The weights in a file, or else the shipped ones.
    pub fn first_model(&self, from: Option<&str>) -> Result<Model> {
        let Some(path) = from else { return self.shipped_model() };
        let text = read_weights_text(Path::new(path)).map_err(|cause| anyhow!(cause))?;
        let (file, rows) = match game_of_weights(&text) {
            Some((game, _)) if game != self.game => {
                bail!("{path} has the weights of {game}; name a file for {}", self.game)
            }
            Some((_, mark)) if mark != WeightsFile::HEADING => self
                .parse_source(&text)
                .with_context(|| format!("{path} is damaged; name a whole weights.rs"))?,
            _ => {
                let file =
                    WeightsFile::parse(&text).and_then(|it| it.for_parameters(&self.parameters()));
                let file = file.map_err(|cause| anyhow!("{path} {cause}"))?;
                (file, text.lines().filter_map(|line| row(line, "#")).collect())
            }
        };
        let mut model = self.model_of(&file);
        if file.numbers.len() != self.weight_names.len() {
            let numbers = self.arranged(&rows).with_context(|| {
                format!("{path} is for too different a bot; start from other weights, or --fresh")
            })?;
            model = self.model_of(&WeightsFile { numbers, ..file });
            (self.migrate)(&mut model);
        }
        Ok(model)
    }

    /// This build's numbers. A row that is missing is zero.
    fn arranged(&self, rows: &Rows) -> Option<Vec<i32>> {
        let found =
            |(name, length): &(String, usize)| rows.get(name).filter(|it| it.len() == *length);
        let numbers = self.rows.iter().flat_map(|it| found(it).cloned().unwrap_or(vec![0; it.1]));
        (3 * self.rows.iter().filter_map(found).count() > self.rows.len())
            .then(|| numbers.collect())
    }

    /// A file with only the count of games, and the rows.
    fn parse_source(&self, text: &str) -> Result<(WeightsFile, Rows)> {
        let games = text.split_once("const GAMES: u64 =").and_then(|it| it.1.split_once(';'));
        let games = games.and_then(|(games, _)| games.trim().parse().ok());
        let games = games.context("it has no count of games")?;
        let (mut rows, tables) = (Rows::new(), text.split("pub(super) const ").skip(1));
        ensure!(tables.clone().count() == SOURCE_TABLES, "it lacks a table");
        for table in tables {
            let is_end = |line: &str| line.trim() == "];";
            ensure!(table.lines().any(is_end), "it is cut short");
            let lines = table.lines().skip(1).take_while(|line| !is_end(line));
            let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
            let title = table.split(':').next().unwrap_or_default();
            for (place, line) in lines.iter().enumerate() {
                let (mut name, numbers) = row(line, "//")
                    .with_context(|| format!("row {} of {title} is not numbers", place + 1))?;
                if name.is_empty() {
                    name = (self.name_source_row)(title, place, lines.len());
                }
                rows.insert(name, numbers);
            }
        }
        Ok((WeightsFile { games, ..WeightsFile::default() }, rows))
    }
}

/// A line of numbers, with the name in its comment.
fn row(line: &str, comment: &str) -> Option<(String, Vec<i32>)> {
    let (numbers, name) = line.split_once(comment).unwrap_or((line, ""));
    let numbers = numbers.replace(['[', ']', ','], " ");
    let numbers = numbers.split_whitespace().map(|word| word.parse().ok());
    Some((name.trim().to_owned(), numbers.collect::<Option<_>>()?))
}
