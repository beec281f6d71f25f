//! Games with cycles, solved backward from their ends.
//!
//! Endless play is a draw whatever the points, so a lead is worth something only to a player who can
//! force the game to end. For each state and player this finds the [`Force`]: the most that they can
//! get while doing so. At most one player's force and lead add up to a win, and otherwise it is a draw.

mod graph;
mod settle;

use std::cmp::Reverse;

use self::graph::Graph;
use super::context::Context;
use super::heap::bytes_of;
use super::rules::Rules;
use super::table::Table;
use super::value::Value;
use crate::{Error, Player, Turn};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];
/// The first nodes stand for the ways in which a game can end.
const ENDINGS: [Turn; 3] = [Turn::Won(Player::First), Turn::Won(Player::Second), Turn::Over];

/// What a player can get for sure while forcing the game to end, and within how many moves.
/// Greater is better for that player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
struct Force {
    value: Value,
    moves: Reverse<u32>,
}

impl Force {
    /// The opponent can win, or play for ever.
    const NONE: Self = Self::at_once(Value::LOSS);

    const fn at_once(value: Value) -> Self {
        Self { value, moves: Reverse(0) }
    }

    /// The force one move earlier, where that move brings the player `points`.
    fn before(self, points: i128) -> Self {
        match self.value {
            Value::LOSS => Self::NONE,
            value => Self { value: value.plus(points), moves: Reverse({ self.moves }.0 + 1) },
        }
    }
}

pub(super) struct Retrograde<S> {
    /// Each state's node. All that a state in it leads to are in it too.
    pub table: Table<S>,
    /// For each node, the force of each of the [`PLAYERS`].
    forces: Vec<[Force; 2]>,
}

impl<S: Clone + Eq + std::hash::Hash> Retrograde<S> {
    pub fn new() -> Self {
        let forces =
            |ending| PLAYERS.map(|player| Force::at_once(Value::of_ending(ending).seen_by(player)));
        Self { table: Table::new(), forces: ENDINGS.map(forces).into() }
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + bytes_of(&self.forces)
    }

    /// The first player's value of `state` with `lead`, and the most moves that a winner needs.
    pub fn value<R: Rules<State = S>>(
        &mut self,
        context: &mut Context<R>,
        state: S,
        mover: Player,
        lead: i128,
    ) -> Result<(Value, u32), Error> {
        let key = self.table.key(context.canonical(state)?);
        let first_new = self.forces.len() as u32;
        let node = match self.table.get(&key) {
            Some(node) => node,
            None => {
                let graph = Graph::explore(self, context, key, mover);
                if let Err(error) = graph.and_then(|graph| settle::settle(self, context, &graph)) {
                    self.table.remove_from(first_new, context.rules);
                    self.forces.truncate(first_new as usize);
                    self.forces.shrink_to_fit();
                    return Err(error);
                }
                first_new
            }
        };
        let win =
            PLAYERS.into_iter().zip(self.forces[node as usize]).find_map(|(player, force)| {
                let value = force.value.seen_by(player).plus(lead);
                (value.seen_by(player) > Value::DRAW).then_some((value, { force.moves }.0))
            });
        Ok(win.unwrap_or((Value::DRAW, 0)))
    }
}
