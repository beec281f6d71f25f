//! Estimates what a state owns on the heap, with no help from its game.

use std::hash::{Hash, Hasher};

/// What an allocator adds to a block.
const BLOCK_OVERHEAD: usize = 16;

/// A state must feed a hasher all that tells it from others, which is nearly all that it holds.
pub(super) fn estimate_heap<T: Hash>(state: &T) -> usize {
    if !std::mem::needs_drop::<T>() {
        return 0;
    }
    let mut counter = ByteCounter(0);
    state.hash(&mut counter);
    counter.0
}

/// Adds up the bytes that it is fed.
struct ByteCounter(usize);

macro_rules! weigh_numbers {
    ($($method:ident: $number:ty),*) => {
        $(fn $method(&mut self, _: $number) {
            self.0 += size_of::<$number>();
        })*
    };
}

impl Hasher for ByteCounter {
    weigh_numbers!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64);
    weigh_numbers!(write_u128: u128, write_isize: isize);

    /// Text, or a list of numbers.
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len() + BLOCK_OVERHEAD;
    }

    /// Every collection begins with its length.
    fn write_usize(&mut self, _: usize) {
        self.0 += size_of::<Vec<u8>>() + BLOCK_OVERHEAD;
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
