//! Tries first the moves that last cut a search off, each known by its depth and its place.
//!
//! This orders less well than [`History`](crate::engine::history::History), and costs less, which
//! counts for more where the rules are cheap.

pub(super) const DEPTHS: usize = 64;
/// Moves further down a list keep their order.
const PLACES: usize = 32;

/// For each depth, the places in the order in which they last cut a search off.
pub(super) struct Recent(Box<[[u8; PLACES]; DEPTHS]>);

impl Recent {
    pub fn new() -> Self {
        Self(Box::new([std::array::from_fn(|place| place as u8); _]))
    }

    /// Each place in a list of `count` moves, the most promising first.
    #[inline]
    pub fn order(&self, depth: usize, count: usize) -> impl Iterator<Item = usize> + use<> {
        let places = self.0[depth % DEPTHS];
        (0..)
            .map(move |rank| places.get(rank).map_or(rank, |&place| place.into()))
            .filter(move |&place| place < count)
            .take(count)
    }

    #[inline]
    pub fn record_cut_off(&mut self, depth: usize, place: usize) {
        let places = &mut self.0[depth % DEPTHS];
        if let Some(rank) = places.iter().position(|&other| usize::from(other) == place) {
            places[..=rank].rotate_right(1);
        }
    }
}
