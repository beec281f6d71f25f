//! The history heuristic: among moves of equal priority, those that have lately given cutoffs are
//! tried first.
//!
//! Moves cannot be compared, so a move is known by its depth and its place in its list. A bad guess
//! costs time and changes no result.

const DEPTHS: usize = 64;
/// Moves further down a list keep their order.
const PLACES: usize = 32;
/// About how many recent tries a rate reflects.
const MEMORY: u16 = 16;

/// The places at one depth, kept sorted as their rates change, so that no state needs a sort.
#[derive(Clone, Copy)]
struct Ranking {
    /// For each place, how often its moves have lately given a cutoff.
    rates: [u16; PLACES],
    /// The places, the highest rate first.
    places: [u8; PLACES],
    /// Where each place stands in `places`.
    ranks: [u8; PLACES],
}

pub(super) struct History(Box<[Ranking; DEPTHS]>);

impl History {
    pub fn new() -> Self {
        let listed = std::array::from_fn(|place| place as u8);
        Self(Box::new([Ranking { rates: [0; _], places: listed, ranks: listed }; _]))
    }

    /// Each place in a list of `count` moves, the most promising first.
    #[inline]
    pub fn order(&self, depth: usize, count: usize) -> Order {
        Order { places: self.0[depth % DEPTHS].places, rank: 0, count, left: count }
    }

    #[inline]
    pub fn record(&mut self, depth: usize, place: usize, is_cutoff: bool) {
        let Ranking { rates, places, ranks } = &mut self.0[depth % DEPTHS];
        let Some(rate) = rates.get_mut(place) else { return };
        *rate = *rate - *rate / MEMORY + if is_cutoff { u16::MAX / MEMORY } else { 0 };
        let (rate, mut rank) = (*rate, usize::from(ranks[place]));
        loop {
            let next = if is_cutoff { rank.wrapping_sub(1) } else { rank + 1 };
            let Some(&rival) = places.get(next) else { break };
            let theirs = rates[usize::from(rival)];
            if if is_cutoff { rate <= theirs } else { rate >= theirs } {
                break;
            }
            (places[rank], ranks[usize::from(rival)]) = (rival, rank as u8);
            rank = next;
        }
        (places[rank], ranks[place]) = (place as u8, rank as u8);
    }
}

pub(super) struct Order {
    places: [u8; PLACES],
    rank: usize,
    count: usize,
    left: usize,
}

impl Iterator for Order {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        loop {
            let place = self.places.get(self.rank).map_or(self.rank, |&place| place.into());
            self.rank += 1;
            if place < self.count {
                return Some(place);
            }
        }
    }
}
