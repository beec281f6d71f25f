//! What one thread of a call to the engine works with: the rules, and the budget being spent.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use super::rules::Rules;
use crate::model::{Error, ErrorKind, Meter, fit};

/// Work is counted in moves played.
const WORK_BETWEEN_CHECKS: usize = 256;
/// Large states count as more work, so that little memory is taken between checks.
const BYTES_PER_WORK: usize = 256;
const WORK_BETWEEN_REPORTS: u64 = 1 << 14;

/// Is lent the rules at each check, with the work done and the bytes held. Its error ends the work.
pub(super) type Watcher<'a, R> = &'a mut dyn FnMut(&mut R, u64, usize) -> Result<(), Error>;

pub(super) struct Context<'a, R: Rules> {
    pub rules: &'a mut R,
    pub meter: &'a Meter<'a>,
    /// The state that was asked about. Errors name moves from here.
    pub origin: R::State,
    /// Off where the hooks are under test.
    pub trusts_hooks: bool,
    /// How many threads are at work on this search.
    pub threads: usize,
    /// In a helper thread, what tells it to stop.
    pub dismissal: Option<&'a AtomicBool>,
    pub watcher: Option<Watcher<'a, R>>,
    /// Bytes that the call holds outside its search.
    pub reserved: usize,
    /// A limit on the bytes of this call's search, below that of the budget.
    pub ceiling: usize,
    /// Once set, all further work fails with it.
    pub spent: Option<Error>,
    /// The states whose moves have been listed.
    pub nodes: u64,
    /// The work since the last check.
    work: usize,
    /// The work at which the next check is due.
    due: usize,
    /// The work before that, as if every thread did as much as this one.
    done: u64,
    quota: u64,
}

impl<R: Rules> Drop for Context<'_, R> {
    fn drop(&mut self) {
        self.meter.count_nodes(self.nodes);
    }
}

impl<'a, R: Rules> Context<'a, R> {
    pub fn new(rules: &'a mut R, meter: &'a Meter<'a>, origin: R::State) -> Self {
        Self {
            rules,
            meter,
            origin,
            trusts_hooks: true,
            threads: 1,
            dismissal: None,
            watcher: None,
            reserved: 0,
            ceiling: usize::MAX,
            spent: None,
            nodes: 0,
            work: 0,
            due: 0,
            done: 0,
            quota: u64::MAX,
        }
    }

    /// Counts one unit of work, and now and then checks both budgets.
    #[inline]
    pub fn tick(&mut self, bytes: impl FnOnce() -> usize) -> Result<(), Error> {
        if self.is_due() { self.check(bytes()) } else { Ok(()) }
    }

    /// Counts one unit of work, and says whether it is time for a [`check`](Self::check).
    #[inline]
    pub fn is_due(&mut self) -> bool {
        self.work += 1;
        self.work >= self.due
    }

    pub fn check_soon(&mut self) {
        self.due = 0;
    }

    /// Fails unless the work may go on, with a search that holds `bytes`.
    #[cold]
    pub fn check(&mut self, bytes: usize) -> Result<(), Error> {
        self.spent.clone().map_or(Ok(()), Err)?;
        self.meter.check()?;
        let is_dismissed = self.dismissal.is_some_and(|flag| flag.load(Ordering::Relaxed));
        if is_dismissed || self.done >= self.quota {
            return Err(ErrorKind::Cancelled.error());
        }
        fit(bytes as u64, self.ceiling as u64)?;
        fit((bytes + self.reserved) as u64 + self.rules.memory(), self.meter.memory_limit())?;
        self.due = WORK_BETWEEN_CHECKS;
        let reports = self.done / WORK_BETWEEN_REPORTS;
        self.done += (std::mem::take(&mut self.work) * self.threads) as u64;
        if self.dismissal.is_none() && reports != self.done / WORK_BETWEEN_REPORTS {
            self.meter.report(self.done, None);
        }
        let Some(watch) = &mut self.watcher else { return Ok(()) };
        watch(self.rules, self.done, bytes + self.reserved)
    }

    /// The bytes that are left for a search.
    pub fn room(&self) -> usize {
        let free = self.meter.memory_limit().saturating_sub(self.rules.memory());
        usize::try_from(free).unwrap_or(usize::MAX).saturating_sub(self.reserved)
    }

    pub fn work_done(&self) -> u64 {
        self.done
    }

    /// Lets `more` work be done from now on, and gives the quota that held before.
    pub fn set_quota(&mut self, more: u64) -> u64 {
        let quota = self.quota.min(self.done.saturating_add(more));
        std::mem::replace(&mut self.quota, quota)
    }

    /// Brings back an `earlier` quota. A result that only the lifted one cut short becomes `None`.
    pub fn lift_quota<T>(
        &mut self,
        earlier: u64,
        result: Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let is_used_up =
            (std::mem::replace(&mut self.quota, earlier)..earlier).contains(&self.done);
        match result {
            Err(error) if is_used_up && *error.kind() == ErrorKind::Cancelled => Ok(None),
            other => other.map(Some),
        }
    }

    /// The heap bytes of a state that is about to be kept.
    #[inline]
    pub fn weigh(&mut self, state: &R::State) -> usize {
        let bytes = self.rules.heap_bytes(state);
        self.work += bytes / BYTES_PER_WORK;
        bytes
    }

    /// Replaces `moves` with those of a state in which someone moves.
    #[inline]
    pub fn list(&mut self, state: &R::State, moves: &mut Vec<R::Move>) -> Result<(), Error> {
        moves.clear();
        self.nodes += 1;
        self.rules.moves(state, moves, self.meter)?;
        if moves.is_empty() { Err(Error::broken(NO_MOVE)) } else { Ok(()) }
    }

    /// Replaces `moves` with the game's shortlist, and says whether it has one.
    #[inline(always)]
    pub fn shortlist(&mut self, state: &R::State, moves: &mut Vec<R::Move>) -> bool {
        moves.clear();
        if self.trusts_hooks {
            self.rules.shortlist(state, moves);
        }
        self.nodes += u64::from(!moves.is_empty());
        !moves.is_empty()
    }

    #[inline(always)]
    pub fn canonical(&mut self, state: R::State) -> Result<R::State, Error> {
        if self.trusts_hooks { self.rules.canonical(state, self.meter) } else { Ok(state) }
    }

    /// Replaces `parts` with those of `state`: none where it stays whole.
    #[inline]
    pub fn split(&mut self, state: &R::State, parts: &mut Vec<R::State>) -> Result<(), Error> {
        parts.clear();
        if self.trusts_hooks { self.rules.split(state, parts, self.meter) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn known_value(&mut self, state: &R::State) -> Result<Option<i64>, Error> {
        if self.trusts_hooks { self.rules.known_value(state, self.meter) } else { Ok(None) }
    }

    /// What the game says of the first player's value of `state`.
    #[inline(always)]
    pub fn bounds(&mut self, state: &R::State) -> Result<RangeInclusive<i64>, Error> {
        match self.known_value(state)? {
            Some(value) => Ok(value..=value),
            None if self.trusts_hooks => self.rules.bounds(state, self.meter),
            None => Ok(i64::MIN..=i64::MAX),
        }
    }
}

pub(super) const NO_MOVE: &str =
    "a player is to move and has no move; end the game there, or let them pass";
pub(super) const UNDECLARED_POINTS: &str =
    "the game is not declared scored, but a move earns points";
pub(super) const NO_BEST_MOVE: &str =
    "no move keeps the value of a state, so a hook is wrong or the rules vary";
