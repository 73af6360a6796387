//! Hands out each turn's budget, and tells on stderr how the turn kept to it.

use super::budget::{Budget, Meter};
use super::strategy::Settings;
use std::time::Instant;

/// What starts a bot's first line on stderr. A bundle is built without cargo, so the version is
/// written out.
const BANNER: &str = "[pellet-league 0.1.1]";

pub(crate) struct Clock {
    budget: Budget,
    first_budget: Budget,
    /// The meter of the turn in play, which is number `turn`.
    pub meter: Meter,
    turn: u32,
}

impl Clock {
    /// Unless the settings say otherwise, the first turn gets `first_factor` times a turn's budget.
    pub fn new(settings: &Settings, default: Budget, first_factor: u32) -> Clock {
        let budget = settings.budget.unwrap_or(default);
        let first_budget = match (budget, settings.first_turn) {
            (Budget::Time(_), Some(time)) => Budget::Time(time),
            _ => budget.times(first_factor),
        };
        Clock { budget, first_budget, meter: Meter::new(budget, Instant::now()), turn: 0 }
    }

    /// The meter of the next turn, whose input began to arrive at `started`.
    pub fn start_turn(&mut self, started: Instant) -> &mut Meter {
        self.turn += 1;
        self.meter = Meter::new(self.budget_now(), started);
        &mut self.meter
    }

    /// The lines for stderr as a turn ends: one in the first turn, and one if it ran late. Under a
    /// budget of work they hold no time, so that a game's record repeats.
    pub fn report(&self) -> String {
        let Clock { budget, meter, turn, .. } = self;
        let (millis, allowed) = (meter.millis(), self.budget_now());
        let mut lines = String::new();
        if *turn == 1 {
            lines = format!("{BANNER} {budget} a turn, {allowed} in the first");
            if let Budget::Time(_) = budget {
                let speed = meter.work() as f32 / millis;
                lines += &format!(", which took {millis:.1} ms at {speed:.0} work/ms");
            }
            lines += "\n";
        }
        if meter.is_late() {
            let stage = meter.stage;
            lines += &format!("[late] turn {turn}: {millis:.1} of {allowed}, in stage: {stage}\n");
        }
        lines
    }

    fn budget_now(&self) -> Budget {
        if self.turn == 1 {
            self.first_budget
        } else {
            self.budget
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    const MINUTE: Duration = Duration::from_secs(60);

    #[test]
    fn the_banner_has_the_version_of_the_package() {
        assert_eq!(BANNER, concat!("[pellet-league ", env!("CARGO_PKG_VERSION"), "]"));
    }

    #[test]
    fn the_first_turn_has_its_own_time_unless_the_budget_is_work() {
        let budgets = |budget, first_turn| {
            let settings = Settings { budget, first_turn, ..Settings::default() };
            let mut clock = Clock::new(&settings, Budget::Time(MINUTE), 20);
            [1, 2].map(|_| {
                clock.start_turn(Instant::now());
                clock.budget_now().to_string()
            })
        };
        assert_eq!(budgets(None, None), ["1200000 ms", "60000 ms"]);
        assert_eq!(budgets(None, Some(Duration::from_micros(2500))), ["2.5 ms", "60000 ms"]);
        assert_eq!(budgets(Some(Budget::Work(5)), Some(MINUTE)), ["100 work", "5 work"]);
    }

    #[test]
    fn a_late_turn_names_the_stage_in_which_the_time_ran_out() {
        let mut clock = Clock::new(&Settings::default(), Budget::Time(MINUTE), 1);
        clock.start_turn(Instant::now()).enter("search");
        assert!(clock.report().starts_with(BANNER) && clock.report().lines().count() == 1);
        clock.start_turn(Instant::now()).enter("belief");
        assert_eq!(clock.report(), "");
        // From here on, any time is too much.
        clock.meter.budget = Budget::Time(Duration::ZERO);
        while !clock.meter.is_late() {}
        clock.meter.enter("search");
        let line = clock.report();
        assert!(line.starts_with("[late] turn 2: ") && line.ends_with("stage: belief\n"), "{line}");
    }
}
