//! A position of any built-in game, behind one type, so that front ends hold no rules.

use std::fmt;
use std::sync::Arc;

use crate::analysis::Detail;
use crate::budget::Meter;
use crate::{Analysis, Budget, Error, GameInfo, Player};

/// What a built-in game supplies for its positions. It displays as `name=value` pairs.
pub(crate) trait Tuned: fmt::Display + Send + Sync {
    fn game(&self) -> GameInfo;
    fn to_move(&self) -> Option<Player>;
    /// An error blames the item of `moves` that is illegal.
    fn after(&self, moves: &[&str]) -> Result<Position, Error>;
    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error>;
}

/// A valid position of a built-in game, solved by that game's tuned solver.
///
/// Make one from a [`CanIWin`](crate::CanIWin) or a [`Coloring`](crate::Coloring), or parse any
/// text that [`Cases`](crate::Cases) reads. Cloning is cheap. It displays as one line for people,
/// with long lists cut short.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Player, Position};
/// let opening = Position::from(CanIWin::new(10, 20)?);
/// let best = opening.analyze(&Budget::default())?.best_move.unwrap();
/// let next = opening.after(&[&best])?;
/// assert_eq!(next.to_move(), Some(Player::Second));
/// assert_eq!(next.game().name(), "can-i-win");
/// assert_eq!(next.analyze_moves(&Budget::default())?.winning_moves().count(), 0);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone)]
pub struct Position(Arc<dyn Tuned>);

impl Position {
    pub(crate) fn new(position: impl Tuned + 'static) -> Self {
        Self(Arc::new(position))
    }

    /// The game that this is a position of.
    pub fn game(&self) -> GameInfo {
        self.0.game()
    }

    /// Who moves next. `None` when the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.0.to_move()
    }

    /// The position after the named moves. Forced passes are implied.
    pub fn after(&self, moves: &[&str]) -> Result<Self, Error> {
        if moves.is_empty() { Ok(self.clone()) } else { self.0.after(moves) }
    }

    /// Finds who wins, and a best move.
    pub fn analyze(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.0.analyze(Detail::BestMove, &budget.start())
    }

    /// Like [`analyze`](Self::analyze), with the value of every legal move.
    pub fn analyze_moves(&self, budget: &Budget) -> Result<Analysis, Error> {
        self.0.analyze(Detail::AllMoves, &budget.start())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game().name(), self.0)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// `[a,b,c]`, cut short with an ellipsis where it would fill a line.
pub(crate) fn short_list(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    const WIDTH: usize = 60;
    let mut text = String::new();
    for item in items {
        if text.len() > WIDTH {
            text += "...";
            break;
        }
        text += &format!("{item},");
    }
    format!("[{}]", text.trim_end_matches(','))
}

/// The number that a move with this name stands for. Names are exact, so `+5` and `05` are none.
pub(crate) fn number_named(name: &str) -> Option<i64> {
    name.parse().ok().filter(|number: &i64| number.to_string() == name)
}
