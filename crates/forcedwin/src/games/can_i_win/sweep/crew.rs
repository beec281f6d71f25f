//! Shares jobs among threads, and counts their work against the budget.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::lanes::LANES;
use crate::model::{Error, Meter};

/// Fewer vectors are solved before a second thread pays.
const VECTORS_FOR_THREADS: u64 = 1 << 16;

/// The threads of one sweep.
pub struct Crew<'a> {
    meter: &'a Meter<'a>,
    threads: usize,
    /// The units of work done so far, and in all.
    done: AtomicU64,
    total: u64,
    vectors_per_unit: u64,
}

impl<'a> Crew<'a> {
    pub fn new(total: u64, vectors_per_unit: u64, meter: &'a Meter) -> Self {
        let threads =
            if total * vectors_per_unit >= VECTORS_FOR_THREADS { meter.threads() } else { 1 };
        Self { meter, threads, done: AtomicU64::new(0), total, vectors_per_unit }
    }

    /// Runs every job, on at most `most_threads`. `work` returns how many units it did.
    pub fn share<J>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        most_threads: usize,
        work: impl Fn(J) -> usize + Sync,
    ) -> Result<(), Error> {
        let queue = Mutex::new(jobs);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let run = |reports: bool| {
            std::iter::from_fn(next).try_for_each(|job| self.count(work(job) as u64, reports))
        };
        std::thread::scope(|scope| {
            // A thread that the system refuses only makes the work slower.
            let helpers: Vec<_> = (1..self.threads.min(most_threads))
                .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, || run(false)).ok())
                .collect();
            run(true)?;
            helpers.into_iter().try_for_each(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    /// Only the thread that asked for the analysis `reports`.
    fn count(&self, units: u64, reports: bool) -> Result<(), Error> {
        let done = self.done.fetch_add(units, Ordering::Relaxed) + units;
        self.meter.count_nodes(units * self.vectors_per_unit * LANES as u64);
        if reports && units > 0 {
            self.meter.report(done, Some(self.total));
        }
        let share = || format!("the sweep was {}% done", done * 100 / self.total);
        // The last job gives the answer, however late.
        self.meter
            .check()
            .or_else(|spent| if done == self.total { Ok(()) } else { Err(spent.noting(share())) })
    }
}
