//! A progress bar on stderr. In a log, it is a line now and then.

use crate::arena::base::tell;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

const LOG_INTERVAL: Duration = Duration::from_secs(60);
/// A run of unknown length says early how it looks. Each wait is then twice the last.
const FIRST_OPEN_INTERVAL: Duration = Duration::from_secs(2);
const OPEN_TEMPLATE: &str = "{pos} games  {wide_msg}";
const TEMPLATE: &str = "{bar:20} {pos}/{len} games, {eta} left  {wide_msg}";

pub(crate) struct Progress {
    bar: ProgressBar,
    logged: Instant,
    interval: Duration,
}

impl Progress {
    pub fn new(played: u64, games: u64) -> Progress {
        Progress::start(ProgressBar::new(games).with_position(played), TEMPLATE, LOG_INTERVAL)
    }

    /// For a run whose length is not known, after a line that says what to expect.
    pub fn open_ended(played: u64, opening: &str) -> Progress {
        tell(opening);
        Progress::start(
            ProgressBar::no_length().with_position(played),
            OPEN_TEMPLATE,
            FIRST_OPEN_INTERVAL,
        )
    }

    fn start(bar: ProgressBar, template: &str, interval: Duration) -> Progress {
        bar.set_style(ProgressStyle::with_template(template).expect("the template is well-formed"));
        bar.reset_eta();
        bar.tick();
        Progress {
            bar: bar.with_finish(ProgressFinish::AndClear),
            logged: Instant::now(),
            interval,
        }
    }

    /// Prints a line that stays.
    pub fn note(&self, line: &str) {
        self.bar.suspend(|| tell(line));
    }

    pub fn advance(&mut self, games: u64, status: impl FnOnce() -> String) {
        self.bar.inc(games);
        if !self.bar.is_hidden() {
            self.bar.set_message(status());
        } else if self.logged.elapsed() >= self.interval {
            (self.logged, self.interval) = (Instant::now(), LOG_INTERVAL.min(2 * self.interval));
            let of_all = self.bar.length().map(|games| format!("/{games}")).unwrap_or_default();
            tell(format_args!("{}{of_all} games  {}", self.bar.position(), status()));
        }
    }
}
