//! The generalised sequential probability ratio test, as Michel Van den Bergh worked it out for
//! fishtest.
//!
//! The tests hold it to fastchess's published figures, and simulate its error rates.
//! `cargo test --release --lib error_rates_at_length -- --ignored --nocapture` prints a longer
//! simulation.

use super::elo::score_of;
use super::Sample;
use std::str::FromStr;

/// How often the test may accept either hypothesis when the other is true.
const ERROR_RATE: f64 = 0.05;
/// The error rates hold in the limit, so wide bounds must not decide on a handful of games.
pub(super) const MIN_GAMES: u64 = 20;
const MAX_ELO: f64 = 1000.0;
const BISECTIONS: u32 = 40;

/// A test of "the first bot is `elo0` stronger" (H0) against "it is `elo1` stronger" (H1).
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

/// The hypothesis that a test accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Verdict {
    H0,
    H1,
}

impl Sprt {
    /// The test ends when the ratio is this far from 0.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(self, sample: &Sample, players: usize) -> f64 {
        misfit(sample, score_of(self.elo0, players)) - misfit(sample, score_of(self.elo1, players))
    }

    /// The hypothesis that this ratio accepts after so many games, if any.
    pub fn verdict_at(llr: f64, games: u64) -> Option<Verdict> {
        let verdict = if llr > 0.0 { Verdict::H1 } else { Verdict::H0 };
        (games >= MIN_GAMES && llr.abs() >= Sprt::bound()).then_some(verdict)
    }
}

/// The log-likelihood that the sample loses under the likeliest distribution with this mean.
///
/// That distribution weighs each score by `1 / (1 + tilt * (score - mean))`. The tilt's limits keep
/// the weights of 0 and 1 positive even if neither was seen, so a sample with no spread needs no
/// special case.
fn misfit(sample: &Sample, mean: f64) -> f64 {
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..BISECTIONS {
        let tilt = low.midpoint(high);
        let slope = sample.sum(|score, _| (score - mean) / (1.0 + tilt * (score - mean)));
        *(if slope > 0.0 { &mut low } else { &mut high }) = tilt;
    }
    sample.sum(|score, _| (low.midpoint(high) * (score - mean)).ln_1p())
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO);
        match text.split_once(',').and_then(|(elo0, elo1)| elo(elo0).zip(elo(elo1))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            Some(_) => Err("ELO0 must be below ELO1, as in 0,10".into()),
            None => Err(format!(
                "expected ELO0,ELO1, two numbers from -{MAX_ELO} to {MAX_ELO} such as 0,10"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::lab::stats::WHOLE_POINT;
    use crate::common::Rng;

    /// The figures are those that fastchess gives for these counts (github.com/Disservin/fastchess,
    /// `sprt_test.cpp`).
    #[test]
    fn the_ratio_agrees_with_fastchess() {
        for (pairs, bounds, published) in [
            ([223, 9863, 21279, 10037, 246], "0.5,2.5", -3.07),
            ([871, 26175, 55983, 26678, 821], "0,2", -4.98),
        ] {
            let llr = bounds.parse::<Sprt>().unwrap().llr(&Sample::of_pairs(pairs), 2);
            assert!((llr - published).abs() < 0.01, "{llr}");
        }
    }

    /// Runs a test to its end. `points` gives one seed's.
    fn run(bounds: &str, players: usize, mut points: impl FnMut() -> u64) -> (Verdict, u64) {
        let (test, mut sample) = (bounds.parse::<Sprt>().unwrap(), Sample::default());
        loop {
            sample.add(points(), players as u64);
            if let Some(verdict) = Sprt::verdict_at(test.llr(&sample, players), sample.games()) {
                return (verdict, sample.games());
            }
        }
    }

    #[test]
    fn a_match_with_no_spread_ends_but_not_at_once() {
        assert_eq!(run("0,10", 2, || 2 * WHOLE_POINT), (Verdict::H1, 208));
        assert_eq!(run("0,10", 2, || 0), (Verdict::H0, 202));
        assert_eq!(run("0,10", 2, || WHOLE_POINT), (Verdict::H0, 202));
        assert_eq!(run("-1000,1000", 2, || 2 * WHOLE_POINT), (Verdict::H1, MIN_GAMES));
        assert_eq!(run("0,1000", 4, || 0), (Verdict::H0, MIN_GAMES));
    }

    /// One seed of a bot with this mean score. On three boards in ten the seat decides, which ties
    /// the games together.
    fn simulated_seed(rng: &mut Rng, score: f64, players: usize) -> u64 {
        const UNFAIR: f64 = 0.3;
        if rng.chance(UNFAIR as f32) {
            return WHOLE_POINT;
        }
        let on_fair_boards = (score - UNFAIR / players as f64) / (1.0 - UNFAIR);
        (0..players).map(|_| u64::from(rng.chance(on_fair_boards as f32)) * WHOLE_POINT).sum()
    }

    fn check_error_rates(elo1: f64, runs: u32) {
        let mut rng = Rng::new(1);
        for (players, elo, wrong) in
            [2, 4].into_iter().flat_map(|n| [(n, 0.0, Verdict::H1), (n, elo1, Verdict::H0)])
        {
            let (bounds, score) = (format!("0,{elo1}"), score_of(elo, players));
            let verdicts = (0..runs)
                .map(|_| run(&bounds, players, || simulated_seed(&mut rng, score, players)).0);
            let rate =
                verdicts.filter(|&verdict| verdict == wrong).count() as f64 / f64::from(runs);
            println!(
                "{players} players, true Elo {elo}, bounds {bounds}: wrong in {:.2}%",
                100.0 * rate
            );
            // The last step overshoots the bound, which makes the test a little safer than it
            // states.
            let noise = 2.5 * (ERROR_RATE / f64::from(runs)).sqrt();
            assert!((0.8 * ERROR_RATE - noise..ERROR_RATE + noise).contains(&rate), "{rate}");
        }
    }

    #[test]
    fn simulated_error_rates_are_the_stated_ones() {
        check_error_rates(50.0, 600);
    }

    #[test]
    #[ignore = "the same with narrower bounds and more runs, which takes a minute"]
    fn simulated_error_rates_at_length() {
        check_error_rates(20.0, 5000);
    }

    #[test]
    fn bad_bounds_are_refused() {
        for text in ["", "5", "5,0", "3,3", "0,inf", "NaN,1", "0,5,9"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
        assert_eq!(" -3, 1.5".parse(), Ok(Sprt { elo0: -3.0, elo1: 1.5 }));
    }
}
