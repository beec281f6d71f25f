//! States that are kept once each and known by a number, with what Lua has said of them.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::keys::State;
use crate::model::{Error, Meter, fit};

#[derive(Default)]
pub struct States<Notes> {
    bytes: Vec<u8>,
    /// Where each state's bytes end, and what is known of it.
    entries: Vec<(usize, Notes)>,
    /// Each number with half its hash, which spares reading the bytes of other states.
    index: HashTable<(u32, u32)>,
    hasher: DefaultHashBuilder,
}

fn spread(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<Notes: Default> States<Notes> {
    #[inline]
    pub fn bytes_of<'a>(&'a self, state: &'a State) -> &'a [u8] {
        state.id().map_or_else(|own| own, |id| self.bytes(id))
    }

    fn bytes(&self, id: u32) -> &[u8] {
        let start = id.checked_sub(1).map_or(0, |before| self.entries[before as usize].0);
        &self.bytes[start..self.entries[id as usize].0]
    }

    pub fn notes(&mut self, id: u32) -> &mut Notes {
        &mut self.entries[id as usize].1
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn memory(&self) -> u64 {
        let entries = self.entries.capacity() * size_of::<(usize, Notes)>();
        (self.bytes.capacity() + entries + self.index.allocation_size()) as u64
    }

    /// The state's number. `outside` is the memory that other things take.
    pub fn intern(&mut self, bytes: &[u8], outside: u64, meter: &Meter) -> Result<u32, Error> {
        let half = self.hasher.hash_one(bytes) as u32;
        let is_same = |&(id, other): &(u32, u32)| other == half && self.bytes(id) == bytes;
        if let Some(&(id, _)) = self.index.find(spread(half), is_same) {
            return Ok(id);
        }
        let id = u32::try_from(self.len())
            .map_err(|_| Error::too_large("the count of states", u32::MAX.into()))?;
        let growth = self.growth(bytes.len());
        if growth > 0 {
            fit(outside + self.memory() + growth as u64, meter.memory_limit())?;
        }
        self.bytes.extend_from_slice(bytes);
        self.entries.push((self.bytes.len(), Notes::default()));
        self.index.insert_unique(spread(half), (id, half), |&(_, half)| spread(half));
        Ok(id)
    }

    /// The further bytes that one more state of this length would take.
    fn growth(&self, length: usize) -> usize {
        let if_full = |is_full: bool, bytes: usize| if is_full { bytes } else { 0 };
        let room = self.bytes.capacity() - self.bytes.len();
        if_full(room < length, self.bytes.capacity().max(length))
            + if_full(self.len() == self.entries.capacity(), size_of_val(&self.entries[..]))
            + if_full(self.len() == self.index.capacity(), 2 * self.index.allocation_size())
    }
}
