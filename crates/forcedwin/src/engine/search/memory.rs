//! What a search has learnt, and keeps for the next.

use std::hash::Hash;

use super::history::History;
use super::score::Score;
use super::table::TranspositionTable;

pub(super) struct Memory<S, V> {
    pub table: TranspositionTable<S, V>,
    pub history: History,
    /// How many states have been searched that the table did not have, and how many that it had.
    pub visits: [u64; 2],
    /// Whether every window limits the depth. Cycles then do no harm, and points do not count.
    pub is_shallow: bool,
    /// Whether the game's keys are used. A game too long for packed scores ends that.
    pub packs: bool,
}

impl<S: Clone + Eq + Hash, V: Score> Memory<S, V> {
    pub fn new(is_shallow: bool) -> Self {
        Self {
            table: TranspositionTable::new(),
            history: History::new(),
            visits: [0; 2],
            is_shallow,
            packs: true,
        }
    }

    /// The memory of a helper thread, which shares the table.
    pub fn twin(&mut self) -> Self {
        Self { table: self.table.twin(), history: History::new(), ..*self }
    }
}
