//! `pacarena whatif`: a game played on from one turn, with another answer or other bots.

use super::flags::{random_series, JobsFlag, BOT_HELP, MAX_TURN_MS};
use super::stale::warn_if_stale;
use super::study::{check_player, check_turn};
use crate::arena::base::{excerpt, print, Outputs, Record};
use crate::arena::games;
use crate::arena::lab::matches::Entrant;
use crate::arena::run::PlayOptions;
use crate::arena::study::seat::Seat;
use crate::arena::study::whatif::{default_bot, Comparison, Experiment, Way};
use anyhow::{bail, Context, Result};
use std::path::PathBuf;
use std::time::Duration;

/// Every game's ending is kept in memory.
const MAX_GAMES: u64 = 1_000_000;
/// How much of a wrong answer an error repeats, in characters.
const QUOTED: usize = 60;

const EXAMPLES: &str = "\
Without a BOT, a seat gets the built-in bot that the record names, or else search, at a small budget.

Examples:
  pacarena whatif loss.txt --turn 37 --player 0 --answer 'SWITCH 3 ROCK' --answer 'WAIT 3'
  pacarena whatif loss.txt new.rs old.rs --turn 30 --player 0    would the new bot have saved it?";

/// Play a record on from one turn, with another answer or other bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A record from play, match, import or online
    record: PathBuf,
    #[arg(value_name = "BOT", help = format!("One for each seat, or one for all. {BOT_HELP}"))]
    bots: Vec<String>,
    /// The turn, counted from 1
    #[arg(long, value_name = "N")]
    turn: usize,
    /// Whose answer and score it is, counted from 0 [default: from the file's name, or the loser]
    #[arg(long, value_name = "N")]
    player: Option<usize>,
    /// Its answer in that turn; pacs that it leaves out keep their orders. Repeat it to compare
    /// several
    #[arg(long, value_name = "LINE", requires = "player")]
    answer: Vec<String>,
    /// The games for each answer
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// Fixes the choices of the bots that take a seed [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Replaces the time limit of a turn
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_TURN_MS))]
    turn_ms: Option<u64>,
    #[command(flatten)]
    jobs: JobsFlag,
    /// Keep every game's record in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    let record = games::load_record(&args.record)?;
    let player = args.player.unwrap_or_else(|| Seat::find(&args.record, &record, || None).player);
    check_player(&record, player)?;
    check_turn(&record, player, args.turn)?;
    let kit = games::kit(record.setup.game);
    let bots = kit.bots(&args.bot_names(&record)?)?.into_iter().map(|bot| bot.described(kit.game));
    let experiment = Experiment {
        kit,
        record: &record,
        turn: args.turn,
        player,
        ways: args.ways(&record, player)?,
        bots: bots.collect::<Result<_>>()?,
        games: args.games,
        series: args.seed.unwrap_or_else(random_series),
        options: PlayOptions {
            turn_limit: args.turn_ms.map(Duration::from_millis),
            record: args.records.is_some(),
            ..PlayOptions::default()
        },
        records: args.records.clone(),
    };
    Outputs::sparing([&args.record]).claim_folder("--records", args.records.as_deref())?;
    warn_if_stale(record.setup.game, &experiment.bots);
    let entrants = Vec::from_iter(experiment.bots.iter().cloned().map(Entrant::unmarked));
    let comparison =
        Comparison { endings: experiment.run(args.jobs.count())?, experiment: &experiment };
    entrants.iter().try_for_each(Entrant::check_unchanged)?;
    Ok(print(if args.json {
        format!("{:#}\n", comparison.json())
    } else {
        comparison.to_string()
    })?)
}

impl Args {
    fn ways(&self, record: &Record, player: usize) -> Result<Vec<Way>> {
        let mut ways = vec![Way::Played];
        for line in &self.answer {
            let answer = games::amended_answer(record, player, self.turn, line);
            let context =
                || format!("--answer `{}` is illegal in turn {}", excerpt(line, QUOTED), self.turn);
            ways.push(Way::Answer(answer.with_context(context)?));
        }
        ways.extend(self.answer.is_empty().then_some(Way::BotsDecide));
        Ok(ways)
    }

    fn bot_names(&self, record: &Record) -> Result<Vec<String>> {
        let (kit, players) = (games::kit(record.setup.game), record.setup.players);
        Ok(match &self.bots[..] {
            [] => (0..players).map(|player| default_bot(&kit, record, player)).collect(),
            [one] => vec![one.clone(); players],
            all if all.len() == players => all.to_vec(),
            some => bail!(
                "the game has {players} seats, so give one bot or {players}, not {}",
                some.len()
            ),
        })
    }
}
