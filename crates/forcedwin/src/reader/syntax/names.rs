//! Names of values: which ones are known, and how a name is joined to its value.

use crate::reader::draft::Joint;
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{
    at_line_end, at_value, is_identifier, is_space, short_prefix, skip_decoration,
};

/// A name at the start of some bytes.
pub struct NameMatch {
    pub meaning: Meaning,
    pub joint: Joint,
    pub name_length: usize,
    /// With the joint.
    pub length: usize,
}

/// A known name of up to three words, and its length. Tests number theirs, as in `root2`.
fn known_name(bytes: &[u8], lexicon: &Lexicon) -> Option<(Meaning, usize)> {
    let (mut found, mut end) = (None, 0);
    for _ in 0..3 {
        if !bytes.get(end).is_some_and(u8::is_ascii_alphabetic) {
            break;
        }
        end += short_prefix(&bytes[end..], is_identifier);
        let numbering = bytes[..end].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let unnumbered = || lexicon.known(&bytes[..end - numbering]).filter(|_| numbering > 0);
        let key = lexicon.known(&bytes[..end]).or_else(unnumbered);
        found = key.map(|key| (key, end)).or(found);
        if !matches!(bytes.get(end), Some(b' ' | b'-')) {
            break;
        }
        end += 1;
    }
    found
}

/// The `=` or `:` after a name, and the length up to its end, past any type that the name is given.
fn joint(bytes: &[u8]) -> Option<(Joint, usize)> {
    let size = bytes
        .strip_prefix(b"[")
        .map(|size| &size[short_prefix(size, |byte| byte.is_ascii_digit())..]);
    let rest = skip_decoration(size.and_then(|rest| rest.strip_prefix(b"]")).unwrap_or(bytes));
    let start = bytes.len() - rest.len();
    match rest {
        [b':', b':', ..] | [b'=', b'=', ..] => None,
        [b':', b'=', ..] | [b'=', b'>', ..] | [b'<', b'-', b' ', ..] => {
            Some((Joint::Equals, start + 2))
        }
        [b'=', ..] => Some((Joint::Equals, start + 1)),
        [b':', after @ ..] => Some(match annotation(after) {
            Some(length) => (Joint::Equals, start + 1 + length),
            None => (Joint::Colon, start + 1),
        }),
        _ => annotation(rest).map(|length| (Joint::Equals, start + length)),
    }
}

/// The length of a type and its `=`, as in `x: int =` or Go's `x int =`.
fn annotation(bytes: &[u8]) -> Option<usize> {
    let in_type = |byte| is_identifier(byte) || b" []<>()|?&:;".contains(&byte);
    let length = short_prefix(bytes, in_type);
    if !matches!(bytes[length..], [b'=', next, ..] if next != b'=') {
        return None;
    }
    let written = String::from_utf8_lossy(&bytes[..length]).trim().to_ascii_lowercase();
    let types = [
        "int", "i32", "i64", "u32", "usize", "long", "number", "list", "vec", "array", "opt",
        "(number",
    ];
    let is_type =
        types.iter().any(|known| written.trim_start_matches(['[', ']', '&']).starts_with(known));
    is_type.then_some(length + 1)
}

/// Whether a known name and its `=` or `:` begin here.
pub fn known_name_follows(bytes: &[u8], lexicon: &Lexicon) -> bool {
    known_name(bytes, lexicon).is_some_and(|(_, length)| joint(&bytes[length..]).is_some())
}

/// A name at the start of `bytes`. Outside prose a known one needs no `=`, as in `max 10`.
pub fn name(bytes: &[u8], in_prose: bool, lexicon: &Lexicon) -> Option<NameMatch> {
    let found = |key, name_length, (joint, length)| NameMatch {
        meaning: key,
        joint,
        name_length,
        length: name_length + length,
    };
    let Some((key, length)) = known_name(bytes, lexicon) else {
        let length = short_prefix(bytes, is_identifier);
        let joined =
            matches!(skip_decoration(&bytes[length..]), [b'=' | b':', ..] | [b'[', b']', ..]);
        let joint = joint(&bytes[length..]).filter(|_| length > 0 && joined)?;
        return Some(found(lexicon.meaning(&bytes[..length]), length, joint));
    };
    let after = &bytes[length..];
    if let Some(joint) = joint(after) {
        return Some(found(key, length, joint));
    }
    let rest = skip_decoration(after);
    let value_after =
        |word: &[u8]| rest.strip_prefix(word).map(skip_decoration).filter(|rest| at_value(rest));
    let spaced = after.first().is_some_and(|&byte| is_space(byte));
    let value = value_after(b"is ")
        .or_else(|| value_after("为".as_bytes()))
        .or_else(|| after.starts_with(b"{").then_some(after))
        .or_else(|| {
            let separated = || {
                [",", ";", "|", "=="].iter().find_map(|separator| value_after(separator.as_bytes()))
            };
            let plain = (at_line_end(rest) || spaced && at_value(rest)).then_some(rest);
            plain.or_else(separated).filter(|_| !in_prose && key != Meaning::Game)
        })?;
    Some(found(key, length, (Joint::Space, after.len() - value.len())))
}
