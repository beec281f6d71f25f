//! From clean text to tokens: labels, names, values, words, and whole calls and objects.

mod bracketed;
mod call;
mod cell;
mod header;
mod items;
mod lexer;
mod loose;
mod names;
mod number;
mod object;
mod size;
mod stacked;
mod table;
mod tuple;
mod vocabulary;
mod wrapper;

pub use call::{Call, CallArgument};
pub use lexer::{Lexer, Token};
pub use names::{Joint, Key, Name, is_choice, suggestion};
pub use table::Table;
pub use vocabulary::{Label, answer, is_literal_answer};
pub use wrapper::wraps_list;

pub use super::text::quote;

/// The length of the longest prefix whose bytes all pass `test`.
fn prefix(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| test(byte)).count()
}

/// Like [`prefix`], for look-ahead: the bound keeps the whole reading linear.
fn short_prefix(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    prefix(&bytes[..bytes.len().min(256)], test)
}

fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|')
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// Spaces, quotes and Markdown's emphasis, which may stand around anything.
fn is_decoration(byte: u8) -> bool {
    is_space(byte) || is_quote(byte) || byte == b'*' || byte == b'$'
}

fn is_identifier(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

fn skip_decoration(bytes: &[u8]) -> &[u8] {
    &bytes[short_prefix(bytes, is_decoration)..]
}

fn at_line_end(bytes: &[u8]) -> bool {
    bytes.first().is_none_or(|&byte| super::text::is_break(byte))
}

/// Whether a number or a list begins here.
fn at_value(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'0'..=b'9' | b'[' | b'{', ..]
            | [b'-' | b'+', b'0'..=b'9', ..]
            | [b'(', b'0'..=b'9' | b'[', ..]
    )
}

fn starts_with_ignoring_case(bytes: &[u8], start: &str) -> bool {
    bytes.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
}
