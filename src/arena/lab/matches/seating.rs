//! One game of a run, seen from its first bot.

use super::entrant::Entrant;
use super::seeds::seed_in_series;
use crate::arena::base::{Record, Setup};
use crate::arena::lab::results::GameResult;
use crate::arena::run::{BotSpec, Kit, PlayOptions};
use anyhow::Result;

/// How many more games a bot gets to make its first move, before it is taken never to answer.
const RETRIES: u64 = 5;

/// Plays a game with the first bot in `seat` and the others after it, round the table.
fn play_from_seat(
    kit: &Kit,
    setup: &Setup,
    mut bots: Vec<&BotSpec>,
    seat: usize,
    options: &PlayOptions,
) -> Result<(GameResult, Option<Record>)> {
    let names = bots.iter().map(|bot| bot.name.clone()).collect();
    bots.rotate_right(seat);
    let outcome = kit.play(setup, &bots, options)?;
    let mut result = GameResult::new(setup, seat, names, &outcome);
    result.turn_ms = options.turn_ms();
    Ok((result, outcome.record))
}

/// Plays a game with the first bot in `seat`. It fails if a bot has been edited or never answers.
pub(crate) fn play_checked(
    kit: &Kit,
    setup: &Setup,
    entrants: &[&Entrant],
    seat: usize,
    options: &PlayOptions,
) -> Result<(GameResult, Option<Record>)> {
    let play = |setup: &Setup, seat| {
        let played =
            play_from_seat(kit, setup, entrants.iter().map(|it| &it.bot).collect(), seat, options);
        entrants.iter().try_for_each(|entrant| entrant.check_unchanged())?;
        played
    };
    let (mut result, record) = play(setup, seat)?;
    let mut faults = result.faults.clone();
    for retry in 0.. {
        let silences = entrants
            .iter()
            .zip(&faults)
            .filter_map(|(it, fault)| Some((it, it.silence(fault.as_ref())?)));
        let Some(&(entrant, fault)) = Vec::from_iter(silences).first() else { break };
        if retry == RETRIES {
            return Err(entrant.never_answers(fault));
        }
        let elsewhere = Setup { seed: seed_in_series(setup.seed, retry), ..*setup };
        faults = play(&elsewhere, (seat + 1 + retry as usize) % setup.players)?.0.faults;
    }
    result.fingerprints = entrants.iter().map(|entrant| entrant.fingerprint.clone()).collect();
    Ok((result, record))
}
