//! Reads an answer line exactly as CodinGame's referee does.

use crate::arena::base::excerpt;
use crate::pacman::rules::{Kind, Maze, Order, Orders, Pac, Point, TEAM};

/// How much of a wrong command an error repeats, in characters.
const QUOTED: usize = 60;
const FORMS: [(&str, &str); 5] = [
    ("MOVE", "MOVE id x y"),
    ("SPEED", "SPEED id"),
    ("SWITCH", "SWITCH id ROCK, PAPER or SCISSORS"),
    ("WAIT", "WAIT id"),
    ("MSG", "MOVE, SPEED, SWITCH or WAIT"),
];

/// The commands of an answer, up to a bad one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub orders: Orders,
    /// The text after each pac's command, by id.
    pub messages: [String; TEAM],
}

impl Answer {
    /// Adds the commands of a line for the pacs of `team`. An error names the bad command; those
    /// before it stand.
    pub(super) fn read(&mut self, line: &str, team: &[Pac], maze: &Maze) -> Result<(), String> {
        let commands = line.split('|').map(|command| command.trim_matches(|symbol| symbol <= ' '));
        for command in commands.filter(|command| !command.is_empty()) {
            self.read_command(command, team, maze)
                .map_err(|cause| format!("`{}`: {cause}", excerpt(command, QUOTED)))?;
        }
        Ok(())
    }

    fn read_command(&mut self, command: &str, team: &[Pac], maze: &Maze) -> Result<(), String> {
        let mut words = Words(command);
        let word = words.next();
        let known = FORMS.into_iter().find(|(verb, _)| word.eq_ignore_ascii_case(verb));
        let (verb, form) = known.ok_or("unknown command; expected MOVE, SPEED, SWITCH or WAIT")?;
        let malformed = || format!("expected {form}");
        let id_word = words.next();
        let digits = &id_word[..id_word.bytes().take_while(u8::is_ascii_digit).count()];
        let id: usize = digits.parse().map_err(|_| malformed())?;
        if !team.get(id).ok_or_else(|| format!("there is no pac {id}"))?.alive {
            return Ok(());
        }
        if self.orders.get(id).is_some() {
            return Err(format!("pac {id} has already had a command"));
        }
        let order = match verb {
            _ if digits != id_word => return Err(malformed()),
            "MOVE" => {
                let (x, y) = words.number().zip(words.number()).ok_or_else(malformed)?;
                Order::Move(
                    on_grid(x, y, maze)
                        .ok_or_else(|| format!("the target of pac {id} is outside the grid"))?,
                )
            }
            "SPEED" => Order::Speed,
            "SWITCH" => {
                let word = words.next();
                let kind =
                    Kind::FIGHTERS.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.name()));
                Order::Switch(kind.ok_or_else(malformed)?)
            }
            "WAIT" => return Ok(()),
            _ => return Err(malformed()),
        };
        self.orders.set(id, order);
        words.0.clone_into(&mut self.messages[id]);
        Ok(())
    }
}

fn on_grid(x: i64, y: i64, maze: &Maze) -> Option<Point> {
    let point = Point { x: x.try_into().ok()?, y: y.try_into().ok()? };
    (point.x < maze.width() && point.y < maze.height()).then_some(point)
}

/// What is left of a command.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The next word; empty at the end.
    fn next(&mut self) -> &'a str {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let (word, rest) =
            self.0.split_at(self.0.bytes().take_while(|byte| !is_space(byte)).count());
        self.0 = &rest[rest.bytes().take_while(is_space).count()..];
        word
    }

    fn number(&mut self) -> Option<i64> {
        Some(self.next()).filter(|word| !word.starts_with('+'))?.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a line for the living pacs 0 and 1 and the dead pac 2, on a grid of 5 by 3.
    fn read(line: &str) -> (Answer, Result<(), String>) {
        let maze = Maze::new(5, 3, |point| point.y == 1);
        let living = Pac::new(Default::default(), Kind::Rock);
        let mut answer = Answer::default();
        let result = answer.read(line, &[living, living, Pac::default()], &maze);
        (answer, result)
    }

    #[test]
    fn loose_answers_are_accepted() {
        for (line, meaning) in [
            ("", ""),
            (" | move\t0  4 2 ||speed 01 | ", "MOVE 0 4 2 | SPEED 1"),
            ("switch 1 paper to be safe", "SWITCH 1 PAPER"),
            ("WAIT 0|WAIT 0 still|MOVE 0 -0 0", "MOVE 0 0 0"),
            ("MOVE 2 99 99|MSG 2 hi|SPEED 2x|SWITCH 2", ""),
        ] {
            let (answer, result) = read(line);
            assert_eq!((answer.orders.to_string().as_str(), result), (meaning, Ok(())), "{line}");
        }
        assert_eq!(read("SPEED 1  go  on ").0.messages[1], "go  on");
    }

    #[test]
    fn a_bad_command_is_named_and_those_before_it_stand() {
        for (command, cause) in [
            ("JUMP 0", "unknown command"),
            ("MOVE0 1 1", "unknown command"),
            ("MOVE 0 1", "expected MOVE id x y"),
            ("MOVE 0 1 1hi", "expected MOVE id x y"),
            ("MOVE 0 +1 1", "expected MOVE id x y"),
            ("MOVE -1 1 1", "expected MOVE id x y"),
            ("SPEED 0x", "expected SPEED id"),
            ("SWITCH 0 NEUTRAL", "expected SWITCH id"),
            ("MSG 0 hi", "expected MOVE, SPEED"),
            ("WAIT", "expected WAIT id"),
            ("SPEED 3", "there is no pac 3"),
            ("WAIT 1", "pac 1 has already had a command"),
            ("MOVE 0 5 1", "the target of pac 0 is outside the grid"),
            ("MOVE 0 1 -1", "the target of pac 0 is outside the grid"),
        ] {
            let (answer, result) = read(&format!("SPEED 1|{command}|SPEED 0"));
            assert!(
                result.as_ref().unwrap_err().starts_with(&format!("`{command}`: {cause}")),
                "{result:?}"
            );
            assert_eq!(answer.orders.to_string(), "SPEED 1");
        }
    }
}
