//! What the checker needs to know of a game.

use std::rc::Rc;

use crate::{Checked, Player};

/// Equal positions are the same game from there on. The points so far are no part of one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub state: Rc<[u8]>,
    pub mover: Player,
}

pub enum Ending {
    Won(Player),
    /// The points decide, so in a game with none it is a draw.
    OnPoints,
}

/// A game, any of whose rules may fail or run out of budget.
pub trait Rules {
    type Move;

    fn is_scored(&self) -> bool;
    /// Whether play may go on for ever, which is then a draw.
    fn has_cycles(&self) -> bool;
    /// Whether both players have the same moves, take turns, and lose when they cannot move.
    fn is_impartial(&self) -> bool;

    /// `None` while play goes on.
    fn ending(&self, position: &Position) -> Checked<Option<Ending>>;
    fn moves(&self, position: &Position) -> Checked<Vec<Self::Move>>;
    /// The next position, and the points that the mover earns.
    fn play(&self, position: &Position, chosen: &Self::Move) -> Checked<(Position, i64)>;
    fn name(&self, chosen: &Self::Move) -> Checked<String>;
    /// In an impartial game, one or more positions whose sum the game says that this one is.
    fn parts(&self, position: &Position) -> Checked<Vec<Position>>;
}

/// Turns the first player's lead into that of `player`, or back.
pub fn lead_of(player: Player, lead: i128) -> i128 {
    if player == Player::First { lead } else { -lead }
}
