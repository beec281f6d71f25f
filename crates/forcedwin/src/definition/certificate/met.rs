//! The positions that a strategy has met, which need no evidence a second time.

use hashbrown::HashSet;

use super::strategy::StrategyCursor;

/// What the allocator adds to a small allocation.
const ALLOCATION_BYTES: usize = 16;

pub struct MetPositions {
    /// One bit for each position that has an index.
    bits: Vec<u64>,
    /// The keys of the others.
    keys: HashSet<Box<[u8]>>,
    key_bytes: usize,
    /// The key last looked for.
    key: Vec<u8>,
}

impl MetPositions {
    pub fn new(cursor: &impl StrategyCursor) -> Self {
        let bits = vec![0; cursor.indices().div_ceil(64)];
        Self { bits, keys: HashSet::new(), key_bytes: 0, key: Vec::new() }
    }

    pub fn contains(&mut self, cursor: &impl StrategyCursor) -> bool {
        if let Some(index) = cursor.index() {
            return self.bits[index / 64] >> (index % 64) & 1 == 1;
        }
        self.key.clear();
        cursor.key(&mut self.key);
        self.keys.contains(&self.key[..])
    }

    /// Says whether the position is new.
    pub fn insert(&mut self, cursor: &impl StrategyCursor) -> bool {
        if self.contains(cursor) {
            return false;
        }
        if let Some(index) = cursor.index() {
            self.bits[index / 64] |= 1 << (index % 64);
        } else {
            self.keys.insert(self.key[..].into());
            self.key_bytes += self.key.len() + ALLOCATION_BYTES;
        }
        true
    }

    /// The most memory that it takes. A set that doubles holds its old and new storage at once.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..]) + 3 * self.keys.allocation_size() + self.key_bytes
    }
}
