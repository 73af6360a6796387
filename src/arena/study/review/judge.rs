//! Plays a record on from its turns, with the same bot in every seat.

use super::playable::{Alternative, Playable};
use crate::arena::base::{first_place_shares, Exchange, Record, Referee, Reply};
use crate::arena::lab::matches::seed_in_series;
use crate::arena::lab::stats::Estimate;
use crate::arena::lab::workers::in_parallel;
use crate::arena::run::{bot_seed, interrupt};
use crate::arena::study::chance::ChanceModel;
use crate::common::{Budget, Settings};
use anyhow::Result;
use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

const STRATEGY: &str = "search";
/// More makes a playout dearer, and hardly stronger.
const WORK: u64 = 50;
/// About this many turns of history cost a bot as much as one turn of play.
const FOLLOWED_FOR_ONE: usize = 4;
/// A game is decided once the model's chance is this near to 0 or 1. The first turns are always
/// played, since they are there to check the model.
const DECIDED: f64 = 0.03;
const LEAST_TURNS: usize = 8;

/// The bot of the playouts, as a command names it.
pub(super) fn judge_name() -> String {
    format!("{STRATEGY}:work={WORK}")
}

/// Where a playout leaves the record.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    /// How many turns have the recorded answers.
    pub history: usize,
    /// The player's answer in the last of them, in place of the recorded one.
    pub answer: Option<&'a str>,
}

/// Some playouts from one start. Those of one number give the bots the same seeds from any start.
pub(super) struct Batch<'a> {
    pub start: Start<'a>,
    pub numbers: Range<u64>,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// Until the result is all but sure, which saves the long end of a game.
    UntilDecided,
    /// After this many turns, the model's chance stands for the result.
    Short(usize),
    /// To the end, and with the very bot that `whatif` would be given.
    AsWhatif,
}

/// The player's shares of first place in some playouts.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub points: f64,
    pub games: u64,
    /// In turns of play.
    pub cost: usize,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.points += other.points;
        self.games += other.games;
        self.cost += other.cost;
    }

    pub fn estimate(&self) -> Estimate {
        Estimate::share(self.points, self.games as f64)
    }
}

/// `new` less `old`, with Newcombe's interval. Where shared seeds steady the difference, that errs
/// on the wide side.
pub(super) fn difference(new: Estimate, old: Estimate) -> Estimate {
    let value = new.value - old.value;
    Estimate {
        value,
        low: value - (new.value - new.low).hypot(old.high - old.value),
        high: value + (new.high - new.value).hypot(old.value - old.low),
    }
}

/// The games that could have followed from one record, as one player scores them.
pub(super) struct Sequels<'a, Game> {
    pub game: &'a Game,
    pub record: &'a Record,
    pub model: &'a ChanceModel,
    pub player: usize,
    pub series: i64,
}

pub(super) struct Judge<'a, Game> {
    pub sequels: Sequels<'a, Game>,
    /// Multiplies every number of playouts.
    pub effort: f64,
    pub jobs: usize,
    pub on_playout: &'a mut (dyn FnMut() + Send),
}

impl<Game: Playable> Judge<'_, Game> {
    /// A number of playouts, at this effort.
    pub fn scaled(&self, playouts: u64) -> u64 {
        (playouts as f64 * self.effort).ceil() as u64
    }

    /// A part of the record's budget, in turns of play.
    pub fn budget(&self, part: f64) -> usize {
        (self.sequels.game.budget() as f64 * self.effort * part) as usize
    }

    /// A tally for each batch, which is the same for any number of jobs.
    pub fn play(&mut self, batches: &[Batch]) -> Result<Vec<Tally>> {
        let Judge { sequels, jobs, on_playout, .. } = self;
        let tasks = batches.iter().enumerate();
        let tasks = tasks.flat_map(|(index, it)| it.numbers.clone().map(move |game| (index, game)));
        let mut playouts = Vec::new();
        let play = |(index, number): (usize, u64)| {
            Ok(((index, number), sequels.play(&batches[index], number)?))
        };
        in_parallel(*jobs, tasks, play, |playout| {
            playouts.push(playout);
            on_playout();
            Ok(ControlFlow::Continue(()))
        })?;
        playouts.sort_by_key(|&(task, _)| task);
        let mut tallies = vec![Tally::default(); batches.len()];
        playouts.into_iter().for_each(|((index, _), playout)| tallies[index].add(playout));
        Ok(tallies)
    }
}

