//! Whole numbers, in every usual spelling.

use std::iter::repeat;

use super::vocabulary::resumes;
use crate::model::Error;
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::{first_character, is_identifier, prefix, short_prefix};
use crate::reader::text::quote;

const TYPE_SUFFIXES: [&str; 14] =
    ["l", "ll", "u", "ul", "ull", "n", "i8", "i16", "i32", "i64", "u32", "u64", "usize", "isize"];

/// The number at the start of `bytes`, or what is wrong with it, and its length.
pub fn number(bytes: &[u8], lexicon: &Lexicon) -> Option<(Result<i64, Error>, usize)> {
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
    let append = |value: i64, digit: &u8| {
        value.checked_mul(10)?.checked_add(direction * i64::from(digit - b'0'))
    };
    let mut value = digits.try_fold(0, append);

    let (whole_digits, mut decimals) = (end - sign, &bytes[..0]);
    if let (Some(b'.'), count @ 1..) = (bytes.get(end), digits_at(end + 1)) {
        decimals = &bytes[end + 1..][..count];
        end += 1 + count;
    }
    let exponent_at = end + 1 + usize::from(bytes.get(end + 1) == Some(&b'+'));
    let mut objection = None;
    if let (Some(b'e' | b'E'), count @ 1..) = (bytes.get(end), digits_at(exponent_at)) {
        end = exponent_at + count;
        let power =
            String::from_utf8_lossy(&bytes[exponent_at..end]).parse().unwrap_or(usize::MAX).min(64);
        // A spreadsheet shows 123456 as 1.23E+05.
        if decimals.len() < power && decimals.iter().any(|&digit| digit != b'0') {
            objection = Some("may have been rounded; write all its digits");
        }
        value = value.and_then(|value| {
            decimals.iter().chain(repeat(&b'0')).take(power).try_fold(value, append)
        });
        decimals = decimals.get(power..).unwrap_or_default();
    } else if decimals.len() == 3 && whole_digits <= 3 {
        objection = Some("could hold a decimal point or a thousands separator; write digits only");
    }
    if decimals.iter().any(|&digit| digit != b'0') {
        objection = objection.or(Some("is not a whole number"));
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
        _ if tail.first().is_some_and(u8::is_ascii_alphabetic) && resumes(tail, lexicon) => 0,
        _ => short_prefix(tail, is_identifier),
    };
    let suffix = String::from_utf8_lossy(&tail[..attached]).to_ascii_lowercase();
    let suffix = suffix.trim_start_matches('_');
    if !suffix.is_empty() && !TYPE_SUFFIXES.contains(&suffix) {
        objection = Some("is not a whole number");
    }
    end += attached;

    let refuse = |objection| Error::unreadable(format!("{} {objection}", quote(&bytes[..end])));
    let value = match objection {
        Some(objection) => Err(refuse(objection)),
        None => {
            value.ok_or_else(|| refuse("is too large: numbers must fit a signed 64-bit integer"))
        }
    };
    Some((value, end))
}
