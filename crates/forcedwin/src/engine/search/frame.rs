//! One state's part in an alpha-beta search: its window, and what the search proves.
//!
//! Scores are the mover's. A search within a window returns the true score if that lies inside.
//! Otherwise it returns a bound: at or below the window, the truth is no higher, and at or above
//! it, no lower.

use super::score::Score;
use super::table::Key;
use crate::engine::value::Interval;
use crate::model::{Error, Player};

const FALSE_HOOK: &str =
    "the value of a state is outside its `bounds`, or is not what another hook says";

/// A state that a move reaches, where the game goes on.
pub(super) struct Node<S, V> {
    pub state: S,
    pub key: Key,
    pub mover: Player,
    /// Whether the table had bounds on its score.
    pub is_stored: bool,
    /// Where the move stands in its list.
    pub place: u32,
    /// What the move earned.
    pub points: i64,
    /// The bounds on its score that are known before its search.
    pub known: Interval<V>,
}

/// A state whose moves are being tried.
#[derive(Clone, Copy)]
pub(super) struct Frame<V> {
    /// Its place on the stack of nodes.
    pub node: usize,
    /// The place there of its next child to try. The last ends the stack.
    pub next_child: usize,
    pub first_child: usize,
    /// Whether the table has settled a child, which then is not on the stack.
    pub has_stored_child: bool,
    /// Whether finding a quick cutoff again costs less than storing it.
    pub scans_quickly: bool,
    pub mover: Player,
    /// Alpha and beta.
    pub window: Interval<V>,
    pub best: V,
    /// The heap bytes that the stacked states held before its children joined them.
    pub heap_before: usize,
    /// The count of states searched before it.
    pub nodes_before: u64,
}

impl<V: Score> Frame<V> {
    #[inline(always)]
    pub fn has_cutoff(&self) -> bool {
        self.best >= self.window.high
    }

    /// Raises the best score, given a child's score to that child's `mover` and the `points` of the
    /// move.
    #[inline(always)]
    pub fn consider(&mut self, score: V, mover: Player, points: i64) {
        let score = if mover == self.mover { score } else { -score };
        self.best = self.best.max(score.earlier(points));
    }

    /// The window of such a child. Alpha is raised to the best score found so far.
    #[inline(always)]
    pub fn window_for(&self, mover: Player, points: i64) -> Interval<V> {
        let (low, high) = (self.window.low.max(self.best), self.window.high);
        let window = Interval { low: low.later(points), high: high.later(points) };
        if mover == self.mover { window } else { window.negated() }
    }

    /// Whether a child with these `known` bounds needs no search. It is then considered.
    #[inline(always)]
    pub fn settles(&mut self, known: Interval<V>, mover: Player, points: i64) -> bool {
        let score = cutoff(known, self.window_for(mover, points));
        score.inspect(|&score| self.consider(score, mover, points)).is_some()
    }

    /// Like [`settles`](Self::settles), for a child that has bounds from the table.
    #[inline(always)]
    pub fn settles_by_table<S>(&mut self, child: &Node<S, V>) -> bool {
        let settles = self.settles(child.known, child.mover, child.points);
        self.has_stored_child |= settles;
        settles
    }

    /// The bounds that were `known`, with what its finished search adds.
    #[inline(always)]
    pub fn proven(&self, known: Interval<V>) -> Result<Interval<V>, Error> {
        let Self { window, best, .. } = *self;
        let low = if best > window.low { best.max(known.low) } else { known.low };
        let high = if best < window.high { best.min(known.high) } else { known.high };
        checked(Interval { low, high })
    }
}

/// The score to return with no search, if the `known` bounds are exact or lie outside `window`.
#[inline(always)]
pub(super) fn cutoff<V: Score>(known: Interval<V>, window: Interval<V>) -> Option<V> {
    if known.low >= window.high || known.low == known.high {
        Some(known.low)
    } else {
        (known.high <= window.low).then_some(known.high)
    }
}

/// Bounds cross only if the game has claimed some that are false.
#[inline(always)]
pub(super) fn checked<V: Score>(bounds: Interval<V>) -> Result<Interval<V>, Error> {
    if bounds.low <= bounds.high { Ok(bounds) } else { Err(Error::broken(FALSE_HOOK)) }
}
