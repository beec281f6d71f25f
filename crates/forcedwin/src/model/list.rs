//! A list of numbers with gaps, at eight bytes a number and one bit a gap.

use crate::model::huge_pages;

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    numbers: Vec<i64>,
    /// Bit i is set if item i is a gap. Words past the last gap may be left out.
    gaps: Vec<u64>,
    gap_count: usize,
}

impl List {
    #[inline]
    pub fn push(&mut self, item: Option<i64>) {
        self.extend(item.as_slice(), item.is_none().into());
    }

    /// Appends up to 64 items: a gap for each bit of `gaps`, and `numbers` in the other places.
    #[inline(always)]
    pub fn extend(&mut self, numbers: &[i64], gaps: u64) {
        if gaps != 0 {
            let (word, offset) = (self.len() / 64, self.len() as u32 % 64);
            self.gaps.resize(self.gaps.len().max(word + 2), 0);
            self.gaps[word] |= gaps << offset;
            self.gaps[word + 1] |= gaps.unbounded_shr(64 - offset);
            self.gap_count += gaps.count_ones() as usize;
        }
        huge_pages::reserve(&mut self.numbers, numbers.len());
        self.numbers.extend_from_slice(numbers);
    }

    /// Removes the last item, which must exist.
    pub fn pop(&mut self) {
        let last = self.len() - 1;
        if self.is_gap(last) {
            self.gaps[last / 64] ^= 1 << (last % 64);
            self.gap_count -= 1;
        } else {
            self.numbers.pop();
        }
    }

    /// Gives back the room that was kept for growth.
    pub fn shrink(&mut self) {
        self.numbers.shrink_to_fit();
    }

    /// The count of items, gaps included.
    #[inline]
    pub fn len(&self) -> usize {
        self.numbers.len() + self.gap_count
    }

    /// The count of items, without the gaps at the end.
    pub fn len_to_last_number(&self) -> usize {
        (0..self.len()).rfind(|&item| !self.is_gap(item)).map_or(0, |last| last + 1)
    }

    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    fn is_gap(&self, item: usize) -> bool {
        self.gaps.get(item / 64).is_some_and(|word| word >> (item % 64) & 1 == 1)
    }

    pub fn has_gaps(&self) -> bool {
        self.gap_count > 0
    }

    pub fn first_gap(&self) -> Option<usize> {
        let word = self.gaps.iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.gaps[word].trailing_zeros() as usize)
    }

    /// A bit for each item, set where it is a number.
    pub fn filled(&self) -> Vec<u64> {
        let word = |word: usize| {
            let items = u64::MAX >> (64 * (word + 1)).saturating_sub(self.len());
            items & !self.gaps.get(word).unwrap_or(&0)
        };
        (0..self.len().div_ceil(64)).map(word).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<i64>> + Clone {
        let mut numbers = self.numbers.iter().copied();
        (0..self.len()).map(move |item| if self.is_gap(item) { None } else { numbers.next() })
    }
}

impl From<Vec<i64>> for List {
    fn from(numbers: Vec<i64>) -> Self {
        Self { numbers, ..Self::default() }
    }
}

impl FromIterator<Option<i64>> for List {
    fn from_iter<I: IntoIterator<Item = Option<i64>>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list.shrink();
        list
    }
}
