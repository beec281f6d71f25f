//! Solves the cases of a batch on several threads, and prints them in their order.
//!
//! Each thread tries a case with its share of the memory and a little time. A case that needs more is
//! solved again alone, with the whole budget, so the count of threads changes no result.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Mutex, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use forcedwin::Budget;
use forcedwin_report::Output;

use crate::options::Limits;
use crate::status::Status;
use crate::{progress, terminal};

/// Cases that take less than this on average are not worth handing over.
const WORTH_A_THREAD: Duration = Duration::from_micros(300);
/// The longest try, and the part of `--time` that it may take.
const LONGEST_TRY: Duration = Duration::from_secs(2);
const TIME_SHARE: u32 = 8;
/// A case that takes longer to read may be large, so nothing more is read until it is printed.
const QUICK_TO_READ: Duration = Duration::from_millis(10);
const CASES_AHEAD_PER_THREAD: usize = 16;
const MOST_THREADS: usize = 64;

pub trait Work: Sync {
    type Case: Send;
    type Result: Send;

    fn solve(&self, case: &Self::Case, budget: &Budget) -> Self::Result;
    fn status(result: &Self::Result) -> Status;
    /// `index` counts the cases from 0.
    fn print(&self, out: &mut Output, index: usize, result: &Self::Result) -> io::Result<()>;
}

pub enum Pending<W: Work> {
    Unsolved(W::Case),
    Done(W::Result),
}

/// Where a case will come from after its try, and who waits to hear that it is printed.
type Ticket<W> = (Receiver<Pending<W>>, Option<SyncSender<()>>);

struct Batch<'a, W> {
    work: &'a W,
    limits: &'a Limits,
    /// The budget of a try.
    share: Budget,
    try_time: Duration,
    /// Tries hold it together, and a case with the whole budget holds it alone.
    memory: RwLock<()>,
    /// Whether the last case took so long that the next is not worth a try.
    are_long: AtomicBool,
}

pub fn run<W: Work>(
    work: &W,
    cases: impl Iterator<Item = Pending<W>>,
    limits: &Limits,
    status: &mut Status,
) -> io::Result<()> {
    let whole = limits.budget();
    let threads = whole.thread_limit().min(MOST_THREADS);
    let try_time = limits.time().map_or(LONGEST_TRY, |time| LONGEST_TRY.min(time / TIME_SHARE));
    let share =
        whole.clone().memory(whole.memory_limit() / threads as u64).time(Some(try_time)).threads(1);
    let batch =
        Batch { work, limits, share, try_time, memory: RwLock::new(()), are_long: false.into() };

    let (mut cases, mut out, mut spent) = (cases.enumerate(), terminal::output(), Duration::ZERO);
    while let Some((index, case)) = cases.next() {
        if threads > 1 && spent > WORTH_A_THREAD * (index as u32).saturating_add(8) {
            drop(out);
            return batch.spread(
                index,
                [case].into_iter().chain(cases.map(|(_, case)| case)),
                threads,
                status,
            );
        }
        spent += batch.finish(&mut out, index, case, status)?;
    }
    Ok(())
}

impl<W: Work> Batch<'_, W> {
    /// Prints a case, after solving it alone if need be. Gives the time that that took.
    fn finish(
        &self,
        out: &mut Output,
        index: usize,
        case: Pending<W>,
        status: &mut Status,
    ) -> io::Result<Duration> {
        let mut spent = Duration::ZERO;
        let result = match case {
            Pending::Done(result) => result,
            Pending::Unsolved(case) => {
                let (_alone, started) = (self.memory.write(), Instant::now());
                let result = progress::watch(self.limits, |budget| self.work.solve(&case, budget));
                spent = started.elapsed();
                self.are_long.store(spent > self.try_time, Ordering::Relaxed);
                result
            }
        };
        status.worsen(W::status(&result));
        self.work.print(out, index, &result).map(|()| spent)
    }

    fn try_case(&self, case: W::Case) -> Pending<W> {
        let _together = self.memory.read();
        if self.are_long.load(Ordering::Relaxed) {
            return Pending::Unsolved(case);
        }
        match self.work.solve(&case, &self.share) {
            result if W::status(&result) == Status::Unknown => Pending::Unsolved(case),
            result => Pending::Done(result),
        }
    }

    /// This thread reads, since it may have to wait for input, and another prints.
    fn spread(
        &self,
        first: usize,
        mut cases: impl Iterator<Item = Pending<W>>,
        threads: usize,
        status: &mut Status,
    ) -> io::Result<()> {
        let (to_try, untried) = channel::<(W::Case, SyncSender<Pending<W>>)>();
        let (to_print, tickets) = sync_channel::<Ticket<W>>(threads * CASES_AHEAD_PER_THREAD);
        let untried = &Mutex::new(untried);
        let next_untried = move || untried.lock().unwrap_or_else(PoisonError::into_inner).recv();
        let try_cases = move || {
            while let Ok((case, tried)) = next_untried() {
                _ = tried.send(self.try_case(case));
            }
        };
        let print_cases = move || {
            let mut out = terminal::output();
            for (index, (tried, _waiting)) in (first..).zip(tickets) {
                self.finish(&mut out, index, tried.recv().map_err(io::Error::other)?, status)?;
            }
            Ok(())
        };
        thread::scope(move |scope| {
            let printer = thread::Builder::new().spawn_scoped(scope, print_cases)?;
            let helpers = (0..threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, try_cases))
                .count();
            loop {
                let started = Instant::now();
                let Some(case) = cases.next() else { break };
                let ((tried, ticket), (waiting, printed)) = (sync_channel(1), sync_channel(0));
                let waiting = (started.elapsed() > QUICK_TO_READ).then_some(waiting);
                match case {
                    Pending::Unsolved(case) if waiting.is_none() && helpers > 0 => {
                        _ = to_try.send((case, tried))
                    }
                    other => _ = tried.send(other),
                }
                if to_print.send((ticket, waiting)).is_err() {
                    // Nothing more can be printed, so the cases that wait need no try.
                    self.are_long.store(true, Ordering::Relaxed);
                    break;
                }
                // This ends once the sender is dropped.
                _ = printed.recv();
            }
            drop((to_try, to_print));
            printer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
