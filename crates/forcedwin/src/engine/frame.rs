//! One state's part in an alpha-beta search: its window, and what the search proves.

use super::context::WRONG_BOUNDS;
use super::table::Key;
use super::value::{Span, Value};
use crate::{Error, Player};

/// A state whose moves are being tried.
pub(super) struct Frame<S> {
    pub key: Key<S>,
    pub mover: Player,
    /// What the move that led here earned.
    pub points: i64,
    /// Its code in the table before this search.
    pub old_code: Option<u32>,
    pub known: Span,
    pub window: Span,
    pub best: Value,
    /// Where its children begin.
    pub first_child: usize,
    /// The heap bytes of the states that were on the stacks before them.
    pub heap_before: usize,
    /// Where the move being tried stands in its list.
    pub place: usize,
}

impl<S> Frame<S> {
    /// The values that would still be news.
    #[inline]
    fn open_window(&self) -> Span {
        Span { low: self.window.low.max(self.best), high: self.window.high }
    }

    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.best >= self.window.high
    }

    /// Takes in the value of a child to its own mover.
    #[inline]
    pub fn consider(&mut self, value: Value, mover: Player, points: i64) {
        let value = if mover == self.mover { value } else { -value };
        self.best = self.best.max(value.plus(points.into()));
    }

    #[inline]
    pub fn window_for(&self, mover: Player, points: i64) -> Span {
        self.open_window().plus(-i128::from(points)).seen_by(self.mover).seen_by(mover)
    }
}

/// What a search within `window` may return for a value in `known`, if it need do no work.
#[inline]
pub(super) fn settle(known: Span, window: Span) -> Option<Value> {
    if known.low >= window.high || known.low == known.high {
        Some(known.low)
    } else {
        (known.high <= window.low).then_some(known.high)
    }
}

/// What is known of a frame's value once its search is over.
#[inline]
pub(super) fn proven<S>(&Frame { known, window, best, .. }: &Frame<S>) -> Result<Span, Error> {
    let low = if best > window.low { best.max(known.low) } else { known.low };
    let high = if best < window.high { best.min(known.high) } else { known.high };
    if low <= high { Ok(Span { low, high }) } else { Err(Error::broken(WRONG_BOUNDS)) }
}
