use super::habits::Seen;
use super::pool::{Opponent, Rival};
use super::*;
use serde_json::Value;

/// What a learner with these weights sees of `greedy`.
fn sightings(weights: &[f32], seeds: std::ops::Range<i64>) -> Vec<Seen> {
    let greedy = Kit::of::<PacmanReferee>().bot("greedy").unwrap();
    let rival = Rival { kind: 1, opponent: Opponent::Bot(&greedy), learner_seat: 0 };
    let table = Table::new(4, 1, "").unwrap();
    let episodes =
        seeds.map(|seed| table.explore(&Weights::from_list(weights), &rival, seed).unwrap());
    episodes.flat_map(|episode| episode.unwrap().sightings).collect()
}

fn bits_a_stride(sightings: &[Seen]) -> f32 {
    let bits = sightings.iter().map(|it| -it.strides[it.made].0.log2());
    bits.sum::<f32>() / sightings.len() as f32
}

#[test]
fn the_habits_learn_to_foretell_a_rival() {
    let mut weights = subject().fresh_model().weights;
    let before = bits_a_stride(&sightings(&weights, 100..116));
    for round in 0..2 {
        let seen = sightings(&weights, 12 * round..12 * (round + 1));
        fit_habits(
            &mut weights[PRICE_WEIGHTS..],
            &hand_set::weights()[PRICE_WEIGHTS..],
            seen.iter(),
            0.8,
        );
    }
    let after = bits_a_stride(&sightings(&weights, 100..116));
    assert!(after < 0.8 * before, "from {before} to {after}");
}

#[test]
fn a_training_of_the_release_before_keeps_its_rounds_and_what_it_had_learnt() {
    let stored = include_str!("../../../../../tests/fixtures/2288fb2/train-pacman.json");
    let (subject, old) = (subject(), serde_json::from_str::<Value>(stored).unwrap());
    let mut state: crate::arena::lab::train::State = serde_json::from_str(stored).unwrap();
    state.migrate(&subject).unwrap();
    let new = serde_json::to_value(&state).unwrap();
    assert_eq!(new["rounds"], old["rounds"]);
    let [old, new] =
        [old, new].map(|it| serde_json::from_value::<Model>(it["candidate"].clone()).unwrap());
    assert_eq!((new.weights.len(), new.weights[1]), (subject.weight_names.len(), old.weights[1]));
    assert!(new.values["life"] == old.values["life"] && !new.values.contains_key("crowding"));
    // Its row is the last before those of the strides, of which there are 31, and the 65 habits.
    let corrected =
        old.values["crowding"] as f32 * (0.5 * old.weights[old.weights.len() - 65 - 5 * 32]).exp();
    let (place, unit) = names::place_of("crowding: any");
    assert!(((unit * new.weights[place]).exp() - corrected).abs() < 1e-4);
    let champion = subject.model_in(&state.champion, "the champion").unwrap();
    assert!((champion.weights[place] - new.weights[place]).abs() < 0.05);
}
