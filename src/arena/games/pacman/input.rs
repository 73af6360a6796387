//! What a player is told, as the lines that it is sent.

use crate::pacman::rules::{Maze, Observation, Point, SeenPac};
use std::fmt::{self, Write};

pub(super) fn write_maze(out: &mut String, maze: &Maze) -> fmt::Result {
    writeln!(out, "{} {}", maze.width(), maze.height())?;
    for y in 0..maze.height() {
        out.extend((0..maze.width()).map(|x| maze.cell_at(Point { x, y }).map_or('#', |_| ' ')));
        out.push('\n');
    }
    Ok(())
}

pub(super) fn write_observation(
    out: &mut String,
    maze: &Maze,
    observation: &Observation,
) -> fmt::Result {
    let Observation { scores: [mine, theirs], pacs, pellets } = observation;
    writeln!(out, "{mine} {theirs}\n{}", pacs.len())?;
    for &SeenPac { id, mine, pac } in pacs {
        let Point { x, y } = maze.point(pac.cell);
        let kind = if pac.alive { pac.kind.name() } else { "DEAD" };
        writeln!(
            out,
            "{id} {} {x} {y} {kind} {} {}",
            u8::from(mine),
            pac.speed_turns,
            pac.cooldown
        )?;
    }
    writeln!(out, "{}", pellets.len())?;
    pellets.iter().try_for_each(|pellet| {
        let Point { x, y } = maze.point(pellet.cell);
        writeln!(out, "{x} {y} {}", pellet.value)
    })
}
