//! The memory for the tiles, aligned for vector loads.

use super::layout::{Block, Vector};
use crate::budget::{Meter, available_memory};
use crate::{Error, ErrorKind, huge_pages};

const BLOCK_WORDS: usize = size_of::<Block>() / size_of::<u64>();
const VECTOR_WORDS: usize = size_of::<Vector>() / size_of::<u64>();

pub struct Arena(Vec<u64>);

impl Arena {
    /// Fails if the system refuses what the budget allowed.
    pub fn new(blocks: usize, meter: &Meter) -> Result<Self, Error> {
        let words = blocks.saturating_mul(BLOCK_WORDS).saturating_add(VECTOR_WORDS);
        let words = bytemuck::try_zeroed_vec(words).map_err(|()| {
            ErrorKind::OutOfMemory {
                needed: blocks as u64 * size_of::<Block>() as u64,
                limit: meter.memory_limit().min(available_memory()),
            }
            .error()
        })?;
        huge_pages::advise(&words);
        Ok(Self(words))
    }

    pub fn blocks(&mut self) -> &mut [Block] {
        let address = self.0.as_ptr().addr();
        let padding = (address.next_multiple_of(size_of::<Vector>()) - address) / size_of::<u64>();
        let words = self.0.len() - VECTOR_WORDS;
        bytemuck::cast_slice_mut(&mut self.0[padding..][..words])
    }
}
