//! Limits on a solver's work, and the meter that enforces them.

mod available;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::{Duration, Instant};

pub(crate) use self::available::default_limit as available_memory;
use crate::model::{Error, ErrorKind};

/// The most memory that `ulimit` allows.
static CEILING: LazyLock<u64> = LazyLock::new(available::ceiling);
/// The allocator sets tens of megabytes of addresses aside for each thread. With one further thread
/// for this much of the ceiling, those stay within what a budget leaves spare.
const CEILING_PER_THREAD: u64 = 1 << 30;

/// What one analysis may spend. When it runs out the result is an error, never a guess.
///
/// The default is 60 seconds, most of the memory that is available, and every core.
///
/// ```
/// use forcedwin::{Budget, ErrorKind, Position};
/// use std::time::Duration;
///
/// let budget = Budget::default().time(Some(Duration::from_millis(50))).memory(1 << 20).threads(1);
/// let position: Position = "max=34 total=400".parse()?;
/// let error = position.analyze(&budget).unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    time: Option<Duration>,
    memory: Option<u64>,
    threads: Option<NonZeroUsize>,
    cancel: Option<CancelHandle>,
    counter: Option<NodeCounter>,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    /// Is told the time spent at every check, on any thread, and may cancel the work.
    pub(crate) watcher: Option<Arc<dyn Fn(Duration) + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        let time = Some(Duration::from_secs(60));
        let (memory, threads, cancel, counter, on_progress, watcher) = Default::default();
        Self { time, memory, threads, cancel, counter, on_progress, watcher }
    }
}

impl Budget {
    /// Sets the time for each analysis. `None` lifts the limit.
    pub fn time(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    /// Sets the most bytes that tables and boards may take.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Sets the most threads to use. 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Lets `handle` stop the work from any thread.
    pub fn cancel_with(self, handle: &CancelHandle) -> Self {
        Self { cancel: Some(handle.clone()), ..self }
    }

    /// Adds the positions that are searched to `counter`, whether or not the work ends in time.
    pub fn count_with(self, counter: &NodeCounter) -> Self {
        Self { counter: Some(counter.clone()), ..self }
    }

    /// Has long work call `callback` from time to time, on the thread that asked for the analysis.
    pub fn on_progress(self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(callback)), ..self }
    }

    /// The bytes that were set, as far as `ulimit` allows, or else the default for this machine,
    /// which is read once in the life of the process.
    pub fn memory_limit(&self) -> u64 {
        // Asking the system costs more than solving a small case, so small work reuses the answer.
        static FIRST_READING: OnceLock<u64> = OnceLock::new();
        match self.memory {
            Some(bytes) => bytes.min(*CEILING),
            None => *FIRST_READING.get_or_init(available_memory),
        }
    }

    /// The threads that were set, or else the count of cores, which is read once in the life of the
    /// process. A tight `ulimit` on memory allows fewer.
    pub fn thread_limit(&self) -> usize {
        static CORES: OnceLock<Option<NonZeroUsize>> = OnceLock::new();
        let cores = || *CORES.get_or_init(|| std::thread::available_parallelism().ok());
        let allowed = usize::try_from(1 + *CEILING / CEILING_PER_THREAD).unwrap_or(usize::MAX);
        self.threads.or_else(cores).map_or(1, NonZeroUsize::get).min(allowed)
    }

    /// Fails if the work is cancelled, or if `spent` is all the time that it may take.
    pub(crate) fn check(&self, spent: Duration) -> Result<(), Error> {
        self.watcher.iter().for_each(|watch| watch(spent));
        if self.cancel.as_ref().is_some_and(|handle| handle.0.load(Ordering::Relaxed)) {
            return Err(ErrorKind::Cancelled.error());
        }
        match self.time {
            Some(limit) if spent >= limit => Err(ErrorKind::OutOfTime { limit }.error()),
            _ => Ok(()),
        }
    }

    /// Starts the clock.
    pub(crate) fn start(&self) -> Meter<'_> {
        Meter { budget: self, started: Instant::now() }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// Stops the analyses whose [`Budget`] holds it. Clones share one switch.
///
/// ```
/// use forcedwin::{Budget, CancelHandle, ErrorKind, Position};
/// let handle = CancelHandle::default();
/// let budget = Budget::default().cancel_with(&handle);
/// handle.cancel();
/// let error = "max=26 total=250".parse::<Position>()?.analyze(&budget).unwrap_err();
/// assert_eq!(error.kind(), &ErrorKind::Cancelled);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelHandle(Arc<AtomicBool>);

impl CancelHandle {
    /// Makes running and later searches end with [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Counts the positions searched by the analyses whose [`Budget`] holds it. Clones share one count.
///
/// ```
/// use forcedwin::{Budget, CanIWin, NodeCounter, Solver};
/// let counter = NodeCounter::default();
/// Solver::new(CanIWin::new(10, 40)?).analyze(&[], &Budget::default().count_with(&counter))?;
/// assert!((1..1 << 11).contains(&counter.nodes()));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NodeCounter(Arc<AtomicU64>);

impl NodeCounter {
    /// The count so far, over all threads. An answer by a formula adds none.
    pub fn nodes(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a solver has come, in units of its own.
///
/// ```
/// use forcedwin::{Budget, Position};
/// let budget = Budget::default().on_progress(|progress| {
///     if let Some(total) = progress.total {
///         eprintln!("{} of {total}", progress.done);
///     }
/// });
/// "max=26 total=250".parse::<Position>()?.analyze(&budget)?;
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub done: u64,
    /// All the work, where that is known in advance.
    pub total: Option<u64>,
}

/// Fails unless `needed` bytes are within `limit`.
pub(crate) fn fit(needed: u64, limit: u64) -> Result<(), Error> {
    if needed > limit { Err(ErrorKind::OutOfMemory { needed, limit }.error()) } else { Ok(()) }
}

/// A budget being spent.
#[doc(hidden)]
pub struct Meter<'a> {
    budget: &'a Budget,
    started: Instant,
}

impl Meter<'_> {
    pub fn budget(&self) -> &Budget {
        self.budget
    }

    /// The same clock, held to another budget.
    pub fn within<'b>(&self, budget: &'b Budget) -> Meter<'b> {
        Meter { budget, started: self.started }
    }

    /// Fails once the time is spent or the work is cancelled.
    pub fn check(&self) -> Result<(), Error> {
        self.budget.check(self.started.elapsed())
    }

    /// The memory limit as last seen, for work that grows step by step.
    pub fn memory_limit(&self) -> u64 {
        self.budget.memory_limit()
    }

    /// Fails unless `needed` bytes fit. `held` of them are allocated already.
    pub fn admit(&self, needed: u64, held: u64) -> Result<(), Error> {
        const WORTH_A_FRESH_READING: u64 = 64 << 20;
        let limit = match self.budget.memory {
            None if needed >= WORTH_A_FRESH_READING => available_memory() + held,
            _ => self.memory_limit(),
        };
        fit(needed, limit)
    }

    pub fn threads(&self) -> usize {
        self.budget.thread_limit()
    }

    pub fn count_nodes(&self, nodes: u64) {
        if let Some(counter) = &self.budget.counter {
            counter.0.fetch_add(nodes, Ordering::Relaxed);
        }
    }

    pub fn report(&self, done: u64, total: Option<u64>) {
        if let Some(callback) = &self.budget.on_progress {
            callback(Progress { done, total });
        }
    }
}
