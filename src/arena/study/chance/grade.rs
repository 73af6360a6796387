//! How well chances foretell the results: the Brier score, and calibration.

use super::fit::Examples;
use super::model::ChanceModel;
use crate::arena::base::Table;
use std::fmt;

const BINS: usize = 5;

/// The model's marks on the games of one case. It prints as a small report.
pub(crate) struct Grade {
    case: &'static str,
    games: usize,
    model: Marks,
    baseline_name: &'static str,
    baseline: Marks,
}

/// Sums over every position, and every player that is still in.
#[derive(Default)]
struct Marks {
    squared_error: f64,
    bins: [Bin; BINS],
}

#[derive(Default)]
struct Bin {
    count: f64,
    chances: f64,
    wins: f64,
}

impl Grade {
    /// The baseline is fitted on these very games, which can only flatter it.
    pub fn new(model: &ChanceModel, case: usize, examples: &Examples) -> Grade {
        Grade {
            case: model.cases[case],
            games: examples.games,
            model: Marks::new(examples, &model.weights_of(case)),
            baseline_name: model.baseline_name,
            baseline: Marks::new(examples, &examples.fit(model.baseline_features)),
        }
    }
}

impl Marks {
    fn new(examples: &Examples, weights: &[f64]) -> Marks {
        let mut marks = Marks::default();
        for (position, shares) in &examples.positions {
            for (player, chance) in position.chances(weights).into_iter().enumerate() {
                if position.features[player].is_some() {
                    marks.add(chance, shares[player]);
                }
            }
        }
        marks
    }

    fn add(&mut self, chance: f64, share: f64) {
        self.squared_error += (chance - share).powi(2);
        let bin = &mut self.bins[((chance * BINS as f64) as usize).min(BINS - 1)];
        bin.count += 1.0;
        bin.chances += chance;
        bin.wins += share;
    }

    fn brier(&self) -> f64 {
        self.squared_error / self.bins.iter().map(|bin| bin.count).sum::<f64>()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (brier, baseline) = (self.model.brier(), self.baseline.brier());
        writeln!(out, "{}, {} games: Brier score {brier:.4}", self.case, self.games)?;
        let change = 100.0 * (brier / baseline - 1.0);
        writeln!(
            out,
            "{change:+.1}% on the {baseline:.4} of the best fit on {}",
            self.baseline_name
        )?;
        let mut table = Table::new(&["chance", "positions", "given", "won"]);
        for (index, bin) in self.model.bins.iter().enumerate().filter(|(_, bin)| bin.count > 0.0) {
            let [from, to] = [index, index + 1].map(|edge| edge as f64 / BINS as f64);
            let [given, won] = [bin.chances, bin.wins].map(|sum| format!("{:.3}", sum / bin.count));
            table.row([format!("{from:.1} to {to:.1}"), bin.count.to_string(), given, won]);
        }
        write!(out, "{table}")
    }
}
