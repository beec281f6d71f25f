//! The states that threads are searching. This is Weill's ABDADA. A state's first move is likely to give
//! a cutoff, so threads search that one together. Once it has failed, each takes another. A mark that is
//! lost or false costs time, and changes no result.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::frame::Node;
use super::table::Key;

const SLOTS_PER_THREAD: usize = 512;

pub(super) struct Busy(Vec<AtomicU32>);

impl Busy {
    pub fn new(threads: usize) -> Self {
        let slots = (threads * SLOTS_PER_THREAD).next_power_of_two();
        Self(std::iter::repeat_with(AtomicU32::default).take(slots).collect())
    }

    /// The key's slot, and what stands for the key there.
    #[inline]
    fn slot(&self, key: Key) -> (&AtomicU32, u32) {
        (&self.0[(key.hash >> 32) as usize & (self.0.len() - 1)], key.hash as u32 | 1)
    }

    pub fn mark(&self, key: Key) {
        let (slot, tag) = self.slot(key);
        slot.store(tag, Relaxed);
    }

    pub fn unmark(&self, key: Key) {
        self.slot(key).0.store(0, Relaxed);
    }

    /// Moves the first node to the front that another thread is searching, if this one `joins` it, and
    /// otherwise the first that none is.
    #[inline]
    pub fn put_first<S, V>(&self, nodes: &mut [Node<S, V>], joins: bool) {
        let is_wanted = |node: &Node<S, V>| {
            let (slot, tag) = self.slot(node.key);
            (slot.load(Relaxed) == tag) == joins
        };
        if let Some(wanted @ 1..) = nodes.iter().position(is_wanted) {
            nodes[..=wanted].rotate_right(1);
        }
    }
}
