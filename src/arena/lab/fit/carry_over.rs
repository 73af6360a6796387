//! Weights to start from, which may be older than this build: a weights file for other features, or
//! the `weights.rs` that `fit` used to write. Rows are found by their names.

use super::model::Model;
use super::subject::Subject;
use crate::arena::base::{note, Game};
use crate::common::{read_weights_text, weights_game, WeightsFile};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Once;

/// What the first line of a game's `weights.rs` holds.
const SOURCE_MARKS: [(Game, &str); 2] =
    [(Game::Pacman, "`pacarena fit pacman"), (Game::Tron, "`pacarena fit`")];
/// Each `weights.rs` has this many.
const SOURCE_TABLES: usize = 2;

type Rows = Vec<(String, Vec<i32>)>;

/// The game of a weights file or a `weights.rs`, and what its first line holds.
pub(crate) fn game_of_weights(text: &str) -> Option<(Game, &'static str)> {
    let first = text.trim_start().lines().next()?;
    let source =
        SOURCE_MARKS.into_iter().find(|it| first.starts_with("//!") && first.contains(it.1));
    source.or_else(|| Some((Game::named(weights_game(text)?)?, WeightsFile::HEADING)))
}

impl Subject {
    /// The weights in a file, or else the shipped ones; and the notes at the head of that file.
    pub fn first_model(&self, from: Option<&str>) -> Result<(Model, Vec<String>)> {
        let Some(path) = from else { return Ok((self.shipped_model()?, Vec::new())) };
        let text = read_weights_text(Path::new(path)).map_err(|cause| anyhow!(cause))?;
        Ok((self.model_in(&text, path)?, WeightsFile::notes(&text)))
    }

    /// The weights in the text of the file `path`.
    pub fn model_in(&self, text: &str, path: &str) -> Result<Model> {
        let (mut file, rows) = match game_of_weights(text) {
            Some((game, _)) if game != self.game => {
                bail!("{path} has the weights of {game}; name a file for {}", self.game)
            }
            Some((_, mark)) if mark != WeightsFile::HEADING => self
                .parse_source(text)
                .with_context(|| format!("{path} is damaged; name a whole weights.rs"))?,
            _ => (
                WeightsFile::parse(text).map_err(|cause| anyhow!("{path} {cause}"))?,
                rows_in(text),
            ),
        };
        let fits = file.numbers.len() == self.weight_names.len();
        // The game's migration may have a use for these.
        let removed = Vec::from_iter(
            file.values.extract_if(.., |it| !fits && self.kit.has_removed(&it.name)),
        );
        let file = file.for_parameters(&self.parameters(), self.kit.removed);
        let mut file = file.map_err(|cause| anyhow!("{path} {cause}"))?;
        if fits {
            return Ok(self.model_of(&file));
        }
        file.values.extend(removed);
        file.numbers = rows.iter().flat_map(|(_, numbers)| numbers).copied().collect();
        let (mut model, names) = (self.model_of(&file), self.names_of(&rows));
        ensure!(
            3 * names.iter().filter(|name| !name.is_empty()).count() > self.weight_names.len(),
            "{path} is for too different a bot; start from other weights, or --fresh"
        );
        self.carry_over(&mut model, &names);
        Ok(model)
    }

    /// Puts weights with these names in this build's order. Any that they lack is 0, and those that
    /// have become one give it their mean.
    pub(super) fn carry_over(&self, model: &mut Model, names: &[String]) {
        let mut places = HashMap::<_, Vec<usize>>::new();
        for (place, name) in names.iter().enumerate() {
            places.entry((self.rename)(name)).or_default().push(place);
        }
        for weights in model.earlier.iter_mut().chain([&mut model.weights]) {
            let mean = |places: &Vec<usize>| {
                places.iter().map(|&place| weights[place]).sum::<f32>() / places.len() as f32
            };
            let weight = |name| places.get(name).map_or(0.0, mean);
            *weights = self.weight_names.iter().map(weight).collect();
        }
        (self.migrate)(model, names);
        let removed =
            Vec::from_iter(model.values.keys().filter(|name| self.kit.has_removed(name)).cloned());
        model.values.retain(|name, _| !removed.contains(name));
        if !removed.is_empty() {
            static NOTED: Once = Once::new();
            let text = format!(
                "{} are no longer parameters; CHANGELOG.md says which live on in the weights",
                removed.join(", ")
            );
            NOTED.call_once(|| note(&text));
        }
    }

    /// The same for a model that is laid out as the weights file with this text.
    pub fn carry_over_like(&self, model: &mut Model, text: &str) -> Result<()> {
        let names = self.names_of(&rows_in(text));
        model.validate(names.len()).map(|()| self.carry_over(model, &names))
    }

    /// This build's name for each number of the rows; an empty one where it has no such row.
    fn names_of(&self, rows: &Rows) -> Vec<String> {
        let mut names = self.weight_names.iter().cloned();
        let own = self
            .rows
            .iter()
            .map(|(row, length)| (row, Vec::from_iter(names.by_ref().take(*length))));
        let own = HashMap::<_, _>::from_iter(own);
        let names = rows.iter().flat_map(|(row, numbers)| {
            let names = own.get(&(self.rename)(row)).filter(|names| names.len() == numbers.len());
            names.cloned().unwrap_or(vec![String::new(); numbers.len()])
        });
        names.collect()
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
                rows.push((name, numbers));
            }
        }
        Ok((WeightsFile { games, ..WeightsFile::default() }, rows))
    }
}

fn rows_in(weights_file: &str) -> Rows {
    weights_file.lines().filter_map(|line| row(line, "#")).collect()
}

/// A line of numbers, with the name in its comment.
fn row(line: &str, comment: &str) -> Option<(String, Vec<i32>)> {
    let (numbers, name) = line.split_once(comment).unwrap_or((line, ""));
    let numbers = numbers.replace(['[', ']', ','], " ");
    let numbers = numbers.split_whitespace().map(|word| word.parse().ok());
    Some((name.trim().to_owned(), numbers.collect::<Option<_>>()?))
}
