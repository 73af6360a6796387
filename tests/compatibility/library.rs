//! Every public item, with the types and traits that a program could count on.

use pellet_league::common::{Budget, InputError, Lines, Meter, Rng, Settings};
use pellet_league::{arena, pacman, tron};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Compiles only if each type has these traits.
macro_rules! assert_traits {
    ([$($bounds:tt)+] for $($kind:ty),+) => {{
        fn has_them<T: $($bounds)+>() {}
        $(has_them::<$kind>();)+
    }};
}

#[test]
fn the_common_items_work() -> Result<(), InputError> {
    assert_traits!([Copy + Debug + Eq] for Budget);
    assert_traits!([Clone + Debug + Send + Sync] for Meter, Rng);
    assert_traits!([Clone + Debug + Default + PartialEq] for Settings);
    assert_traits!([Clone + Eq + Error + Send + Sync] for InputError);
    let _: [fn(&str) -> ExitCode; 2] = [pacman::main, tron::main];
    let _: fn() -> ExitCode = arena::main;

    for budget in [Budget::Time(Duration::ZERO), Budget::Work(1)] {
        let (Budget::Time(_) | Budget::Work(_)) = budget;
        assert_eq!(Meter::new(budget, Instant::now()).work(), 0u64);
    }
    let mut rng = Rng::new(0);
    assert_eq!((rng.next_u64(), rng.below(100)), (0xE220_A839_7B1D_CDAF, 43));
    assert!(!Lines::new(&b"\n"[..]).wait()?);
    Ok(())
}

#[test]
fn the_pacman_items_work() -> Result<(), Box<dyn Error>> {
    use pacman::rules::{Cell, Maze, Observation, Orders, Point, State};
    assert_traits!([Copy + Debug + Default + Ord + Hash + Into<usize>] for Cell);
    assert_traits!([Copy + Debug + Default + Eq + Hash] for Point);
    assert_traits!([Clone + Debug + Send + Sync] for Maze);
    assert_traits!([Clone + Debug + Default + Eq] for Observation);
    assert_traits!([Copy + Debug + Default + Eq] for State, Orders);
    assert_traits!([Send] for pacman::bot::Player);

    let mut lines = Lines::new(&b"5 1\n#   #\n0 0\n1\n0 1 1 0 ROCK 0 0\n1\n3 0 10\n"[..]);
    let maze: Arc<Maze> = Arc::new(pacman::protocol::read_maze(&mut lines)?);
    assert_eq!((maze.width(), maze.height(), maze.cell_count()), (5u8, 1u8, 3usize));
    let cells: Vec<Cell> = maze.cells().collect();
    assert_eq!(maze.cell_at(Point { x: 1, y: 0 }), Some(cells[0]));
    assert_eq!(maze.point(cells[2]), Point { x: 3, y: 0 });
    assert_eq!(
        (maze.neighbours(cells[0]), maze.distance(cells[0], cells[2])),
        (&cells[1..2], 2u16)
    );

    let observation: Observation = pacman::protocol::read_observation(&mut lines, &maze)?;
    assert_eq!(observation.listed_pacs().len(), 1);
    let orders: Orders =
        pacman::bot::Player::new("greedy", &maze)?.answer(&observation, Instant::now());
    assert_eq!(orders.to_string(), "MOVE 0 2 0");

    let mut state = State::default();
    let wanted: [Cell; 10] = state.cells();
    state.step(wanted);
    assert_eq!(state, State::default());
    Ok(())
}

#[test]
fn the_tron_items_work() -> Result<(), Box<dyn Error>> {
    use tron::rules::{Action, Heading, Observation, Seat};
    assert_traits!([Copy + Debug + Eq + Hash] for Heading);
    assert_traits!([Copy + Debug + Eq + Hash + Display] for Action);
    assert_traits!([Copy + Debug + Eq] for Seat);
    assert_traits!([Clone + Debug + Default + Eq] for Observation);
    assert_traits!([Send] for tron::bot::Player);

    let mut lines = Lines::new(&b"2\n0\n3\n1 1\n9 9\n0\n"[..]);
    let seat: Seat = tron::protocol::read_seat(&mut lines)?;
    let observation: Observation = tron::protocol::read_observation(&mut lines, seat)?;
    let action = tron::bot::Player::new("greedy", seat)?.answer(&observation, Instant::now());
    let word = match action {
        Action::Go(Heading::Up) => "UP",
        Action::Go(Heading::Down) => "DOWN",
        Action::Go(Heading::Left) => "LEFT",
        Action::Go(Heading::Right) => "RIGHT",
        Action::Deploy => "DEPLOY",
    };
    assert_eq!(action.to_string(), word);
    Ok(())
}
