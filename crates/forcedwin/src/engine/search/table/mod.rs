//! The transposition table: proven bounds on the scores of states.
//!
//! It grows until its memory is spent, and then replaces the entries that cost the least to find.
//! Keys are compared in full, so a false hit cannot occur. Each thread has a handle of its own.

mod filter;
mod packed;
mod shared_list;
mod states;

use std::hash::Hash;

use self::packed::PackedTable;
use self::states::StateTable;
use super::score::Score;
use crate::engine::value::Interval;

/// Where a state belongs in the table.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Key {
    pub hash: u64,
    /// Whether the hash is the game's own key, mixed one to one, and so stands for the state.
    is_packed: bool,
}

impl Key {
    #[inline(always)]
    pub fn is_packed(self) -> bool {
        self.is_packed
    }
}

pub(super) struct TranspositionTable<S, V> {
    packed: PackedTable,
    states: StateTable<S, Interval<V>>,
}

impl<S: Clone + Eq + Hash, V: Score> TranspositionTable<S, V> {
    pub fn new() -> Self {
        Self { packed: PackedTable::new(), states: StateTable::new() }
    }

    /// A handle for a helper thread.
    pub fn twin(&mut self) -> Self {
        Self { packed: self.packed.twin(), states: self.states.twin() }
    }

    pub fn bytes(&self) -> usize {
        self.packed.bytes() + self.states.bytes()
    }

    /// `packed` is the game's own key for the state, if it has one.
    #[inline(always)]
    pub fn key(&self, state: &S, packed: Option<u64>) -> Key {
        match packed {
            Some(key) => Key { hash: packed::mixed(key), is_packed: true },
            None => Key { hash: self.states.hash(state), is_packed: false },
        }
    }

    /// Starts to fetch a packed key's entry from memory.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        self.packed.prefetch(key.hash);
    }

    #[inline(always)]
    pub fn get(&self, key: Key, state: &S) -> Option<Interval<V>> {
        match key.is_packed {
            true => self.packed.get(key.hash).map(V::unpack),
            false => self.states.get(key.hash, state),
        }
    }

    /// The bounds took a search of `nodes` states. `heap_bytes` tells what a state owns.
    #[inline(always)]
    pub fn put(
        &mut self,
        key: Key,
        state: &S,
        bounds: Interval<V>,
        nodes: u64,
        heap_bytes: impl Fn(&S) -> usize,
    ) {
        let cost = (nodes | 1).ilog2() as u8;
        match key.is_packed {
            true => self.packed.put(key.hash, V::pack(bounds), cost),
            false => self.states.put(key.hash, state, bounds, cost, heap_bytes),
        }
    }

    /// Grows or shrinks to suit `room` bytes, and the stores of this many `threads`. It leaves a
    /// quarter for the stacks to grow into. With rules that are not cheap it grows sooner, as a lost
    /// entry costs more. Only the asking thread calls it.
    pub fn fit(&mut self, room: usize, threads: usize, is_cheap: bool) {
        if self.bytes() > room - room / 16 {
            self.packed.clear();
            self.states.clear();
        }
        let limit = room - room / 4;
        self.packed.fit(
            limit.saturating_sub(self.states.bytes()),
            room,
            threads,
            if is_cheap { 1 } else { 2 },
        );
        self.states.fit(limit.saturating_sub(self.packed.bytes()), threads);
    }

    /// Has a helper's handle catch up with [`fit`](Self::fit).
    pub fn follow(&mut self) {
        self.packed.follow();
        self.states.follow();
    }

    pub fn age(&mut self) {
        self.packed.age();
    }
}
