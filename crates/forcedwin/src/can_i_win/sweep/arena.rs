//! The memory for the tiles, aligned for vector loads.

use memmap2::MmapMut;

use super::layout::{Block, Vector};
use crate::budget::Meter;
use crate::{Error, ErrorKind};

const HUGE_PAGE: usize = 2 << 20;

pub struct Arena {
    storage: Storage,
    blocks: usize,
}

enum Storage {
    /// A batch of small cases reuses the allocator's pages, where a mapping would fault anew.
    Heap(Vec<u64>),
    Mapped(MmapMut),
}

impl Arena {
    pub fn new(blocks: usize, meter: &Meter) -> Result<Self, Error> {
        let needed = blocks as u64 * size_of::<Block>() as u64;
        let storage = if needed < HUGE_PAGE as u64 {
            Storage::Heap(vec![0; (needed as usize + size_of::<Vector>()) / size_of::<u64>()])
        } else {
            let length = usize::try_from(needed.next_multiple_of(HUGE_PAGE as u64)).ok();
            let Some(mapping) = length.and_then(|length| MmapMut::map_anon(length).ok()) else {
                let limit = meter.memory_limit().min(crate::budget::available_memory());
                return Err(ErrorKind::OutOfMemory { needed, limit }.into());
            };
            // Huge pages cut the cost of first touch. Without them the sweep is only slower.
            #[cfg(target_os = "linux")]
            let _ = mapping.advise(memmap2::Advice::HugePage);
            Storage::Mapped(mapping)
        };
        Ok(Self { storage, blocks })
    }

    pub fn blocks(&mut self) -> &mut [Block] {
        let bytes: &mut [u8] = match &mut self.storage {
            Storage::Heap(words) => bytemuck::cast_slice_mut(words),
            Storage::Mapped(mapping) => mapping,
        };
        let address = bytes.as_ptr().addr();
        let padding = address.next_multiple_of(size_of::<Vector>()) - address;
        bytemuck::cast_slice_mut(&mut bytes[padding..][..self.blocks * size_of::<Block>()])
    }
}
