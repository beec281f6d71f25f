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
