//! What a game is worth to a player.

use std::ops::Neg;

use crate::{Error, Outcome, Player};

/// A lead in points, or an outright win or loss. No line that fits in memory can overflow it, so
/// only a margin that is reported has to fit 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value(pub i128);

impl Value {
    pub const WIN: Self = Self(1 << 120);
    pub const DRAW: Self = Self(0);
    pub const LOSS: Self = Self(-Self::WIN.0);

    /// A limit from [`Game::bounds`](crate::Game::bounds).
    #[inline]
    pub fn limit(points: i64) -> Self {
        match points {
            i64::MAX => Self::WIN,
            i64::MIN => Self::LOSS,
            _ => Self(points.into()),
        }
    }

    /// The first player's value of an outright win by `winner`.
    #[inline]
    pub fn won_by(winner: Player) -> Self {
        Self::WIN.seen_by(winner)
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

    #[inline]
    fn is_outright(self) -> bool {
        self == Self::WIN || self == Self::LOSS
    }

    /// The outcome that has this value for the first player.
    pub fn outcome(self, is_scored: bool) -> Result<Outcome, Error> {
        if is_scored && !self.is_outright() {
            return margin(self.0).map(Outcome::scored);
        }
        Ok(Outcome::unscored(Outcome::scored(self.0.signum() as i64).winner))
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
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
