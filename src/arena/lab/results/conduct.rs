//! Each bot's faults, rescued turns and answer times.

use super::GameResult;
use crate::arena::base::{printable, Fault, FaultKind, Table};
use crate::arena::lab::stats::AnswerTimes;
use serde_json::{json, Value};
use std::collections::BTreeMap;
use std::fmt;

const TIME_HEADINGS: [&str; 4] = ["median ms", "99.9% ms", "worst ms", "first turn ms"];
const TIMEOUT_ADVICE: &str =
    "Timeouts are in the score. If the machine was busy, use fewer --jobs or a longer --turn-ms.";

/// The bots by their place on the command line and their name, since a bot may play itself.
#[derive(Default)]
pub(super) struct Conduct(BTreeMap<(usize, String), BotConduct>);

#[derive(Default)]
struct BotConduct {
    faults: BTreeMap<FaultKind, Faults>,
    rescued_turns: u64,
    /// The seed, the seat and the bot's words, of the least game by those with a rescued turn.
    rescue_example: Option<(i64, usize, String)>,
    times: AnswerTimes,
}

/// A bot's faults of one kind. The example is the least by seed and seat, so the order of the games
/// does not matter.
struct Faults {
    count: u64,
    seed_and_seat: (i64, usize),
    example: Fault,
}

impl BotConduct {
    fn counts(&self) -> [u64; 3] {
        FaultKind::ALL.map(|kind| self.faults.get(&kind).map_or(0, |faults| faults.count))
    }

    fn millis(&self) -> [f64; 4] {
        let times = &self.times;
        [times.quantile(0.5), times.quantile(0.999), times.worst, times.first]
            .map(|micros| micros as f64 / 1000.0)
    }
}

impl Conduct {
    pub fn add(&mut self, result: &GameResult) {
        for (place, name) in result.bots.iter().enumerate() {
            let bot = self.0.entry((place, name.clone())).or_default();
            bot.times.merge(&result.times[place]);
            let seat = (result.seat + place) % result.bots.len();
            if let Some(rescues) = result.rescues.get(place).filter(|rescues| !rescues.is_empty()) {
                bot.rescued_turns += u64::from(rescues.turns);
                let example = (result.seed, seat, rescues.first.clone());
                bot.rescue_example = bot.rescue_example.take().into_iter().chain([example]).min();
            }
            if let Some(fault) = &result.faults[place] {
                let seed_and_seat = (result.seed, seat);
                let with_count = |count| Faults { count, seed_and_seat, example: fault.clone() };
                let faults = bot.faults.entry(fault.kind).or_insert_with(|| with_count(0));
                faults.count += 1;
                if seed_and_seat < faults.seed_and_seat {
                    *faults = with_count(faults.count);
                }
            }
        }
    }

    pub fn json(&self) -> Value {
        Value::from_iter(self.0.iter().map(|((_, name), bot)| {
            let ([timeouts, crashes, illegal], [median, p999, worst, first]) =
                (bot.counts(), bot.millis());
            json!({
                "name": name, "timeouts": timeouts, "crashes": crashes, "illegal": illegal,
                "rescued_turns": bot.rescued_turns,
                "median_ms": median, "p999_ms": p999, "worst_ms": worst, "first_turn_ms": first,
            })
        }))
    }

    pub fn table(&self) -> Table {
        let mut table =
            Table::new(&[["bot", "timeouts", "crashes", "illegal"], TIME_HEADINGS].concat());
        for ((_, name), bot) in &self.0 {
            let (counts, millis) =
                (bot.counts().map(|it| it.to_string()), bot.millis().map(|it| format!("{it:.3}")));
            table.row([name].into_iter().chain(&counts).chain(&millis));
        }
        table
    }
}

impl fmt::Display for Conduct {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.table())?;
        for ((_, name), bot) in &self.0 {
            for Faults { seed_and_seat: (seed, seat), example, .. } in bot.faults.values() {
                writeln!(
                    out,
                    "{}",
                    printable(&format!("{name}, in seat {seat} of seed {seed}: {example}"))
                )?;
            }
            if let Some((seed, seat, notice)) = &bot.rescue_example {
                let count = format!("{name}, rescued turns: {}", bot.rescued_turns);
                writeln!(
                    out,
                    "{}",
                    printable(&format!("{count}; in seat {seat} of seed {seed}, {notice}"))
                )?;
            }
        }
        if self.0.values().any(|bot| bot.faults.contains_key(&FaultKind::Timeout)) {
            writeln!(out, "{TIMEOUT_ADVICE}")?;
        }
        Ok(())
    }
}
