//! The rules of a game, as a solver needs them.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::model::{Answer, Outcome, Player};

/// Who moves in a state, or how the game has ended.
///
/// ```
/// use forcedwin::{CanIWin, Game, Player, Turn};
/// let game = CanIWin::new(10, 11)?;
/// assert_eq!(game.turn(&game.start()), Turn::Move(Player::First));
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// This player moves, even if they also moved last. They must have a legal move.
    Move(Player),
    /// This player has won outright, whatever the points.
    Won(Player),
    /// The game is over and the points decide it. Level points, or none at all, are a draw.
    Over,
}

/// The rules of a finite two-player game with no chance and nothing hidden.
///
/// Four methods are required. [`Solver::check`](crate::Solver::check) tests a game against what
/// each method promises here.
///
/// ```
#[doc = include_str!("../../examples/sticks.rs")]
/// ```
pub trait Game {
    /// Everything that the rest of the game depends on. Points already earned stay out of it.
    type State: Clone + Eq + Hash;
    /// A move. It displays as its name: unique in its state, and free of commas and spaces.
    type Move: Clone + Display;

    /// The state before the first move.
    fn start(&self) -> Self::State;

    /// Who moves in `state`, or how the game has ended.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Pushes the legal moves onto `moves`, which arrives empty. Called only when someone moves.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// The state after a legal move.
    fn play(&self, state: &Self::State, chosen: &Self::Move) -> Self::State;

    /// The points that the mover earns by a legal move. None by default.
    fn points(&self, _state: &Self::State, _chosen: &Self::Move) -> i64 {
        0
    }

    /// Whether an outcome should state its margin. Set it along with [`points`](Self::points).
    fn is_scored(&self) -> bool {
        false
    }

    /// What the game's own question makes of an outcome. By default: does the first player win?
    fn answer(&self, outcome: Outcome) -> Answer {
        Answer::Bool(outcome.winner == Some(Player::First))
    }

    /// Whether a state can recur. Endless play is then a draw, whatever the points, and a move that
    /// can be repeated must earn none. Every state that can be reached is visited.
    fn has_cycles(&self) -> bool {
        false
    }

    /// Whether both players have the same moves, turns alternate, there are no points, and whoever
    /// moves last wins. Such a game gets Grundy values, unless it has cycles.
    fn is_impartial(&self) -> bool {
        false
    }

    /// In an impartial game, pushes the independent parts of `state` onto `parts`: every move
    /// changes just one of them. Who moves in a part does not matter. Pushing none, the default,
    /// leaves the state whole.
    fn split(&self, _state: &Self::State, _parts: &mut Vec<Self::State>) {}

    /// How promising a legal move is. Higher is tried first, and good guesses shorten the search.
    fn priority(&self, _state: &Self::State, _chosen: &Self::Move) -> i64 {
        0
    }

    /// The one state that stands for all those that are the same game as `state`, such as its
    /// mirror images. The same player must move in it, unless the game gets Grundy values.
    fn canonical(&self, state: Self::State) -> Self::State {
        state
    }

    /// Limits on the points still to come under best play: the first player's minus the second's.
    /// `i64::MAX` allows an outright win by the first player, and `i64::MIN` one by the second.
    /// Called only when someone moves, and not for games that have cycles or are impartial.
    fn bounds(&self, _state: &Self::State) -> RangeInclusive<i64> {
        i64::MIN..=i64::MAX
    }

    /// The value of `state` by a formula, which spares its search. It is the points still to come,
    /// as in [`bounds`](Self::bounds): `i64::MAX` if the first player wins outright, `i64::MIN` if
    /// the second does, and 0 for a draw. In an impartial game it is the Grundy value. Called only
    /// when someone moves, and not for games that have cycles.
    fn known_value(&self, _state: &Self::State) -> Option<i64> {
        None
    }

    /// Limits on the count of moves still to be played, supposing that `winner` can force a win and
    /// hurries, while the loser delays. Called only when someone moves, in a game with no points
    /// and no cycles.
    fn plies(&self, _state: &Self::State, _winner: Player) -> RangeInclusive<u32> {
        1..=u32::MAX
    }

    /// Pushes the legal moves that are worth a search onto `moves`, the most promising first. One of
    /// them must be as good as any legal move, also in how soon it wins or how late it loses.
    /// Pushing none, the default, has all moves searched. Not called for games that have cycles or
    /// are impartial.
    fn shortlist(&self, _state: &Self::State, _moves: &mut Vec<Self::Move>) {}

    /// The state packed into an integer, which makes the table smaller and much faster. States may
    /// share a key only if they are the same game for the player to move, as mirror images are.
    /// Called only when someone moves, in a game with no points. In an impartial game, small keys
    /// index an array, and others are of no use.
    fn key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// The bytes that `state` owns on the heap, for the memory budget. By default they are
    /// estimated from what it feeds to a hasher.
    fn heap_bytes(&self, state: &Self::State) -> usize {
        super::heap_estimate::estimate_heap(state)
    }
}
