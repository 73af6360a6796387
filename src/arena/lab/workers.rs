//! Games on several cores.

use anyhow::{Context, Result};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// What the workers take turns at.
struct Desk<Tasks, Take> {
    /// `None` once no more tasks may start.
    tasks: Option<Tasks>,
    /// `None` once it wants no more.
    take: Option<Take>,
    error: Option<anyhow::Error>,
}

/// Does `work` on each task, `jobs` at a time, and hands each product to `take` as soon as it is
/// there.
///
/// After an error in `work` no more tasks start, but those under way are still taken. The first
/// error is returned.
pub(crate) fn in_parallel<Task, Product>(
    jobs: usize,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task) -> Result<Product> + Sync,
    take: impl FnMut(Product) -> Result<ControlFlow<()>> + Send,
) -> Result<()> {
    let desk = Mutex::new(Desk { tasks: Some(tasks), take: Some(take), error: None });
    let lock = || desk.lock().expect("another worker panicked");
    let next_task = || lock().tasks.as_mut()?.next();
    let worker = || {
        while let Some(task) = next_task() {
            let product = work(task);
            lock().hand_in(product);
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs {
            if let Err(error) =
                thread::Builder::new().spawn_scoped(scope, worker).context("cannot start a worker")
            {
                lock().fail(error);
            }
        }
        worker();
    });
    let error = lock().error.take();
    error.map_or(Ok(()), Err)
}

impl<Tasks, Take> Desk<Tasks, Take> {
    fn hand_in<Product>(&mut self, product: Result<Product>)
    where
        Take: FnMut(Product) -> Result<ControlFlow<()>>,
    {
        let Some(take) = &mut self.take else { return };
        match product.map(take) {
            Ok(Ok(ControlFlow::Continue(()))) => {}
            Ok(last) => {
                (self.tasks, self.take, self.error) = (None, None, self.error.take().or(last.err()))
            }
            Err(error) => self.fail(error),
        }
    }

    fn fail(&mut self, error: anyhow::Error) {
        self.tasks = None;
        self.error.get_or_insert(error);
    }
}
