//! Keeps a few freed blocks of each small size for the next request. Rules make and drop tables all
//! the time, and the system's allocator would take a quarter of a search.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ptr::null_mut;

use crate::model::prefetch::prefetch;

/// Enough for any value that Lua stores.
const ALIGNMENT: usize = 2 * size_of::<usize>();
/// Small blocks come in multiples of this.
const STEP: usize = 16;
const SIZES: usize = 33;
const MOST_BYTES_KEPT: usize = 256 << 10;

pub struct Blocks {
    /// For each size, a list that is linked through its blocks' first words.
    free: [Cell<*mut u8>; SIZES],
    bytes: Cell<usize>,
}

/// The layout that a request gets, and the index of its size.
#[inline(always)]
fn layout_of(bytes: usize) -> Option<(Layout, usize)> {
    let steps = bytes.div_ceil(STEP);
    Some((Layout::from_size_align(steps.checked_mul(STEP)?, ALIGNMENT).ok()?, steps))
}

impl Blocks {
    pub fn new() -> Self {
        Self { free: [const { Cell::new(null_mut()) }; SIZES], bytes: Cell::new(0) }
    }

    /// A kept block of `bytes`, if there is one.
    #[inline(always)]
    pub fn take_kept(&self, bytes: usize) -> Option<*mut u8> {
        let size = bytes.div_ceil(STEP);
        let first = self.free.get(size).filter(|first| !first.get().is_null())?;
        self.bytes.set(self.bytes.get() - size * STEP);
        // SAFETY: each block on a list begins with the next one.
        let next = unsafe { first.get().cast::<*mut u8>().read() };
        prefetch(next);
        Some(first.replace(next))
    }

    /// Keeps the block, unless it is large or enough are kept. Says whether it has.
    ///
    /// # Safety
    /// As for [`give_back`](Self::give_back).
    #[inline(always)]
    pub unsafe fn keep(&self, block: *mut u8, bytes: usize) -> bool {
        let size = bytes.div_ceil(STEP);
        let Some(first) = self.free.get(size).filter(|_| self.bytes.get() < MOST_BYTES_KEPT) else {
            return false;
        };
        self.bytes.set(self.bytes.get() + size * STEP);
        // SAFETY: every block has room for a pointer.
        unsafe { block.cast::<*mut u8>().write(first.replace(block)) };
        true
    }

    /// A block of `bytes`, which is not 0. Null if the system refuses.
    #[inline(always)]
    pub fn take(&self, bytes: usize) -> *mut u8 {
        let Some((layout, _)) = layout_of(bytes).filter(|_| bytes > 0) else { return null_mut() };
        // SAFETY: the layout is not empty.
        self.take_kept(bytes).unwrap_or_else(|| unsafe { alloc::alloc(layout) })
    }

    /// # Safety
    /// `block` came from here with the size `bytes`, and is not used again.
    #[inline(always)]
    pub unsafe fn give_back(&self, block: *mut u8, bytes: usize) {
        let Some((layout, _)) = layout_of(bytes) else { return };
        // SAFETY: that is the layout that made the block.
        unsafe {
            if !self.keep(block, bytes) {
                alloc::dealloc(block, layout);
            }
        }
    }

    /// Null if the system refuses, and the block then stays as it was.
    ///
    /// # Safety
    /// As for [`give_back`](Self::give_back), and `new` is not 0.
    #[inline]
    pub unsafe fn resize(&self, block: *mut u8, old: usize, new: usize) -> *mut u8 {
        let Some(((held, size), (wanted, _))) = layout_of(old).zip(layout_of(new)) else {
            return null_mut();
        };
        // SAFETY: as the caller promises, and both blocks hold the bytes that are copied.
        unsafe {
            if size >= SIZES {
                return alloc::realloc(block, held, wanted.size());
            }
            let moved = self.take(new);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, old.min(new));
                self.give_back(block, old);
            }
            moved
        }
    }
}

impl Drop for Blocks {
    fn drop(&mut self) {
        for size in 1..SIZES {
            while !self.free[size].get().is_null()
                && let Some((layout, _)) = layout_of(size * STEP)
            {
                // SAFETY: the block was on the list of this layout.
                unsafe { alloc::dealloc(self.take(layout.size()), layout) }
            }
        }
    }
}
