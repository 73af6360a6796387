//! The weights' names. A stored fit finds its weights by them, so a changed one needs `rename`.

use crate::pacman::bot::search::fog::judgement::*;
use crate::pacman::bot::search::fog::FACTOR_UNIT;
use std::collections::HashMap;
use std::sync::LazyLock;

const CONTEXT: [&str; CONTEXTS] = ["always", "early", "late", "team size", "lead in pacs"];
const CELL: [&str; CELL_FEATURES] = [
    "any",
    "dead end",
    "depth",
    "tip",
    "junction",
    "corner",
    "central",
    "sight",
    "food next door",
    "food nearby",
    "food in region",
    "our closeness",
    "their closeness",
    "contested",
    "doubtful",
    "threatened",
    "teammate's closeness",
    "in sight",
    "our food nearby",
    "our dead end",
    "super",
];
const DELAY: [&str; 2] = ["late", "soon"];
const MEETINGS: [&str; 5] = ["hunter", "cornered", "twin", "prey", "cornering"];
const CROSSINGS: [&str; 6] =
    ["early across", "early along", "across", "along", "late across", "late along"];
const PACE: [&str; PACES] =
    ["first step", "second step", "after a switch", "after a boost", "almost ready"];
const FIGHTS: [&str; FIGHT_TERMS] = [
    "hidden kill",
    "hidden death",
    "hidden forced death",
    "hidden block",
    "hidden worst case",
    "kill",
    "death",
    "forced death",
    "block",
    "worst case",
];
const STRIDES: [&str; STRIDE_FEATURES] = [
    "boost",
    "switch",
    "wait",
    "half step",
    "turn back",
    "hunter near",
    "prey near",
    "twin near",
    "boost near hunter",
    "boost near prey",
    "boost near twin",
    "boost in dead end",
    "boost in sight",
    "switch near prey",
    "slow near hunter",
    "dead end near hunter",
    "blind near hunter",
    "blind near prey",
    "reveals hunter",
    "reveals prey",
    "reveals pellets",
    "teammate near",
    "pellets now",
    "food ahead",
    "steps where food is",
    "boosted near hunter",
    "boosted near prey",
    "ready near twin",
    "twin oncoming",
    "prey oncoming",
    "prey in dead end",
    "insists",
    "insists before food",
    "insists near a teammate",
    "insists near a hunter",
    "insists in the lead",
    "meets a twin",
    "meets a twin before food",
];
const DEEDS: [&str; 24] = [
    "turn back",
    "boost",
    "boost early",
    "boost after holding back",
    "boost at the start",
    "boost by stake",
    "boost in dead end",
    "switch",
    "switch early",
    "switch after holding back",
    "switch at the start",
    "switch by stake",
    "wait",
    "half step",
    "half step to junction",
    "half step to tip",
    "turn back early",
    "turn back at junction",
    "turn back boosted",
    "pellets",
    "pellets when ready",
    "retread",
    "echo",
    "echo early",
];
const REACTIONS: [&str; 6] =
    ["approach", "approach if seen", "boost", "switch", "stay in reach", "round a corner"];

/// Each coefficient's name and unit.
fn coefficients() -> Vec<(String, f32)> {
    fn name<const N: usize>(
        names: &mut [(String, f32)],
        head: Head<N>,
        title: &str,
        features: [&str; N],
    ) {
        for (name, feature) in names[head.start..].iter_mut().zip(features) {
            *name = (format!("{title}: {feature}"), head.unit);
        }
    }
    let mut names = vec![Default::default(); COEFFICIENTS];
    name(&mut names, EATING, "eating", CELL);
    name(&mut names, DENIAL, "denial", CELL);
    name(&mut names, LEFTOVER, "leftover", CELL);
    name(&mut names, PASSING, "passing", CELL);
    name(&mut names, ENDING, "ending", CELL);
    name(&mut names, EATING_DELAY, "eating", DELAY);
    name(&mut names, DENIAL_DELAY, "denial", DELAY);
    name(&mut names, THREAT_DELAY, "threat", DELAY);
    name(&mut names, CHANCE_DELAY, "chance", DELAY);
    let fixed = std::array::from_fn(|feature| CELL[feature]);
    name(&mut names, THREAT_CELL, "threat", fixed);
    name(&mut names, CHANCE_CELL, "chance", fixed);
    name(&mut names, MEETING, "meeting", MEETINGS);
    name(&mut names, CROSSING, "crossing", CROSSINGS);
    name(&mut names, THREAT_PACE, "threat", PACE);
    name(&mut names, CHANCE_PACE, "chance", PACE);
    name(&mut names, FIGHT, "fight", FIGHTS);
    name(&mut names, CROWDING, "crowding", ["any"]);
    name(&mut names, STRIDE, "stride", STRIDES);
    names
}

/// In the order of the fields of `Tendencies`.
fn habit_names() -> Vec<String> {
    let groups: [(&str, &[&str]); 9] = [
        ("appeal", &["fade", "floor", "retread"]),
        (
            "taste",
            &[
                "ghost food",
                "teamwork",
                "rivalry",
                "own super",
                "other super",
                "lost super",
                "dead end",
                "junction",
            ],
        ),
        (
            "draw",
            &[
                "next bite",
                "depth",
                "dead end",
                "junction",
                "central",
                "food nearby",
                "food in region",
                "food in region early",
                "our closeness",
            ],
        ),
        ("stride", &DEEDS),
        ("near twin", &REACTIONS),
        ("near hunter", &REACTIONS),
        ("near prey", &REACTIONS),
        ("ambush", &["any", "cannot answer", "in sight"]),
        ("contact", &["flight", "blind flight", "parry", "pursuit"]),
    ];
    let names = groups.iter().flat_map(|(title, features)| {
        features.iter().map(move |feature| format!("habit, {title}: {feature}"))
    });
    names.collect()
}

/// The rows of a weights file.
pub(super) fn rows() -> Vec<(String, usize)> {
    let prices = coefficients().into_iter().map(|(name, _)| (name, CONTEXTS));
    prices.chain(habit_names().into_iter().map(|name| (name, 1))).collect()
}

pub(super) fn weight_names() -> Vec<String> {
    let names = coefficients().into_iter().map(|(name, _)| name);
    let prices = names.flat_map(|name| CONTEXT.map(|context| format!("{name}, {context}")));
    prices.chain(habit_names()).collect()
}

/// The place of a row's first weight, and what a weight of 1 amounts to there.
pub(super) fn place_of(row: &str) -> (usize, f32) {
    static PLACES: LazyLock<HashMap<String, (usize, f32)>> = LazyLock::new(|| {
        let prices = coefficients().into_iter().zip((0..).step_by(CONTEXTS));
        let habits = habit_names().into_iter().map(|name| {
            let is_factor = name.starts_with("habit, appeal") || name.starts_with("habit, taste");
            (name, if is_factor { FACTOR_UNIT } else { 1.0 })
        });
        let rows = prices.chain(habits.zip(PRICE_WEIGHTS..));
        rows.map(|((name, unit), place)| (name, (place, unit))).collect()
    });
    PLACES[row]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::bot::search::fog::TENDENCIES;
    use std::collections::BTreeSet;

    #[test]
    fn every_weight_has_a_name_of_its_own() {
        // A coefficient with no name gives names that begin with a comma.
        let names =
            BTreeSet::from_iter(weight_names().into_iter().filter(|it| !it.starts_with(',')));
        assert_eq!(names.len(), COEFFICIENTS * CONTEXTS + TENDENCIES);
    }
}
