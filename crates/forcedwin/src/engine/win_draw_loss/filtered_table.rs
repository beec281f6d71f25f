//! The transposition table behind a Bloom filter of one hash, which answers most look-ups of absent
//! states without a cache miss.

use std::hash::Hash;

use super::score::Scores;
use crate::engine::context::Context;
use crate::engine::lists::bytes_of;
use crate::engine::rules::Rules;
use crate::engine::table::{HashedState, TranspositionTable};

const FIRST_WORDS: usize = 16;
const MOST_STATES_PER_WORD: usize = 6;

pub(in crate::engine) struct FilteredTable<S> {
    table: TranspositionTable<S>,
    /// The bit of each state in the table is set.
    filter: Vec<u64>,
}

impl<S: Clone + Eq + Hash> FilteredTable<S> {
    pub fn new() -> Self {
        Self { table: TranspositionTable::new(), filter: vec![0; FIRST_WORDS] }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// What it holds, with room for the filter to double.
    pub fn bytes(&self) -> usize {
        self.table.bytes() + bytes_of(&self.filter) * 2
    }

    #[inline]
    pub(super) fn key(&self, state: S) -> HashedState<S> {
        self.table.key(state)
    }

    #[inline]
    pub(super) fn get(&self, key: &HashedState<S>) -> Option<Scores> {
        let (word, bit) = place(key.hash, &self.filter);
        if self.filter[word] & bit == 0 { None } else { self.table.get(key).map(Scores::from_code) }
    }

    #[inline]
    pub(super) fn set(
        &mut self,
        key: &HashedState<S>,
        scores: Scores,
        context: &mut Context<impl Rules<State = S>>,
    ) {
        self.table.set(key, scores.code(), context);
        mark(key.hash, &mut self.filter);
        if self.table.len() > self.filter.len() * MOST_STATES_PER_WORD {
            self.double_filter();
        }
    }

    #[cold]
    fn double_filter(&mut self) {
        let words = std::mem::take(&mut self.filter).len() * 2;
        self.filter = vec![0; words];
        self.table.hashes().for_each(|hash| mark(hash, &mut self.filter));
    }
}

#[inline]
fn place(hash: u64, filter: &[u64]) -> (usize, u64) {
    ((hash >> 6) as usize & (filter.len() - 1), 1 << (hash % 64))
}

#[inline]
fn mark(hash: u64, filter: &mut [u64]) {
    let (word, bit) = place(hash, filter);
    filter[word] |= bit;
}
