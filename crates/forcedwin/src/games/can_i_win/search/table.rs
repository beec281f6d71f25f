//! Proof search's transposition table. An entry holds its whole key, so a false hit cannot occur.
//!
//! The table doubles until its memory is spent. A full bucket drops its least key, which has the
//! least limit and is the cheapest to find again.

use crate::model::huge_pages;

/// Never 0, and with its lowest bit clear: an entry keeps the value there.
pub type Key = u128;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Key; 4]);

const FIRST_BUCKETS: usize = 64;

pub struct ProofTable {
    /// A power of two.
    buckets: Vec<Bucket>,
    filled: usize,
    memory: u64,
}

impl ProofTable {
    pub fn new(memory: u64) -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], filled: 0, memory }
    }

    #[inline]
    fn place(&self, key: Key) -> usize {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
        let fold = |word: u64, odd: u64| {
            let product = u128::from(word) * u128::from(odd);
            (product >> 64) as u64 ^ product as u64
        };
        let hash = fold(fold((key >> 64) as u64, ODD[0]) ^ key as u64, ODD[1]);
        // The high bits, so that doubling moves entries in order.
        (hash >> (u64::BITS - self.buckets.len().ilog2())) as usize
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<bool> {
        let Bucket(entries) = &self.buckets[self.place(key)];
        entries.iter().find(|&&entry| entry & !1 == key).map(|entry| entry & 1 == 1)
    }

    /// The key must be absent.
    pub fn insert(&mut self, key: Key, value: bool) {
        if self.filled >= 2 * self.buckets.len() {
            self.grow();
        }
        let place = self.place(key);
        if let Some(least) = self.buckets[place].0.iter_mut().min() {
            self.filled += usize::from(*least == 0);
            *least = key | Key::from(value);
        }
    }

    fn grow(&mut self) {
        let Some(old) = huge_pages::double(&mut self.buckets, Bucket::default(), &mut self.memory)
        else {
            return;
        };
        self.filled = 0;
        for entry in old.into_iter().flat_map(|bucket| bucket.0).filter(|&entry| entry != 0) {
            self.insert(entry & !1, entry & 1 == 1);
        }
    }
}
