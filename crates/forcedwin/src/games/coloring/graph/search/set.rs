//! A set of up to 64 × `N` nodes.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeSet<const N: usize>(pub [u64; N]);

impl<const N: usize> NodeSet<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn only(node: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == node / 64) << (node % 64)))
    }

    pub fn has(self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> i64 {
        self.0.iter().map(|word| i64::from(word.count_ones())).sum()
    }

    /// In order.
    #[inline]
    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> FromIterator<usize> for NodeSet<N> {
    fn from_iter<Nodes: IntoIterator<Item = usize>>(nodes: Nodes) -> Self {
        nodes.into_iter().fold(Self::EMPTY, |set, node| set | Self::only(node))
    }
}

impl<const N: usize> BitOr for NodeSet<N> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> BitOrAssign for NodeSet<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> BitAnd for NodeSet<N> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> Sub for NodeSet<N> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
