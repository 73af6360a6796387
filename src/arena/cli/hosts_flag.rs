//! `--hosts`, for any command that plays many games.

use crate::arena::base::Setup;
use crate::arena::games;
use crate::arena::lab::hosts::Hosts;
use crate::arena::lab::matches::screen;
use crate::arena::run::BotSpec;
use anyhow::Result;
use std::path::PathBuf;

// Take it in with `#[command(flatten)]`.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct HostsFlag {
    /// Play on these machines in place of --jobs: GNU parallel's --sshlogin list, where `:` is this
    /// one and `4/box` has four cores
    #[arg(long, value_name = "LOGIN,…")]
    hosts: Option<String>,
    /// Copy this file to the hosts too, for a bot that reads it but does not name it
    #[arg(long, value_name = "FILE", requires = "hosts")]
    send: Vec<PathBuf>,
}

impl HostsFlag {
    /// `None` without the flag. The hosts have been seen to play these bots as this machine does.
    pub fn connect<'a>(
        &self,
        setup: &Setup,
        bots: impl IntoIterator<Item = &'a BotSpec>,
    ) -> Result<Option<Hosts>> {
        let Some(list) = &self.hosts else { return Ok(None) };
        let bots = Vec::from_iter(bots);
        let mut hosts = Hosts::reach(list, &bots, &self.send)?;
        screen(&mut hosts, &games::kit(setup.game), setup, &bots)?;
        Ok(Some(hosts))
    }
}
