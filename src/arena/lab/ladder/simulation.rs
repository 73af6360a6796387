//! Ladders of made-up bots, whose true ratings are known.
//! `cargo test --lib ladder::simulation -- --nocapture` shows how often the intervals hold them.

use super::pairing::{round_at, Planner};
use crate::arena::lab::stats::{Crosstable, Duel, Fit};
use crate::common::Rng;

/// Plays seeds as a ladder plans them. On a share of the boards, `tied`, one draw of luck decides
/// both games.
fn simulate(table: &mut Crosstable, truth: &[f64], seeds: u64, tied: f32, rng: &mut Rng) {
    let (active, mut played) = (Vec::from_iter(0..truth.len()), 0);
    while played < seeds {
        let mut planner = Planner::new(table, truth.len(), &active, 2);
        let end = round_at(played, truth.len()).end.min(seeds);
        while played < end {
            let bots = planner.next_lineup().try_into().unwrap();
            let [a, b]: [usize; 2] = bots;
            let odds = 1.0 / (1.0 + 10_f32.powf((truth[b] - truth[a]) as f32 / 400.0));
            let (seed, first) = (rng.next_u64().cast_signed(), rng.chance(odds));
            let second = if rng.chance(tied) { first } else { rng.chance(odds) };
            for has_won in [first, second] {
                table.add(Duel { seed, bots, order: has_won.cmp(&!has_won) });
            }
            played += 1;
        }
    }
}

#[test]
fn the_intervals_hold_the_truth_about_95_times_in_100() {
    let (truth, mut rng) = ([-250.0, -60.0, 0.0, 20.0, 290.0], Rng::new(1));
    for (seeds, tied) in [(60, 0.0), (200, 0.0), (200, 0.8)] {
        let (ladders, mut held) = (100, 0);
        for _ in 0..ladders {
            let mut table = Crosstable::default();
            simulate(&mut table, &truth, seeds, tied, &mut rng);
            let ratings = Fit::new(&table, truth.len()).ratings(&table);
            let holds =
                |&bot: &usize| (ratings.elo(bot).low..ratings.elo(bot).high).contains(&truth[bot]);
            held += (0..truth.len()).filter(holds).count();
        }
        let share = held as f64 / (ladders * truth.len()) as f64;
        println!("{seeds} seeds, {tied} of them tied: the truth is held in {:.1}%", 100.0 * share);
        assert!((0.925..0.985).contains(&share), "{share}");
    }
}

#[test]
fn close_bots_and_new_ones_get_the_games() {
    let (mut table, mut rng) = (Crosstable::default(), Rng::new(2));
    simulate(&mut table, &[-700.0, 0.0, 10.0], 200, 0.0, &mut rng);
    let games =
        |table: &Crosstable, bot| table.rivals_of(bot).map(|(_, it)| it.games()).sum::<f64>();
    assert!(games(&table, 0) < 0.6 * games(&table, 1), "{} of 400", games(&table, 0));
    simulate(&mut table, &[-700.0, 0.0, 10.0, 50.0], 20, 0.0, &mut rng);
    assert!(games(&table, 3) >= 36.0, "{} of 40", games(&table, 3));
}

#[test]
fn bots_that_no_games_link_have_no_clear_order() {
    let mut table = Crosstable::default();
    for seed in 0..400 {
        let bots = if seed % 2 == 0 { [0, 1] } else { [2, 3] };
        table.add(Duel { seed, bots, order: (seed % 7).cmp(&1) });
    }
    let ratings = Fit::new(&table, 4).ratings(&table);
    assert_eq!([[0, 1], [0, 3]].map(|pair| ratings.lead(pair).sign()), [Some(true), None]);
}
