use super::{play_turn, PacmanReferee, Seat};
use crate::pacman::rules::Point;

/// Player 0's pac that starts beside its hunter, and the answer with which that attacks it.
fn first_turn_attack(referee: &PacmanReferee) -> Option<(usize, String)> {
    referee.team(0).iter().enumerate().find_map(|(id, prey)| {
        let is_beside = |cell| referee.maze.distance(cell, prey.cell) == 1;
        let hunter = referee.team(1).iter().position(|pac| pac.kind.beats(prey.kind) && is_beside(pac.cell))?;
        let Point { x, y } = referee.maze.point(prey.cell);
        Some((id, format!("MOVE {hunter} {x} {y}")))
    })
}

#[test]
fn a_pac_that_starts_beside_its_hunter_outlives_an_attack() {
    let starts = (0..).map(|seed| (seed, PacmanReferee::start(4, seed)));
    let attacks = starts.filter_map(|(seed, referee)| Some((seed, first_turn_attack(&referee)?, referee)));
    let mut eaten = Vec::new();
    for (seed, (id, attack), mut referee) in attacks.take(30) {
        eprint!("{seed}, ");
        let mut seat = Seat::new(&referee, 0, 150, seed as u64);
        seat.observe(&referee);
        play_turn(&mut referee, [&seat.decide(), &attack]);
        eaten.extend((!referee.team(0)[id].alive).then_some(seed));
    }
    eprintln!("EATEN {eaten:?}");
    assert!(eaten.len() <= 2, "eaten on the seeds {eaten:?}");
}
