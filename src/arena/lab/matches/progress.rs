//! A progress bar on stderr. In a log, it is a line now and then.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::Write;
use std::time::{Duration, Instant};

const LOG_INTERVAL: Duration = Duration::from_secs(60);
const TEMPLATE: &str = "{bar:20} {pos}/{len} games, {eta} left  {wide_msg}";

pub(crate) struct Progress {
    bar: ProgressBar,
    logged: Instant,
}

impl Progress {
    pub fn new(played: u64, games: u64) -> Progress {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well-formed");
        let bar = ProgressBar::new(games).with_style(style).with_position(played);
        bar.reset_eta();
        bar.tick();
        Progress { bar: bar.with_finish(ProgressFinish::AndClear), logged: Instant::now() }
    }

    /// Prints a line that stays.
    pub fn note(&self, line: &str) {
        let _ = self.bar.suspend(|| writeln!(std::io::stderr(), "{line}"));
    }

    pub fn advance(&mut self, games: u64, status: impl FnOnce() -> String) {
        self.bar.inc(games);
        if !self.bar.is_hidden() {
            self.bar.set_message(status());
        } else if self.logged.elapsed() >= LOG_INTERVAL {
            self.logged = Instant::now();
            let (played, games) = (self.bar.position(), self.bar.length().unwrap_or(0));
            // A log that has been closed must not end the match.
            let _ = writeln!(std::io::stderr(), "{played}/{games} games  {}", status());
        }
    }
}
