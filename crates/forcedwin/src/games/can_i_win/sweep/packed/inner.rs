//! The order of a tile's vectors: one for each set of taken inner numbers, least sum first.

use std::ops::Range;

use super::subsets::{Subset, Subsets};

pub struct InnerSets {
    subsets: Subsets,
    /// For each sum up to the limit, how many sets have less.
    starts: Vec<usize>,
    /// The sum of each set.
    pub sums: Vec<usize>,
    /// The sets that one more number makes of each, in order, and where each set's list starts.
    moves: Vec<u32>,
    move_starts: Vec<u32>,
}

impl InnerSets {
    /// Only sets whose sum is below `limit` are listed.
    pub fn new(numbers: &[usize], limit: usize) -> Self {
        let subsets = Subsets::new(numbers, limit);
        let starts = starts(&subsets, limit);
        let (sums, moves) = Default::default();
        let mut sets = Self { subsets, starts, sums, moves, move_starts: vec![0] };
        for sum in 0..limit {
            for rank in 0..sets.subsets.count(numbers.len(), sum) {
                let set = sets.subsets.with_rank(sum, rank);
                for (i, number) in numbers.iter().enumerate() {
                    if set >> i & 1 == 0 && sum + number < limit {
                        sets.moves.push(sets.index(set | 1 << i) as u32);
                    }
                }
                sets.sums.push(sum);
                sets.move_starts.push(sets.moves.len() as u32);
            }
        }
        sets
    }

    pub fn index(&self, set: Subset) -> usize {
        let sum = self.subsets.sum(set);
        self.starts[sum] + self.subsets.rank(set, sum) as usize
    }

    /// The sets that one more number makes of this one, in order.
    #[inline(always)]
    pub fn moves(&self, index: usize) -> impl Iterator<Item = usize> {
        let list = self.move_starts[index] as usize..self.move_starts[index + 1] as usize;
        self.moves[list].iter().map(|&next| next as usize)
    }

    /// The sets up to `last` whose sums are too close to its own for a move to link any two.
    #[inline(always)]
    pub fn unlinked(&self, last: usize) -> Range<usize> {
        self.starts[(self.sums[last] + 1).saturating_sub(self.subsets.numbers[0])]..last + 1
    }
}

/// For each sum up to the limit, how many subsets have less.
pub fn starts(subsets: &Subsets, limit: usize) -> Vec<usize> {
    let mut starts = vec![0];
    for sum in 0..limit {
        starts.push(starts[sum] + subsets.count(subsets.numbers.len(), sum) as usize);
    }
    starts
}
