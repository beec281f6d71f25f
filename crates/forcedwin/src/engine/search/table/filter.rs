//! A Bloom filter with both bits of a state in one word. It answers most look-ups of absent states, with no lock and seldom a
//! cache miss. Threads may lose each other's marks, which only costs a state a second search.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::shared_list::SharedList;

const FIRST_WORDS: usize = 64;
const MOST_STATES_PER_WORD: usize = 8;

#[derive(Clone)]
pub(super) struct Filter(SharedList<AtomicU64>);

#[inline(always)]
fn place(words: &[AtomicU64], hash: u64) -> (&AtomicU64, u64) {
    (&words[(hash >> 6) as usize & (words.len() - 1)], 1 << (hash % 64) | 1 << (hash >> 58))
}

#[inline(always)]
fn mark(words: &[AtomicU64], hash: u64) {
    let (word, bits) = place(words, hash);
    word.store(word.load(Relaxed) | bits, Relaxed);
}

impl Filter {
    pub fn new() -> Self {
        Self(SharedList::new(FIRST_WORDS))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[FIRST_WORDS..])
    }

    /// How many states it serves well.
    pub fn capacity(&self) -> usize {
        self.0.len() * MOST_STATES_PER_WORD
    }

    #[inline(always)]
    pub fn may_hold(&self, hash: u64) -> bool {
        let (word, bits) = place(&self.0, hash);
        word.load(Relaxed) & bits == bits
    }

    #[inline(always)]
    pub fn mark(&self, hash: u64) {
        mark(&self.0, hash);
    }

    /// Starts afresh with room for twice `count` states, whose hashes `list` must give.
    pub fn rebuild(&mut self, count: usize, list: impl FnOnce(&dyn Fn(u64))) {
        let words = (2 * count / MOST_STATES_PER_WORD).next_power_of_two().max(FIRST_WORDS);
        self.0.replace(words, |_, new| list(&|hash| mark(new, hash)));
    }

    pub fn follow(&mut self) {
        self.0.follow();
    }
}
