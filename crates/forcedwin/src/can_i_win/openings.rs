//! Many openings, one after another.

use super::play::Play;
use super::sweep::Arena;
use super::{CanIWin, solve};
use crate::analysis::Detail;
use crate::{Analysis, Budget, Error};

/// Solves openings of [`CanIWin`] one after another in the same memory, which saves the cost of
/// getting it afresh for each. It keeps the memory of its latest table until it is dropped.
///
/// ```
/// use forcedwin::internal::Openings;
/// use forcedwin::{Budget, CanIWin, Player};
/// let (mut openings, mut lost) = (Openings::default(), Vec::new());
/// for total in 1..=21 {
///     let analysis = openings.analyze(&CanIWin::new(6, total)?, &Budget::default())?;
///     if analysis.outcome.winner == Some(Player::Second) {
///         lost.push(total);
///     }
/// }
/// assert_eq!(lost, [7, 14, 18, 19, 20, 21]);
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Default)]
pub struct Openings(Arena);

impl Openings {
    /// The same as [`Position::analyze`](crate::Position::analyze) on the game's opening.
    pub fn analyze(&mut self, game: &CanIWin, budget: &Budget) -> Result<Analysis, Error> {
        solve::analyze_in(
            &Play::new(game.clone()),
            Detail::BestMove,
            Detail::BestMove,
            &mut self.0,
            &budget.start(),
        )
    }
}
