//! What a game is worth to a player.

use std::ops::{Neg, RangeInclusive};

use crate::model::{Error, Outcome, Player, Turn};

/// A lead in points, or an outright win or loss. No line that fits in memory can overflow it, so
/// only a margin that is reported has to fit 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value(pub i128);

impl Value {
    pub const WIN: Self = Self(1 << 120);
    pub const DRAW: Self = Self(0);
    pub const LOSS: Self = Self(-Self::WIN.0);

    /// A limit or a value as the hooks of [`Game`](crate::Game) give it.
    #[inline]
    pub fn of_hook(points: i64) -> Self {
        match points {
            i64::MAX => Self::WIN,
            i64::MIN => Self::LOSS,
            _ => Self(points.into()),
        }
    }

    /// The first player's value of a game that has ended this way.
    #[inline]
    pub fn of_ending(turn: Turn) -> Self {
        if let Turn::Won(winner) = turn { Self::WIN.seen_by(winner) } else { Self::DRAW }
    }

    /// Turns the first player's value into that of `player`, or back.
    #[inline]
    pub fn seen_by(self, player: Player) -> Self {
        if player == Player::First { self } else { -self }
    }

    /// Points do not change an outright result.
    #[inline]
    pub fn plus(self, points: i128) -> Self {
        if points == 0 || self.is_outright() { self } else { Self(self.0 + points) }
    }

    /// A threshold that only this value and better ones exceed.
    pub fn just_below(self) -> Self {
        // Far from both the win and any points, since points will be added to it.
        if self == Self::WIN { Self(self.0 / 2) } else { Self(self.0 - 1) }
    }

    #[inline]
    pub fn is_outright(self) -> bool {
        self == Self::WIN || self == Self::LOSS
    }

    /// Who wins a game that has this value for the first player.
    pub fn winner(self) -> Option<Player> {
        Outcome::scored(self.0.signum() as i64).winner
    }

    /// The outcome that has this value for the first player.
    pub fn outcome(self, is_scored: bool) -> Result<Outcome, Error> {
        if is_scored && !self.is_outright() {
            return margin(self.0).map(Outcome::scored);
        }
        Ok(Outcome::unscored(self.winner()))
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The values from `low` to `high`: a search window, or bounds on a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Interval<V = Value> {
    pub low: V,
    pub high: V,
}

impl<V: Copy + Ord + Neg<Output = V>> Interval<V> {
    /// Turns the first player's interval into that of `player`, or back.
    #[inline]
    pub fn seen_by(self, player: Player) -> Self {
        if player == Player::First { self } else { self.negated() }
    }

    #[inline]
    pub fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    /// The values that lie in both. Its ends cross if there are none.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Interval {
    pub const ALL: Self = Self { low: Value::LOSS, high: Value::WIN };

    /// The first player's limits from [`Game::bounds`](crate::Game::bounds).
    #[inline]
    pub fn of_bounds(bounds: &RangeInclusive<i64>) -> Self {
        Self { low: Value::of_hook(*bounds.start()), high: Value::of_hook(*bounds.end()) }
    }

    /// The window that tells whether `mover` gets `value`, the first player's, or better.
    pub fn reaching(value: Value, mover: Player) -> Self {
        let own = value.seen_by(mover);
        Self { low: own.just_below(), high: own }.seen_by(mover)
    }

    #[inline]
    pub fn plus(self, points: i128) -> Self {
        Self { low: self.low.plus(points), high: self.high.plus(points) }
    }
}

/// What the first player gains when `mover` earns `points`.
#[inline]
pub(super) fn gain(mover: Player, points: i64) -> i128 {
    Value(points.into()).seen_by(mover).0
}

pub(super) fn margin(points: i128) -> Result<i64, Error> {
    points.try_into().map_err(|_| Error::broken("the points do not fit 64 bits"))
}

/// A state, with the first player's lead in points on reaching it.
#[derive(Clone)]
pub(crate) struct Standing<S> {
    pub state: S,
    pub lead: i64,
}
