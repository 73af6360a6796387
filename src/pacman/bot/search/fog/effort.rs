//! How finely the bot models its rival. A larger budget buys a finer model, not only more search.

use super::forecast::MAX_WORLDS;
use super::parameters::Parameters;
use crate::common::Budget;
use crate::pacman::bot::strategy::DEFAULT_BUDGET;
use std::time::Duration;

/// About how many playouts a millisecond holds on a good machine.
const PLAYOUTS_A_MILLI: f32 = 500.0;
/// The model gets no coarser than at `MIN_MILLIS`, and no finer than at `MAX_MILLIS`.
const MIN_MILLIS: f32 = 1.0;
const MAX_MILLIS: f32 = 16.0;
/// Under this speed, as without optimisation, even that model takes most of a turn, and this
/// coarser one stands in.
const CRAWL: f32 = 0.05;
const CRAWL_MILLIS: f32 = 0.2;
/// The chance below which an enemy's state is left out of the fights, in a turn of a millisecond.
const NEGLIGIBLE: f32 = 0.02;
/// How far each turn's measure of the machine's speed moves the estimate.
const SPEED_LEARNING_RATE: f32 = 0.5;

pub(super) struct Effort {
    parameters: Parameters,
    budget: Budget,
    /// This machine's speed against a good one's, at most 1, once it has been measured.
    speed: Option<f32>,
}

impl Effort {
    pub fn new(parameters: Parameters, budget: Option<Budget>) -> Effort {
        Effort { parameters, budget: budget.unwrap_or(DEFAULT_BUDGET), speed: None }
    }

    /// Learns the machine's speed from a route search. The stages before the search cannot stop
    /// half way, so they must be sized beforehand.
    pub fn measure(&mut self, playouts: u64, time: Duration) {
        let expected = PLAYOUTS_A_MILLI * 1000.0 * time.as_secs_f32();
        let speed = (playouts as f32 / expected).min(1.0);
        let old = self.speed.unwrap_or(speed);
        self.speed = Some(old + SPEED_LEARNING_RATE * (speed - old));
    }

    pub fn particles(&self) -> usize {
        (self.parameters.hypotheses * self.millis()).ceil() as usize
    }

    pub fn worlds(&self) -> usize {
        MAX_WORLDS.min((self.parameters.worlds * self.millis()).ceil() as usize)
    }

    pub fn sequels(&self) -> usize {
        (self.parameters.sequels * self.millis()) as usize
    }

    pub fn negligible(&self) -> f32 {
        NEGLIGIBLE / self.millis()
    }

    /// The budget, in a good machine's milliseconds. A budget of work ignores the measured speed,
    /// so that its game repeats.
    fn millis(&self) -> f32 {
        let speed = self.speed.unwrap_or(1.0);
        let millis = match self.budget {
            Budget::Time(_) if speed < CRAWL => return CRAWL_MILLIS,
            Budget::Time(time) => 1000.0 * time.as_secs_f32() * speed,
            Budget::Work(work) => work as f32 / PLAYOUTS_A_MILLI,
        };
        millis.clamp(MIN_MILLIS, MAX_MILLIS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_machine_gets_a_coarser_model_unless_the_budget_is_work() {
        for (budget, particles) in
            [(Budget::Time(Duration::from_millis(40)), 13), (Budget::Work(20_000), 1024)]
        {
            let mut effort = Effort::new(Parameters::new(&Default::default()), Some(budget));
            assert_eq!(effort.particles(), 1024);
            effort.measure(15_625, Duration::from_secs(1));
            assert_eq!(effort.particles(), particles);
        }
    }
}
