//! `pacarena fit-chance`: new weights for the win chance, or the marks of the present ones.

use super::study::Records;
use crate::arena::base::{note, print, FileKind, Game, KeptOutput, Outputs};
use crate::arena::games;
use crate::arena::study::chance::{source, Examples, Grade};
use anyhow::{ensure, Result};
use std::path::PathBuf;

const EXAMPLES: &str = "\
The games must be a fair sample, so keep the wins too. Rebuild to review with the new weights.

Examples:
  pacarena match pacman search:work=50 search:work=60 --games 2000 --records games --keep-wins
  pacarena fit-chance pacman games -o src/arena/games/pacman/chance/weights.rs
  pacarena fit-chance pacman other-games --check";

/// Fit the win chance of `review` on records, or grade it on them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    game: Game,
    #[command(flatten)]
    records: Records,
    /// Write the weights here as Rust source; an existing file is backed up [default: stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Fit nothing, and print the Brier score and the calibration of the present weights
    #[arg(long, conflicts_with = "output")]
    check: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mark = match args.game {
        Game::Pacman => "`pacarena fit-chance pacman`",
        Game::Tron => "`pacarena fit-chance tron`",
    };
    Outputs::default().claim("-o", args.output.as_deref(), FileKind::Weights(mark))?;
    let (game, model) = (args.game, games::chance_model(args.game));
    let mut cases = Vec::from_iter(model.cases.iter().map(|_| Examples::default()));
    args.records.read_each(None, |path, record| {
        let other = record.setup.game;
        ensure!(other == game, "{} is a game of {other}, not of {game}", path.display());
        Examples::add(&mut cases, &model, &record);
        Ok(())
    })?;
    if args.check {
        let played = cases.iter().enumerate().filter(|(_, examples)| examples.games > 0);
        let grades = played.map(|(case, examples)| Grade::new(&model, case, examples).to_string());
        return Ok(print(Vec::from_iter(grades).join("\n"))?);
    }
    let source = source(game, &model, &cases);
    match &args.output {
        Some(path) => {
            KeptOutput::new(path, None).write(source)?.iter().for_each(|text| note(text));
            Ok(())
        }
        None => Ok(print(source)?),
    }
}
