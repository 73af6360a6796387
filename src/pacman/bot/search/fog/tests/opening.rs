use super::{play_turn, PacmanReferee, Seat};
use crate::pacman::bot::Player;
use crate::pacman::rules::Point;
use std::time::Instant;

/// The first thirty seeds of league 4 on which a pac starts beside its hunter.
const SEEDS: [i64; 30] = [
    14, 101, 122, 156, 169, 184, 233, 235, 239, 262, 273, 274, 330, 343, 373, 388, 396, 420, 472,
    514, 530, 593, 656, 741, 822, 832, 856, 910, 929, 937,
];

/// Player 0's pac that starts beside its hunter, and the order with which that attacks it.
fn first_turn_attack(referee: &PacmanReferee) -> Option<(usize, String)> {
    referee.team(0).iter().enumerate().find_map(|(id, prey)| {
        let is_beside = |cell| referee.maze.distance(cell, prey.cell) == 1;
        let hunter = referee
            .team(1)
            .iter()
            .position(|pac| pac.kind.beats(prey.kind) && is_beside(pac.cell))?;
        let Point { x, y } = referee.maze.point(prey.cell);
        Some((id, format!("MOVE {hunter} {x} {y}")))
    })
}

#[test]
fn a_pac_that_starts_beside_its_hunter_outlives_an_attack() {
    let mut eaten = Vec::new();
    for seed in SEEDS {
        let mut referee = PacmanReferee::start(4, seed);
        let (id, attack) = first_turn_attack(&referee).unwrap();
        let mut seat = Seat::new(&referee, 0, 150, seed as u64);
        seat.observe(&referee);
        let mut attacker = Player::new("attacker:work=1", &referee.maze).unwrap();
        let answer = attacker.answer(&referee.observation(1), Instant::now()).to_string();
        assert!(answer.split('|').any(|order| order.trim() == attack), "{answer} on seed {seed}");
        play_turn(&mut referee, [&seat.decide(), &answer]);
        eaten.extend((!referee.team(0)[id].alive).then_some(seed));
    }
    assert!(eaten.len() <= 2, "eaten on the seeds {eaten:?}");
}
