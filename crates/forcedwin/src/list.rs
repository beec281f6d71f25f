//! A list of numbers with gaps, at eight bytes a number and one bit a gap.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct List {
    numbers: Vec<i64>,
    gaps: Gaps,
}

/// Which items of a list are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gaps {
    bits: Vec<u64>,
    count: usize,
}

impl Gaps {
    fn contains(&self, item: usize) -> bool {
        self.bits.get(item / 64).is_some_and(|word| word >> (item % 64) & 1 == 1)
    }

    /// The first item from `item` on that is no gap.
    #[inline]
    pub fn next_filled(&self, mut item: usize) -> usize {
        while let Some(word) = self.bits.get(item / 64) {
            let (offset, skipped) = (item % 64, (word >> (item % 64)).trailing_ones() as usize);
            item += skipped;
            if offset + skipped < 64 {
                break;
            }
        }
        item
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
