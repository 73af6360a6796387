//! `pacarena play`: one game, with its final board and result.

use super::flags::{GameFlags, BOT_HELP};
use crate::arena::base::{print, write_atomically, Game, Setup};
use crate::arena::games;
use crate::arena::run::{BotSpec, Outcome};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// The bots of the seats that the command line leaves empty.
const DEFAULT_BOTS: [&str; 2] = ["search", "greedy"];

const EXAMPLES: &str = "\
Examples:
  pacarena play                                       our best Pac-Man bot against greedy
  pacarena play pacman search:ms=10 old.rs --seed 7   against an earlier submission
  pacarena play tron --html game.html                 to watch in a browser
  pacarena play pacman 'python3 bot.py' --league 1 --record game.txt";

/// Play one game, and draw the final board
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
}

pub(super) fn run(args: Args) -> Result<()> {
    let named_game = args.game.as_deref().and_then(Game::named);
    // The game may be left out, and the first word is then a bot.
    let mut names = Vec::from_iter(args.game.iter().filter(|_| named_game.is_none()).chain(&args.bots).cloned());
    names.extend(DEFAULT_BOTS.into_iter().skip(names.len()).map(String::from));
    let seed = args.seed.unwrap_or_else(Setup::random_seed);
    let setup = Setup::new(named_game.unwrap_or(Game::Pacman), args.flags.league, names.len(), seed);
    let setup = match args.game.filter(|_| named_game.is_none() && names.len() > DEFAULT_BOTS.len()) {
        Some(word) => setup.with_context(|| format!("`{word}` is not pacman or tron, so it counts as a bot"))?,
        None => setup?,
    };
    let kit = games::kit(setup.game);
    let bots = kit.bots(&names)?;
    let outcome = kit.play(&setup, &Vec::from_iter(&bots), &args.flags.options(true))?;
    print(describe(&setup, &bots, &outcome))?;
    let record = outcome.record.expect("the game was recorded");
    if let Some(path) = &args.record {
        record.save(path)?;
    }
    if let Some(path) = &args.html {
        write_atomically(path, games::page(&record, &Default::default())?)?;
    }
    Ok(())
}

fn describe(setup: &Setup, bots: &[BotSpec], outcome: &Outcome) -> String {
    let mut text = format!("{setup}\n{}\n", outcome.board.as_deref().unwrap_or_default());
    let width = bots.iter().map(|bot| bot.to_string().chars().count()).max().unwrap_or(0);
    for (player, bot) in bots.iter().enumerate() {
        let stats = outcome.stats[player].iter().map(|(name, count)| format!("{} {count}", name.replace('_', " ")));
        let (score, stats) = (outcome.scores[player], Vec::from_iter(stats).join(", "));
        text += &format!("player {player}  {bot:width$}  score {score:<3}  {stats}\n");
    }
    for (player, fault) in outcome.faults.iter().enumerate() {
        text.extend(fault.iter().map(|fault| format!("player {player} ({}) was put out: {fault}\n", bots[player])));
    }
    for (player, rescues) in outcome.rescues.iter().enumerate().filter(|(_, rescues)| !rescues.is_empty()) {
        text += &format!("player {player} ({}) had {rescues}\n", bots[player]);
    }
    let firsts = outcome.ranks().into_iter().enumerate().filter(|&(_, rank)| rank == 0);
    let firsts = Vec::from_iter(firsts.map(|(player, _)| format!("player {player} ({})", bots[player])));
    let verdict = if firsts.len() == 1 { "wins" } else { "draw" };
    let turns = if outcome.turns == 1 { "turn" } else { "turns" };
    text + &format!("{} {verdict} after {} {turns}\n", firsts.join(" and "), outcome.turns)
}
