//! What one move may do to one heap.

use std::sync::Arc;

/// The most digits after the point of an octal code. `octal.lua` has the same limit.
const MOST_DIGITS: usize = 32;

/// The bits of an octal digit: whether a move may leave no heap, one, or two.
pub const LEAVES: [u8; 3] = [1, 2, 4];

#[derive(Clone, PartialEq, Eq)]
pub enum HeapRule {
    /// Take any number.
    Nim,
    /// Take one of these amounts, which rise.
    Subtraction(Arc<[u64]>),
    /// Take a square number.
    Squares,
    /// The digit at each place says what a move that takes so many may leave.
    Octal(Arc<[u8]>),
    /// Split the heap into two of different sizes.
    UnequalSplit,
}

/// The two heaps that a move leaves. Either may be empty.
pub type Rest = [u64; 2];

impl HeapRule {
    /// Reads a code such as `0.77`, `.137` or `4.07`.
    pub fn octal(code: &str) -> Option<Self> {
        let (whole @ ("" | "0" | "4"), digits) = code.split_once('.')? else { return None };
        let first = if whole == "4" { 4 } else { 0 };
        let digits = digits.chars().map(|digit| digit.to_digit(8).map(|digit| digit as u8));
        let digits: Arc<[u8]> =
            std::iter::once(Some(first)).chain(digits).collect::<Option<_>>()?;
        (2..=MOST_DIGITS + 1).contains(&digits.len()).then_some(Self::Octal(digits))
    }

    /// Whether a move may leave these of a heap of `size`.
    pub fn allows(&self, size: u64, [left, right]: Rest) -> bool {
        let Some(taken) = size.checked_sub(left).and_then(|rest| rest.checked_sub(right)) else {
            return false;
        };
        match self {
            Self::Nim => left == 0 && taken > 0,
            Self::Subtraction(amounts) => left == 0 && amounts.binary_search(&taken).is_ok(),
            Self::Squares => left == 0 && taken > 0 && taken.isqrt().pow(2) == taken,
            Self::Octal(digits) => {
                let leaves = LEAVES[usize::from(left > 0) + usize::from(right > 0)];
                taken < digits.len() as u64 && digits[taken as usize] & leaves != 0
            }
            Self::UnequalSplit => taken == 0 && 0 < left && left < right,
        }
    }

    /// The moves of a heap, in the order in which its game lists them. Splits that leave more than
    /// `most_left` in the first heap are passed over.
    pub fn moves(&self, size: u64, most_left: u64) -> Box<dyn Iterator<Item = Rest> + '_> {
        let taking = move |amount: u64| Some([0, size.checked_sub(amount)?]);
        match self {
            Self::Nim => Box::new((1..=size).map_while(taking)),
            Self::Subtraction(amounts) => Box::new(amounts.iter().copied().map_while(taking)),
            Self::Squares => Box::new((1..=size.isqrt()).map(|root| root * root).map_while(taking)),
            Self::Octal(digits) => {
                let can_split = digits.iter().any(|digit| digit & LEAVES[2] != 0);
                let near = if can_split { most_left.min(size) } else { 0 };
                let at_the_far_end = size.saturating_sub(digits.len() as u64).max(near + 1)..=size;
                let rests = (0..=near).chain(at_the_far_end).flat_map(move |left| {
                    (0..digits.len() as u64)
                        .map_while(move |taken| Some([left, (size - left).checked_sub(taken)?]))
                });
                Box::new(rests.filter(move |&rest| self.allows(size, rest)))
            }
            Self::UnequalSplit => {
                Box::new((1..size.div_ceil(2)).map(move |left| [left, size - left]))
            }
        }
    }

    pub fn can_move(&self, size: u64) -> bool {
        self.moves(size, 1).next().is_some()
    }
}
