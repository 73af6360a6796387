//! `pacarena play`: one game, drawn live on a terminal, then its final board and result.

use super::flags::{GameFlags, BOT_HELP};
use super::screen::{coloured, Screen};
use super::stale::warn_if_stale;
use crate::arena::base::{print, write_atomically, FileKind, Game, Outputs, Setup};
use crate::arena::games;
use crate::arena::run::{BotSpec, Outcome};
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::time::Duration;

/// The bots of the seats that the command line leaves empty.
const DEFAULT_BOTS: [&str; 2] = ["search", "greedy"];

const EXAMPLES: &str = "\
Examples:
  pacarena play                                       our best Pac-Man bot against greedy
  pacarena play pacman search:ms=10 old.rs --seed 7   against an earlier submission
  pacarena play tron --html game.html                 to watch in a browser
  pacarena play pacman 'python3 bot.py' --league 1 --record game.txt";

/// Watch one game; a pipe gets only the final board and the result
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// pacman or tron [default: pacman]
    game: Option<String>,
    #[arg(value_name = "BOT", help = format!("{BOT_HELP} [default: search greedy]"))]
    bots: Vec<String>,
    #[command(flatten)]
    flags: GameFlags,
    /// The game's seed [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Write the game's record
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the game as a web page, as `view` does
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The least time that a turn stays on a terminal; 0 shows the game as fast as it is played
    #[arg(long, value_name = "N", default_value_t = 100)]
    frame_ms: u16,
}

impl Args {
    /// The game, and the bot of each seat.
    fn table(&self) -> Result<(Setup, Vec<String>)> {
        let named_game = self.game.as_deref().and_then(Game::named);
        // The game may be left out, and the first word is then a bot.
        let first_bot = self.game.as_ref().filter(|_| named_game.is_none());
        let mut names = Vec::from_iter(first_bot.into_iter().chain(&self.bots).cloned());
        names.extend(DEFAULT_BOTS.into_iter().skip(names.len()).map(String::from));
        let seed = self.seed.unwrap_or_else(Setup::random_seed);
        let setup =
            Setup::new(named_game.unwrap_or(Game::Pacman), self.flags.league, names.len(), seed);
        let setup = match first_bot.filter(|_| names.len() > DEFAULT_BOTS.len()) {
            Some(word) => setup.with_context(|| {
                format!("`{word}` is not pacman or tron, so it counts as a bot")
            })?,
            None => setup?,
        };
        Ok((setup, names))
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let (setup, names) = args.table()?;
    let kit = games::kit(setup.game);
    let bots = kit.bots(&names)?;
    let mut outputs = Outputs::sparing(bots.iter().flat_map(BotSpec::files));
    outputs.claim("--record", args.record.as_deref(), FileKind::Record)?;
    outputs.claim("--html", args.html.as_deref(), FileKind::Page)?;
    warn_if_stale(setup.game, &bots);

    let (seats, options) = (Vec::from_iter(&bots), args.flags.options(true));
    let mut screen = Screen::open(&setup, &bots, Duration::from_millis(args.frame_ms.into()));
    let outcome = kit.watch(&setup, &seats, &options, |turn, picture, scores| {
        if let Some(screen) = &mut screen {
            // A terminal that has gone must not cost the game its record.
            let _ = screen.show(turn, picture, scores);
        }
    })?;
    let picture = outcome.board.as_ref().expect("the game was recorded");
    let board = match screen.map(Screen::close) {
        Some(Ok(())) => coloured(picture),
        _ => picture.to_string(),
    };
    print(format!("{setup}\n{board}\n{}", describe(&bots, &outcome)))?;
    let record = outcome.record.expect("the game was recorded");
    if let Some(path) = &args.record {
        record.save(path)?;
    }
    if let Some(path) = &args.html {
        write_atomically(path, games::page(&record, games::review(&record), &Default::default())?)?;
    }
    Ok(())
}

fn describe(bots: &[BotSpec], outcome: &Outcome) -> String {
    let mut text = String::new();
    let width = bots.iter().map(|bot| bot.to_string().chars().count()).max().unwrap_or(0);
    for (player, bot) in bots.iter().enumerate() {
        let stats = outcome.stats[player]
            .iter()
            .map(|(name, count)| format!("{} {count}", name.replace('_', " ")));
        let (score, stats) = (outcome.scores[player], Vec::from_iter(stats).join(", "));
        text += &format!("player {player}  {bot:width$}  score {score:<3}  {stats}\n");
    }
    for (player, fault) in outcome.faults.iter().enumerate() {
        text.extend(fault.iter().map(|fault| {
            format!("player {player} ({}) was disqualified: {fault}\n", bots[player])
        }));
    }
    for (player, rescues) in
        outcome.rescues.iter().enumerate().filter(|(_, rescues)| !rescues.is_empty())
    {
        text += &format!("player {player} ({}) had {rescues}\n", bots[player]);
    }
    let firsts = outcome.ranks().into_iter().enumerate().filter(|&(_, rank)| rank == 0);
    let firsts =
        Vec::from_iter(firsts.map(|(player, _)| format!("player {player} ({})", bots[player])));
    let verdict = if firsts.len() == 1 { "wins" } else { "draw" };
    let turns = if outcome.turns == 1 { "turn" } else { "turns" };
    text + &format!("{} {verdict} after {} {turns}\n", firsts.join(" and "), outcome.turns)
}
