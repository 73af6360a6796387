//! A tuning run as it is stored between batches.

use super::faults::Faults;
use crate::arena::base::{note, Game, Setup};
use crate::arena::lab::matches::Entrant;
use crate::arena::lab::results::Fingerprint;
use crate::arena::lab::rounds::{bind, Stored};
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most points of a path.
const MAX_POINTS: usize = 200;

/// What must stay the same when a run is resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub game: Game,
    pub league: Option<u8>,
    pub players: usize,
    /// A bot with its budget and the values to start from, or a command with placeholders.
    pub bot: String,
    /// Those of a command's parameters, each with its start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<String>,
    pub rivals: Vec<String>,
    pub turn_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start_ms: Option<u64>,
    pub seed: i64,
    pub batch: u64,
    pub perturbation: f64,
    pub rate: f64,
    /// The scale of `--margin`. Without one, only who won counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
}

impl Terms {
    pub const MAX_BATCH: u64 = 100_000;
    pub const MAX_PERTURBATION: f64 = 0.5;
    pub const MAX_RATE: f64 = 100.0;
    /// On a wider scale, many leads would be rounded to draws.
    pub const MAX_MARGIN: f64 = 50.0;

    pub fn new(game: Game, bot: &str, seed: i64) -> Terms {
        Terms {
            game,
            league: game.last_league(),
            players: 2,
            bot: bot.into(),
            ranges: Vec::new(),
            rivals: Vec::new(),
            turn_ms: None,
            start_ms: None,
            seed,
            batch: 16,
            perturbation: 0.1,
            rate: 1.0,
            margin: None,
        }
    }

    /// That of every game, with the run's series for a seed.
    pub fn setup(&self) -> Result<Setup> {
        Setup::new(self.game, self.league, self.players, self.seed)
    }
}

/// How far a run has come.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    version: u32,
    pub terms: Terms,
    /// The games that it is to play, and those of its test. Earlier releases stored neither.
    #[serde(default)]
    pub goal: u64,
    #[serde(default)]
    pub test_games: Option<u64>,
    #[serde(default)]
    pub faults: Faults,
    /// The trials that `values` has learnt from.
    pub trials: u64,
    pub values: BTreeMap<String, f64>,
    /// The bot's, then the rivals'. The first release stored none.
    #[serde(default)]
    fingerprints: Vec<Fingerprint>,
    #[serde(default)]
    path: Vec<Point>,
}

/// Where the values stood after some trials.
#[derive(Debug, Serialize, Deserialize)]
struct Point {
    trials: u64,
    values: BTreeMap<String, f64>,
}

impl State {
    pub fn new(terms: Terms, values: BTreeMap<String, f64>) -> State {
        State {
            version: State::VERSION,
            terms,
            goal: 0,
            test_games: None,
            faults: Faults::default(),
            trials: 0,
            path: vec![Point { trials: 0, values: values.clone() }],
            values,
            fingerprints: Vec::new(),
        }
    }

    /// Takes the values after this many trials, and adds them to the path.
    pub(super) fn move_to(&mut self, trials: u64, values: BTreeMap<String, f64>) {
        self.trials = trials;
        // The value of a parameter that the bot has lost stays as it was.
        self.values.extend(values);
        // Of the points that are closest together, one goes.
        let span =
            |&place: &usize| self.path[place + 1].trials.abs_diff(self.path[place - 1].trials);
        if let Some(place) =
            (1..MAX_POINTS - 1).filter(|_| self.path.len() >= MAX_POINTS).min_by_key(span)
        {
            self.path.remove(place);
        }
        self.path.push(Point { trials: self.trials, values: self.values.clone() });
    }

    /// A parameter's value after each of some numbers of trials.
    pub(super) fn path_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (u64, f64)> + 'a {
        self.path.iter().filter_map(move |point| Some((point.trials, *point.values.get(name)?)))
    }

    /// Takes the fingerprints of the bot and its rivals, and fails if it has learnt from other
    /// versions.
    pub fn bind_to(&mut self, entrants: &[Entrant]) -> Result<()> {
        if self.trials == 0 {
            self.fingerprints.clear();
        } else if self.fingerprints.is_empty() {
            note("the state has no fingerprints, so an earlier change to a bot cannot be seen");
        }
        let is_old = std::mem::replace(&mut self.version, State::VERSION) < State::VERSION;
        bind(&mut self.fingerprints, entrants, is_old)
    }
}

impl Stored for State {
    const COMMAND: &'static str = "tune";
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<()> {
        let Terms { batch, perturbation, rate, margin, .. } = self.terms;
        let is_within = |number: f64, most: f64| number > 0.0 && number <= most;
        ensure!(
            (1..=Terms::MAX_BATCH).contains(&batch)
                && is_within(perturbation, Terms::MAX_PERTURBATION)
                && is_within(rate, Terms::MAX_RATE)
                && margin.is_none_or(|margin| is_within(margin, Terms::MAX_MARGIN)),
            "one of its settings is invalid"
        );
        ensure!(!self.values.is_empty(), "it tunes nothing");
        self.terms.setup().map(drop)
    }
}
