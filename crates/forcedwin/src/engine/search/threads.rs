//! Runs a search alone, or with helper threads once it proves to be long.
//!
//! Helpers search the same state and share the table. Only the asking thread's result counts, so a
//! helper's failure costs nothing but its help.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::alpha_beta::AlphaBeta;
use super::busy::Busy;
use super::memory::Memory;
use super::score::Score;
use crate::engine::context::Context;
use crate::engine::rules::{Rules, ThreadedRules};
use crate::engine::value::Interval;
use crate::model::{Error, Player};

/// The moves that are played before threads are worth starting, with slow rules and with cheap ones.
const WORK_ALONE: [u64; 2] = [1 << 12, 1 << 16];
/// The helpers' stacks get one part in this many of the memory.
const HELPERS_SHARE: usize = 16;
/// More threads than this would only get in each other's way.
const MOST_THREADS: usize = 256;

/// A state, its mover, and the window of its search.
type Root<R, V> = (<R as Rules>::State, Player, Interval<V>);
type Run<R, V> =
    fn(&mut Memory<<R as Rules>::State, V>, &mut Context<R>, Root<R, V>) -> Result<V, Error>;

pub(in crate::engine) struct Search<R: Rules, V> {
    memory: Memory<R::State, V>,
    /// Only rules that can cross threads have one.
    with_helpers: Option<Run<R, V>>,
}

impl<R: Rules, V: Score> Search<R, V> {
    pub fn new() -> Self {
        Self { memory: Memory::new(false), with_helpers: None }
    }

    /// For windows that limit the depth. It ignores points, and allows cycles.
    pub fn shallow() -> Self {
        Self { memory: Memory::new(true), with_helpers: None }
    }

    pub fn allow_threads(&mut self)
    where
        R: ThreadedRules,
    {
        self.with_helpers = Some(with_helpers);
    }

    pub fn bytes(&self) -> usize {
        self.memory.table.bytes()
    }

    /// Lets what the table holds give way to what a new question needs.
    pub fn age(&mut self) {
        self.memory.table.age();
    }

    /// The score of `state` to its mover, searched within `window`.
    pub fn score(
        &mut self,
        context: &mut Context<R>,
        state: &R::State,
        mover: Player,
        window: Interval<V>,
    ) -> Result<V, Error> {
        let with_helpers = self.with_helpers.filter(|_| context.meter.threads() > 1);
        let alone = with_helpers.map_or(u64::MAX, |_| WORK_ALONE[usize::from(R::IS_CHEAP)]);
        let quota = context.set_quota(alone);
        let score =
            AlphaBeta::new(&mut self.memory, context, None).run(state.clone(), mover, window);
        match (context.lift_quota(quota, score)?, with_helpers) {
            (Some(score), _) => Ok(score),
            (None, Some(run)) => run(&mut self.memory, context, (state.clone(), mover, window)),
            (None, None) => unreachable!("a search with no helpers has no quota of its own"),
        }
    }
}

/// Stops the helpers however the search ends, even by a panic in the rules.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn with_helpers<R: ThreadedRules, V: Score>(
    memory: &mut Memory<R::State, V>,
    context: &mut Context<R>,
    (state, mover, window): Root<R, V>,
) -> Result<V, Error> {
    let (threads, meter) = (context.meter.threads().min(MOST_THREADS), context.meter);
    let (busy, is_over) = (&Busy::new(threads), &AtomicBool::new(false));
    let share = context.room() / HELPERS_SHARE;
    // A twin of the rules comes to hold about as much as the first.
    let ceiling = (share / (threads - 1)).saturating_sub(context.rules.memory() as usize);
    thread::scope(|scope| {
        let _dismissal = Dismissal(is_over);
        for _ in (1..threads).filter(|_| ceiling > 0) {
            let (mut rules, mut memory, state) =
                (context.rules.twin(), memory.twin(), state.clone());
            let help = move || {
                let mut context = Context::new(&mut rules, meter, state.clone());
                (context.dismissal, context.ceiling) = (Some(is_over), ceiling);
                drop(
                    AlphaBeta::new(&mut memory, &mut context, Some(busy)).run(state, mover, window),
                );
            };
            context.threads +=
                usize::from(thread::Builder::new().spawn_scoped(scope, help).is_ok());
        }
        context.reserved += share;
        let score = AlphaBeta::new(memory, context, Some(busy)).run(state, mover, window);
        (context.threads, context.reserved) = (1, context.reserved - share);
        score
    })
}
