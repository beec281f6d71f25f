//! The engine's public interface, for a [`Game`] written in Rust.

use super::driver::Engine;
use super::rules::Native;
use super::value::Standing;
use crate::model::{Analysis, Budget, Conformance, Detail, Error, Game, Meter};

/// An exact solver for any [`Game`]. It keeps its table between calls, and no result depends on
/// what the table holds. Depth is limited by memory, not by the stack.
///
/// Each call takes the names of the moves played from the start.
///
/// ```
/// use forcedwin::{Budget, CanIWin, Player, Solver};
/// let mut solver = Solver::new(CanIWin::new(4, 6)?);
/// let opening = solver.analyze_moves(&[], &Budget::default())?;
/// assert!(opening.winning_moves().eq(["1"]));
/// let blunder = solver.analyze(&["2"], &Budget::default())?;
/// assert_eq!(blunder.outcome.winner, Some(Player::Second));
/// assert_eq!(solver.best_line(&[], &Budget::default())?, ["1", "2", "3"]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
pub struct Solver<G: Game>(Engine<Native<G>>);

impl<G: Game> Solver<G> {
    /// A solver with an empty table.
    pub fn new(game: G) -> Self {
        Self(Engine::new(Native { game, extra: () }))
    }

    /// Finds who wins, and a best move. A winner who always plays it does reach the win.
    pub fn analyze(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        let meter = budget.start();
        let at = self.standing(after, &meter)?;
        self.0.analyze(&at, Detail::BestMove, &meter)
    }

    /// Like [`analyze`](Self::analyze), with the value of every legal move. If the budget runs out
    /// once the position itself is solved, the moves that are left have no outcome.
    pub fn analyze_moves(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        let meter = budget.start();
        let at = self.standing(after, &meter)?;
        self.0.analyze(&at, Detail::AllMoves, &meter)
    }

    /// The best moves of both sides, to the end of the game. An endless draw stops with the first
    /// move that repeats a state.
    pub fn best_line(&mut self, after: &[&str], budget: &Budget) -> Result<Vec<String>, Error> {
        let meter = budget.start();
        let at = self.standing(after, &meter)?;
        self.0.best_line(&at, &meter)
    }

    /// Tests the game against all that [`Game`] asks of it. A large game is sampled, and a spent
    /// budget ends the check early with what it has found.
    pub fn check(&mut self, budget: &Budget) -> Result<Conformance, Error> {
        let start = self.0.rules.game.start();
        self.0.check(&start, &budget.start())
    }

    fn standing(&mut self, after: &[&str], meter: &Meter) -> Result<Standing<G::State>, Error> {
        let start = Standing { state: self.0.rules.game.start(), lead: 0 };
        self.0.after(start, after, meter)
    }
}
