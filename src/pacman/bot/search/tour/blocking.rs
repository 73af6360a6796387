//! Blocking in one turn: which of our pacs hold on to a standoff, and which cells are closed.
//!
//! - A lone pac that does not trail prices a tied pellet as its own, and a bump as free. A trailer
//!   keeps clear.
//! - In a standoff a lone leader holds on. Otherwise it waits for the rival to yield: longer when
//!   level or at a super pellet, and as a trailer not at all once this rival has outlasted it.
//! - One of several pacs holds on, three times as long while a mate plays on, unless our team
//!   misses its pac more. Both pacs then stand still for most of the search's horizon, so their
//!   mates take over their pellets.

use super::board::Board;
use super::standoff::{Cells, Standoff};
use super::team::Team;
use crate::common::Meter;
use crate::pacman::rules::{Cell, CellSet, LAST_TURN, TEAM};
use arrayvec::ArrayVec;

type Standoffs = ArrayVec<Standoff, TEAM>;

#[derive(Default)]
pub(super) struct Blocking {
    /// For each of our walks, the cell that its pac was last told to enter.
    pub last_steps: [Option<Cell>; TEAM],
    /// Whether this rival has outlasted our lone pac in a standoff.
    was_outlasted: bool,
}

impl Blocking {
    /// Returns the standoffs that we hold. Pacs that will not move are taken out of the search.
    pub fn settle(
        &mut self,
        board: &mut Board,
        ours: &mut Team,
        rival: &mut Team,
        meter: &Meter,
    ) -> Standoffs {
        let tuning = board.tuning;
        let is_still = |&enemy: &usize| rival.turns_still[enemy] >= tuning.tour_standstill;
        let still_enemies = (0..rival.walks.len()).filter(is_still);
        let mut still = Cells::from_iter(still_enemies.map(|enemy| rival.cell(enemy)));
        let mut standoffs = self.standoffs(board, ours, still.clone());
        if let ([_], [_], [standoff]) = (&ours.walks[..], &rival.walks[..], &standoffs[..]) {
            // Nothing changes until one side yields, so our plan is for when the rival has.
            if self.is_patient(board, standoff, 1.0) {
                close(board, CellSet::EMPTY, [ours, rival], meter);
                ours.commit(0, standoff.contested, 1);
                return standoffs;
            }
            self.was_outlasted = true;
        }

        let taken = standoffs.iter().flat_map(|standoff| [standoff.ours, standoff.contested]);
        let obstacles = taken.chain(still.clone()).collect();
        close(board, obstacles, [ours, rival], meter);
        let free = [&*ours, &*rival].map(|team| {
            let cells = team.walks.iter().map(|walk| walk[0]);
            Cells::from_iter(cells.filter(|&cell| !obstacles.contains(cell)))
        });
        let is_won = board.lead > 0 && free[1].is_empty();
        let has_mates = ours.walks.len() > 1 && !free[0].is_empty();
        let firmness = if has_mates { tuning.tour_team_stubbornness } else { 1.0 };
        let hold_turns = (firmness * tuning.tour_hold_turns as f32) as usize;
        standoffs.retain(|standoff| {
            let pays = standoff.gain_from_yielding(board, &free) < tuning.tour_yield_margin;
            let holds = is_won || (pays && self.is_patient(board, standoff, firmness));
            if holds {
                ours.commit(standoff.pac, standoff.ours, hold_turns);
            } else {
                ours.reroute(standoff.pac);
                still.retain(|enemy| *enemy != standoff.enemy);
            }
            holds
        });
        for enemy in 0..rival.walks.len() {
            if still.contains(&rival.cell(enemy)) {
                rival.commit(enemy, rival.cell(enemy), hold_turns);
            }
        }
        standoffs
    }

    /// An enemy is in one standoff at most: a second pac of ours would be wasted on it.
    fn standoffs(&self, board: &Board, team: &Team, mut still_enemies: Cells) -> Standoffs {
        let standoff = |pac: usize| {
            let turns = team.turns_still[pac];
            let contested =
                self.last_steps[pac].filter(|_| turns >= board.tuning.tour_standstill)?;
            if team.walks.iter().any(|walk| walk[0] == contested) {
                return None;
            }
            let enemy = Standoff::blocker(board.maze(), contested, &still_enemies)?;
            still_enemies.retain(|cell| *cell != enemy);
            Some(Standoff {
                pac,
                ours: team.cell(pac),
                enemy,
                contested,
                stake: board.points(contested),
                turns,
            })
        };
        (0..team.walks.len()).filter_map(standoff).collect()
    }

    /// A leader can wait for ever. Otherwise the rival may yield first, but we must keep time to
    /// catch up, so our patience shrinks with the share of the game that is left.
    fn is_patient(&self, board: &Board, standoff: &Standoff, firmness: f32) -> bool {
        let tuning = &board.tuning;
        let turns = if standoff.stake > 1 {
            tuning.tour_super_stubbornness
        } else {
            tuning.tour_stubbornness
        };
        let patience = firmness * turns * board.turns_left as f32 / LAST_TURN as f32;
        let waited = f32::from(standoff.turns);
        match board.lead {
            1.. => true,
            0 => waited < patience * tuning.tour_level_stubbornness,
            _ => waited < patience && !self.was_outlasted,
        }
    }
}

fn close(board: &mut Board, obstacles: CellSet, teams: [&mut Team; 2], meter: &Meter) {
    if board.close(obstacles, meter) {
        for team in teams {
            (0..TEAM).for_each(|pac| team.reroute(pac));
        }
    }
}
