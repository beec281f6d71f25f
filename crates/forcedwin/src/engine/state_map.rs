//! A 32-bit code for each state, for the methods that must never forget one. Each method chooses
//! what its codes mean. States are compared in full, so a false hit cannot occur.

use std::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::context::Context;
use super::rules::Rules;

/// Shards grow one at a time, so growth needs little spare memory and never delays a check of the
/// clock for long.
const SHARDS: usize = 64;

/// The code of a state on the current path, whose search has begun and not ended. Meeting one again
/// shows a cycle.
pub(super) const ON_PATH: u32 = u32::MAX;

pub(super) struct StateMap<S> {
    shards: Box<[HashTable<(S, u32)>; SHARDS]>,
    hasher: DefaultHashBuilder,
    len: usize,
    bytes: usize,
    largest_shard: usize,
}

/// A state with its hash in one table.
pub(super) struct HashedState<S> {
    pub state: S,
    pub hash: u64,
}

impl<S> HashedState<S> {
    /// A shard indexes by the lowest bits of a hash and tags by the highest.
    fn shard(&self) -> usize {
        (self.hash >> 40) as usize % SHARDS
    }
}

impl<S: Clone + Eq + Hash> StateMap<S> {
    pub fn new() -> Self {
        let shards = Box::new(std::array::from_fn(|_| HashTable::new()));
        Self { shards, hasher: DefaultHashBuilder::default(), len: 0, bytes: 0, largest_shard: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// What it holds, with room for one shard to double.
    pub fn bytes(&self) -> usize {
        self.bytes + 2 * self.largest_shard
    }

    #[inline]
    pub fn key(&self, state: S) -> HashedState<S> {
        HashedState { hash: self.hasher.hash_one(&state), state }
    }

    #[inline]
    pub fn get(&self, key: &HashedState<S>) -> Option<u32> {
        let entry = self.shards[key.shard()].find(key.hash, |(state, _)| *state == key.state);
        entry.map(|&(_, code)| code)
    }

    #[inline]
    pub fn set(
        &mut self,
        key: &HashedState<S>,
        code: u32,
        context: &mut Context<impl Rules<State = S>>,
    ) {
        let shard = &mut self.shards[key.shard()];
        let room = shard.capacity();
        let before = if shard.len() == room { shard.allocation_size() } else { usize::MAX };
        let rehash = |(state, _): &(S, u32)| self.hasher.hash_one(state);
        match shard.entry(key.hash, |(state, _)| *state == key.state, rehash) {
            Entry::Occupied(mut entry) => entry.get_mut().1 = code,
            Entry::Vacant(entry) => {
                // A clone has no spare capacity, which a state that was built may have.
                let (state, _) = &*entry.insert((key.state.clone(), code)).into_mut();
                self.bytes += context.weigh(state);
                self.len += 1;
            }
        }
        if before != usize::MAX {
            self.bytes += shard.allocation_size() - before;
            self.largest_shard = self.largest_shard.max(shard.allocation_size());
            context.check_soon();
        }
    }

    pub fn remove(&mut self, key: &HashedState<S>, rules: &impl Rules<State = S>) {
        let shard = &mut self.shards[key.shard()];
        if let Ok(entry) = shard.find_entry(key.hash, |(state, _)| *state == key.state) {
            let ((state, _), _) = entry.remove();
            self.bytes = self.bytes.saturating_sub(rules.heap_bytes(&state));
            self.len -= 1;
        }
    }

    /// Removes every state whose code is `first` or more.
    pub fn remove_from(&mut self, first: u32, rules: &impl Rules<State = S>) {
        for shard in self.shards.iter_mut() {
            for (state, _) in shard.extract_if(|(_, code)| *code >= first) {
                self.bytes = self.bytes.saturating_sub(rules.heap_bytes(&state));
                self.len -= 1;
            }
        }
    }

    /// Looks through the whole table, so it serves only to report errors.
    pub fn state_with(&self, wanted: u32) -> Option<&S> {
        self.shards.iter().flatten().find(|(_, code)| *code == wanted).map(|(state, _)| state)
    }
}
