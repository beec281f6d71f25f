//! The memory for the tiles, aligned for vector loads.

use super::layout::{Block, Vector};
use crate::model::{Error, ErrorKind, Meter, available_memory, huge_pages};

const BLOCK_WORDS: usize = size_of::<Block>() / size_of::<u64>();
const VECTOR_WORDS: usize = size_of::<Vector>() / size_of::<u64>();

/// It may serve one sweep after another, as a sweep reads only what it has written.
#[derive(Default)]
pub struct Arena(Vec<u64>);

impl Arena {
    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    /// Fails if the system refuses what the budget allowed.
    pub fn blocks(&mut self, blocks: usize, meter: &Meter) -> Result<&mut [Block], Error> {
        let words = blocks.saturating_mul(BLOCK_WORDS);
        if self.0.len() < words.saturating_add(VECTOR_WORDS) || self.bytes() > meter.memory_limit()
        {
            self.0 = Vec::new();
            self.0 =
                bytemuck::try_zeroed_vec(words.saturating_add(VECTOR_WORDS)).map_err(|()| {
                    ErrorKind::OutOfMemory {
                        needed: blocks as u64 * size_of::<Block>() as u64,
                        limit: meter.memory_limit().min(available_memory()),
                    }
                    .error()
                })?;
            huge_pages::advise(&self.0);
        }
        let address = self.0.as_ptr().addr();
        let padding = (address.next_multiple_of(size_of::<Vector>()) - address) / size_of::<u64>();
        Ok(bytemuck::cast_slice_mut(&mut self.0[padding..][..words]))
    }
}
