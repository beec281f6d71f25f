//! What Lua has lately said of states, so that it is not asked again each time a move reaches one.

use std::hash::BuildHasher;

use hashbrown::HashMap;

use super::keys::{Move, State};
use crate::model::{Meter, Player};

/// The notes are all forgotten once they hold this many bytes, or this share of the budget.
const MOST_BYTES: u64 = 256 << 20;
const BUDGET_SHARE: u64 = 32;
const RECENT_LISTS: usize = 64;

#[derive(Default)]
pub struct Note {
    /// What `turn` returned.
    pub mover: Option<Player>,
    pub can_move: Option<bool>,
    pub canonical: Option<State>,
}

#[derive(Default)]
pub struct Notes {
    by_state: HashMap<State, Note>,
    /// The bytes that the states own.
    heap: usize,
    /// The moves of a few states, each in the place that its hash gives.
    recent: Vec<(Option<State>, Vec<Move>)>,
}

impl Notes {
    #[inline]
    pub fn get(&self, state: &State) -> Option<&Note> {
        self.by_state.get(state)
    }

    /// The state's note, to be written on.
    pub fn of(&mut self, state: &State, meter: &Meter) -> &mut Note {
        if self.memory() > MOST_BYTES.min(meter.memory_limit() / BUDGET_SHARE) {
            *self = Self::default();
        }
        self.by_state.entry(state.clone()).or_insert_with(|| {
            // Its canonical state is about as large.
            self.heap += 2 * state.heap_bytes();
            Note::default()
        })
    }

    /// The place for the state's moves, and the state whose moves are there now.
    #[inline]
    pub fn recent_moves(&mut self, state: &State) -> &mut (Option<State>, Vec<Move>) {
        self.recent.resize_with(RECENT_LISTS, Default::default);
        &mut self.recent[self.by_state.hasher().hash_one(state) as usize % RECENT_LISTS]
    }

    pub fn memory(&self) -> u64 {
        (self.by_state.allocation_size() + self.heap) as u64
    }
}
