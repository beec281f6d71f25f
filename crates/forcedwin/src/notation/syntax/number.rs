//! Whole numbers: every usual spelling, and a fast path for long lists of plain ones.

use super::vocabulary::resumes;
use super::{is_identifier, prefix, short_prefix};
use crate::Error;
use crate::list::List;

const TYPE_SUFFIXES: [&str; 14] =
    ["l", "ll", "u", "ul", "ull", "n", "i8", "i16", "i32", "i64", "u32", "u64", "usize", "isize"];

/// The number at the start of `bytes`, or what is wrong with it, and its length.
pub fn number(bytes: &[u8]) -> Option<(Result<i64, Error>, usize)> {
    let sign = usize::from(matches!(bytes.first(), Some(b'-' | b'+')));
    let digits_at =
        |at: usize| bytes.get(at..).map_or(0, |rest| prefix(rest, |byte| byte.is_ascii_digit()));
    let mut end = sign + Some(digits_at(sign)).filter(|&digits| digits > 0)?;
    while let (Some(b'_'), digits @ 1..) | (Some(b'\''), digits @ 3) =
        (bytes.get(end), digits_at(end + 1))
    {
        end += 1 + digits;
    }
    let mut digits = bytes[sign..end].iter().filter(|byte| byte.is_ascii_digit());
    let direction = if bytes[0] == b'-' { -1 } else { 1 };
    let mut value = digits.try_fold(0_i64, |value, digit| {
        value.checked_mul(10)?.checked_add(direction * i64::from(digit - b'0'))
    });

    let mut objection = None;
    if let (Some(b'.'), decimals @ 1..) = (bytes.get(end), digits_at(end + 1)) {
        if decimals == 3 && end - sign <= 3 {
            objection =
                Some("could hold a decimal point or a thousands separator; write digits only");
        } else if bytes[end + 1..][..decimals].iter().any(|&digit| digit != b'0') {
            objection = Some("is not a whole number");
        }
        end += 1 + decimals;
    }
    let exponent_at = end + 1 + usize::from(bytes.get(end + 1) == Some(&b'+'));
    if let (Some(b'e' | b'E'), digits @ 1..) = (bytes.get(end), digits_at(exponent_at)) {
        end = exponent_at + digits;
        let exponent = String::from_utf8_lossy(&bytes[exponent_at..end]).parse().ok();
        value = value
            .zip(exponent)
            .and_then(|(value, power)| value.checked_mul(10_i64.checked_pow(power)?));
        objection = objection.and(Some("may have been rounded; write all its digits"));
    }

    let tail = &bytes[end..];
    let attached = match tail {
        [b'.', b'.' | b'0'..=b'9', ..] if !tail.starts_with(b"... ") => {
            short_prefix(tail, |byte| is_identifier(byte) || b".=".contains(&byte))
        }
        // Superscripts, fractions, and Chinese hundreds and thousands change the value.
        [0x80..=0xff, ..] => first_character(tail)
            .filter(|&next| next.is_numeric() || "百千万萬亿億".contains(next))
            .map_or(0, char::len_utf8),
        _ if tail.first().is_some_and(u8::is_ascii_alphabetic) && resumes(tail) => 0,
        _ => short_prefix(tail, is_identifier),
    };
    let suffix = String::from_utf8_lossy(&tail[..attached]).to_ascii_lowercase();
    let suffix = suffix.trim_start_matches('_');
    if !suffix.is_empty() && !TYPE_SUFFIXES.contains(&suffix) {
        objection = Some("is not a whole number");
    }
    end += attached;

    let refuse =
        |objection| Error::unreadable(format!("{} {objection}", super::quote(&bytes[..end])));
    let value = match objection {
        Some(objection) => Err(refuse(objection)),
        None => {
            value.ok_or_else(|| refuse("is too large: numbers must fit a signed 64-bit integer"))
        }
    };
    Some((value, end))
}

pub fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// How a list has spelt its items so far.
pub struct Habits {
    pub separator: u8,
    /// The last spelling of an empty child that had at most 7 bytes, and its length.
    pub empty: (u64, usize),
}

/// Reads items for as long as each is plain and followed by the separator, and stops when the
/// list holds `most`. Returns the bytes used. Anything unusual is left for the general reader.
pub fn plain_items(bytes: &[u8], habits: &Habits, list: &mut List, most: usize) -> usize {
    let (empty, empty_length) = habits.empty;
    let empty_mask = (1_u64 << (8 * empty_length)) - 1;
    let mut at = 0;
    for _ in list.len()..most {
        let Some(window) = bytes.get(at..).and_then(<[u8]>::first_chunk::<32>) else { break };
        let word = |at: usize| u64::from_le_bytes(*window[at..].first_chunk().unwrap_or(&[0; 8]));
        let (item, length) = match leading_digits(word(0)) {
            (_, 0) if empty_length > 0 && word(0) & empty_mask == empty => (None, empty_length),
            (_, 0) if window.starts_with(b"-1") => (Some(-1), 2),
            (_, 0) => break,
            (_, 2..) if window[0] == b'0' => break,
            (high, 8) if window[8] != habits.separator => {
                let (low, more) = leading_digits(word(8));
                let (last, extra) = if more == 8 { leading_digits(word(16)) } else { (0, 0) };
                let value = (high * POWERS_OF_TEN[more] + low).checked_mul(POWERS_OF_TEN[extra]);
                let Some(value) = value.and_then(|value| value.checked_add(last)) else { break };
                (Some(value), 8 + more + extra)
            }
            (value, digits) => (Some(value), digits),
        };
        if window[length] != habits.separator {
            break;
        }
        list.push(item);
        at += length + 1;
        if window[length + 1] == b' ' {
            at += 1;
        }
    }
    at
}

const POWERS_OF_TEN: [i64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The value and count of the digits at the start of eight bytes, read all at once.
#[inline(always)]
fn leading_digits(bytes: u64) -> (i64, usize) {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let values = bytes ^ each(b'0');
    // The high bit is set in each byte above 9. A carry spoils only bytes after such a byte.
    let count = ((values | values.wrapping_add(each(0x76))) & each(0x80)).trailing_zeros() / 8;
    let digits = values.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, count as usize)
}
