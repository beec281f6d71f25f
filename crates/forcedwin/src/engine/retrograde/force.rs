//! What a player can force in a game with cycles, and the states for which that is known.

use std::cmp::Reverse;

use crate::engine::lists::bytes_of;
use crate::engine::state_map::StateMap;
use crate::engine::value::Value;
use crate::model::{Player, Turn};

pub const PLAYERS: [Player; 2] = [Player::First, Player::Second];
/// The first nodes stand for the ways in which a game can end.
pub const ENDINGS: [Turn; 3] = [Turn::Won(Player::First), Turn::Won(Player::Second), Turn::Over];

/// What a player can get for sure while forcing the game to end, and within how many moves.
/// Greater is better for that player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub struct Force {
    pub value: Value,
    pub moves: Reverse<u32>,
}

impl Force {
    /// The opponent can win, or play for ever.
    pub const NONE: Self = Self::at_once(Value::LOSS);

    pub const fn at_once(value: Value) -> Self {
        Self { value, moves: Reverse(0) }
    }

    /// The force one move earlier, where that move brings the player `points`.
    pub fn before(self, points: i128) -> Self {
        match self.value {
            Value::LOSS => Self::NONE,
            value => Self { value: value.plus(points), moves: Reverse({ self.moves }.0 + 1) },
        }
    }
}

pub struct Retrograde<S> {
    /// Each state's node. All that a state in it leads to are in it too.
    pub table: StateMap<S>,
    /// For each node, the force of each of the [`PLAYERS`].
    pub forces: Vec<[Force; 2]>,
}

impl<S: Clone + Eq + std::hash::Hash> Retrograde<S> {
    pub fn new() -> Self {
        let forces =
            |ending| PLAYERS.map(|player| Force::at_once(Value::of_ending(ending).seen_by(player)));
        Self { table: StateMap::new(), forces: ENDINGS.map(forces).into() }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + bytes_of(&self.forces)
    }
}
