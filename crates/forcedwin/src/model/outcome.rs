//! The players, and how a game ends.

use std::fmt::{self, Display};

/// One of the two players. `First` is whoever began the game.
///
/// ```
/// use forcedwin::Player;
/// assert_eq!(Player::First.opponent(), Player::Second);
/// assert_eq!(Player::First.to_string(), "first");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who began the game.
    First,
    /// The other player.
    Second,
}

/// `first` or `second`.
impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

impl Player {
    /// The other player.
    #[inline]
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Turns this player's points into a margin, which is always the first player's.
    pub(crate) fn sign(self) -> i64 {
        match self {
            Self::First => 1,
            Self::Second => -1,
        }
    }
}

/// How a game ends under best play.
///
/// ```
/// use forcedwin::{Budget, Player, Position};
/// let position: Position = "root=[1,2,3] x=1".parse()?;
/// let outcome = position.analyze(&Budget::default())?.outcome;
/// assert_eq!((outcome.winner, outcome.margin), (Some(Player::First), Some(1)));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who wins. `None` when nobody does.
    pub winner: Option<Player>,
    /// Where points decide the game: the first player's minus the second's, over the whole game.
    pub margin: Option<i64>,
}

impl Outcome {
    pub(crate) fn unscored(winner: Option<Player>) -> Self {
        Self { winner, margin: None }
    }

    pub(crate) fn scored(margin: i64) -> Self {
        let winner = match margin {
            1.. => Some(Player::First),
            0 => None,
            ..0 => Some(Player::Second),
        };
        Self { winner, margin: Some(margin) }
    }
}

/// The answer to the question that a game's original problem asks.
///
/// ```
/// use forcedwin::{Answer, Budget, Position};
/// let position: Position = "max=10 total=11".parse()?;
/// let answer = position.analyze(&Budget::default())?.answer;
/// assert_eq!(answer, Answer::Bool(false));
/// assert_eq!(answer.to_string(), "false");
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Yes or no.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// A word or phrase.
    Text(String),
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(answer) => answer.fmt(f),
            Self::Integer(answer) => answer.fmt(f),
            Self::Text(answer) => answer.fmt(f),
        }
    }
}
