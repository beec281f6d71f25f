//! One state's part in an alpha-beta search: its window, and what the search proves.

use super::context::WRONG_BOUNDS;
use super::table::HashedState;
use super::value::{Interval, Value};
use crate::model::{Error, Player};

/// A state whose moves are being tried.
pub(super) struct Frame<S> {
    pub key: HashedState<S>,
    pub mover: Player,
    /// What the move that led here earned.
    pub points: i64,
    /// Its code in the table before this search.
    pub old_code: Option<u32>,
    /// The bounds on its value that were known before this search.
    pub known: Interval,
    /// Alpha and beta.
    pub window: Interval,
    pub best: Value,
    /// Where its children begin on the stack of children.
    pub first_child: usize,
    /// The heap bytes that the stacked states held before its children joined them.
    pub heap_before: usize,
    /// Where the move being tried stands in its list.
    pub place: usize,
}

impl<S> Frame<S> {
    /// The window, with its lower end (alpha) raised to the best value found so far.
    #[inline]
    fn open_window(&self) -> Interval {
        Interval { low: self.window.low.max(self.best), high: self.window.high }
    }

    #[inline]
    pub fn has_cutoff(&self) -> bool {
        self.best >= self.window.high
    }

    /// Raises the best value, given a child's value to that child's `mover` and the `points` of the
    /// move.
    #[inline]
    pub fn consider(&mut self, value: Value, mover: Player, points: i64) {
        let value = if mover == self.mover { value } else { -value };
        self.best = self.best.max(value.plus(points.into()));
    }

    #[inline]
    pub fn window_for(&self, mover: Player, points: i64) -> Interval {
        self.open_window().plus(-i128::from(points)).seen_by(self.mover).seen_by(mover)
    }
}

/// A transposition cutoff: the value to return with no search, if the `known` bounds are exact or
/// lie outside `window`.
#[inline]
pub(super) fn table_cutoff(known: Interval, window: Interval) -> Option<Value> {
    if known.low >= window.high || known.low == known.high {
        Some(known.low)
    } else {
        (known.high <= window.low).then_some(known.high)
    }
}

/// What is known of a frame's value once its search is over.
#[inline]
pub(super) fn proven<S>(&Frame { known, window, best, .. }: &Frame<S>) -> Result<Interval, Error> {
    let low = if best > window.low { best.max(known.low) } else { known.low };
    let high = if best < window.high { best.min(known.high) } else { known.high };
    if low <= high { Ok(Interval { low, high }) } else { Err(Error::broken(WRONG_BOUNDS)) }
}
