//! The seeds of one round, and who plays them. The plan follows from the games before the round
//! alone, so a run that stopped anywhere in it goes on as an unbroken one does.

use crate::arena::lab::ladder::book::Book;
use crate::arena::lab::ladder::pairing::Planner;
use crate::arena::lab::matches::seed_in_series;
use std::collections::HashSet;
use std::ops::Range;

/// A seed that is yet to be played from every seat.
pub(super) struct Booking {
    pub position: u64,
    pub lineup: Vec<usize>,
    /// Fewer than the seats, where a kill has cut the file within the seed.
    pub missing_games: u64,
}

/// What is left to play of the round at these `positions`, among the `active` bots.
pub(super) fn bookings(
    book: &Book,
    series: i64,
    positions: Range<u64>,
    active: &[usize],
    players: usize,
) -> Vec<Booking> {
    // The book's numbers follow the order in which games happened to end, so the planner has its
    // own: by command.
    let mut by_command = Vec::from_iter(0..book.members.len());
    by_command.sort_by_key(|&bot| &book.members[bot].command);
    let mut ranks = vec![0; by_command.len()];
    by_command.iter().enumerate().for_each(|(rank, &bot)| ranks[bot] = rank);
    let ranked = |bots: &[usize]| Vec::from_iter(bots.iter().map(|&bot| ranks[bot]));

    let seed_at = |position| seed_in_series(series, position);
    let own_seeds = HashSet::<i64>::from_iter(positions.clone().map(seed_at));
    let before = book.table.part(|seed| !own_seeds.contains(&seed), &ranks);
    let mut candidates = ranked(active);
    candidates.sort_unstable();
    let mut planner = Planner::new(&before, ranks.len(), &candidates, players);
    let book_seed = |position| {
        let Some(meeting) = book.meeting(seed_at(position)) else {
            let lineup = planner.next_lineup().into_iter().map(|rank| by_command[rank]).collect();
            return Some(Booking { position, lineup, missing_games: players as u64 });
        };
        planner.count_lineup(&ranked(&meeting.lineup));
        let missing_games = (players as u64).saturating_sub(meeting.games);
        let can_play = meeting.lineup.iter().all(|bot| active.contains(bot));
        (missing_games > 0 && can_play).then(|| Booking {
            position,
            lineup: meeting.lineup.clone(),
            missing_games,
        })
    };
    positions.filter_map(book_seed).collect()
}
