//! The table for games that pack a state into an integer. A bucket is one cache line.
//!
//! An entry is the whole key and a code: `age: 2 bits | cost: 4 bits | bounds: 26 bits`. Each bucket
//! is a sequence lock, so a reader never pairs one entry's key with another's code, and never waits.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, fence};

use super::shared_list::SharedList;
use crate::engine::search::score::PACKED_BITS;
use crate::model::prefetch::prefetch;

const WAYS: usize = 5;
const FIRST_BUCKETS: usize = 16;
const MOST_COST: u32 = 15;
const AGE_SHIFT: u32 = PACKED_BITS + 4;
/// Entries of earlier questions count as this much cheaper, for each step of their age.
const COST_PER_AGE: u32 = 2;
/// A table of up to this many buckets grows in long strides, as growing costs more than its memory.
const SMALL: usize = 1 << 18;
/// One of this many takes seconds to grow, so it waits for several stores in each place.
const LARGE: usize = 1 << 21;
const LARGE_LOAD: usize = 4;

#[derive(Default)]
#[repr(C, align(64))]
struct Bucket {
    keys: [AtomicU64; WAYS],
    /// 0 in an empty place.
    codes: [AtomicU32; WAYS],
    /// Odd while a thread writes.
    version: AtomicU32,
}

pub(super) struct PackedTable {
    buckets: SharedList<Bucket>,
    /// Whether other threads may write.
    is_shared: bool,
    /// The age that new entries get. It wraps round.
    now: u32,
    /// This thread's stores since the last [`fit`](Self::fit).
    stores: usize,
    /// About how many stores all threads have made at this age.
    load: usize,
}

/// Spreads keys over the buckets. Both steps can be undone, so no two keys become one.
#[inline(always)]
pub(super) fn mixed(key: u64) -> u64 {
    (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn bucket_of(buckets: &[Bucket], key: u64) -> &Bucket {
    &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
}

impl Bucket {
    /// The key's code, or 0.
    #[inline(always)]
    fn get(&self, key: u64) -> u32 {
        let (version, mut code) = (self.version.load(Acquire), 0);
        for way in 0..WAYS {
            let is_it = u32::from(self.keys[way].load(Relaxed) == key);
            code |= self.codes[way].load(Relaxed) & is_it.wrapping_neg();
        }
        fence(Acquire);
        if self.version.load(Relaxed) == version & !1 { code } else { 0 }
    }

    /// Writes over the key's own entry, or else over the one that is worth the least `now`.
    #[inline(always)]
    fn set(&self, key: u64, code: u32, now: u32) {
        let rank = |way: usize| {
            let old = self.codes[way].load(Relaxed);
            let youth = 3 - now.wrapping_sub(old >> AGE_SHIFT) % 4;
            let worth = 2 + (old >> PACKED_BITS & MOST_COST) + youth * COST_PER_AGE;
            let worth = if old == 0 { 1 } else { worth };
            (if self.keys[way].load(Relaxed) == key { 0 } else { worth }) << 3 | way as u32
        };
        let way = ((0..WAYS).map(rank).fold(u32::MAX, u32::min) % 8) as usize;
        self.keys[way].store(key, Relaxed);
        self.codes[way].store(code, Relaxed);
    }

    /// Like [`set`](Self::set), unless another thread is writing.
    #[inline(always)]
    fn set_shared(&self, key: u64, code: u32, now: u32) {
        let version = self.version.load(Relaxed) & !1;
        if self.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.set(key, code, now);
            self.version.store(version.wrapping_add(2), Release);
        }
    }
}

impl PackedTable {
    pub fn new() -> Self {
        let buckets = SharedList::new(FIRST_BUCKETS);
        Self { buckets, is_shared: false, now: 0, stores: 0, load: 0 }
    }

    /// Both handles lock from now on, until a [`fit`](Self::fit) for one thread.
    pub fn twin(&mut self) -> Self {
        self.is_shared = true;
        Self { buckets: self.buckets.clone(), ..*self }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[FIRST_BUCKETS..])
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(bucket_of(&self.buckets, key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<u32> {
        let code = bucket_of(&self.buckets, key).get(key);
        (code != 0).then_some(code % (1 << PACKED_BITS))
    }

    /// `cost` is the logarithm of the work that the bounds took.
    #[inline(always)]
    pub fn put(&mut self, key: u64, bounds: u32, cost: u8) {
        let code = self.now << AGE_SHIFT | u32::from(cost).min(MOST_COST) << PACKED_BITS | bounds;
        let bucket = bucket_of(&self.buckets, key);
        match self.is_shared {
            true => bucket.set_shared(key, code, self.now),
            false => bucket.set(key, code, self.now),
        }
        self.stores += 1;
    }

    /// Grows up to `limit` bytes if it is crowded. The old buckets and the new must both fit `room`.
    /// Each store counts `weight` times.
    pub fn fit(&mut self, limit: usize, room: usize, threads: usize, weight: usize) {
        self.is_shared = threads > 1;
        self.load += std::mem::take(&mut self.stores) * threads * weight;
        let (length, now) = (self.buckets.len(), self.now);
        let most = limit.min(room.saturating_sub(self.bytes())) / size_of::<Bucket>();
        let wanted = most.min(length * if length < SMALL { 4 } else { 2 });
        let crowd = length * WAYS * if length < LARGE { 1 } else { LARGE_LOAD };
        if self.load < crowd || wanted < length + length / 4 {
            return;
        }
        let has_grown = self.buckets.replace(wanted, |old, new| {
            for bucket in old {
                for key in bucket.keys.iter().map(|key| key.load(Relaxed)) {
                    if let code @ 1.. = bucket.get(key) {
                        bucket_of(new, key).set(key, code, now);
                    }
                }
            }
        });
        if !has_grown {
            self.load = 0;
        }
    }

    pub fn follow(&mut self) {
        self.buckets.follow();
    }

    pub fn clear(&mut self) {
        self.buckets.replace(FIRST_BUCKETS, |_, _| {});
        self.load = 0;
    }

    /// Entries grow older only once they crowd the table, so small questions keep theirs.
    pub fn age(&mut self) {
        if self.load > self.buckets.len() * WAYS / 4 {
            (self.now, self.load) = ((self.now + 1) % 4, 0);
        }
    }
}
