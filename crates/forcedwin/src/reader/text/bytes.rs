//! Classes of bytes, and the runs that they form.

use crate::model::spelling::same_name;

/// A stretch of the cleaned text, by byte offsets from the start of the input.
pub type Stretch = std::ops::Range<usize>;

/// A line break that the text spelt, such as `\n` or `<br>`. It adds nothing to line numbers.
pub const SOFT_BREAK: u8 = b'\r';
/// Stands before the first bytes of a line that was too large to keep.
pub const REFUSED_LINE: u8 = 0;

pub fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == SOFT_BREAK
}

#[cfg(test)]
thread_local! {
    /// The scans so far, and the bytes that they passed.
    static WORK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// The length of the longest prefix whose bytes all pass `test`.
pub fn prefix(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let length = bytes.iter().take_while(|&&byte| test(byte)).count();
    #[cfg(test)]
    WORK.set(WORK.get() + 1 + length);
    length
}

/// Like [`prefix`], for look-ahead: the bound keeps the whole reading linear.
pub fn short_prefix(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    prefix(&bytes[..bytes.len().min(256)], test)
}

/// The length up to the first line break, spelt or real.
pub fn line_length(bytes: &[u8]) -> usize {
    memchr::memchr2(b'\n', SOFT_BREAK, bytes).unwrap_or(bytes.len())
}

pub fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|')
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// Spaces, quotes and Markdown's emphasis, which may stand around anything.
pub fn is_decoration(byte: u8) -> bool {
    is_space(byte) || is_quote(byte) || byte == b'*' || byte == b'$'
}

pub fn is_identifier(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

pub fn skip_decoration(bytes: &[u8]) -> &[u8] {
    &bytes[short_prefix(bytes, is_decoration)..]
}

pub fn at_line_end(bytes: &[u8]) -> bool {
    bytes.first().is_none_or(|&byte| is_break(byte))
}

/// Whether a number or a list begins here.
pub fn at_value(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'0'..=b'9' | b'[' | b'{', ..]
            | [b'-' | b'+', b'0'..=b'9', ..]
            | [b'(', b'0'..=b'9' | b'[', ..]
    )
}

pub fn starts_with_ignoring_case(bytes: &[u8], start: &str) -> bool {
    bytes.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
}

pub fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// What stands between the quote that `bytes` begin with and the same quote later in the line.
pub fn quoted(bytes: &[u8]) -> Option<&[u8]> {
    let (&sign, rest) = bytes.split_first().filter(|(sign, _)| is_quote(**sign))?;
    let length = memchr::memchr2(sign, b'\n', rest)?;
    (rest[length] == sign).then(|| &rest[..length])
}

pub fn contains(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

pub fn is_one_of(words: &str, word: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known == word.as_bytes())
}

/// Like [`is_one_of`], in any case style.
pub fn is_named(names: &str, name: &str) -> bool {
    names.split_ascii_whitespace().any(|known| same_name(known, name))
}

#[cfg(test)]
mod tests {
    use super::WORK;

    #[test]
    fn awkward_long_lines_take_linear_work() {
        let pieces = "a |max=1 |a(|[1 x=|{a:|\"|Input|<b |&|1 a |# |canIWin(|[(|输|a,|1,a,|. |x |\
            [1,a |{\"a\":1}|* |\\n|{a:\n|after=[|canIWin(1,x);";
        for piece in pieces.split('|') {
            let work = |count: usize| {
                WORK.set(0);
                let text = piece.repeat(count);
                assert!(crate::Cases::new(text.as_bytes()).all(|case| case.is_err()), "{piece}");
                WORK.get()
            };
            // Quadratic work would grow ninefold.
            let (short, long) = (work(3000), work(9000));
            assert!(long <= 5 * short, "{piece}: {short}, then {long}");
        }
    }
}
