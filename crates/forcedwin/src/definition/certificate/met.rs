//! The positions that a strategy has met, which need no evidence a second time.

use hashbrown::HashSet;

/// What the allocator adds to a small allocation.
const ALLOCATION_BYTES: usize = 16;

/// A set of the positions at which a cursor `C` has stood.
pub trait MetPositions<C> {
    fn new(cursor: &C) -> Self;
    fn contains(&mut self, cursor: &C) -> bool;
    /// Says whether the position is new.
    fn insert(&mut self, cursor: &C) -> bool;
    /// The most memory that it takes.
    fn bytes(&self) -> usize;
}

pub trait Keyed {
    /// Appends what the format tells positions apart by.
    fn key(&self, key: &mut Vec<u8>);
}

#[derive(Default)]
pub struct MetKeys {
    keys: HashSet<Box<[u8]>>,
    key_bytes: usize,
    /// The key last looked for.
    key: Vec<u8>,
}

impl<C: Keyed> MetPositions<C> for MetKeys {
    fn new(_: &C) -> Self {
        Self::default()
    }

    fn contains(&mut self, cursor: &C) -> bool {
        self.key.clear();
        cursor.key(&mut self.key);
        self.keys.contains(&self.key[..])
    }

    fn insert(&mut self, cursor: &C) -> bool {
        let is_new = !self.contains(cursor);
        if is_new {
            self.keys.insert(self.key[..].into());
            self.key_bytes += self.key.len() + ALLOCATION_BYTES;
        }
        is_new
    }

    fn bytes(&self) -> usize {
        // A set that doubles holds its old and new storage at once.
        3 * self.keys.allocation_size() + self.key_bytes
    }
}
