//! What one call to the engine works with: the rules, and the budget being spent.

use super::rules::Rules;
use super::value::Interval;
use crate::model::{Error, Meter, Player, fit};

/// In moves played.
const WORK_BETWEEN_CHECKS: usize = 256;
/// Large states count as more work, so that little memory is taken between checks.
const BYTES_PER_WORK: usize = 256;
const CHECKS_BETWEEN_REPORTS: u64 = 64;

pub(super) struct Context<'a, R: Rules> {
    pub rules: &'a mut R,
    pub meter: &'a Meter<'a>,
    /// The state that was asked about. Errors name moves from here.
    pub origin: R::State,
    /// Off where the hooks are under test.
    pub trusts_hooks: bool,
    /// Bytes that the call holds outside its search.
    pub reserved: usize,
    /// A limit on the bytes of this call's search, below that of the budget.
    pub ceiling: usize,
    /// Once set, all further work fails with it.
    pub spent: Option<Error>,
    work: usize,
    checks: u64,
}

impl<'a, R: Rules> Context<'a, R> {
    pub fn new(rules: &'a mut R, meter: &'a Meter<'a>, origin: R::State) -> Self {
        Self {
            rules,
            meter,
            origin,
            trusts_hooks: true,
            reserved: 0,
            ceiling: usize::MAX,
            spent: None,
            work: WORK_BETWEEN_CHECKS,
            checks: 0,
        }
    }

    /// Counts one unit of work, and now and then checks both budgets.
    #[inline]
    pub fn tick(&mut self, bytes: impl FnOnce() -> usize) -> Result<(), Error> {
        self.work += 1;
        if self.work < WORK_BETWEEN_CHECKS { Ok(()) } else { self.check(bytes()) }
    }

    /// Counts work, and leaves the check to the next tick.
    #[inline]
    pub fn count(&mut self, work: usize) {
        self.work += work;
    }

    pub fn check_soon(&mut self) {
        self.work = WORK_BETWEEN_CHECKS;
    }

    #[cold]
    fn check(&mut self, bytes: usize) -> Result<(), Error> {
        self.spent.clone().map_or(Ok(()), Err)?;
        self.meter.check()?;
        fit(bytes as u64, self.ceiling as u64)?;
        fit((bytes + self.reserved) as u64 + self.rules.memory(), self.meter.memory_limit())?;
        self.work = 0;
        self.checks += 1;
        if self.checks.is_multiple_of(CHECKS_BETWEEN_REPORTS) {
            self.meter.report(self.checks * WORK_BETWEEN_CHECKS as u64, None);
        }
        Ok(())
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
        self.rules.moves(state, moves, self.meter)?;
        if moves.is_empty() { Err(Error::broken(NO_MOVE)) } else { Ok(()) }
    }

    #[inline]
    pub fn canonical(&mut self, state: R::State) -> Result<R::State, Error> {
        if self.trusts_hooks { self.rules.canonical(state, self.meter) } else { Ok(state) }
    }

    /// Replaces `parts` with those of `state`: none where it stays whole.
    #[inline]
    pub fn split(&mut self, state: &R::State, parts: &mut Vec<R::State>) -> Result<(), Error> {
        parts.clear();
        if self.trusts_hooks { self.rules.split(state, parts, self.meter) } else { Ok(()) }
    }

    /// What the game says of the value of `state` to its mover.
    #[inline]
    pub fn bounds(&mut self, state: &R::State, mover: Player) -> Result<Interval, Error> {
        if !self.trusts_hooks {
            return Ok(Interval::ALL);
        }
        let interval = Interval::of_bounds(&self.rules.bounds(state, self.meter)?).seen_by(mover);
        if interval.low <= interval.high { Ok(interval) } else { Err(Error::broken(WRONG_BOUNDS)) }
    }
}

pub(super) const NO_MOVE: &str =
    "a player is to move and has no move; end the game there, or let them pass";
pub(super) const WRONG_BOUNDS: &str = "the value of a state is outside its `bounds`";
pub(super) const UNDECLARED_POINTS: &str =
    "the game is not declared scored, but a move earns points";
