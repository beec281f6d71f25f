//! The sparse-space method of *Winning Ways*, for games that split heaps.
//!
//! A mask divides the values in two: those with an even count of its bits, which are rare if it is
//! well chosen, and the common rest. A split reaches a common value only if one of its heaps has a
//! rare one. So few splits find the least common value that no move reaches, and the others need be
//! tried only until they have reached every rare value below it. Any mask gives the true value.

use std::ops::Range;

pub struct SparseSpace {
    mask: u32,
    /// The heaps whose values are rare, with those values.
    rare: Vec<(u32, u32)>,
    /// Whether a move reaches each value. Its length is a power of two, above every value so far.
    is_reached: Vec<bool>,
    /// The lowest byte of each value, and the same backward from the end of a longer list. The two
    /// heaps of many splits in a row can then be compared at once.
    forward: Vec<u8>,
    backward: Vec<u8>,
}

/// The splits of `total` in two, of which the smaller is from 1 to `most_left`.
#[derive(Clone, Copy)]
pub struct Splits {
    pub total: usize,
    pub most_left: usize,
}

/// The first splits are all marked, since they reach most of the values that any does.
const MARKED_AT_ONCE: usize = 256;
/// The later ones are searched for one value, this many at a time.
const STRIDE: usize = 32;

impl SparseSpace {
    pub fn new() -> Self {
        Self {
            mask: 0,
            rare: Vec::new(),
            is_reached: vec![false],
            forward: Vec::new(),
            backward: vec![0],
        }
    }

    pub fn bytes(&self) -> usize {
        self.rare.capacity() * size_of::<(u32, u32)>()
            + self.is_reached.capacity()
            + 2 * self.backward.len()
    }

    fn is_rare(&self, value: usize) -> bool {
        (value as u32 & self.mask).count_ones().is_multiple_of(2)
    }

    /// The value of the next heap, whose moves reach the `whole` values or are among these `splits`.
    pub fn next_value(&mut self, values: &[u32], whole: &[u32], splits: &[Splits]) -> u32 {
        if values.len().is_power_of_two() {
            self.choose_mask(values);
            self.backward.splice(..0, std::iter::repeat_n(0, values.len()));
        }
        let value = self.mex(values, whole, splits);
        if value >= self.is_reached.len() {
            self.is_reached.resize((value + 1).next_power_of_two(), false);
        }
        if self.mask != 0 && self.is_rare(value) {
            self.rare.push((values.len() as u32, value as u32));
        }
        self.forward.push(value as u8);
        let place = self.backward.len() - self.forward.len();
        self.backward[place] = value as u8;
        value as u32
    }

    fn mex(&mut self, values: &[u32], whole: &[u32], splits: &[Splits]) -> usize {
        let is_reached = &mut self.is_reached[..];
        is_reached.fill(false);
        whole.iter().for_each(|&value| is_reached[value as usize] = true);
        for &Splits { total, most_left } in splits {
            let before =
                |heap: usize| self.rare.partition_point(|&(rare, _)| (rare as usize) < heap);
            let (smaller, larger) =
                (before(1)..before(most_left + 1), before(total - most_left)..before(total));
            for part in [&self.rare[smaller], &self.rare[larger]] {
                for &(heap, value) in part {
                    is_reached[(value ^ values[total - heap as usize]) as usize] = true;
                }
            }
        }
        for splits in splits {
            self.mark(values, splits.total, 1..splits.most_left.min(MARKED_AT_ONCE) + 1);
        }
        let mut least = 0;
        while self.is_reached.get(least).is_some_and(|&is_reached| is_reached)
            || least < self.is_reached.len()
                && self.is_rare(least)
                && splits.iter().any(|&splits| self.later_split_reaches(values, splits, least))
        {
            least += 1;
        }
        least
    }

    /// Marks what the splits of `total` reach that have these smaller heaps.
    fn mark(&mut self, values: &[u32], total: usize, lefts: Range<usize>) {
        let (is_reached, rights) =
            (&mut self.is_reached[..], &values[total + 1 - lefts.end..=total - lefts.start]);
        for (left, right) in values[lefts].iter().zip(rights.iter().rev()) {
            is_reached[(left ^ right) as usize] = true;
        }
    }

    fn later_split_reaches(
        &mut self,
        values: &[u32],
        Splits { total, most_left }: Splits,
        wanted: usize,
    ) -> bool {
        let (mut first, end) = (MARKED_AT_ONCE + 1, most_left + 1);
        while first < end && !self.is_reached[wanted] {
            let (lefts, _) = self.forward[first..end].as_chunks::<STRIDE>();
            let (rights, _) =
                self.backward[self.backward.len() - 1 - total + first..].as_chunks::<STRIDE>();
            let misses = |(lefts, rights): &(&[u8; STRIDE], &[u8; STRIDE])| {
                (0..STRIDE)
                    .fold(true, |misses, at| misses & (lefts[at] ^ rights[at] != wanted as u8))
            };
            first += STRIDE * lefts.iter().zip(rights).take_while(misses).count();
            self.mark(values, total, first..end.min(first + STRIDE));
            first += STRIDE;
        }
        self.is_reached[wanted]
    }

    /// Takes the mask that makes the fewest of `values` rare, or none if too many still are.
    fn choose_mask(&mut self, values: &[u32]) {
        // The Walsh-Hadamard transform turns counts by value into rare less common, for each mask.
        let mut excess = vec![0_i64; self.is_reached.len()];
        values.iter().for_each(|&value| excess[value as usize] += 1);
        for half in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for (even, odd) in excess.chunks_exact_mut(2 * half).map(|pair| pair.split_at_mut(half))
            {
                even.iter_mut()
                    .zip(odd)
                    .for_each(|(even, odd)| (*even, *odd) = (*even + *odd, *even - *odd));
            }
        }
        let best = (0..).zip(excess).min_by_key(|&(_, excess)| excess);
        self.mask = best
            .filter(|&(_, excess)| excess < -(values.len() as i64) * 15 / 16)
            .map_or(0, |(mask, _)| mask);
        let heaps = (0..).zip(values.iter().copied());
        self.rare =
            heaps.filter(|&(_, value)| self.mask != 0 && self.is_rare(value as usize)).collect();
    }
}
