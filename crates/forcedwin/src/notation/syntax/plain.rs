//! The fast path for long lists: items that are plain digits, -1, or the list's usual empty child.
//!
//! It finds the separators of 64 bytes at once and then reads the items between them, each from
//! the eight bytes before its separator. Whether an item is empty costs no branch, since in a
//! random tree no branch could be predicted.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::list::List;

const BLOCK: usize = 64;
/// How far before its separator an item may begin. Longer ones are left to the general reader.
const REACH: usize = 24;

/// How a list has spelt its items so far.
#[derive(Clone, Copy)]
pub struct Habits {
    pub separator: u8,
    /// The last spelling of an empty child that had at most 8 bytes, as [`spelling`] gives it.
    pub empty: Option<u64>,
}

/// Up to eight bytes as the high end of a word, each less `'0'`, so that a digit is its value.
pub fn spelling(item: &[u8]) -> u64 {
    let mut word = [b'0'; 8];
    word[8 - item.len()..].copy_from_slice(item);
    u64::from_le_bytes(word) ^ each(b'0')
}

const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Reads items from `text[start..]` for as long as each is plain and followed by the separator,
/// and never past a count of `most` in the list. Returns where it stopped.
pub fn read_items(
    text: &[u8],
    start: usize,
    habits: Habits,
    list: &mut List,
    most: usize,
) -> usize {
    dispatch!(Level::new(), simd => read_blocks(simd, text, start, habits, list, most))
}

#[inline(always)]
fn read_blocks<S: Simd>(
    simd: S,
    text: &[u8],
    mut start: usize,
    habits: Habits,
    list: &mut List,
    most: usize,
) -> usize {
    let empty = habits.empty.unwrap_or(u64::MAX);
    let minus_one = spelling(b"-1");
    let mut numbers = [0; BLOCK];
    let mut block = start;
    while list.len() + BLOCK <= most
        && let Some(window) = block
            .checked_sub(REACH)
            .and_then(|from| text[from..].first_chunk::<{ REACH + BLOCK }>())
    {
        let bytes = u8x64::from_slice(simd, &window[REACH..]);
        let mut ends = bytes.simd_eq(habits.separator).to_bitmask();
        if ends == 0 {
            break;
        }
        let (mut filled, mut items, mut gaps) = (0, 0, 0_u64);
        while ends != 0 {
            let offset = ends.trailing_zeros() as usize % BLOCK;
            let length = block + offset - start;
            let length = length - usize::from(length > 0 && text[start] == b' ');
            // The `count` bytes that end `back` bytes before the separator.
            let part = |back: usize, count: usize| {
                let word = window[REACH + offset - back - 8..].first_chunk().unwrap_or(&[0; 8]);
                (u64::from_le_bytes(*word) ^ each(b'0')) & !u64::MAX.unbounded_shr(8 * count as u32)
            };
            let (number, is_gap) = if (1..=8).contains(&length) {
                let word = part(0, length);
                let leading_zero = length > 1 && word >> (64 - 8 * length) & 0xff == 0;
                let (is_gap, is_minus_one) = (word == empty, word == minus_one);
                if leading_zero | !(are_digits(word) | is_gap | is_minus_one) {
                    break;
                }
                (value(word) | -i64::from(is_minus_one), is_gap)
            } else if (9..=19).contains(&length) && text[block + offset - length] != b'0' {
                let parts = [part(16, length.saturating_sub(16)), part(8, length - 8), part(0, 8)];
                let number = parts.iter().try_fold(0_i64, |sum, &word| {
                    sum.checked_mul(100_000_000)?
                        .checked_add(value(word))
                        .filter(|_| are_digits(word))
                });
                let Some(number) = number else { break };
                (number, false)
            } else {
                break;
            };
            numbers[filled % BLOCK] = number;
            filled += usize::from(!is_gap);
            gaps |= u64::from(is_gap) << items;
            items += 1;
            start = block + offset + 1;
            ends &= ends - 1;
        }
        list.extend(&numbers[..filled], gaps);
        if ends != 0 {
            break;
        }
        block += BLOCK;
    }
    start
}

#[inline(always)]
fn are_digits(word: u64) -> bool {
    // A byte above 9 gets its high bit set. It carries only if that bit was set already.
    (word | word.wrapping_add(each(0x76))) & each(0x80) == 0
}

/// The number that eight digit values spell, the first of them in the lowest byte.
#[inline(always)]
fn value(digits: u64) -> i64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_the_standard_parser_reads_and_stops_at_anything_else() {
        let mut random = fastrand::Rng::with_seed(8);
        let odd = [
            "",
            "007",
            "1.5",
            "-2",
            "nul",
            "1e3",
            "+1",
            "  1",
            "9223372036854775808",
            "12345678x",
            "x12345678",
            "é",
            ":",
            "/",
        ];
        for _ in 0..2000 {
            let good: Vec<Option<i64>> = (0..random.usize(..60))
                .map(|_| match random.u32(..70) {
                    64..66 => Some(-1),
                    66.. => None,
                    shift => Some(random.i64(0..) >> shift),
                })
                .collect();
            let separator = if random.bool() { "," } else { ", " };
            let spell = |item: &Option<i64>| {
                item.map_or("null".to_owned(), |number| number.to_string()) + separator
            };
            let head = " ".repeat(REACH) + &good.iter().map(spell).collect::<String>();
            let text = format!("{head}{},{}", random.choice(odd).unwrap(), "5,".repeat(BLOCK));
            let habits = Habits { separator: b',', empty: Some(spelling(b"null")) };
            let mut list = List::default();
            let stop = read_items(text.as_bytes(), REACH, habits, &mut list, usize::MAX);
            assert_eq!(list.iter().collect::<Vec<_>>(), good, "{text}");
            assert_eq!(text[..stop].trim_end(), head.trim_end(), "{text}");
        }
    }
}
