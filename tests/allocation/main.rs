//! More search must not mean more allocation. It is a binary of its own because it replaces the
//! allocator.

#![cfg(feature = "arena")]

use pellet_league::arena::measure::{Sample, LARGEST_MAZE};
use pellet_league::common::Lines;
use pellet_league::pacman::bot::Player;
use pellet_league::pacman::protocol::{read_maze, read_observation};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;
use std::time::Instant;

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Counting;

// SAFETY: all work is left to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in_first_turn(input: &str, work: u32) -> u32 {
    let mut lines = Lines::new(input.as_bytes());
    let maze = Arc::new(read_maze(&mut lines).unwrap());
    let observation = read_observation(&mut lines, &maze).unwrap();
    let mut player = Player::new(&format!("search:work={work}"), &maze).unwrap();
    let before = ALLOCATIONS.get();
    player.answer(&observation, Instant::now());
    ALLOCATIONS.get() - before
}

#[test]
fn the_search_loops_do_not_allocate() {
    for league in [2, 4] {
        let input = &Sample::new(league, LARGEST_MAZE).inputs[0];
        assert_eq!(
            allocations_in_first_turn(input, 20),
            allocations_in_first_turn(input, 1000),
            "league {league}"
        );
    }
}
