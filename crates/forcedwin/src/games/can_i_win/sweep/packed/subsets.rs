//! Counts and numbers the subsets of some numbers by their sum, so that none need be listed.

/// Bit `i` is set when number `i` is in the subset.
pub type Subset = u64;

pub struct Subsets {
    pub numbers: Vec<usize>,
    /// `counts[i][sum]`: how many subsets of the first `i` numbers have that sum.
    counts: Vec<Vec<u64>>,
}

impl Subsets {
    /// Only sums below `limit` are counted.
    pub fn new(numbers: &[usize], limit: usize) -> Self {
        let mut counts = vec![Vec::from_iter((0..limit).map(|sum| u64::from(sum == 0)))];
        for (i, &number) in numbers.iter().enumerate() {
            let with = |sum: usize| sum.checked_sub(number).map_or(0, |rest| counts[i][rest]);
            counts.push((0..limit).map(|sum| counts[i][sum] + with(sum)).collect());
        }
        Self { numbers: numbers.to_vec(), counts }
    }

    /// How many subsets of the first `numbers` have this sum.
    pub fn count(&self, numbers: usize, sum: usize) -> u64 {
        self.counts[numbers][sum]
    }

    pub fn sum(&self, subset: Subset) -> usize {
        members(subset).map(|i| self.numbers[i]).sum()
    }

    /// How many subsets with the same `sum` are smaller, read as binary numbers.
    pub fn rank(&self, subset: Subset, mut sum: usize) -> u64 {
        let mut rank = 0;
        for i in members(subset) {
            rank += self.counts[i][sum];
            sum -= self.numbers[i];
        }
        rank
    }

    /// The subset that has this sum and [`rank`](Self::rank).
    pub fn with_rank(&self, mut sum: usize, mut rank: u64) -> Subset {
        let mut subset = 0;
        for i in (0..self.numbers.len()).rev() {
            if rank >= self.counts[i][sum] {
                rank -= self.counts[i][sum];
                sum -= self.numbers[i];
                subset |= 1 << i;
            }
        }
        subset
    }
}

/// Largest first.
pub fn members(mut subset: Subset) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let i = subset.checked_ilog2()?;
        subset ^= 1 << i;
        Some(i as usize)
    })
}
