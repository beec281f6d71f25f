//! A position of any built-in game, behind one type, so that front ends hold no rules.

use std::fmt;
use std::io::Write;
use std::sync::Arc;

use crate::analysis::Detail;
use crate::budget::Meter;
use crate::certificate::{Proof, Writer};
use crate::picture::Picture;
use crate::trace::Trace;
use crate::{Analysis, Budget, Conformance, Error, Explanation, GameInfo, Player};

/// Where a displayed list is cut short.
const LIST_WIDTH: usize = 60;

/// What a built-in game supplies for its positions. [`Position`] and
/// [`DescribePosition`](crate::internal::DescribePosition) say what each method means.
pub(crate) trait Tuned: Send + Sync {
    fn game(&self) -> GameInfo;
    fn to_move(&self) -> Option<Player>;
    fn moves(&self) -> Box<dyn Iterator<Item = String> + '_>;
    /// An error blames the item of `moves` that is illegal.
    fn after(&self, moves: &[&str]) -> Result<Position, Error>;
    fn opening(&self) -> Position;
    fn played(&self) -> Vec<String>;
    /// Lists are cut short once they are wider than `width`.
    fn values(&self, width: usize) -> Vec<(&str, String)>;
    fn status(&self) -> String;
    fn picture(&self, most: usize) -> Picture;
    /// The count of parts of the board. Every move takes about this much work at the least.
    fn size(&self) -> usize;
    fn analyze(&self, detail: Detail, meter: &Meter) -> Result<Analysis, Error>;
    /// All but the line of best play.
    fn explain(&self, meter: &Meter) -> Result<Explanation, Error>;
    fn trace(&self, most_steps: usize, meter: &Meter) -> Option<Trace>;
    fn recurrence(&self) -> Option<usize> {
        None
    }
    fn check(&self, _meter: &Meter) -> Option<Result<Conformance, Error>> {
        None
    }
    fn prove(&self, _: Writer, _: &Meter) -> Result<Proof, Error> {
        Err(Error::invalid(
            "certificates cover only can-i-win and coloring, whose rules the checker knows",
        ))
    }
}

/// A valid position of a built-in game or a game file, solved by the best solver for that game.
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
pub struct Position(pub(crate) Arc<dyn Tuned>);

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

    /// The names of the legal moves.
    pub fn moves(&self) -> impl Iterator<Item = String> {
        self.0.moves()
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

    /// Finds who wins, and why. One budget covers it all.
    pub fn explain(&self, budget: &Budget) -> Result<Explanation, Error> {
        let meter = budget.start();
        let mut explanation = self.0.explain(&meter)?;
        explanation.play_out(self, self.0.size(), &meter)?;
        Ok(explanation)
    }

    /// Tests a game file's rules on the states that this position leads to, as
    /// [`Solver::check`](crate::Solver::check) does. `None` for a game that has no file.
    pub fn check(&self, budget: &Budget) -> Option<Result<Conformance, Error>> {
        self.0.check(&budget.start())
    }

    /// Writes a certificate of who wins, which `forcedwin-check` can verify. After an error, what was
    /// written is of no use.
    pub fn prove(&self, mut out: impl Write, budget: &Budget) -> Result<Proof, Error> {
        self.0.prove(Writer::new(self, &mut out), &budget.start())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game().name())?;
        self.0.values(LIST_WIDTH).iter().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// The number that a move with this name stands for. Names are exact, so `+5` and `05` are none.
pub(crate) fn number_named(name: &str) -> Option<i64> {
    name.parse().ok().filter(|number: &i64| number.to_string() == name)
}
