//! What a solver reports. Every front end reads this one type.

use crate::model::{Answer, Error, Game, Outcome, Player};

/// A legal move, and where it leads.
///
/// ```
/// use forcedwin::{Budget, Player, Position};
/// let position: Position = "max=4 total=6".parse()?;
/// let first = &position.analyze_moves(&Budget::default())?.moves[0];
/// assert_eq!(first.name, "1");
/// assert_eq!(first.outcome.unwrap().winner, Some(Player::First));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move's name.
    pub name: String,
    /// The end under best play after this move. `None` if the budget ran out first.
    pub outcome: Option<Outcome>,
    /// Like [`Analysis::plies`], if play begins with this move, which counts.
    pub plies: Option<u64>,
}

impl MoveValue {
    pub(crate) fn new(name: String, outcome: Option<Outcome>) -> Self {
        Self { name, outcome, plies: None }
    }

    /// The memory for one entry, with a small allocation for its name.
    pub(crate) const BYTES: u64 = size_of::<Self>() as u64 + 32;
}

/// The node counts of the three parts into which red's first node cuts a binary tree.
///
/// ```
/// use forcedwin::{Budget, Position};
/// let position: Position = "root=[1,2,3,4,5,6,7,8,9,10,11] x=3".parse()?;
/// let regions = position.analyze(&Budget::default())?.regions.unwrap();
/// assert_eq!((regions.left, regions.right, regions.parent), (1, 1, 8));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regions {
    /// Nodes in the left subtree.
    pub left: u64,
    /// Nodes in the right subtree.
    pub right: u64,
    /// Nodes reached through the parent.
    pub parent: u64,
}

/// A solved position.
///
/// ```
/// use forcedwin::{Budget, Player, Position};
/// let position: Position = "max=13 total=56".parse()?;
/// let analysis = position.analyze_moves(&Budget::default())?;
/// assert_eq!(analysis.outcome.winner, Some(Player::First));
/// assert!(analysis.winning_moves().eq(["2", "4", "7"]));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What the game's original problem asks for.
    pub answer: Answer,
    /// The end under best play.
    pub outcome: Outcome,
    /// Who moves next. `None` when the game is over.
    pub to_move: Option<Player>,
    /// A move that keeps the outcome, the same on every run. `None` when the game is over.
    pub best_move: Option<String>,
    /// The moves still to be played if the winner hurries and the loser delays, where that was
    /// asked for. `best_move` then keeps this count. Points come before haste. `None` in a draw.
    pub plies: Option<u64>,
    /// Every legal move, if `analyze_moves` was called. Otherwise empty.
    pub moves: Vec<MoveValue>,
    /// The spent budget that left some of `moves` without an outcome.
    pub unfinished: Option<Error>,
    /// For colouring on a binary tree with only x played.
    pub regions: Option<Regions>,
    /// The Grundy value, in an impartial game. It is 0 exactly when the player to move loses.
    pub grundy: Option<u64>,
    /// The name of what answered, for people. A faster method may replace it in any release.
    pub method: &'static str,
}

impl Analysis {
    /// The analysis of a finished game, and the start of any other.
    pub(crate) fn new(game: &impl Game, outcome: Outcome, method: &'static str) -> Self {
        Self::answering(game.answer(outcome), outcome, method)
    }

    /// Like [`new`](Self::new), with the answer given.
    pub(crate) fn answering(answer: Answer, outcome: Outcome, method: &'static str) -> Self {
        Self {
            answer,
            outcome,
            to_move: None,
            best_move: None,
            plies: None,
            moves: Vec::new(),
            unfinished: None,
            regions: None,
            grundy: None,
            method,
        }
    }

    /// The names of those `moves` that are known to win for the player to move.
    pub fn winning_moves(&self) -> impl Iterator<Item = &str> {
        self.moves
            .iter()
            .filter(|value| value.outcome.is_some_and(|outcome| outcome.winner == self.to_move))
            .map(|value| value.name.as_str())
    }
}

/// What [`Solver::check`](crate::Solver::check) found in a game's rules.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Solver};
/// let report = Solver::new(CanIWin::new(4, 6)?).check(&Budget::default())?;
/// assert!(report.faults.is_empty() && report.is_complete);
/// assert_eq!(report.states, 15);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Conformance {
    /// One example of each kind of broken rule, with the moves that lead to it. The wording may
    /// change in any release.
    pub faults: Vec<String>,
    /// How many states were examined.
    pub states: u64,
    /// Whether every state had every test. A large game is only sampled.
    pub is_complete: bool,
}

/// How much of a position to value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    BestMove,
    AllMoves,
}
