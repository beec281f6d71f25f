//! Whole numbers, in every usual spelling.

use std::iter::repeat;

use super::vocabulary::resumes;
use crate::model::Error;
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::{first_character, is_identifier, is_named, prefix, short_prefix};
use crate::reader::text::quote;

const TYPE_SUFFIXES: &str = "l ll u ul ull n i8 i16 i32 i64 u32 u64 usize isize";

/// The number at the start of `bytes`, or what is wrong with it, and its length.
pub fn number(bytes: &[u8], lexicon: &Lexicon) -> Option<(Result<i64, Error>, usize)> {
    let digits_at = |at| bytes.get(at..).map_or(0, |rest| prefix(rest, |own| own.is_ascii_digit()));
    let sign = usize::from(matches!(bytes.first(), Some(b'-' | b'+')));
    let mut end = sign + Some(digits_at(sign)).filter(|&digits| digits > 0)?;
    while let (Some(b'_'), digits @ 1..) | (Some(b'\''), digits @ 3) =
        (bytes.get(end), digits_at(end + 1))
    {
        end += 1 + digits;
    }
    let whole = &bytes[sign..end];
    // The digits after a mark such as the point or the `e`.
    let mut digits_after = |marks: &[&str]| {
        let is_next = |mark: &&&str| {
            bytes[end..].starts_with(mark.as_bytes()) && digits_at(end + mark.len()) > 0
        };
        let start = end + marks.iter().find(is_next)?.len();
        end = start + digits_at(start);
        str::from_utf8(&bytes[start..end]).ok()
    };
    let decimals = digits_after(&["."]).unwrap_or_default().as_bytes();
    let power = digits_after(&["e", "E", "e+", "E+"]).map(|own| own.parse().unwrap_or(64).min(64));
    let suffix = &bytes[end..][..suffix_length(&bytes[end..], lexicon)];
    let has_digit_past = |place| decimals.iter().skip(place).any(|&digit| digit != b'0');

    let direction = if bytes[0] == b'-' { -1 } else { 1 };
    let shifted = decimals.iter().chain(repeat(&b'0')).take(power.unwrap_or(0));
    let mut digits = whole.iter().filter(|byte| byte.is_ascii_digit()).chain(shifted);
    let sum = digits.try_fold(0_i64, |sum, digit| {
        sum.checked_mul(10)?.checked_add(direction * i64::from(digit - b'0'))
    });
    let is_plain = suffix.is_empty() || is_named(TYPE_SUFFIXES, &String::from_utf8_lossy(suffix));
    let value = match power {
        // A spreadsheet shows 123456 as 1.23E+05.
        Some(power) if decimals.len() < power && has_digit_past(0) => {
            Err("may have been rounded; write all its digits")
        }
        None if is_plain && decimals.len() == 3 && whole.len() <= 3 => {
            Err("could hold a decimal point or a thousands separator; write digits only")
        }
        _ if !is_plain || has_digit_past(power.unwrap_or(0)) => Err("is not a whole number"),
        _ => sum.ok_or("is too large: numbers must fit a signed 64-bit integer"),
    };
    let text = &bytes[..end + suffix.len()];
    Some((value.map_err(|why| Error::unreadable(format!("{} {why}", quote(text)))), text.len()))
}

/// The length of what is glued to a number, and so could change its value.
fn suffix_length(tail: &[u8], lexicon: &Lexicon) -> usize {
    match tail {
        [b'.', b'.' | b'0'..=b'9', ..] if !tail.starts_with(b"... ") => {
            short_prefix(tail, |byte| is_identifier(byte) || b".=".contains(&byte))
        }
        // Superscripts, fractions, and Chinese hundreds and thousands.
        [0x80..=0xff, ..] => first_character(tail)
            .filter(|&next| next.is_numeric() || "百千万萬亿億".contains(next))
            .map_or(0, char::len_utf8),
        [next, ..] if next.is_ascii_alphabetic() && resumes(tail, lexicon) => 0,
        _ => short_prefix(tail, is_identifier),
    }
}
