//! Packs a lower and an upper bound on a value into the transposition table's 32-bit code.
//!
//! ```text
//! 0 | high: 15 bits | 0 | low: 15 bits     both ends are small, or outright
//! 1 | index: 31 bits                       the bounds are in a list
//! ```

use super::lists::{bytes_of, push};
use super::table::ON_PATH;
use super::value::{Interval, Value};
use crate::model::Error;

const LISTED: u32 = 1 << 31;
const SMALL_LOSS: u32 = 0;
const SMALL_DRAW: u32 = 1 << 14;
const SMALL_WIN: u32 = (1 << 15) - 1;
/// The code of a state that its mover wins outright.
pub(super) const WON: u32 = SMALL_WIN << 16 | SMALL_WIN;

#[derive(Default)]
pub(super) struct BoundsCodes(Vec<Interval>);

impl BoundsCodes {
    pub fn bytes(&self) -> usize {
        bytes_of(&self.0)
    }

    /// The code for `interval`, which takes the place of the code `old`.
    #[inline]
    pub fn pack(&mut self, interval: Interval, old: Option<u32>) -> Result<u32, Error> {
        if let Some(code @ LISTED..) = old {
            self.0[(code - LISTED) as usize] = interval;
            return Ok(code);
        }
        if let (Some(low), Some(high)) = (shrink(interval.low), shrink(interval.high)) {
            return Ok(high << 16 | low);
        }
        let code = LISTED + self.0.len() as u32;
        if code == ON_PATH {
            return Err(Error::too_large("the count of states", (ON_PATH - LISTED).into()));
        }
        push(&mut self.0, interval);
        Ok(code)
    }

    #[inline]
    pub fn unpack(&self, code: u32) -> Interval {
        match code {
            LISTED.. => self.0[(code - LISTED) as usize],
            _ => Interval { low: widen(code & SMALL_WIN), high: widen(code >> 16) },
        }
    }
}

#[inline]
fn shrink(value: Value) -> Option<u32> {
    match value {
        Value::LOSS => Some(SMALL_LOSS),
        Value::WIN => Some(SMALL_WIN),
        Value(points) => u32::try_from(points + i128::from(SMALL_DRAW))
            .ok()
            .filter(|&small| SMALL_LOSS < small && small < SMALL_WIN),
    }
}

#[inline]
fn widen(small: u32) -> Value {
    match small {
        SMALL_LOSS => Value::LOSS,
        SMALL_WIN => Value::WIN,
        _ => Value(i128::from(small) - i128::from(SMALL_DRAW)),
    }
}
