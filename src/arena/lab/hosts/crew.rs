//! The hosts of a run: calling their roll, and doing rounds of tasks on them.

use crate::arena::base::note;
use crate::arena::lab::hosts::chunks::{deal, pass_size};
use crate::arena::lab::hosts::gnu_parallel::Parallel;
use crate::arena::lab::hosts::logins::Login;
use crate::arena::lab::hosts::messages::{Chunk, Greeting, Message, Work};
use crate::arena::lab::hosts::parcel::{Parcel, SentBot};
use crate::arena::run::{interrupt, BotSpec};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

/// How long a host may take to get the parcel, and how long to answer once it has that.
const COPY_PATIENCE: Duration = Duration::from_secs(120);
const PATIENCE: Duration = Duration::from_secs(15);
/// After Ctrl-C, a host that hangs must not hold up the end of the program.
const HASTY_PATIENCE: Duration = Duration::from_secs(2);
/// How often GNU parallel tries a job, and how many of its runs in a row may give nothing.
const TRIES: usize = 3;
/// An SSH server refuses more than ten logins at once by default.
const MAX_SLOTS: usize = 8;

/// The machines of `--hosts`. Dropping it deletes what they were sent.
pub(crate) struct Hosts {
    parcel: Parcel,
    hosts: Vec<Host>,
    /// By the kind of work, the wall time of a task with all cores at work.
    paces: BTreeMap<&'static str, Duration>,
}

struct Host {
    login: Login,
    /// The login as its jobs see it.
    name: String,
    cores: usize,
}

/// What one run of GNU parallel showed, beside its products.
#[derive(Default)]
struct Attendance {
    heard: BTreeSet<String>,
    unended_jobs: i64,
    complaint: String,
}

impl Hosts {
    /// Sends this program, these bots and these further files to the hosts of a `--sshlogin` list.
    /// A host that cannot be reached is left out with a note.
    pub fn reach(list: &str, bots: &[&BotSpec], files: &[PathBuf]) -> Result<Hosts> {
        let unheard = |login| Host { login, name: String::new(), cores: 0 };
        let hosts = Login::list(list)?.into_iter().map(unheard).collect();
        // Ctrl-C must leave the time to clean up.
        interrupt::defer();
        let mut parcel = Parcel::new()?;
        files.iter().try_for_each(|file| parcel.add_file(file))?;
        bots.iter().try_for_each(|bot| parcel.add_bot(bot).map(drop))?;
        let mut hosts = Hosts { parcel, hosts, paces: BTreeMap::new() };
        hosts.call_roll()?;
        Ok(hosts)
    }

    pub fn cores(&self) -> usize {
        self.workers().iter().map(|host| host.cores).sum()
    }

    /// All jobs have one size, so a host far smaller than the largest would hold up every round. It
    /// waits until that one is lost.
    fn workers(&self) -> Vec<&Host> {
        let most = self.hosts.iter().map(|host| host.cores).max().unwrap_or_default();
        self.hosts.iter().filter(|host| 2 * MAX_SLOTS * host.cores >= most).collect()
    }

    /// The bot for a [`Work`]. Files that the hosts lack go to them before the next round. A built-in
    /// bot is sent as its text, so settings that were changed in memory do not travel.
    pub fn send_bot(&mut self, bot: &BotSpec) -> Result<SentBot> {
        self.parcel.add_bot(bot)
    }

