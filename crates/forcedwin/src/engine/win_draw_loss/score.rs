//! The three results of a game without points, and ranges of them.

use crate::engine::value::{Interval, Value};
use crate::model::{Player, Turn};

/// A loss, a draw or a win, for one player.
pub(super) type Score = i8;
pub(super) const LOSS: Score = -1;
const DRAW: Score = 0;
pub(super) const WIN: Score = 1;

/// Turns the score of `one` into that of `other`.
#[inline]
pub(super) fn seen_by(score: Score, one: Player, other: Player) -> Score {
    if one == other { score } else { -score }
}

#[inline]
pub(super) fn of_ending(ending: Turn, player: Player) -> Score {
    if let Turn::Won(winner) = ending { seen_by(WIN, winner, player) } else { DRAW }
}

pub(super) fn value_of(score: Score) -> Value {
    Value(Value::WIN.0 * i128::from(score))
}

#[inline]
fn rounded_down(value: Value) -> Score {
    if value == Value::WIN { WIN } else { -Score::from(value < Value::DRAW) }
}

/// The scores from `low` to `high`.
#[derive(Clone, Copy)]
pub(super) struct Scores {
    pub low: Score,
    pub high: Score,
}

impl Scores {
    /// The narrowest range that covers `interval`.
    #[inline]
    pub fn around(interval: Interval) -> Self {
        Self { low: rounded_down(interval.low), high: -rounded_down(-interval.high) }
    }

    /// Turns the range of `one` into that of `other`.
    #[inline]
    pub fn seen_by(self, one: Player, other: Player) -> Self {
        if one == other { self } else { Self { low: -self.high, high: -self.low } }
    }

    /// A transposition cutoff: the score to return with no search, if this range is exact or lies
    /// outside `window`.
    #[inline]
    pub fn table_cutoff(self, window: Self) -> Option<Score> {
        if self.low >= window.high || self.low == self.high {
            Some(self.low)
        } else {
            (self.high <= window.low).then_some(self.high)
        }
    }

    #[inline]
    pub fn code(self) -> u32 {
        u32::from_le_bytes([self.low as u8, self.high as u8, 0, 0])
    }

    #[inline]
    pub fn from_code(code: u32) -> Self {
        Self { low: code as Score, high: (code >> 8) as Score }
    }
}
