//! What differs between the games' fits, and the way between a model and a weights file.

use super::learner::Learner;
use super::model::Model;
use super::remote::Job;
use super::terms::Terms;
use crate::arena::base::{printable, Game};
use crate::arena::lab::rounds::{Crew, Product};
use crate::arena::run::{BotSpec, Kit, Runner};
use crate::common::{Parameter, Tuned, WeightsFile};
use anyhow::{anyhow, ensure, Result};
use std::sync::Arc;

/// Is given the reference, and the user's rivals.
type MakeLearner = fn(&Terms, BotSpec, Vec<BotSpec>) -> Result<Box<dyn Learner>>;
/// The game's `FitWork::spread`.
pub(super) type Spread = fn(Job, Vec<i64>, &mut Crew, &mut Vec<Product>) -> Result<()>;

pub(crate) struct Subject {
    pub game: Game,
    pub kit: Kit,
    /// A file's numbers are whole multiples of this.
    pub unit: f32,
    /// The name and the length of each row of a file.
    pub rows: Vec<(String, usize)>,
    pub weight_names: Vec<String>,
    pub default_work: u64,
    /// Whether the user chooses the games of a round, from all of which it learns at once.
    pub has_long_rounds: bool,
    /// The parameters that `train` leaves alone, beside the whole ones: they repeat what the
    /// weights do, or cost time that a budget of work does not count.
    pub untrained: &'static [&'static str],
    /// What `--fresh` starts from.
    pub fresh_weights: Vec<f32>,
    /// Fills in what the model of an older release lacks, given the names of the weights that it had.
    pub migrate: fn(&mut Model, &[String]),
    /// Today's name for a row or a weight of an older release.
    pub rename: fn(&str) -> String,
    /// Names a row of an old `weights.rs` by its table, its place and the table's rows.
    pub name_source_row: fn(&str, usize, usize) -> String,
    pub learner: MakeLearner,
    pub spread: Spread,
    /// The rival of another design, for a learner with this work.
    pub reference: fn(u64) -> Result<BotSpec>,
}

impl Subject {
    /// Those of the bot `search`.
    pub fn parameters(&self) -> Vec<Parameter> {
        let strategies = (self.kit.strategies)().into_iter();
        strategies.filter(|&(name, _)| name == "search").flat_map(|(_, all)| all).collect()
    }

    pub fn fresh_model(&self) -> Model {
        Model::new(self.fresh_weights.clone(), 0)
    }

    /// The built-in bot that `text` names, with these weights.
    pub fn bot(&self, name: &str, text: &str, weights: WeightsFile) -> Result<BotSpec> {
        ensure!(weights.numbers.len() == self.weight_names.len(), "{name} is damaged");
        let mut bot = self.kit.bot(text)?;
        if let Runner::BuiltIn { settings, .. } = &mut bot.runner {
            settings.weights = Some(Arc::new(weights));
        }
        Ok(BotSpec { name: name.into(), ..bot })
    }

    pub fn shipped_model(&self) -> Result<Model> {
        let (_, settings) = (self.kit.parse_strategy)("search").map_err(|cause| anyhow!(cause))?;
        Ok(self.model_of(&settings.weights.unwrap_or_default()))
    }

    pub fn model_of(&self, file: &WeightsFile) -> Model {
        let weights = file.numbers.iter().map(|&number| number as f32 * self.unit);
        let values = file.values.iter().map(|tuned| (tuned.name.clone(), f64::from(tuned.value)));
        Model { values: values.collect(), ..Model::new(weights.collect(), file.games) }
    }

    pub fn file_of(&self, model: &Model) -> WeightsFile {
        let tuned = |Parameter { name, default, .. }| {
            let value = *model.values.get(name)? as f32;
            Some(Tuned { name: name.into(), value, replaces: Some(default) })
        };
        WeightsFile {
            game: self.game.to_string(),
            games: model.experience,
            values: self.parameters().into_iter().filter_map(tuned).collect(),
            numbers: model.weights.iter().map(|it| (it / self.unit).round() as i32).collect(),
        }
    }

    /// The text of a model's weights file. `recipe` says how it was made, a sentence a line.
    pub fn text(&self, model: &Model, recipe: &[String]) -> String {
        let notes = Vec::from_iter(recipe.iter().map(|line| printable(line)));
        self.file_of(model).text(&notes, &self.rows)
    }
}
