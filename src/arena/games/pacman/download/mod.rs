//! Turns a Pac-Man game from the real arena into a record, by playing its seed and answers through
//! our referee.

mod shapes;
mod text_log;
mod turns;

use super::PacmanReferee;
use crate::arena::base::{FaultKind, Game, Record, Setup};
use crate::arena::run::Kit;
use anyhow::{bail, ensure, Result};
use shapes::Download;
use turns::{is_silent, readings, Turn};

/// The largest download that is read.
pub(crate) const MAX_MEGABYTES: u64 = 16;
/// Ten times what 200 turns with their second steps take.
const MAX_FRAMES: usize = 6000;

/// A game that our referee has reproduced.
pub(crate) struct Imported {
    pub record: Record,
    /// Where no league was named: the next that gives the same scores, but sends the players other
    /// lines.
    pub other_league: Option<u8>,
}

/// Reads a download in any of its shapes. Without a league, here or in the download, it takes the
/// highest that reproduces the game.
pub(crate) fn import(text: &str, league: Option<u8>) -> Result<Imported> {
    let download = Download::parse(text)?;
    ensure!(
        download.frames.len() <= MAX_FRAMES,
        "the download has more than the limit of {MAX_FRAMES} frames"
    );
    ensure!(
        download.frames.iter().any(|frame| frame.agent >= Some(0)),
        "the download has no frame of a player"
    );
    let given = league.or(download.league);
    let setup = Setup::new(Game::Pacman, given, 2, download.seed)?;
    let leagues = (1..=Game::Pacman.leagues()).rev();
    let reproduce = |league: u8| download.reproduce(&Setup { league: Some(league), ..setup });
    let allowed = leagues.clone().filter(|&league| given.is_none_or(|given| given == league));
    let mut records = allowed.filter_map(reproduce);
    if let Some(record) = records.next() {
        let other_league =
            records.find(|other| other.turns != record.turns).and_then(|other| other.setup.league);
        return Ok(Imported { record, other_league });
    }
    let [first, second] = download.scores.map(|score| score.map_or(-1, i64::from));
    let scores = format!("the scores {first} and {second}");
    let Some(given) = given else {
        bail!("no league reproduces {scores}: {}", download.diagnose(&setup))
    };
    match leagues.filter(|&league| league != given).find(|&league| reproduce(league).is_some()) {
        Some(other) => {
            bail!("league {given} does not reproduce {scores}, but league {other} does: give --league {other}")
        }
        None => bail!(
            "league {given} does not reproduce {scores}, and no league does: {}",
            download.diagnose(&setup)
        ),
    }
}

/// Plays the turns, unless they run out.
fn replay(setup: &Setup, turns: &[Turn]) -> Option<Record> {
    let mut queues = [turns.iter(), turns.iter()];
    Some(
        Kit::of::<PacmanReferee>()
            .replay(setup, |player| Some(queues[player].next()?[player].clone()))
            .ok()?
            .0,
    )
}

impl Download {
    fn reproduce(&self, setup: &Setup) -> Option<Record> {
        readings(setup, &self.frames).find_map(|turns| {
            let record = replay(setup, &turns)?;
            let has_score = |player: usize| match self.scores[player] {
                Some(score) => score == record.scores[player],
                None => record.exchanges(player).any(|exchange| exchange.fault.is_some()),
            };
            let used_all = turns.iter().skip(record.turns.len()).all(is_silent);
            (has_score(0) && has_score(1) && used_all)
                .then(|| Record { names: self.names.clone(), ..record })
        })
    }

    /// The likeliest reason why the game does not come back.
    fn diagnose(&self, setup: &Setup) -> String {
        let record = readings(setup, &self.frames).find_map(|turns| replay(setup, &turns));
        let Some(Record { turns, scores, .. }) = record else {
            return "the frames are cut short".into();
        };
        let faults =
            Vec::from_iter(turns.iter().flatten().filter_map(|exchange| exchange.fault.as_ref()));
        let (count, illegal) =
            (turns.len(), faults.iter().filter(|fault| fault.kind == FaultKind::Illegal).count());
        if count == 1 && illegal == 2 {
            format!("this is not a Pac-Man game ({})", faults[0])
        } else if illegal < faults.len() {
            format!(
                "the answers stop in turn {count}, so the frames are cut short or another game's"
            )
        } else if let Some(fault) = faults.first() {
            format!("our referee ends the game at an {fault}")
        } else {
            format!(
                "in {setup}, the answers give {} and {} in turn {count}; is it another game's?",
                scores[0], scores[1]
            )
        }
    }
}