impl<Game: Playable> Sequels<'_, Game> {
    /// The last turn in which the player was asked. Its result is settled after that.
    pub fn last_turn(&self) -> usize {
        self.record.exchanges(self.player).count()
    }

    pub fn result(&self) -> f64 {
        first_place_shares(&self.record.scores)[self.player]
    }

    /// The player's other orders in a turn, each with what it gains at once by the model.
    pub fn alternatives(&self, turn: usize) -> Vec<(Alternative, f64)> {
        let before = Game::Referee::before_turn(self.record, turn);
        let chance_after = |answer: Option<&str>| {
            let mut referee = before.clone();
            referee.replay_turn(&self.exchanges(turn, answer));
            self.chance(&referee)
        };
        let played = chance_after(None);
        let others = self.game.alternatives(&before, &self.record.turns[turn - 1], self.player);
        let weighed = others.into_iter().map(|other| {
            let gain = chance_after(Some(&other.answer)) - played;
            (other, gain)
        });
        weighed.collect()
    }

    fn exchanges(&self, turn: usize, answer: Option<&str>) -> Cow<'_, [Exchange]> {
        let mut exchanges = Cow::from(&self.record.turns[turn - 1]);
        if let Some(answer) = answer {
            let own = exchanges.to_mut().iter_mut().filter(|it| it.player == self.player);
            own.for_each(|exchange| exchange.reply = Reply::answer(answer));
        }
        exchanges
    }

    /// The player's result, or the model's chance while that is open.
    fn chance(&self, referee: &Game::Referee) -> f64 {
        if referee.is_playing(self.player) {
            self.model.chances_in(&self.game.position(referee))[self.player]
        } else {
            first_place_shares(&referee.scores())[self.player]
        }
    }

    fn stops(&self, manner: Manner, referee: &Game::Referee, turns: usize) -> bool {
        match manner {
            Manner::UntilDecided => {
                turns >= LEAST_TURNS && !(DECIDED..1.0 - DECIDED).contains(&self.chance(referee))
            }
            Manner::Short(most) => turns == most,
            Manner::AsWhatif => false,
        }
    }

    fn play(&self, batch: &Batch, number: u64) -> Result<Tally> {
        let Start { history, answer } = batch.start;
        let spread = if batch.manner == Manner::AsWhatif { 0 } else { Game::WORK_SPREAD };
        let mut referee = Game::Referee::new(&self.record.setup);
        let mut bots = Vec::from_iter((0..self.record.setup.players).map(|player| {
            let seed = bot_seed(seed_in_series(self.series, number), player);
            let budget = Some(Budget::Work(WORK - spread + seed % (2 * spread + 1)));
            let settings = Settings { seed: Some(seed), budget, ..Settings::default() };
            self.game.new_bot(&referee, player, STRATEGY, &settings, history)
        }));
        for turn in 1..=history {
            let exchanges = self.exchanges(turn, answer.filter(|_| turn == history));
            for Exchange { player, reply, .. } in exchanges.iter() {
                let answer = reply.answer.as_deref().unwrap_or_default();
                referee.follow(*player, &mut bots[*player], answer);
            }
            referee.replay_turn(&exchanges);
        }
        let mut turns = 0;
        while referee.is_playing(self.player) && !self.stops(batch.manner, &referee, turns) {
            for (player, bot) in bots.iter_mut().enumerate() {
                if referee.is_playing(player) {
                    let reply = referee.ask(player, bot);
                    // An illegal answer disqualifies the bot, and the scores show that.
                    let _ = referee.take_reply(player, reply.answer.as_deref());
                }
            }
            referee.end_turn();
            turns += 1;
            interrupt::check()?;
        }
        let cost = 1 + turns + history / FOLLOWED_FOR_ONE;
        Ok(Tally { points: self.chance(&referee), games: 1, cost })
    }
}
