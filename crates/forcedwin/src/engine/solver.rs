//! The engine's public interface, for a [`Game`] written in Rust.

use sync_wrapper::SyncWrapper;

use super::driver::Engine;
use super::root::Question;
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
pub struct Solver<G: Game> {
    /// The wrapper keeps a solver `Sync` for states that are not `Send`, which the table's locks need.
    engine: SyncWrapper<Engine<Native<G>>>,
}

impl<G: Game> Solver<G> {
    /// A solver with an empty table.
    pub fn new(game: G) -> Self {
        Self { engine: SyncWrapper::new(Engine::new(Native { game, extra: () })) }
    }

    /// Like [`new`](Self::new), for a game that can cross threads. Its long searches use as many as
    /// the [`Budget`] allows, each with a clone of the game.
    pub fn threaded(game: G) -> Self
    where
        G: Game<State: Send + Sync> + Clone + Send,
    {
        Self { engine: SyncWrapper::new(Engine::threaded(Native { game, extra: () })) }
    }

    /// Finds who wins, and a best move. A winner who always plays it does reach the win.
    pub fn analyze(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        self.answer(after, Question::value(Detail::BestMove), &budget.start())
    }

    /// Like [`analyze`](Self::analyze), with the value of every legal move. If the budget runs out
    /// once the position itself is solved, the moves that are left have no outcome.
    pub fn analyze_moves(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        self.answer(after, Question::value(Detail::AllMoves), &budget.start())
    }

    /// Like [`analyze`](Self::analyze), with [`plies`](Analysis::plies). The best move is then the
    /// quickest win, or the longest defence.
    pub fn distance(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        self.answer(after, Question::distance(Detail::BestMove), &budget.start())
    }

    /// Like [`distance`](Self::distance), with the value and the distance of every legal move.
    pub fn move_distances(&mut self, after: &[&str], budget: &Budget) -> Result<Analysis, Error> {
        self.answer(after, Question::distance(Detail::AllMoves), &budget.start())
    }

    pub(crate) fn answer(
        &mut self,
        after: &[&str],
        question: Question,
        meter: &Meter,
    ) -> Result<Analysis, Error> {
        let at = self.standing(after, meter)?;
        self.engine.get_mut().analyze(&at, question, meter)
    }

    /// The best moves of both sides, to the end of the game. An endless draw stops with the first
    /// move that repeats a state.
    pub fn best_line(&mut self, after: &[&str], budget: &Budget) -> Result<Vec<String>, Error> {
        let meter = budget.start();
        let at = self.standing(after, &meter)?;
        self.engine.get_mut().best_line(at, &meter)
    }

    /// Tests the game against all that [`Game`] asks of it. A large game is sampled, and a spent
    /// budget ends the check early with what it has found.
    pub fn check(&mut self, budget: &Budget) -> Result<Conformance, Error> {
        let start = self.engine.get_mut().rules.game.start();
        self.engine.get_mut().check(&start, &budget.start())
    }

    fn standing(&mut self, after: &[&str], meter: &Meter) -> Result<Standing<G::State>, Error> {
        let start = Standing { state: self.engine.get_mut().rules.game.start(), lead: 0 };
        self.engine.get_mut().after(start, after, meter)
    }
}
