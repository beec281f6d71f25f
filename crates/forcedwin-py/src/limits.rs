//! Runs work within a call's limits, with progress and Ctrl-C.

use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use forcedwin::{Budget, CancelHandle, Progress, internal};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::errors;

/// How often work looks for signals, and tells its progress.
const POLL_EVERY: Duration = Duration::from_millis(100);

thread_local! {
    /// When this thread last looked for signals.
    static POLLED: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Seconds, bytes, threads, and what is told of progress. Python has checked them.
#[derive(FromPyObject)]
pub struct Limits(Option<f64>, Option<u64>, usize, Option<Py<PyAny>>);

/// Rules in Python run with the interpreter's lock held, and may pass it to another thread at any
/// moment. That one must wait here, where it lets the lock go, and not inside the library.
pub type Turnstile = Option<Arc<Mutex<()>>>;

/// One call into the library.
pub struct Call {
    pub budget: Budget,
    watch: Arc<Watch>,
}

struct Watch {
    caller: ThreadId,
    started: Instant,
    cancel: CancelHandle,
    report: Option<Py<PyAny>>,
    status: Mutex<Status>,
}

#[derive(Default)]
struct Status {
    done: u64,
    total: Option<u64>,
    /// Whether the counts are a table's cells, which the counts of one cell must not replace.
    counts_cells: bool,
    is_reported: bool,
    /// A position keeps its budget, which may be checked long after its call.
    is_over: bool,
}

impl Limits {
    pub fn time(&self) -> Option<Duration> {
        self.0.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
    }

    pub fn budget(&self) -> Budget {
        let budget = Budget::default().time(self.time()).threads(self.2);
        self.1.into_iter().fold(budget, Budget::memory)
    }

    /// Native work lets the interpreter's lock go. Work behind a turnstile keeps it, on one thread.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        turnstile: &Turnstile,
        work: impl FnOnce(&Call) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let budget = if turnstile.is_some() { self.budget().threads(1) } else { self.budget() };
        let (caller, started) = (thread::current().id(), Instant::now());
        let (cancel, status) = Default::default();
        let watch = Arc::new(Watch { caller, started, cancel, report: self.3, status });
        POLLED.set(Some(started));
        let (counter, poller) = (watch.clone(), watch.clone());
        let budget = budget.cancel_with(&watch.cancel).on_progress(move |own| counter.count(own));
        let call = Call { budget: internal::watched(budget, move |_| poller.poll()), watch };
        let result = within(py, turnstile, || work(&call));
        let ended = call.watch.end(py);
        result.and_then(|made| ended.map(|()| made))
    }
}

/// Runs work that has its budget already.
pub fn within<T: Send>(
    py: Python<'_>,
    turnstile: &Turnstile,
    work: impl FnOnce() -> PyResult<T> + Send,
) -> PyResult<T> {
    errors::unless_raised(match turnstile {
        Some(turnstile) => {
            let _turn = turnstile.lock_py_attached(py);
            work()
        }
        None => py.detach(work),
    })
}

impl Call {
    /// Tells how many of a table's cells are done. Fails once the work is interrupted.
    pub fn count_cells(&self, done: usize, total: usize) -> PyResult<()> {
        let mut status = self.watch.status();
        (status.done, status.total, status.counts_cells) = (done as u64, Some(total as u64), true);
        drop(status);
        self.watch.poll();
        errors::check().map_err(errors::exception)
    }
}

impl Watch {
    fn status(&self) -> std::sync::MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count(&self, progress: Progress) {
        let mut status = self.status();
        if !status.counts_cells {
            (status.done, status.total) = (progress.done, progress.total);
        }
    }

    fn poll(&self) {
        if POLLED.get().is_none_or(|last| last.elapsed() < POLL_EVERY) {
            return;
        }
        let counts = {
            let mut status = self.status();
            if status.is_over || thread::current().id() != self.caller {
                return;
            }
            status.is_reported = true;
            (status.done, status.total)
        };
        POLLED.set(Some(Instant::now()));
        let polled =
            Python::attach(|py| py.check_signals().and_then(|()| self.tell(py, Some(counts))));
        if let Err(raised) = polled {
            _ = errors::keep(raised);
            self.cancel.cancel();
        }
    }

    /// No counts mean that the work has ended.
    fn tell(&self, py: Python<'_>, counts: Option<(u64, Option<u64>)>) -> PyResult<()> {
        let Some(report) = &self.report else { return Ok(()) };
        report.call1(py, (counts, self.started.elapsed().as_secs_f64())).map(drop)
    }

    fn end(&self, py: Python<'_>) -> PyResult<()> {
        let ended = Status { is_over: true, ..Status::default() };
        let is_reported = std::mem::replace(&mut *self.status(), ended).is_reported;
        if is_reported { self.tell(py, None) } else { Ok(()) }
    }
}
