//! Refusing a host on which this program or a bot plays otherwise than it does here.

use crate::arena::base::{Game, Setup};
use crate::arena::lab::hosts::{Hosts, SentBot, Work};
use crate::arena::lab::matches::fingerprint::{command_answers, repeatable_play, sample_answers};
use crate::arena::run::{BotSpec, Kit, Runner};
use crate::common::Budget;
use anyhow::{bail, Result};

/// It stands for the build, whichever bots are to play.
const WITNESS: &str = "search:work=2";

/// A sample game of each bot.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Samples {
    setup: Setup,
    bots: Vec<SentBot>,
}

impl Work for Samples {
    const KIND: &'static str = "samples";
    type Task = ();
    type Product = Vec<Option<Vec<u8>>>;

    fn worker(
        self,
        kit_of: fn(Game) -> Kit,
    ) -> Result<impl Fn(()) -> Result<Self::Product> + Sync> {
        let kit = kit_of(self.setup.game);
        Ok(move |()| {
            self.bots.iter().map(|bot| answers(&kit, &self.setup, &bot.open(&kit)?)).collect()
        })
    }
}

/// `None` for a command that does not answer.
fn answers(kit: &Kit, setup: &Setup, bot: &BotSpec) -> Result<Option<Vec<u8>>> {
    match bot.runner {
        Runner::BuiltIn { .. } => sample_answers(kit, setup, bot).map(Some),
        Runner::Program(_) => command_answers(kit, setup, bot),
    }
}

/// A bot whose play does not repeat, as under a clock, need only answer on each host.
pub(crate) fn screen(hosts: &mut Hosts, kit: &Kit, setup: &Setup, bots: &[&BotSpec]) -> Result<()> {
    let (setup, witness) = (Setup { seed: 1, ..*setup }, kit.bot(WITNESS)?);
    let mut distinct = vec![&witness];
    for &bot in bots {
        if distinct.iter().all(|known| known.name != bot.name) {
            distinct.push(bot);
        }
    }
    let bots = distinct.iter().map(|bot| hosts.send_bot(bot)).collect::<Result<_>>()?;
    let samples = hosts.on_each(&Samples { setup, bots })?;
    for (place, bot) in distinct.into_iter().enumerate() {
        let Some(here) = answers(kit, &setup, bot)? else { continue };
        let theirs = samples
            .iter()
            .map(|(login, sample)| (login, sample.get(place).and_then(Option::as_ref)));
        let odd = theirs.filter(|(_, there)| *there != Some(&here));
        // A host on which it does not answer comes first.
        let Some((login, there)) = odd.min_by_key(|(_, there)| there.is_some()) else { continue };
        if place == 0 {
            bail!("the pacarena of the host `{login}` plays differently; install this build there, or leave it out");
        }
        let is_built_in = matches!(bot.runner, Runner::BuiltIn { .. });
        let is_timed = bot.takes_settings() && !matches!(bot.budget(), Some(Budget::Work(_)));
        let repeats = || repeatable_play(kit, &setup, bot).map(|again| again == Some(here));
        if is_built_in || there.is_none() || !is_timed && repeats()? {
            let fault = if there.is_some() { "plays differently" } else { "does not answer" };
            bail!("the bot `{bot}` {fault} on the host `{login}`; add the files that it reads with --send, or leave the host out");
        }
    }
    Ok(())
}
