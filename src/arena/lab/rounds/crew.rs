//! Who plays a step's games, here or on other machines, and shows how far they are.

use crate::arena::base::tell;
use crate::arena::lab::hosts::{Hosts, Work};
use crate::arena::lab::matches::Progress;
use crate::arena::lab::workers::in_parallel;
use anyhow::{ensure, Context, Result};
use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long a step should take, where its size is free. A kill costs that much.
const STEP: Duration = Duration::from_secs(30);
/// The games of a stage's first step for each core. Hosts need more, to repay their logins.
const FIRST_STEP: u64 = 8;
const FIRST_STEP_ON_HOSTS: u64 = 128;
/// The most that a step grows by.
const GROWTH: f64 = 4.0;

/// Is handed a task's place and its product.
type Take<'a, Product> = &'a mut (dyn FnMut((usize, Product)) -> Result<ControlFlow<()>> + Send);

pub(crate) struct Crew {
    jobs: usize,
    /// If there are any, they play all games.
    pub hosts: Option<Hosts>,
    /// A step ends with the first game after it.
    pub deadline: Option<Instant>,
    /// What the run as a whole is at, for the line of progress.
    pub heading: String,
    stage: Option<Stage>,
}

/// The error of a step that met the deadline.
#[derive(Debug)]
pub(crate) struct TimeIsUp;

impl fmt::Display for TimeIsUp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the time is up")
    }
}

impl std::error::Error for TimeIsUp {}

/// A stretch of games that are alike.
struct Stage {
    name: String,
    progress: Progress,
    step_games: u64,
}

impl Crew {
    pub fn new(jobs: usize, hosts: Option<Hosts>) -> Crew {
        Crew { jobs, hosts, deadline: None, heading: String::new(), stage: None }
    }

    pub fn workers(&self) -> usize {
        self.hosts.as_ref().map_or(self.jobs, Hosts::cores)
    }

    /// Starts a stage, unless it is the present one.
    pub fn enter(&mut self, name: &str, played: u64, games: u64) {
        if self.stage.as_ref().is_none_or(|stage| stage.name != name) {
            self.leave();
            let (progress, step_games) = (Progress::new(played, games), self.small_step());
            self.stage = Some(Stage { name: name.into(), progress, step_games });
        }
    }

    /// Takes the progress bar away.
    pub fn leave(&mut self) {
        self.stage = None;
    }

    /// Prints a line that stays.
    pub fn tell(&self, line: &str) {
        match &self.stage {
            Some(stage) => stage.progress.note(line),
            None => tell(line),
        }
    }

    /// How many of this stage's games fill a step. No result may depend on it.
    pub fn step_games(&self) -> u64 {
        self.stage.as_ref().map_or(self.small_step(), |stage| stage.step_games)
    }

    /// The fewest games that keep all workers busy.
    pub fn small_step(&self) -> u64 {
        self.workers() as u64 * if self.hosts.is_some() { FIRST_STEP_ON_HOSTS } else { FIRST_STEP }
    }

    /// Plays a game for each task on this machine, and adds their products in the order of the
    /// tasks. After an error, those before the first that is missing are still added.
    pub fn play<Task: Sync, Product: Send>(
        &mut self,
        tasks: &[Task],
        game: impl Fn(&Task) -> Result<Product> + Sync,
        products: &mut Vec<Product>,
    ) -> Result<()> {
        let (jobs, game) = (self.jobs, |(place, task)| Ok((place, game(task)?)));
        self.step(tasks.len(), products, |_, take| {
            in_parallel(jobs, tasks.iter().enumerate(), game, take)
        })
    }

    /// The same on the hosts.
    pub fn spread<Task, Product: Send>(
        &mut self,
        work: &impl Work<Task = Task, Product = Product>,
        tasks: Vec<Task>,
        products: &mut Vec<Product>,
    ) -> Result<()> {
        self.step(tasks.len(), products, |hosts, take| {
            hosts.context("there are no hosts")?.round(work, tasks, take)
        })
    }

    fn step<Product: Send>(
        &mut self,
        games: usize,
        products: &mut Vec<Product>,
        play: impl FnOnce(Option<&mut Hosts>, Take<Product>) -> Result<()>,
    ) -> Result<()> {
        let (started, workers) = (Instant::now(), self.workers());
        let Crew { hosts, deadline, heading, stage, .. } = self;
        let has_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
        ensure!(has_time(), TimeIsUp);
        let mut done = Vec::from_iter((0..games).map(|_| None));
        let ending = play(hosts.as_mut(), &mut |(place, product)| {
            *done.get_mut(place).context("a host has played a game unasked")? = Some(product);
            if let Some(Stage { name, progress, .. }) = stage {
                progress.advance(1, || format!("{heading}{name}"));
            }
            ensure!(has_time(), TimeIsUp);
            Ok(ControlFlow::Continue(()))
        });
        products.extend(done.into_iter().map_while(|product| product));
        if let Some(stage) = stage.as_mut().filter(|_| games >= workers) {
            let filling = games as f64 * STEP.div_duration_f64(started.elapsed());
            let games = filling.min(GROWTH * stage.step_games as f64) as u64;
            stage.step_games = games.max(workers as u64);
        }
        ending
    }

    /// Work that is no game, on this machine's cores. The products are in the order of the tasks.
    pub fn compute<Task: Sync, Product: Send>(
        &self,
        tasks: &[Task],
        work: impl Fn(&Task) -> Result<Product> + Sync,
    ) -> Result<Vec<Product>> {
        let mut products = Vec::new();
        Crew::new(self.jobs, None).play(tasks, work, &mut products).map(|()| products)
    }
}
