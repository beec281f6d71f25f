//! What source code puts around lists and numbers: `new int[]`, `vec!`, `Arrays.asList`, `Some`.
//!
//! The lists of names are exact, since any other function may change the values that it is given.

use crate::reader::text::bytes::{is_identifier, is_named, is_space, short_prefix};

/// These make a list, or the tree of a level-order list, of the items that they are given.
const OF_ITEMS: &str = "c aslist listof arrayof intarrayof mutablelistof arraylistof list.of seq \
    build buildtree createtree maketree newtree constructtree totree parsetree deserialize \
    buildbinarytree createbinarytree createtreenode stringtotreenode ints2treenode fromlevelorder \
    arraytotree listtotree vectotree arraytotreenode listtotreenode tree.of treenode.of \
    treenode.create treenode.fromstring constructbinarytree";
/// These do so only with a whole list. Given numbers they may take them for a size, or for one node.
const OF_A_LIST: &str =
    "list tuple array vec vector arraylist tree treenode fromlist fromarray vec.from array.from";
const OPTIONS: &str = "some just optional.of integer.valueof intptr";

/// Whether the path, without its generics, ends in one of these names.
fn is_among(names: &str, path: &[u8]) -> bool {
    let path = String::from_utf8_lossy(path).replace("::", ".");
    let path = path.trim_start_matches("new ").split(['<', '!']).next().unwrap_or_default();
    let path = path.trim_end_matches('.');
    let mut endings = [0].into_iter().chain(path.match_indices('.').map(|(dot, _)| dot + 1));
    endings.any(|start| is_named(names, &path[start..]))
}

/// Whether a function of this name gives the list that it is given, or that list's tree.
pub fn is_constructor(path: &[u8]) -> bool {
    is_among(OF_ITEMS, path) || is_among(OF_A_LIST, path)
}

/// The length of what stands before a list's opening bracket, if this is such a thing.
pub fn before_list(bytes: &[u8]) -> Option<usize> {
    let is_go_type = |rest: &[u8]| matches!(rest, [b']', b'a'..=b'z' | b'*' | b'[', ..]);
    let mut end = if bytes.starts_with(b"new ") { 4 } else { 0 };
    while end < 80 {
        let rest = &bytes[end..];
        let size = 1 + short_prefix(rest.get(1..)?, |byte| byte.is_ascii_digit() || byte == b'.');
        end += match rest {
            // Go gives the size before the type, as in `[3]int`.
            [b'[', ..] if end == 0 && is_go_type(&rest[size..]) => size + 1,
            [b'[', b']', ..] if end > 0 && bytes[end - 1] != b'!' => 2,
            [b'{', b'}', b'{', ..] => 2,
            [byte, ..] if is_identifier(*byte) || b".:!<>?*".contains(byte) => 1,
            _ => break,
        };
    }
    let name = Some(&bytes[..end]).filter(|name| !matches!(name, [] | [.., b':' | b'.']))?;
    let is_array = name.ends_with(b"]") || name.starts_with(b"[");
    let is_type = is_array || name.ends_with(b">");
    let bracket = end + if is_type { short_prefix(&bytes[end..], is_space) } else { 0 };
    let wraps = match bytes[bracket..] {
        [b'{', ..] => is_array || is_type && is_constructor(name),
        [b'[', ..] => name.ends_with(b"!") && is_constructor(name),
        [b'(', b'0'..=b'9' | b'-' | b')', ..] => is_among(OF_ITEMS, name),
        [b'(', ..] => is_constructor(name),
        _ => false,
    };
    wraps.then_some(bracket)
}

/// The length of a conversion that changes no value, such as `.to_vec()`.
pub fn after_list(bytes: &[u8]) -> usize {
    let conversions = ".to_vec() .into() .clone() .copy() .toIntArray() .to_string() .to_owned()";
    let is_next = |name: &&str| bytes.starts_with(name.as_bytes());
    conversions.split_ascii_whitespace().find(is_next).map_or(0, str::len)
}

/// The length of `Some(`, `Just ` or their like before one number.
pub fn before_number(bytes: &[u8]) -> Option<usize> {
    let end = short_prefix(bytes, |byte| is_identifier(byte) || byte == b'.');
    (matches!(bytes.get(end), Some(b'(' | b' ')) && is_among(OPTIONS, &bytes[..end]))
        .then_some(end + 1)
}
