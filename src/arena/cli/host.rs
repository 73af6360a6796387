//! `pacarena host`: what `--hosts` runs on each machine. It is not for users.

use crate::arena::games;
use crate::arena::games::pacman::fit::PacmanLearner;
use crate::arena::games::tron::fit::TronLearner;
use crate::arena::lab::fit::{FitWork, NewLearner};
use crate::arena::lab::hosts::{greet, Request, Work};
use crate::arena::lab::matches::{MatchWork, Samples};
use crate::arena::lab::rounds::TablesWork;
use anyhow::{bail, Result};

/// Do the tasks on stdin, for --hosts on another machine
#[derive(clap::Args)]
pub(super) struct Args {
    /// Only say what this machine has
    #[arg(long)]
    greet: bool,
}

pub(super) fn run(args: Args) -> Result<()> {
    if args.greet {
        greet();
        return Ok(());
    }
    let Some(request) = Request::read()? else { return Ok(()) };
    match request.kind.as_str() {
        Samples::KIND => request.serve::<Samples>(games::kit),
        MatchWork::KIND => request.serve::<MatchWork>(games::kit),
        TablesWork::KIND => request.serve::<TablesWork>(games::kit),
        PacmanLearner::KIND => request.serve::<FitWork<PacmanLearner>>(games::kit),
        TronLearner::KIND => request.serve::<FitWork<TronLearner>>(games::kit),
        other => bail!("this build has no work of the kind `{other}`"),
    }
}
