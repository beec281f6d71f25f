//! What source code puts around lists and numbers: `new int[]`, `vec!`, `Arrays.asList`, `Some`.

use crate::reader::text::bytes::{is_identifier, is_space, short_prefix};

/// A call is taken for a list only if its name holds one of these, so that `range(1, 9)` is not.
const LIST_WORDS: [&str; 11] = [
    "list",
    "array",
    "vec",
    "tree",
    "seq",
    "slice",
    "tuple",
    "serialize",
    "build",
    "parse",
    "pair",
];
const OPTION_WORDS: [&str; 6] = ["some", "just", "of", "ptr", "integer", "optional"];

/// The length of what stands before a list's opening bracket, if this is such a thing.
pub fn before_list(bytes: &[u8]) -> Option<usize> {
    let mut end = if bytes.starts_with(b"new ") { 4 } else { 0 };
    while end < 80 {
        let rest = &bytes[end..];
        let size = 1 + short_prefix(rest.get(1..)?, |byte| byte.is_ascii_digit() || byte == b'.');
        end += match rest {
            // Go gives the size before the type, as in `[3]int`.
            [b'[', ..]
                if end == 0 && matches!(rest[size..], [b']', b'a'..=b'z' | b'*' | b'[', ..]) =>
            {
                size + 1
            }
            [b'[', b']', ..] if end > 0 => 2,
            [b'{', b'}', b'{', ..] => 2,
            [byte, ..] if is_identifier(*byte) || b".:!<>?*".contains(byte) => 1,
            _ => break,
        };
    }
    if end == 0 {
        return None;
    }
    let name = String::from_utf8_lossy(&bytes[..end]).to_ascii_lowercase();
    let is_type = name.ends_with([']', '>']) || name.starts_with('[') || name.starts_with("new ");
    let bracket = end + if is_type { short_prefix(&bytes[end..], is_space) } else { 0 };
    let makes_list = || name == "c" || LIST_WORDS.iter().any(|word| name.contains(word));
    let wraps = match bytes.get(bracket)? {
        _ if name.ends_with([':', '.']) => false,
        b'{' => is_type || makes_list(),
        b'[' => name.ends_with('!'),
        b'(' => {
            makes_list() && !name.ends_with("node")
                || name.contains("2tree")
                || name.contains("totree")
        }
        _ => false,
    };
    wraps.then_some(bracket)
}

/// Whether these bytes begin with a type or a call that makes a list of what it encloses.
pub fn wraps_list(bytes: &[u8]) -> bool {
    before_list(bytes).is_some()
}

/// The length of a conversion after a list, such as `.to_vec()`.
pub fn after_list(bytes: &[u8]) -> usize {
    let converts = [".to", ".into", ".as"].iter().any(|start| bytes.starts_with(start.as_bytes()));
    let name = || 1 + short_prefix(&bytes[1..], is_identifier);
    if converts && bytes[name()..].starts_with(b"()") { name() + 2 } else { 0 }
}

/// The length of `Some(`, `Just ` or their like before one number.
pub fn before_number(bytes: &[u8]) -> Option<usize> {
    let end = short_prefix(bytes, |byte| is_identifier(byte) || byte == b'.');
    let name = String::from_utf8_lossy(&bytes[..end]).to_ascii_lowercase();
    let wraps = OPTION_WORDS.iter().any(|word| name.ends_with(word)) && !name.contains("list");
    (wraps && matches!(bytes.get(end), Some(b'(' | b' '))).then_some(end + 1)
}