    /// Does the tasks on the hosts, and hands each product to `take` as soon as it is there, with
    /// its task's place. The first error of a task ends the round.
    pub fn round<W: Work>(
        &mut self,
        work: &W,
        tasks: impl IntoIterator<Item = W::Task>,
        mut take: impl FnMut((usize, W::Product)) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let (mut tasks, mut open, mut idle_passes) =
            (tasks.into_iter().enumerate(), BTreeMap::new(), 0);
        loop {
            let pace = self.paces.get(W::KIND).copied();
            open.extend(
                tasks.by_ref().take(pass_size(self.cores(), pace).saturating_sub(open.len())),
            );
            if open.is_empty() {
                return Ok(());
            }
            if self.parcel.has_grown {
                self.call_roll()?;
            }
            let (count, started) = (open.len(), Instant::now());
            let hosts = self.workers();
            let Continue(attendance) = self.pass(&hosts, work, &mut open, pace, &mut take)? else {
                return Ok(());
            };
            let misses_a_host = count >= self.cores() && attendance.heard.len() < hosts.len();
            if open.is_empty() {
                self.paces.insert(W::KIND, started.elapsed().div_f64(count as f64));
            }
            idle_passes = if open.len() < count { 0 } else { idle_passes + 1 };
            ensure!(
                idle_passes < TRIES,
                "no host of --hosts does its work: {}",
                attendance.complaint
            );
            if !open.is_empty() || attendance.unended_jobs != 0 || misses_a_host {
                self.call_roll()?;
            }
        }
    }

    /// Does one task on every host, and gives each login with its product. A host that does not
    /// answer is left out with a note.
    pub fn on_each<W: Work<Task = ()> + Sync>(
        &mut self,
        work: &W,
    ) -> Result<Vec<(String, W::Product)>> {
        let answers = self.ask_all(|host| {
            let mut product = None;
            let mut keep = |(_, done)| {
                product = Some(done);
                Ok(Continue(()))
            };
            let ending = self.pass(&[host], work, &mut BTreeMap::from([(0, ())]), None, &mut keep);
            let ending = ending.with_context(|| format!("on the host `{}`", host.name))?;
            Ok(product.ok_or(ending.continue_value().unwrap_or_default().complaint))
        })?;
        let products = self.keep_answering(answers)?;
        Ok(self.hosts.iter().map(|host| host.name.clone()).zip(products).collect())
    }

