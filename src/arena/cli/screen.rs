//! A game drawn on a terminal while it is played.

use crate::arena::base::{Ink, Picture, Setup, Tile};
use crate::arena::run::BotSpec;
use console::{style, truncate_str, Color, Term};
use std::io;
use std::time::{Duration, Instant};

/// By player.
const COLOURS: [Color; 4] = [Color::Yellow, Color::Magenta, Color::Cyan, Color::Green];

pub(super) struct Screen<'a> {
    terminal: Term,
    setup: &'a Setup,
    bots: &'a [BotSpec],
    frame_time: Duration,
    next_frame: Instant,
    /// How many lines the frame on show takes.
    height: usize,
}

impl<'a> Screen<'a> {
    /// `None` unless stdout is a terminal that can move its cursor. Frames last `frame_time` or
    /// more.
    pub fn open(setup: &'a Setup, bots: &'a [BotSpec], frame_time: Duration) -> Option<Screen<'a>> {
        let terminal = Term::buffered_stdout();
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let screen =
            Screen { terminal, setup, bots, frame_time, next_frame: Instant::now(), height: 0 };
        (screen.terminal.is_term() && !is_dumb).then_some(screen)
    }

    /// Draws the position before a turn, in place of the last frame.
    pub fn show(&mut self, turn: u32, picture: &Picture, scores: &[u32]) -> io::Result<()> {
        let mut lines = vec![format!("{}, turn {turn}", self.setup)];
        lines.extend(coloured_rows(picture));
        for (player, bot) in self.bots.iter().enumerate() {
            let name =
                style(truncate_str(&bot.to_string(), 16, "…").into_owned()).fg(COLOURS[player]);
            lines.push(format!("{:>3}  {name:16}  {}", scores[player], picture.captions[player]));
        }
        // A line that wraps or scrolls away could not be erased again.
        let (rows, columns) = self.terminal.size();
        lines.truncate(usize::from(rows).saturating_sub(1));
        self.erase()?;
        for line in &lines {
            self.terminal.write_line(&truncate_str(line, columns.into(), ""))?;
        }
        (self.height, self.next_frame) = (lines.len(), Instant::now() + self.frame_time);
        self.terminal.flush()
    }

    /// Takes the last frame away.
    pub fn close(self) -> io::Result<()> {
        self.erase()?;
        self.terminal.flush()
    }

    /// Waits until the frame has had its time. Nothing shows before the next flush, so it does not
    /// flicker.
    fn erase(&self) -> io::Result<()> {
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
        self.terminal.clear_last_lines(self.height)
    }
}

/// The board and its legend, as it prints, but in colour.
pub(super) fn coloured(picture: &Picture) -> String {
    String::from_iter(coloured_rows(picture).chain([picture.legend.into()]).map(|line| line + "\n"))
}

fn coloured_rows(picture: &Picture) -> impl Iterator<Item = String> + '_ {
    picture.rows.iter().map(|row| row.iter().map(coloured_tile).collect())
}

/// A wall keeps its characters, in the colour of their background, so that it shows under
/// `NO_COLOR` too.
fn coloured_tile(tile: &Tile) -> String {
    let text = style(&tile.text);
    let styled = match tile.ink {
        Ink::Wall => text.blue().on_blue(),
        Ink::Floor => text,
        Ink::Prize => text.bold(),
        Ink::Piece(player) => text.black().bg(COLOURS[player]),
        Ink::Trail(player) => text.fg(COLOURS[player]),
    };
    styled.to_string()
}
