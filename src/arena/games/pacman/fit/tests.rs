use super::habits::Seen;
use super::pool::{Opponent, Rival};
use super::*;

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
    let mut weights = subject().blank_model().weights;
    let before = bits_a_stride(&sightings(&weights, 100..116));
    for round in 0..2 {
        let seen = sightings(&weights, 12 * round..12 * (round + 1));
        fit_habits(&mut weights[PRICE_WEIGHTS..], seen.iter(), 0.8);
    }
    let after = bits_a_stride(&sightings(&weights, 100..116));
    assert!(after < 0.8 * before, "from {before} to {after}");
}
