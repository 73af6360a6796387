//! One true turn, taken apart into what each pac did to the position.

use crate::arena::games::pacman::value::{DeadEnds, Itinerary, Position};
use crate::arena::games::pacman::PacmanReferee;
use crate::common::bits;
use crate::pacman::rules::{Pac, PacSet, State, SLOTS, TEAM};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Turn {
    /// At its start.
    pub position: Position,
    /// The change from each living pac's move, by slot. They add up to the turn's without its deaths.
    pub moves: Vec<(usize, Position)>,
    /// The position when all have moved, and again without the dead.
    pub ends: [Position; 2],
    /// The pacs that killed or died.
    pub fighters: PacSet,
}

/// Follows a game, turn by turn.
pub(super) struct Scribe {
    dead_ends: DeadEnds,
    state: State,
    itineraries: [Itinerary; SLOTS],
    pub position: Position,
}

impl Scribe {
    pub fn new(referee: &PacmanReferee) -> Scribe {
        let (state, itineraries) = (referee.state, Default::default());
        let dead_ends = DeadEnds::new(&referee.maze);
        Scribe {
            position: Position::of(&referee.maze, &dead_ends, &state, &itineraries),
            dead_ends,
            state,
            itineraries,
        }
    }

    /// The turn that the referee has just played. `itinerary` tells where a slot's pac goes next.
    pub fn record(
        &mut self,
        referee: &PacmanReferee,
        itinerary: impl Fn(usize) -> Itinerary,
    ) -> Turn {
        let (start, position) = (std::mem::replace(&mut self.state, referee.state), self.position);
        let (mut state, mut last, mut moves) = (start, position, Vec::new());
        // The order changes from turn to turn, so that no pac is always first to a claim.
        let mut slots = Vec::from_iter(bits(start.living()));
        slots.sort_by_key(|slot| {
            (2 * (slot % TEAM) + slot / TEAM + 3 * referee.turns_played as usize) % SLOTS
        });
        for slot in slots {
            move_pac(referee, &start, slot, &mut state);
            self.itineraries[slot] = itinerary(slot);
            let next = Position::of(&referee.maze, &self.dead_ends, &state, &self.itineraries);
            moves.push((slot, next - std::mem::replace(&mut last, next)));
        }
        let victims = start.living() & !referee.state.living();
        state.kill(victims);
        self.position = if victims == 0 {
            last
        } else {
            Position::of(&referee.maze, &self.dead_ends, &state, &self.itineraries)
        };
        let fighters = victims | killers(referee, victims);
        Turn { position, moves, ends: [last, self.position], fighters }
    }
}

/// Gives one pac its turn's move and pellets, but not its death.
fn move_pac(referee: &PacmanReferee, start: &State, slot: usize, state: &mut State) {
    let mut before = start;
    for step in &referee.steps {
        let pac = step.state.pacs[slot];
        if pac.alive {
            state.scores[slot / TEAM] += u32::from(before.pellet_at(pac.cell));
            state.set_pellet(pac.cell, 0);
        }
        before = &step.state;
    }
    state.pacs[slot] = Pac { alive: true, ..referee.state.pacs[slot] };
}

/// The living enemies on or beside the victims.
fn killers(referee: &PacmanReferee, victims: PacSet) -> PacSet {
    let pacs = &referee.state.pacs;
    let has_killed = |slot: usize, victim: usize| {
        slot / TEAM != victim / TEAM
            && referee.maze.distance(pacs[slot].cell, pacs[victim].cell) <= 1
    };
    let killers = bits(referee.state.living())
        .filter(|&slot| bits(victims).any(|victim| has_killed(slot, victim)));
    killers.fold(0, |set, slot| set | 1 << slot)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::base::Referee;
    use crate::pacman::bot::Player;
    use std::time::Instant;

    #[test]
    fn the_moves_and_the_deaths_add_up_to_the_turn() {
        let mut referee = PacmanReferee::start(4, 5);
        let mut players = [(); 2].map(|()| Player::new("greedy", &referee.maze).unwrap());
        let mut scribe = Scribe::new(&referee);
        for _ in 0..30 {
            for (seat, player) in players.iter_mut().enumerate() {
                let orders = player.answer(&referee.observation(seat), Instant::now());
                referee.take_answer(seat, &orders.to_string()).unwrap();
            }
            referee.end_turn();
            let guess =
                |slot| Itinerary::guess(&referee.maze, &referee.state, referee.turns_played, slot);
            let turn = scribe.record(&referee, guess);
            let rest = turn.moves.iter().fold(turn.ends[0] - turn.position, |rest, it| rest - it.1);
            let error = turn.ends[1]
                - Position::of(
                    &referee.maze,
                    &scribe.dead_ends,
                    &referee.state,
                    &std::array::from_fn(guess),
                );
            for nothing in [rest, error] {
                assert!(nothing.lead == 0.0 && nothing.features.amax() < 1e-6);
            }
        }
        assert!(referee.state.scores.iter().all(|&score| score > 20));
    }
}
