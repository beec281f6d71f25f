//! Cuts a line of code into words, signs and values. Open brackets carry it on over further lines.

use super::lines::first_call;
use crate::reader::draft::{Extent, Literal};
use crate::reader::syntax::{DEEPEST_NESTING, Lexer, after_list};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{
    at_value, is_break, is_identifier, is_space, prefix, quoted, short_prefix,
};

/// A longer or deeper statement is cut, which leaves any call in it unclosed.
const MOST_PIECES: usize = 4000;

pub struct Piece {
    /// A sign, or a name with its path, as in `self.total`. Empty for a value.
    pub text: String,
    pub value: Option<Literal>,
    pub span: Stretch,
    /// The brackets that are open around it. A bracket is outside itself.
    pub depth: usize,
}

impl Piece {
    pub fn is_word(&self) -> bool {
        self.text.contains(|letter: char| letter.is_alphabetic())
    }

    /// The last part of its path.
    pub fn last_name(&self) -> &str {
        self.text.rsplit(['.', ':', '>']).next().unwrap_or_default().trim_end_matches('!')
    }
}

/// The pieces from the cursor on, and the comment after them. The cursor ends on the next line.
/// Unless the game `takes_text`, numbers in quotes are numbers.
pub fn read_pieces(lexer: &mut Lexer, takes_text: bool) -> (Vec<Piece>, Option<Stretch>) {
    let (mut pieces, mut comment, mut depth) = (Vec::<Piece>::new(), None, 0_usize);
    // A call that is commented out is still one that somebody gave.
    lexer.at += short_prefix(lexer.rest(), |byte| is_space(byte) || b"/#*".contains(&byte));
    while pieces.len() < MOST_PIECES && depth <= DEEPEST_NESTING {
        lexer.at += prefix(lexer.rest(), is_space);
        let (start, last) = (lexer.at, pieces.last());
        if is_break(lexer.peek()) {
            let last = last.map_or("", |piece| &piece.text);
            let is_chained = lexer.rest().get(1..).is_some_and(|next| {
                matches!(next[short_prefix(next, is_space)..], [b'.', b'a'..=b'z', ..])
            });
            let goes_on =
                depth > 0 && last != "{" || is_chained || ["=", "==", "\\"].contains(&last);
            if !goes_on || !lexer.next_line() || is_break(lexer.peek()) {
                break;
            }
        } else if begins_comment(lexer.line_start(), last) {
            lexer.skip_to_line_end();
            comment = Some(start..lexer.at);
        } else {
            let lead = before_quoted_call(lexer, last);
            let value = if lead.is_none() { read_value(lexer, last, takes_text) } else { None };
            if value.is_none() {
                lexer.at = start
                    + lead.unwrap_or_else(|| word_or_sign(lexer.source.get(start..usize::MAX)));
            }
            let span = start..lexer.at;
            let text = if value.is_some() {
                String::new()
            } else {
                String::from_utf8_lossy(lexer.source.get(span.clone())).into()
            };
            let (opens, closes) = (text == "(" || text == "[", text == ")" || text == "]");
            depth = depth.saturating_sub(closes.into());
            pieces.push(Piece { text, value, span, depth });
            depth += usize::from(opens);
        }
    }
    lexer.at += usize::from(lexer.rest().first().is_some_and(|&byte| is_break(byte)));
    (pieces, comment)
}

fn begins_comment(rest: &[u8], last: Option<&Piece>) -> bool {
    let Some(after) = rest.strip_prefix(b"//").map(<[u8]>::trim_ascii) else {
        return rest.starts_with(b"#") || rest.starts_with(b"/*");
    };
    // In Python, `80 // 2` is a division.
    let is_operand =
        at_value(after) || after.starts_with(b"(") || after.iter().all(|&byte| is_identifier(byte));
    !(is_operand
        && last.is_some_and(|piece| {
            piece.value.as_ref().is_some_and(|value| value.extent() == Extent::Number)
        }))
}

