//! Which tiles each level has, and how many vectors each of those.
//!
//! A level is the tiles whose outer numbers leave the same limit. Within it a tile is named by the
//! taken outer numbers below that limit, since no other can matter again.

use std::ops::Range;

use super::inner;
use super::subsets::{Subset, Subsets};

pub struct Plan {
    pub outer: Subsets,
    /// By the limit that they leave, from 0.
    pub levels: Vec<PlannedLevel>,
}

pub struct PlannedLevel {
    /// The outer numbers below its limit.
    pub usable: Subset,
    /// For each sum of a name, how many tiles have less; and then the count of all. Saturating.
    starts: Vec<u64>,
    /// The inner sets that leave too little for any outer number, and still leave something. All
    /// tiles agree on those, and each holds only the sets before them.
    pub tail: Range<usize>,
}

impl PlannedLevel {
    pub fn tiles(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    /// The vectors of all its tiles, and of their tail. Saturating.
    pub fn vectors(&self) -> u64 {
        let tail = if self.tiles() > 0 { self.tail.len() as u64 } else { 0 };
        self.tiles().saturating_mul(self.tail.start as u64).saturating_add(tail)
    }
}

impl Plan {
    /// There must be an outer number, and fewer than a [`Subset`] has bits.
    pub fn new(inner: &[usize], outer: &[usize], limit: usize) -> Self {
        let inner_starts = inner::starts(&Subsets::new(inner, limit), limit);
        let from_largest = Subsets::new(&Vec::from_iter(outer.iter().copied().rev()), limit);
        let outer = Subsets::new(outer, limit);
        let level = |left: usize| {
            let usable = outer.numbers.partition_point(|&number| number < left);
            let (taken, mut starts) = (limit - left, vec![0_u64]);
            for sum in (0..=taken).filter(|_| left > 0) {
                // The numbers that the name leaves out must make up the rest of what was taken.
                let is_reached = from_largest.count(outer.numbers.len() - usable, taken - sum) > 0;
                let names = if is_reached { outer.count(usable, sum) } else { 0 };
                starts.push(starts[sum].saturating_add(names));
            }
            let tail = inner_starts[left.saturating_sub(outer.numbers[0])]..inner_starts[left];
            PlannedLevel { usable: (1 << usable) - 1, starts, tail }
        };
        let levels = (0..=limit).map(level).collect();
        Self { outer, levels }
    }

    /// The index of the tile that taking these outer numbers leads to, when they leave `left`.
    #[inline]
    pub fn tile(&self, left: usize, taken: Subset) -> usize {
        let level = &self.levels[left];
        let name = taken & level.usable;
        let sum = self.outer.sum(name);
        (level.starts[sum] + self.outer.rank(name, sum)) as usize
    }

    pub fn name(&self, left: usize, tile: usize) -> Subset {
        let starts = &self.levels[left].starts;
        let sum = starts.partition_point(|&start| start <= tile as u64) - 1;
        self.outer.with_rank(sum, tile as u64 - starts[sum])
    }

    /// A level is read by those up to this much above it.
    pub fn reach(&self) -> usize {
        self.outer.numbers[self.outer.numbers.len() - 1]
    }
}
