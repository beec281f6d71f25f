//! Shows the place of a fault: its line, cut to a window, with carets underneath.

use unicode_width::UnicodeWidthStr;

use super::bytes::{REFUSED_LINE, Stretch, is_break};
use super::packer::PACKED;
use crate::model::Error;

/// The most bytes shown on each side of the mark, and of the mark itself.
pub const CONTEXT: usize = 40;

/// An error, and the text that it is about.
#[derive(Clone)]
pub struct Fault {
    pub error: Error,
    pub span: Stretch,
}

impl Fault {
    pub fn new(error: Error, span: Stretch) -> Self {
        Self { error, span }
    }

    pub fn unreadable(reason: impl Into<String>, span: Stretch) -> Self {
        Self::new(Error::unreadable(reason), span)
    }
}

/// The error with its line number and an excerpt of `text`, unless it has them.
pub fn place_in(
    text: &[u8],
    Fault { error, span }: Fault,
    line_at: impl Fn(usize) -> u64,
) -> Error {
    // A blank line would show nothing, so the last text before it stands for it.
    let marked = text.get(span.clone()).unwrap_or_default();
    let start =
        span.start + marked.iter().position(|byte| !byte.is_ascii_whitespace()).unwrap_or(0);
    let start = text[..text.len().min(start + 1)].trim_ascii_end().len().saturating_sub(1);
    match error.line() {
        Some(_) => error,
        None => error.placed(line_at(start), mark(text, start, span.end.saturating_sub(start))),
    }
}

pub fn mark(text: &[u8], start: usize, length: usize) -> String {
    let line_part = |bytes: &mut dyn Iterator<Item = &u8>, most: usize| {
        bytes.take(most).take_while(|&&byte| !is_break(byte)).count()
    };
    let before = line_part(&mut text[..start].iter().rev(), CONTEXT + 1);
    let marked = line_part(&mut text[start..].iter(), length.min(CONTEXT));
    let end = start + marked;
    let after = line_part(&mut text[end..].iter(), CONTEXT + 1);

    let dots = |shown: usize| if shown > CONTEXT { "..." } else { "" };
    let lead = format!("{}{}", dots(before), show(&text[start - before..start]));
    let carets = "^".repeat(show(&text[start..end]).width().max(1));
    let rest = show(&text[start..end + after]);
    format!("{lead}{rest}{}\n{}{carets}", dots(after), " ".repeat(lead.width()))
}

/// The user's text in backticks, cut short if it is long.
pub fn quote(text: &[u8]) -> String {
    let length = text.iter().take(CONTEXT + 1).take_while(|&&byte| !is_break(byte)).count();
    format!("`{}{}`", show(&text[..length.min(CONTEXT)]), if length > CONTEXT { "..." } else { "" })
}

/// A cut may fall inside a character, whose loose bytes are dropped.
fn show(bytes: &[u8]) -> String {
    let valid: String = bytes.utf8_chunks().map(|chunk| chunk.valid()).collect();
    valid
        .replace(|letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "")
        .replace('\t', " ")
        .replace(char::from(REFUSED_LINE), "")
        .replace(char::from(PACKED), "...")
        .replace(char::is_control, "\u{fffd}")
}
