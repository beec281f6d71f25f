//! The table behind a sieve, which turns most absent states away by one bit.

use std::hash::Hash;

use super::score::Scores;
use crate::engine::context::Context;
use crate::engine::heap::bytes_of;
use crate::engine::rules::Rules;
use crate::engine::table::{Key, Table};

const FIRST_WORDS: usize = 16;
const MOST_STATES_PER_WORD: usize = 6;

pub(in crate::engine) struct Store<S> {
    table: Table<S>,
    /// The bit of each state in the table is set.
    sieve: Vec<u64>,
}

impl<S: Clone + Eq + Hash> Store<S> {
    pub fn new() -> Self {
        Self { table: Table::new(), sieve: vec![0; FIRST_WORDS] }
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// What it holds, with room for the sieve to double.
    pub fn bytes(&self) -> usize {
        self.table.bytes() + bytes_of(&self.sieve) * 2
    }

    #[inline]
    pub(super) fn key(&self, state: S) -> Key<S> {
        self.table.key(state)
    }

    #[inline]
    pub(super) fn get(&self, key: &Key<S>) -> Option<Scores> {
        let (word, bit) = place(key.hash, &self.sieve);
        if self.sieve[word] & bit == 0 { None } else { self.table.get(key).map(Scores::from_code) }
    }

    #[inline]
    pub(super) fn set(
        &mut self,
        key: &Key<S>,
        scores: Scores,
        context: &mut Context<impl Rules<State = S>>,
    ) {
        self.table.set(key, scores.code(), context);
        note(key.hash, &mut self.sieve);
        if self.table.len() > self.sieve.len() * MOST_STATES_PER_WORD {
            self.double_sieve();
        }
    }

    #[cold]
    fn double_sieve(&mut self) {
        let words = std::mem::take(&mut self.sieve).len() * 2;
        self.sieve = vec![0; words];
        self.table.hashes().for_each(|hash| note(hash, &mut self.sieve));
    }
}

#[inline]
fn place(hash: u64, sieve: &[u64]) -> (usize, u64) {
    ((hash >> 6) as usize & (sieve.len() - 1), 1 << (hash % 64))
}

#[inline]
fn note(hash: u64, sieve: &mut [u64]) {
    let (word, bit) = place(hash, sieve);
    sieve[word] |= bit;
}
