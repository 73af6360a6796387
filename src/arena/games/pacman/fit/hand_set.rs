//! The prices as they were first set by hand. A fresh fit starts from them, and every fit leans
//! toward them. Older releases had them as parameters, which their weights corrected.

use super::names::{place_of, weight_names};
use crate::arena::lab::fit::Model;

/// Stands in for a factor of 0, which has no logarithm.
const LEAST_FACTOR: f32 = 1e-3;
/// A row that those releases lacked.
const LATER_ROW: &str = "habit, contact: flight";

/// Adds to each named row: pellets, or the logarithm of a factor.
pub(super) fn shift<Name: AsRef<str>>(weights: &mut [f32], amounts: &[(Name, f32)]) {
    for (row, amount) in amounts {
        let (place, unit) = place_of(row.as_ref());
        weights[place] += amount / unit;
    }
}

pub(super) fn weights() -> Vec<f32> {
    let mut weights = vec![0.0; weight_names().len()];
    add_prices(&mut weights, |_, default| default);
    weights
}

/// Folds the prices of an older release, with any that were tuned, into its weights.
pub(super) fn migrate(model: &mut Model, old_names: &[String]) {
    if old_names.iter().any(|name| name == LATER_ROW) {
        return;
    }
    let Model { weights, earlier, values, .. } = model;
    let value = |name: &str, default| values.get(name).map_or(default, |&it| it as f32);
    for weights in earlier.iter_mut().chain([weights]) {
        weights.iter_mut().for_each(|weight| *weight *= value("learnt", 1.0));
        add_prices(weights, value);
    }
}

/// `value` is given the name of the parameter that held a price, and its default.
fn add_prices(weights: &mut [f32], value: impl Fn(&str, f32) -> f32) {
    let ln = |factor: f32| factor.max(LEAST_FACTOR).ln();
    let log = |name, default| ln(value(name, default));

    let dead_end = ln(1.0 - value("dead_end_cut", 0.21));
    let junction = ln(1.0 + value("junction_bonus", 0.42));
    for (head, level) in
        [("eating", 0.0), ("denial", log("spite", 1.57)), ("leftover", log("territory", 0.33))]
    {
        // The two features are 2 higher where they hold, and are -0.3 and -0.4 elsewhere.
        let amounts = [
            ("any", level + 0.15 * dead_end + 0.2 * junction),
            ("dead end", dead_end / 2.0),
            ("junction", junction / 2.0),
            ("super", level + ln(value("super_worth", 10.8) / 10.0)),
        ];
        shift(weights, &amounts.map(|(feature, amount)| (format!("{head}: {feature}"), amount)));
    }

    // The feature `late` counts in sixes of turns.
    let fade = 6.0 * log("meeting_fade", 0.85);
    let (miss, open) = (log("near_miss", 0.26), log("open_meeting", 0.12));
    let (block, fear) = (log("block_cost", 0.2), log("paranoia", 0.05));
    let (boosts, switches) = (value("boost_odds", 0.83), value("switch_odds", 0.008));
    let (walks, half_step) =
        (ln((1.0 - boosts - 2.0 * switches).max(0.005)), log("half_step_odds", 0.012));
    let amounts = [
        ("threat: late", fade),
        ("chance: late", fade),
        ("meeting: hunter", log("hunter_path", 0.63)),
        ("meeting: cornered", log("cornered", 0.05)),
        ("meeting: twin", log("twin_path", 0.63)),
        ("meeting: prey", log("prey_path", 0.41)),
        ("meeting: cornering", log("cornering", 0.18)),
        ("crossing: early across", miss),
        ("crossing: early along", miss + open),
        ("crossing: along", open),
        ("crossing: late across", miss),
        ("crossing: late along", miss + open),
        ("fight: hidden block", block),
        ("fight: block", block),
        ("fight: hidden worst case", fear),
        ("fight: worst case", fear),
        ("crowding: any", log("crowding", 0.27)),
        ("stride: boost", value("boost_bonus", 1.57)),
        ("stride: switch", value("switch_bonus", 0.32)),
        ("habit, appeal: fade", ln(-log("appeal_fade", 0.89))),
        ("habit, appeal: floor", log("appeal_floor", 0.6)),
        ("habit, appeal: retread", log("retread", 1.05)),
        ("habit, taste: ghost food", log("ghost_food", 0.2)),
        ("habit, taste: teamwork", ln(-ln(1.0 - value("teamwork", 0.4)))),
        ("habit, taste: rivalry", log("rivalry", 0.6)),
        ("habit, taste: own super", log("own_super_lure", 28.0)),
        ("habit, taste: other super", log("other_super_lure", 9.0)),
        ("habit, stride: turn back", log("turn_back", 0.095)),
        ("habit, stride: boost", ln(boosts) - walks),
        ("habit, stride: switch", ln(switches) - walks),
        ("habit, stride: wait", log("stall_odds", 0.005)),
        ("habit, stride: half step", half_step),
        // There it has no second step to take.
        ("habit, stride: half step to tip", -half_step),
        (LATER_ROW, log("flight", 0.03)),
        ("habit, contact: blind flight", log("blind_flight", 0.7)),
        ("habit, contact: parry", log("parry_odds", 0.1) - ln(switches)),
        ("habit, contact: pursuit", log("pursuit", 1.25)),
    ];
    shift(weights, &amounts);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_weight_and_a_tuned_price_multiply_and_are_folded_once() {
        let (place, unit) = place_of("meeting: hunter");
        let mut model = Model::new(vec![0.0; weight_names().len()], 0);
        model.weights[place] = 0.5f32.ln() / unit;
        model.values.insert("hunter_path".into(), 0.9);
        for old_names in [Vec::new(), weight_names()] {
            migrate(&mut model, &old_names);
            assert!(((unit * model.weights[place]).exp() - 0.45).abs() < 1e-5);
        }
    }
}
