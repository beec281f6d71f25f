//! A list of numbers with gaps, at eight bytes a number and one bit a gap.

use crate::huge_pages;

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    numbers: Vec<i64>,
    gaps: Gaps,
}

/// Which items of a list are empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gaps {
    bits: Vec<u64>,
    count: usize,
}

impl Gaps {
    fn contains(&self, item: usize) -> bool {
        self.bits.get(item / 64).is_some_and(|word| word >> (item % 64) & 1 == 1)
    }

    /// The indices of the first `count` items that are no gaps. They must fit 32 bits.
    pub fn filled_items(&self, count: usize) -> Vec<u32> {
        let mut items = huge_pages::with_capacity(count + 64);
        for (word, first) in self.bits.iter().zip((0..).step_by(64)) {
            let mut filled = !word;
            items.extend((0..filled.count_ones()).map(|_| {
                let item = first + filled.trailing_zeros();
                filled &= filled - 1;
                item
            }));
            if items.len() >= count {
                break;
            }
        }
        let rest = self.bits.len() * 64..self.bits.len() * 64 + count.saturating_sub(items.len());
        items.extend(rest.map(|item| item as u32));
        items.truncate(count);
        items
    }
}

impl List {
    #[inline]
    pub fn push(&mut self, item: Option<i64>) {
        match item {
            Some(number) => self.numbers.push(number),
            None => {
                let index = self.len();
                if self.gaps.bits.len() <= index / 64 {
                    self.gaps.bits.resize(index / 64 + 1, 0);
                }
                self.gaps.bits[index / 64] |= 1 << (index % 64);
                self.gaps.count += 1;
            }
        }
    }

    /// Appends up to 64 items: a gap for each bit of `gaps`, and `numbers` in the other places.
    #[inline(always)]
    pub fn extend(&mut self, numbers: &[i64], gaps: u64) {
        if gaps != 0 {
            let (word, offset) = (self.len() / 64, self.len() as u32 % 64);
            self.gaps.bits.resize(self.gaps.bits.len().max(word + 2), 0);
            self.gaps.bits[word] |= gaps << offset;
            self.gaps.bits[word + 1] |= gaps.unbounded_shr(64 - offset);
            self.gaps.count += gaps.count_ones() as usize;
        }
        huge_pages::reserve(&mut self.numbers, numbers.len());
        self.numbers.extend_from_slice(numbers);
    }

    /// Removes the last item, which must exist.
    pub fn pop(&mut self) {
        let last = self.len() - 1;
        if self.gaps.contains(last) {
            self.gaps.bits[last / 64] ^= 1 << (last % 64);
            self.gaps.count -= 1;
        } else {
            self.numbers.pop();
        }
    }

    /// The count of items, gaps included.
    #[inline]
    pub fn len(&self) -> usize {
        self.numbers.len() + self.gaps.count
    }

    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    pub fn has_gaps(&self) -> bool {
        self.gaps.count > 0
    }

    pub fn first_gap(&self) -> Option<usize> {
        let word = self.gaps.bits.iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.gaps.bits[word].trailing_zeros() as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<i64>> + Clone {
        let mut numbers = self.numbers.iter().copied();
        (0..self.len())
            .map(move |item| if self.gaps.contains(item) { None } else { numbers.next() })
    }

    pub fn into_parts(self) -> (Vec<i64>, Gaps) {
        (self.numbers, self.gaps)
    }
}

impl FromIterator<Option<i64>> for List {
    fn from_iter<I: IntoIterator<Item = Option<i64>>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}
