//! The weights' names, and the weights as Rust source.

use crate::arena::base::printable;
use crate::arena::lab::fit::Model;
use crate::pacman::bot::search::fog::judgement::*;

/// A stored fit finds its weights by these names, so none may change.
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
    "hidden forced kill",
    "hidden forced death",
    "hidden block",
    "hidden worst case",
    "kill",
    "death",
    "forced kill",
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
];

fn coefficient_names() -> Vec<String> {
    fn name<const N: usize>(names: &mut [String], head: Head<N>, title: &str, features: [&str; N]) {
        for (name, feature) in names[head.start..].iter_mut().zip(features) {
            *name = format!("{title}: {feature}");
        }
    }
    let mut names = vec![String::new(); COEFFICIENTS];
    name(&mut names, EATING, "eating", CELL);
    name(&mut names, DENIAL, "denial", CELL);
    name(&mut names, LEFTOVER, "leftover", CELL);
    name(&mut names, PASSING, "passing", CELL);
    name(&mut names, ENDING, "ending", CELL);
    name(&mut names, EATING_DELAY, "eating", DELAY);
    name(&mut names, DENIAL_DELAY, "denial", DELAY);
    name(&mut names, THREAT_DELAY, "threat", DELAY);
    name(&mut names, CHANCE_DELAY, "chance", DELAY);
    name(&mut names, MEETING, "meeting", MEETINGS);
    name(&mut names, CROSSING, "crossing", CROSSINGS);
    name(&mut names, THREAT_PACE, "threat", PACE);
    name(&mut names, CHANCE_PACE, "chance", PACE);
    name(&mut names, FIGHT, "fight", FIGHTS);
    name(&mut names, CROWDING, "crowding", ["any"]);
    name(&mut names, STRIDE, "stride", STRIDES);
    names
}

pub(crate) fn weight_names() -> Vec<String> {
    let names = coefficient_names().into_iter();
    names.flat_map(|name| CONTEXT.map(|context| format!("{name}, {context}"))).collect()
}

/// The text of `judgement/weights.rs`. `recipe` says how the model was made, a sentence a line.
pub(crate) fn source(model: &Model, recipe: &[String]) -> String {
    let mut text =
        String::from_iter(recipe.iter().map(|line| format!("//! {}\n", printable(line))));
    text += "\n/// The games that these weights have learnt from.\n";
    text += &format!("pub(crate) const GAMES: u64 = {};\n\n", model.experience);
    text += &format!(
        "/// In units of `WEIGHT_UNIT`. The columns: {}.\n#[rustfmt::skip]\n",
        CONTEXT.join(", ")
    );
    text += &format!("pub(super) const WEIGHTS: [[i16; {CONTEXTS}]; {COEFFICIENTS}] = [\n");
    for (row, name) in model.weights.chunks(CONTEXTS).zip(coefficient_names()) {
        let numbers =
            row.iter().map(|weight| format!("{:4}", (weight / WEIGHT_UNIT).round() as i16));
        text += &format!("    [{}], // {name}\n", Vec::from_iter(numbers).join(","));
    }
    text + "];\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_coefficient_has_a_name_of_its_own() {
        let names =
            BTreeSet::from_iter(coefficient_names().into_iter().filter(|name| !name.is_empty()));
        assert_eq!(names.len(), COEFFICIENTS);
    }

    #[test]
    fn the_shipped_weights_are_written_back_as_they_stand() {
        let shipped = include_str!("../../../../pacman/bot/search/fog/judgement/weights.rs");
        let model = Model::new(shipped_weights().as_flattened().to_vec(), GAMES);
        assert!(shipped.ends_with(&source(&model, &[])));
    }
}
