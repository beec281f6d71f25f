//! What alpha-beta needs to know of the values that it compares.

use std::ops::Neg;

use crate::engine::context::Context;
use crate::engine::rules::Rules;
use crate::engine::value::{Interval, Value};
use crate::model::{Error, Player, Turn};

/// A state's worth to one player. The other's is its negative.
pub(in crate::engine) trait Score:
    Copy + Ord + Neg<Output = Self> + Send + Sync
{
    /// A game that has been won outright.
    const WIN: Self;
    const DRAW: Self;
    /// What is known of every state in which someone moves.
    const UNFINISHED: Interval<Self>;
    /// Whether moves may earn points. Scores without them are small enough to be packed.
    const HAS_POINTS: bool;

    /// The score before a move that earns `points` and leads to this one.
    fn earlier(self, points: i64) -> Self;

    /// The threshold after such a move that stands for this one before it.
    fn later(self, points: i64) -> Self;

    /// What the game's hooks say of the score of `state` to its mover.
    fn limits<R: Rules>(
        context: &mut Context<R>,
        state: &R::State,
        mover: Player,
    ) -> Result<Interval<Self>, Error>;

    /// A window proves only a bound, so one state may be searched again for window after window.
    /// Says whether these `repeats`, beside the `fresh` states, make exact values the cheaper way.
    fn wants_exact(repeats: u64, fresh: u64) -> bool;

    /// Bounds that are no tighter than these, in [`PACKED_BITS`] bits that are not all 0.
    fn pack(_: Interval<Self>) -> u32 {
        unreachable!("scores with points are not packed")
    }

    /// Whether packing keeps this score as it is.
    fn packs_well(self) -> bool {
        false
    }

    fn unpack(_: u32) -> Interval<Self> {
        Self::UNFINISHED
    }

    #[inline]
    fn of_ending(ending: Turn, player: Player) -> Self {
        match ending {
            Turn::Won(winner) if winner == player => Self::WIN,
            Turn::Won(_) => -Self::WIN,
            _ => Self::DRAW,
        }
    }
}

pub(super) const PACKED_BITS: u32 = 26;

impl Score for Value {
    const WIN: Self = Self::WIN;
    const DRAW: Self = Self::DRAW;
    const UNFINISHED: Interval = Interval::ALL;
    const HAS_POINTS: bool = true;

    #[inline]
    fn earlier(self, points: i64) -> Self {
        self.plus(points.into())
    }

    #[inline]
    fn later(self, points: i64) -> Self {
        self.plus(-i128::from(points))
    }

    #[inline]
    fn limits<R: Rules>(
        context: &mut Context<R>,
        state: &R::State,
        mover: Player,
    ) -> Result<Interval, Error> {
        Ok(Interval::of_bounds(&context.bounds(state)?).seen_by(mover))
    }

    fn wants_exact(repeats: u64, fresh: u64) -> bool {
        repeats * 8 > fresh
    }
}
