//! The memory for the tiles, aligned for vector loads.

use super::lanes::Vector;
use crate::model::{Error, ErrorKind, Meter, available_memory, huge_pages};

const VECTOR_WORDS: usize = size_of::<Vector>() / size_of::<u64>();

/// It may serve one sweep after another, as a sweep reads only what it has written.
#[derive(Default)]
pub struct Arena(Vec<u64>);

impl Arena {
    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    /// Makes room for `vectors`. Fails if the system refuses what the budget allowed.
    pub fn reserve(&mut self, vectors: usize, meter: &Meter) -> Result<&mut [Vector], Error> {
        let words = vectors.saturating_add(1).saturating_mul(VECTOR_WORDS);
        if self.0.len() < words || self.bytes() > meter.memory_limit() {
            self.0 = Vec::new();
            self.0 = bytemuck::try_zeroed_vec(words).map_err(|()| {
                ErrorKind::OutOfMemory {
                    needed: vectors as u64 * size_of::<Vector>() as u64,
                    limit: meter.memory_limit().min(available_memory()),
                }
                .error()
            })?;
            huge_pages::advise(&self.0);
        }
        let padding = self.padding();
        Ok(&mut self.0[padding..].as_chunks_mut().0[..vectors])
    }

    /// At least as many as were reserved.
    pub fn vectors(&self) -> &[Vector] {
        self.0.get(self.padding()..).unwrap_or_default().as_chunks().0
    }

    /// The words before the first that is aligned.
    fn padding(&self) -> usize {
        let address = self.0.as_ptr().addr();
        (address.next_multiple_of(size_of::<Vector>()) - address) / size_of::<u64>()
    }
}
