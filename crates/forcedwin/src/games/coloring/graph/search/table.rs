//! A transposition table of bounds on the shares of states. An entry holds its whole state, so a
//! false hit cannot occur.
//!
//! The table doubles until its memory is spent. A bucket keeps its largest state and its newest.

use super::bitboard::State;
use super::probe::Window;
use super::set::NodeSet;
use crate::model::huge_pages;

const FIRST_BUCKETS: usize = 16;

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    /// Empty in an unused entry.
    state: State<N>,
    bounds: [u32; 2],
}

pub struct ShareTable<const N: usize> {
    /// A power of two.
    buckets: Vec<[Entry<N>; 2]>,
    filled: usize,
    memory: u64,
}

impl<const N: usize> ShareTable<N> {
    pub const LEAST_BYTES: usize = FIRST_BUCKETS * size_of::<[Entry<N>; 2]>();
    const UNUSED: Entry<N> = Entry {
        state: State { free: NodeSet::EMPTY, own: NodeSet::EMPTY, other: NodeSet::EMPTY },
        bounds: [0; 2],
    };

    pub fn new(memory: u64) -> Self {
        Self { buckets: vec![[Self::UNUSED; 2]; FIRST_BUCKETS], filled: 0, memory }
    }

    fn place(&self, state: &State<N>) -> usize {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = [state.free.0, state.own.0, state.other.0].as_flattened().iter().fold(0, mix);
        // The high bits, so that doubling moves entries in order.
        (hash >> (u64::BITS - self.buckets.len().ilog2())) as usize
    }

    pub fn get(&self, state: &State<N>) -> Option<Window> {
        let entry = self.buckets[self.place(state)].iter().find(|entry| entry.state == *state)?;
        Some(entry.bounds.map(i64::from))
    }

    /// Adds to what is known of a state that is not empty.
    pub fn narrow(&mut self, state: State<N>, bounds: Window) {
        if self.filled >= self.buckets.len() {
            self.grow();
        }
        let (place, bounds) = (self.place(&state), bounds.map(|bound| bound as u32));
        let bucket = &mut self.buckets[place];
        if let Some(known) = bucket.iter_mut().find(|entry| entry.state == state) {
            known.bounds = [known.bounds[0].max(bounds[0]), known.bounds[1].min(bounds[1])];
            return;
        }
        self.filled += usize::from(bucket[1].state.free.is_empty());
        bucket[1] = Entry { state, bounds };
        if state.free.len() >= bucket[0].state.free.len() {
            bucket.swap(0, 1);
        }
    }

    fn grow(&mut self) {
        let Some(old) = huge_pages::double(&mut self.buckets, [Self::UNUSED; 2], &mut self.memory)
        else {
            return;
        };
        self.filled = 0;
        for entry in old.into_iter().flatten() {
            if !entry.state.free.is_empty() {
                self.narrow(entry.state, entry.bounds.map(i64::from));
            }
        }
    }
}