/// The length of what leads from the quote at the cursor to code in it: a string's `{…}` or `\(…)`,
/// Markdown's backticks, or the words between two apostrophes. Any other string is only a message.
fn before_quoted_call(lexer: &Lexer, last: Option<&Piece>) -> Option<usize> {
    let inner = str::from_utf8(quoted(lexer.rest())?).ok()?;
    let has_call = |text: &str| first_call(text, &lexer.lexicon).is_some();
    let interpolation = inner.find('{').or_else(|| inner.find("\\("));
    let is_apostrophe = lexer.peek() == b'\''
        && last.is_some_and(|word| word.is_word() && word.span.end == lexer.at);
    match interpolation {
        Some(start) if has_call(&inner[start..]) => Some(start + 2),
        None if (is_apostrophe || lexer.peek() == b'`') && has_call(inner) => Some(1),
        _ => None,
    }
}

/// The value at the cursor. Without one, the cursor may have moved.
fn read_value(lexer: &mut Lexer, last: Option<&Piece>, takes_text: bool) -> Option<Literal> {
    let start = lexer.at;
    let after_operand = last.is_some_and(|piece| {
        piece.value.is_some() || piece.is_word() || [")", "]"].contains(&&*piece.text)
    });
    let is_glued = after_operand && last.is_some_and(|piece| piece.span.end == start);
    let value = match lexer.peek() {
        b'(' | b'-' | b'+' if after_operand => None,
        b'[' if is_glued => None,
        b'{' if last.is_some_and(|piece| piece.text == ")") => None,
        b'{' if !takes_text && last.is_none_or(|piece| piece.text != "=") => {
            lexer.single_value().filter(|value| value.numbers().is_some())
        }
        b'(' => lexer.single_value().filter(|value| value.items() > 1),
        b'"' | b'\'' | b'`' => {
            let inner = quoted(lexer.rest())?;
            let (is_numbers, span) =
                (at_value(inner) && !takes_text, start + 1..start + 1 + inner.len());
            let numbers = is_numbers
                .then(|| lexer.only_value(span))
                .filter(|value| value.numbers().is_some());
            let string = lexer.string();
            numbers.or(string)
        }
        _ if takes_text
            && lexer.at_strings()
            && let Some(strings) = lexer.strings() =>
        {
            Some(strings)
        }
        _ => lexer.single_value(),
    };
    if value.is_some() {
        lexer.at += after_list(lexer.rest());
    }
    value.filter(|_| lexer.at > start)
}

/// The length of a name with its path, or else of an operator or one character.
fn word_or_sign(bytes: &[u8]) -> usize {
    let mut end = 0;
    loop {
        let joint = [".", "::", "->"]
            .iter()
            .find(|joint| bytes[end..].starts_with(joint.as_bytes()))
            .map_or(0, |joint| joint.len());
        let name = short_prefix(&bytes[end + joint..], |byte| {
            is_identifier(byte) || byte > 127 || byte == b'$'
        });
        if name == 0 || end > 0 && joint == 0 {
            break;
        }
        end += joint + name;
    }
    match bytes[end..] {
        [b'!', b'(', ..] if end > 0 => end + 1,
        _ if end > 0 => end,
        [b':' | b'+' | b'-' | b'*' | b'/' | b'%' | b'|' | b'&' | b'^', b'=', ..]
        | [b'-', b'>', ..] => 2,
        _ => short_prefix(bytes, |byte| b"=!<>".contains(&byte)).max(1),
    }
}

/// The parts between the signs that are not in further brackets.
pub fn split<'a>(pieces: &'a [Piece], signs: &'a [&str]) -> impl Iterator<Item = &'a [Piece]> {
    let depth = pieces.first().map_or(0, |first| first.depth);
    pieces
        .split(move |piece| piece.depth <= depth && signs.contains(&&*piece.text))
        .filter(|part| !part.is_empty())
}
