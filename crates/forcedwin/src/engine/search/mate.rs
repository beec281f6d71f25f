//! Mate scores: the result of a game without points, and how many moves off it is.
//!
//! A sooner win scores more, and so does a later loss. So the window around 0 asks who wins, and a
//! window near a win asks for a quick one, and limits the depth by itself. Both fill one table.

use std::ops::Neg;

use super::score::{PACKED_BITS, Score};
use crate::engine::context::Context;
use crate::engine::rules::Rules;
use crate::engine::value::{Interval, Value};
use crate::model::{Error, Player};

/// The score of a win with no move left to play. Each move before it takes 1 off.
const WON: i32 = 1 << 30;
const HALF_BITS: u32 = PACKED_BITS / 2;
/// A packed score lies within this of 0.
const PACKED_WON: i32 = (1 << (HALF_BITS - 1)) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Mate(i32);

impl Mate {
    /// Less than any one win, and more than a draw. As a lower bound it means a win, however late.
    pub const SOME_WIN: Self = Self(1);

    #[inline]
    pub fn win_in(plies: u32) -> Self {
        Self(WON - plies.min(WON as u32 - 1) as i32)
    }

    /// The moves left in a game that is won or lost.
    pub fn plies(self) -> u32 {
        (WON - self.0.abs()) as u32
    }

    /// The null window that tells whether a score is this one or more.
    pub fn threshold(self) -> Interval<Self> {
        Interval { low: Self(self.0 - 1), high: self }
    }

    /// The narrowest window of loss, draw and win that covers `window`.
    pub fn around(window: Interval) -> Interval<Self> {
        let floor = |value| if value == Value::WIN { 1 } else { -i32::from(value < Value::DRAW) };
        Interval { low: Self(floor(window.low)), high: Self(-floor(-window.high)) }
    }

    pub fn value(self) -> Value {
        Value(Value::WIN.0 * i128::from(self.0.signum()))
    }

    /// 1 for a win whose distance counts, -1 for such a loss, and otherwise 0.
    #[inline]
    fn step(self) -> i32 {
        i32::from(self.0 > 1) - i32::from(self.0 < -1)
    }

    /// This lower bound in few bits. One that is too far off for them is weakened.
    #[inline]
    fn shrunk(self) -> u32 {
        const CUT: i32 = WON - PACKED_WON;
        let small = match self.0 {
            -1..=1 => self.0,
            2.. => (self.0 - CUT).max(1),
            _ => (self.0 + CUT).min(-2),
        };
        (small + PACKED_WON + 1) as u32
    }

    #[inline]
    fn widened(bits: u32) -> Self {
        let small = Self((bits % (1 << HALF_BITS)) as i32 - PACKED_WON - 1);
        Self(small.0 + small.step() * (WON - PACKED_WON))
    }
}

impl Neg for Mate {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Score for Mate {
    const WIN: Self = Self(WON);
    const DRAW: Self = Self(0);
    const UNFINISHED: Interval<Self> = Interval { low: Self(1 - WON), high: Self(WON - 1) };
    const HAS_POINTS: bool = false;

    #[inline]
    fn earlier(self, _: i64) -> Self {
        Self(self.0 - self.step())
    }

    #[inline]
    fn later(self, _: i64) -> Self {
        Self(self.0 + self.step())
    }

    #[inline(always)]
    fn limits<R: Rules>(
        context: &mut Context<R>,
        state: &R::State,
        mover: Player,
    ) -> Result<Interval<Self>, Error> {
        let declared = context.rules.declared();
        if declared.has_cycles || !context.trusts_hooks {
            return Ok(Self::UNFINISHED);
        }
        let (least, most) = context.bounds(state)?.into_inner();
        let plies = |winner| match declared.is_scored {
            true => (1, u32::MAX),
            false => context.rules.plies(state, winner).into_inner(),
        };
        let (first, second) = (plies(Player::First), plies(Player::Second));
        // A limit in points rules out no result on its own side of 0.
        let low = match least {
            i64::MAX => Self::win_in(first.1),
            0.. => Self::DRAW,
            _ => -Self::win_in(second.0),
        };
        let high = match most {
            i64::MIN => -Self::win_in(second.1),
            1.. => Self::win_in(first.0),
            _ => Self::DRAW,
        };
        Ok(Interval { low, high }.seen_by(mover))
    }

    /// Finding a distance takes a few passes over most states, and in a long game very many.
    fn wants_exact(repeats: u64, fresh: u64) -> bool {
        repeats > 8 * fresh + 1000
    }

    #[inline]
    fn pack(bounds: Interval<Self>) -> u32 {
        bounds.low.shrunk() << HALF_BITS | (-bounds.high).shrunk()
    }

    #[inline]
    fn packs_well(self) -> bool {
        // The scores near 0 stand for no distance.
        !(PACKED_WON as u32 - 2..WON as u32 / 2).contains(&self.plies())
    }

    #[inline]
    fn unpack(bits: u32) -> Interval<Self> {
        Interval { low: Self::widened(bits >> HALF_BITS), high: -Self::widened(bits) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_near_scores_and_only_weakens_far_ones() {
        let wins = (0..5000).chain([1 << 20, u32::MAX]).map(Mate::win_in);
        for score in wins.flat_map(|win| [win, -win]).chain([Mate::DRAW]) {
            let bits = Mate::pack(Interval { low: score, high: score });
            let Interval { low, high } = Mate::unpack(bits);
            assert!(bits != 0 && bits >> PACKED_BITS == 0 && low <= score && score <= high);
            assert_eq!((low.value(), high.value()), (score.value(), score.value()));
            assert!(low == high || score.plies() > 4000, "{score:?}");
        }
    }
}