    /// One run of GNU parallel. The tasks that get done leave `open`.
    fn pass<W: Work>(
        &self,
        hosts: &[&Host],
        work: &W,
        open: &mut BTreeMap<usize, W::Task>,
        pace: Option<Duration>,
        take: &mut impl FnMut((usize, W::Product)) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<(), Attendance>> {
        let (cores, slots) = (hosts.iter().map(|host| host.cores).sum(), slots(hosts));
        let with_slots = || hosts.iter().zip(&slots);
        let threads = BTreeMap::from_iter(
            with_slots().map(|(host, slots)| (host.name.clone(), host.cores / slots)),
        );
        let logins =
            Vec::from_iter(with_slots().map(|(host, &slots)| host.login.with_slots(slots)));
        let line = |numbers: Vec<usize>| {
            let tasks = Vec::from_iter(numbers.iter().map(|number| (*number, &open[number])));
            let chunk = Chunk { kind: W::KIND.into(), threads: threads.clone(), work, tasks };
            serde_json::to_string(&chunk).map(|text| text + "\n")
        };
        let chunks = deal(&Vec::from_iter(open.keys().copied()), slots.iter().sum(), cores, pace);
        let input = chunks.into_iter().map(line).collect::<Result<Vec<_>, _>>()?;
        let arguments = ["--pipe", "-N1", "--retries", &TRIES.to_string(), &self.parcel.command()];
        let parallel =
            Parallel::start(self.parcel.home(), &logins.join(","), &arguments, input.into_iter())?;

        let mut attendance = Attendance::default();
        let ending = parallel.listen(PATIENCE, |message| {
            match message {
                Message::Started(login) => {
                    attendance.heard.insert(login);
                    attendance.unended_jobs += 1;
                }
                // A job that is tried again repeats its products.
                Message::Done(number, product) if open.remove(&number).is_some() => {
                    return take((number, product))
                }
                Message::Done(..) | Message::Alive => {}
                Message::Failed(cause) => bail!(cause),
                Message::Ended => attendance.unended_jobs -= 1,
            }
            Ok(Continue(()))
        })?;
        attendance.complaint = parallel.complaint();
        Ok(if ending.is_break() { Break(()) } else { Continue(attendance) })
    }

    /// Brings each host's parcel up to date, and leaves out the hosts that do not answer.
    fn call_roll(&mut self) -> Result<()> {
        let patience = if self.parcel.has_grown { COPY_PATIENCE } else { PATIENCE };
        let (parcel, command) = (&self.parcel, self.parcel.command());
        let arguments = ["--transferfile", &parcel.path, &command, ":::", "--greet"];
        let answers = self.ask_all(|host| {
            let parallel = Parallel::start(
                parcel.home(),
                &host.login.with_slots(1),
                &arguments,
                iter::empty(),
            )?;
            let mut greeting = None;
            let _ = parallel.listen(patience, |answer: Greeting| {
                greeting = Some(answer);
                Ok(Break(()))
            })?;
            Ok(greeting.ok_or_else(|| parallel.complaint()))
        })?;
        let greetings = self.keep_answering(answers)?;
        for (host, Greeting { login, version, cores }) in self.hosts.iter_mut().zip(greetings) {
            ensure!(
                version == env!("CARGO_PKG_VERSION"),
                "the host `{login}` has pacarena {version}; install this release there, or leave it out"
            );
            (host.name, host.cores) = (login, host.login.cores.unwrap_or(cores).max(1));
        }
        self.parcel.has_grown = false;
        Ok(())
    }

    /// Each host has its own run of GNU parallel here, so that one that fails holds up no other.
    fn ask_all<T: Send>(&self, ask: impl Fn(&Host) -> Result<T> + Sync) -> Result<Vec<T>> {
        thread::scope(|scope| {
            let asked = Vec::from_iter(self.hosts.iter().map(|host| scope.spawn(|| ask(host))));
            asked.into_iter().map(|thread| thread.join().map_err(|_| anyhow!("a panic"))?).collect()
        })
    }

    /// `answers` has each host's, or else why it gave none.
    fn keep_answering<T>(&mut self, answers: Vec<Result<T, String>>) -> Result<Vec<T>> {
        let (mut kept, mut losses) = (Vec::new(), Vec::new());
        for (host, answer) in std::mem::take(&mut self.hosts).into_iter().zip(answers) {
            match answer {
                Ok(answer) => {
                    kept.push(answer);
                    self.hosts.push(host);
                }
                Err(cause) => losses.push(format!("`{}` is left out: {cause}", host.login.text)),
            }
        }
        ensure!(
            !kept.is_empty(),
            "no host of --hosts answers; each needs a login without a password, perl and rsync; {}",
            losses.join("; ")
        );
        losses.iter().for_each(|loss| note(&format!("the host {loss}")));
        Ok(kept)
    }
}

/// How many jobs each host runs at once. All jobs have the same size, so a larger host takes more.
fn slots(hosts: &[&Host]) -> Vec<usize> {
    let cores = || hosts.iter().map(|host| host.cores);
    let width = cores().min().unwrap_or(1).max(cores().max().unwrap_or(1).div_ceil(MAX_SLOTS));
    cores().map(|cores| (cores / width).max(1)).collect()
}

impl Drop for Hosts {
    fn drop(&mut self) {
        let logins = Vec::from_iter(self.hosts.iter().map(|host| host.login.with_slots(1)));
        let arguments = ["--nonall", "rm", "-rf", &self.parcel.path];
        let patience = if interrupt::check().is_ok() { PATIENCE } else { HASTY_PATIENCE };
        // What stays behind is in a cache folder, so a failure is no error.
        if !logins.is_empty() {
            let started =
                Parallel::start(self.parcel.home(), &logins.join(","), &arguments, iter::empty());
            started.iter().for_each(|parallel| parallel.wait(patience));
        }
    }
}
