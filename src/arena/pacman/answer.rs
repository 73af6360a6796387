//! Reads an answer line exactly as CodinGame's referee does.

use crate::arena::excerpt;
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
    /// Adds the commands of a line for the pacs of `team`. An error names the bad command; those before it stand.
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
                Order::Move(on_grid(x, y, maze).ok_or_else(|| format!("the target of pac {id} is outside the grid"))?)
            }
            "SPEED" => Order::Speed,
            "SWITCH" => {
                let word = words.next();
                let kind = Kind::FIGHTERS.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.name()));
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
        let (word, rest) = self.0.split_at(self.0.bytes().take_while(|byte| !is_space(byte)).count());
        self.0 = &rest[rest.bytes().take_while(is_space).count()..];
        word
    }

    fn number(&mut self) -> Option<i64> {
        Some(self.next()).filter(|word| !word.starts_with('+'))?.parse().ok()
    }
}
