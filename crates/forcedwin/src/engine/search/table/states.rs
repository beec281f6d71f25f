//! The table for states that are kept whole. It is cut into shards, each with a lock and an equal
//! share of the memory. A full shard forgets the cheaper half of its entries.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::filter::Filter;

/// Shards grow one at a time, so growth needs little spare memory and never delays a check of the
/// clock for long.
const SHARDS: usize = 64;
/// What a shard may hold until it is told its share.
const FIRST_SHARD_LIMIT: usize = 1 << 10;

struct Entry<S, B> {
    state: S,
    bounds: B,
    /// The logarithm of the work that the bounds took. It falls as the entry ages.
    cost: u8,
}

struct Shard<S, B> {
    entries: HashTable<Entry<S, B>>,
    /// The bytes that its states own.
    heap: usize,
}

/// Each lock has a cache line to itself.
#[repr(align(64))]
struct Locked<S, B>(Mutex<Shard<S, B>>);

struct Shards<S, B> {
    shards: [Locked<S, B>; SHARDS],
    bytes: AtomicUsize,
    shard_limit: AtomicUsize,
}

pub(super) struct StateTable<S, B> {
    shared: Arc<Shards<S, B>>,
    hasher: DefaultHashBuilder,
    filter: Filter,
    /// The bytes that a shard may hold.
    shard_limit: usize,
    /// The states that this thread has added since the last [`fit`](Self::fit).
    added: usize,
    /// About how many states the filter has marks of.
    load: usize,
}

impl<S, B> Shard<S, B> {
    fn new() -> Self {
        Self { entries: HashTable::new(), heap: 0 }
    }

    fn bytes(&self) -> usize {
        self.entries.allocation_size() + self.heap
    }

    /// Makes room for one more state, which owns `heap` bytes, if that can be done within `limit`.
    #[inline]
    fn grow(&mut self, heap: usize, limit: usize, hash: impl Fn(&Entry<S, B>) -> u64) -> bool {
        let is_full = self.entries.len() == self.entries.capacity();
        let growth = if is_full { self.entries.allocation_size() } else { 0 };
        self.bytes() + growth + heap <= limit && self.entries.try_reserve(1, hash).is_ok()
    }

    #[cold]
    fn halve(&mut self, hash: impl Fn(&Entry<S, B>) -> u64, heap_bytes: impl Fn(&S) -> usize) {
        let mut entries = Vec::from_iter(self.entries.drain());
        entries.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.cost));
        entries.truncate(entries.len() / 2);
        self.heap = entries.iter().map(|entry| heap_bytes(&entry.state)).sum();
        for entry in entries {
            let cost = entry.cost.saturating_sub(u8::from(hash(&entry).is_multiple_of(4)));
            self.entries.insert_unique(hash(&entry), Entry { cost, ..entry }, &hash);
        }
    }
}

impl<S, B> Locked<S, B> {
    /// The solver drops a table whose rules have panicked, so none is used half changed.
    #[inline]
    fn lock(&self) -> MutexGuard<'_, Shard<S, B>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Clone + Eq + Hash, B: Copy> StateTable<S, B> {
    pub fn new() -> Self {
        let shards = std::array::from_fn(|_| Locked(Mutex::new(Shard::new())));
        let shared = Arc::new(Shards { shards, bytes: 0.into(), shard_limit: 0.into() });
        let (hasher, filter) = (DefaultHashBuilder::default(), Filter::new());
        Self { shared, hasher, filter, shard_limit: FIRST_SHARD_LIMIT, added: 0, load: 0 }
    }

    pub fn twin(&self) -> Self {
        let (shared, hasher, filter) =
            (self.shared.clone(), self.hasher.clone(), self.filter.clone());
        Self { shared, hasher, filter, ..*self }
    }

    pub fn bytes(&self) -> usize {
        self.shared.bytes.load(Relaxed) + self.filter.bytes()
    }

    #[inline(always)]
    pub fn hash(&self, state: &S) -> u64 {
        self.hasher.hash_one(state)
    }

    /// A shard indexes by the lowest bits of a hash and tags by the highest.
    #[inline(always)]
    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard<S, B>> {
        self.shared.shards[(hash >> 40) as usize % SHARDS].lock()
    }

    #[inline(always)]
    pub fn get(&self, hash: u64, state: &S) -> Option<B> {
        if self.filter.may_hold(hash) { self.find(hash, state) } else { None }
    }

    fn find(&self, hash: u64, state: &S) -> Option<B> {
        self.shard(hash).entries.find(hash, |entry| entry.state == *state).map(|entry| entry.bounds)
    }

    pub fn put(
        &mut self,
        hash: u64,
        state: &S,
        bounds: B,
        cost: u8,
        heap_bytes: impl Fn(&S) -> usize,
    ) {
        self.filter.mark(hash);
        let mut shard = self.shard(hash);
        if let Some(entry) = shard.entries.find_mut(hash, |entry| entry.state == *state) {
            (entry.bounds, entry.cost) = (bounds, cost.max(entry.cost));
            return;
        }
        // A clone has no spare capacity, which a state that was built may have.
        let (state, before, limit) = (state.clone(), shard.bytes(), self.shard_limit);
        let (heap, rehash) = (heap_bytes(&state), |entry: &Entry<S, B>| self.hash(&entry.state));
        let mut has_room = shard.grow(heap, limit, rehash);
        if !has_room {
            shard.halve(rehash, heap_bytes);
            has_room = shard.grow(heap, limit, rehash);
        }
        if has_room {
            shard.entries.insert_unique(hash, Entry { state, bounds, cost }, rehash);
            shard.heap += heap;
        }
        if shard.bytes() != before {
            self.shared.bytes.fetch_add(shard.bytes().wrapping_sub(before), Relaxed);
        }
        drop(shard);
        self.added += 1;
    }

    /// Keeps to `limit` bytes from now on, and renews a filter that this many `threads` have filled.
    pub fn fit(&mut self, limit: usize, threads: usize) {
        self.shard_limit = limit.saturating_sub(self.filter.bytes()) / SHARDS;
        self.shared.shard_limit.store(self.shard_limit, Relaxed);
        self.load += std::mem::take(&mut self.added) * threads;
        if self.load > self.filter.capacity() {
            self.renew_filter();
        }
    }

    fn renew_filter(&mut self) {
        let shards = &self.shared.shards;
        self.load = shards.iter().map(|shard| shard.lock().entries.len()).sum();
        self.filter.rebuild(self.load, |mark| {
            for shard in shards {
                shard
                    .lock()
                    .entries
                    .iter()
                    .for_each(|entry| mark(self.hasher.hash_one(&entry.state)));
            }
        });
    }

    pub fn follow(&mut self) {
        self.shard_limit = self.shared.shard_limit.load(Relaxed);
        self.filter.follow();
    }

    pub fn clear(&mut self) {
        for shard in &self.shared.shards {
            let old = std::mem::replace(&mut *shard.lock(), Shard::new());
            self.shared.bytes.fetch_sub(old.bytes(), Relaxed);
        }
        self.renew_filter();
    }
}
