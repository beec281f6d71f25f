//! Learns which moves to try first, among those of equal priority.
//!
//! Moves cannot be compared, so a move is known by its depth and its place in its list. A bad guess
//! costs time and changes no result.

const DEPTHS: usize = 64;
const PLACES: usize = 32;
/// About how many recent tries a rate reflects.
const MEMORY: u16 = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Slot(u16);

impl Slot {
    #[inline]
    pub fn new(depth: usize, place: usize) -> Self {
        Self((depth % DEPTHS * PLACES + place.min(PLACES - 1)) as u16)
    }
}

/// For each slot, how often its moves have lately cut a search off.
pub(super) struct History(Box<[u16; DEPTHS * PLACES]>);

impl History {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    #[inline]
    pub fn rate(&self, slot: Slot) -> u16 {
        self.0[usize::from(slot.0)]
    }

    #[inline]
    pub fn record(&mut self, slot: Slot, has_cut_off: bool) {
        let rate = &mut self.0[usize::from(slot.0)];
        *rate = *rate - *rate / MEMORY + if has_cut_off { u16::MAX / MEMORY } else { 0 };
    }
}
