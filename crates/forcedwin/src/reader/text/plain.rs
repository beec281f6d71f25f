//! The fast path for long lists: items that are plain digits, -1, or the list's usual empty child.
//!
//! It checks 64 bytes at once, as masks with one bit a byte, and then visits only the numbers. No
//! branch asks whether an item is empty, since in a random tree none could be predicted.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::model::List;

const BLOCK: usize = 64;
/// A number is read eight bytes at a time, which may reach past the block.
pub const WINDOW: usize = BLOCK + 8;

/// How a list has spelt its items so far.
#[derive(Clone, Copy)]
pub struct Habits<'a> {
    pub separator: u8,
    /// The last spelling of an empty child, if there has been one.
    pub empty: &'a [u8],
}

/// Reads items from the start of `text` for as long as each is plain and followed by the separator,
/// and never past a count of `most` in the list. Returns the bytes used.
pub fn read_items(text: &[u8], habits: Habits, list: &mut List, most: usize) -> usize {
    dispatch!(Level::new(), simd => read_blocks(simd, text, habits, list, most))
}

#[inline(always)]
fn read_blocks<S: Simd>(
    simd: S,
    text: &[u8],
    habits: Habits,
    list: &mut List,
    most: usize,
) -> usize {
    let mut used = 0;
    // Items gather here, up to 64 of them, since appending to the list costs as much as reading.
    let mut numbers = [0; BLOCK];
    let (mut items, mut count, mut filled) = (0, 0, 0_u64);
    while list.len() + 2 * BLOCK <= most
        && let Some(window) = text[used..].first_chunk::<WINDOW>()
    {
        let block = classify(u8x64::from_slice(simd, &window[..BLOCK]), habits);
        let (mut separators, mut starts, mut ends) =
            (block.separators, block.digits_start, block.digits_end);

        while ends != 0 {
            let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
            let earlier = (ends - 1) & !ends;
            let Some(number) = value(window, start % BLOCK, end - start) else {
                separators &= earlier;
                break;
            };
            numbers[count % numbers.len()] = number | -((block.minus_one_ends >> end & 1) as i64);
            filled |= 1 << (items + (separators & earlier).count_ones());
            (count, starts, ends) = (count + 1, starts & (starts - 1), ends & (ends - 1));
        }
        let Some(last) = separators.checked_ilog2() else { break };
        items += separators.count_ones();
        used += last as usize + 1;
        // An item takes two bytes at least, so the next block adds no more than half of 64.
        if items as usize > BLOCK / 2 {
            list.extend(&numbers[..count], !filled & !u64::MAX.unbounded_shl(items));
            (items, count, filled) = (0, 0, 0);
        }
    }
    list.extend(&numbers[..count], !filled & !u64::MAX.unbounded_shl(items));
    used
}

/// The plain items at the start of a block. Bit i stands for byte i, and an end is a separator.
struct Block {
    separators: u64,
    digits_start: u64,
    digits_end: u64,
    minus_one_ends: u64,
}

#[inline(always)]
fn classify<S: Simd>(bytes: u8x64<S>, habits: Habits) -> Block {
    let separators = bytes.simd_eq(habits.separator).to_bitmask();
    let digits = (bytes - b'0').simd_lt(10).to_bitmask();
    let after_separator = separators << 1 | 1;
    let padded = after_separator & bytes.simd_eq(b' ').to_bitmask() & !separators;
    let starts = after_separator & !padded | padded << 1;

    let minus_ones = starts & spelt(bytes, b"-1", separators);
    let empties = if habits.empty.is_empty() { 0 } else { spelt(bytes, habits.empty, separators) };
    let leading_zeros = bytes.simd_eq(b'0').to_bitmask() & digits >> 1;
    let digits_start = starts & digits & !leading_zeros | minus_ones << 1;
    // Adding a bit at the start of a run of digits carries it to the byte after the run.
    let digits_end = digits.wrapping_add(digits_start) & !digits;

    let unusual = starts & !(digits_start | minus_ones | empties) | digits_end & !separators;
    let before_unusual = unusual.wrapping_sub(1) & !unusual;
    Block {
        separators: separators & before_unusual,
        digits_start,
        digits_end: digits_end & before_unusual,
        minus_one_ends: minus_ones << 2,
    }
}

/// Where `word` begins and a separator follows it.
#[inline(always)]
fn spelt<S: Simd>(bytes: u8x64<S>, word: &[u8], separators: u64) -> u64 {
    let mut starts = separators;
    for &letter in word.iter().rev() {
        starts = starts >> 1 & bytes.simd_eq(letter).to_bitmask();
    }
    starts
}

/// The number that `length` digits spell, unless it is too large.
#[inline(always)]
fn value(window: &[u8; WINDOW], start: usize, length: usize) -> Option<i64> {
    if length <= 8 {
        return Some(up_to_eight(window, start, length));
    }
    let head = (length - 1) % 8 + 1;
    let mut eights = (start + head..start + length).step_by(8);
    eights.try_fold(up_to_eight(window, start, head), |sum, at| {
        sum.checked_mul(100_000_000)?.checked_add(up_to_eight(window, at, 8))
    })
}

/// Joins neighbouring digits into pairs, pairs into fours, and fours into the number.
#[inline(always)]
fn up_to_eight(window: &[u8; WINDOW], start: usize, length: usize) -> i64 {
    let word = u64::from_le_bytes(*window[start..].first_chunk().unwrap_or(&[0; 8]));
    let digits = (word & 0x0f0f_0f0f_0f0f_0f0f) << (64 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}
