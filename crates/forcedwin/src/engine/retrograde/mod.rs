//! Games with cycles, solved backward from their ends.
//!
//! Endless play is a draw whatever the points, so a lead is worth something only to a player who can
//! force the game to end. For each state and player this finds the [`Force`](force::Force): the most that they can
//! get while doing so. At most one player's force and lead add up to a win, and otherwise it is a draw.

mod force;
mod graph;
mod settle;

use self::force::PLAYERS;
pub(super) use self::force::Retrograde;
use self::graph::Graph;
use super::context::Context;
use super::rules::Rules;
use super::value::Value;
use crate::model::{Error, Player};

impl<S: Clone + Eq + std::hash::Hash> Retrograde<S> {
    /// The first player's value of `state` with `lead`, and the most moves that a winner needs.
    pub(super) fn value<R: Rules<State = S>>(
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
                let graph = Graph::explore(self, context, key, mover, settle::COST);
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
