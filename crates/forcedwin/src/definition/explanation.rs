//! Why a position has its value, in a form that every front end shows without knowing the game.

use crate::model::{Analysis, Player};

pub(crate) const TOO_MANY_MOVES: &str = "There are too many moves to list the value of each.";

/// A solved position, with the reasons for its value.
///
/// ```
/// use forcedwin::{Budget, Position};
/// let position: Position = "max=10 total=40".parse()?;
/// let explanation = position.explain(&Budget::default())?;
/// assert!(explanation.reasons[0].starts_with("The first player loses"));
/// assert_eq!(explanation.replies.len(), 10);
/// assert_eq!(explanation.line.len(), 8);
/// assert!(explanation.line_is_whole);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The value. Its `moves` are listed where they are part of the explanation, and its
    /// `unfinished` is the spent budget that left any part out.
    pub analysis: Analysis,
    /// The argument, one short paragraph each. The wording may change in any release.
    pub reasons: Vec<String>,
    /// The loser's next moves, each with the winner's answer. Where the winner is to move, they
    /// follow the best move. Empty where a short argument serves.
    pub replies: Vec<Reply>,
    /// In a draw, each reply to the best move, with an answer that holds the draw.
    pub draw_replies: Vec<Reply>,
    /// Best play by both sides. The loser's moves need not be the longest defence.
    pub line: Vec<Ply>,
    /// Whether `line` reaches the end of the game. A very long one is cut.
    pub line_is_whole: bool,
    /// Whether `line` stops because it has come back to a position of its own, and so never ends.
    pub line_repeats: bool,
}

/// A move by a player who cannot win, and how the other meets it.
///
/// ```
/// use forcedwin::{Budget, Position};
/// let position: Position = "max=10 total=40".parse()?;
/// let reply = &position.explain(&Budget::default())?.replies[0];
/// assert_eq!((reply.name.as_str(), reply.answer.as_deref()), ("1", Some("2")));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The move.
    pub name: String,
    /// A move that keeps the win or the draw. `None` if the first move ends the game.
    pub answer: Option<String>,
}

/// One move of a line. Where a player has two in a row, the other had to pass.
///
/// ```
/// use forcedwin::{Budget, Player, Position};
/// let position: Position = "max=10 total=40".parse()?;
/// let first = &position.explain(&Budget::default())?.line[0];
/// assert_eq!((first.player, first.name.as_str()), (Player::First, "1"));
/// assert_eq!(first.status, "running total 1 of 40");
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// Who moves.
    pub player: Player,
    /// The move's name.
    pub name: String,
    /// How the game stands after it, in a few words that may change in any release.
    pub status: String,
}

impl Explanation {
    pub(crate) fn new(analysis: Analysis, reasons: Vec<String>) -> Self {
        Self {
            analysis,
            reasons,
            replies: Vec::new(),
            draw_replies: Vec::new(),
            line: Vec::new(),
            line_is_whole: false,
            line_repeats: false,
        }
    }
}
