//! Cuts a line of code into words, signs and values. Open brackets carry it on over further lines.

use super::lines::first_call;
use crate::reader::draft::{Extent, Value};
use crate::reader::syntax::{DEEPEST_NESTING, Lexer, after_list};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{
    at_value, is_break, is_identifier, is_one_of, is_space, quoted, short_prefix,
};

/// A longer or deeper statement is cut, which leaves any call in it unclosed.
const MOST_PIECES: usize = 4000;

pub struct Piece {
    /// A sign, or a name with its path, as in `self.total`. Empty for a value.
    pub text: String,
    pub value: Option<Value>,
    pub span: Stretch,
    /// The brackets that are open around it. A bracket is outside itself.
    pub depth: usize,
}

impl Piece {
    pub fn is(&self, words: &str) -> bool {
        is_one_of(words, &self.text)
    }

    pub fn is_word(&self) -> bool {
        self.text.contains(char::is_alphabetic)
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
        let (start, last) = (lexer.skip(is_space).end, pieces.last());
        if is_break(lexer.peek()) {
            let next = lexer.rest().get(1..).unwrap_or_default();
            let is_chained =
                matches!(next[short_prefix(next, is_space)..], [b'.', b'a'..=b'z', ..]);
            let is_open = last.is_some_and(|own| depth > 0 && !own.is("{") || own.is("= == \\"));
            if !(is_open || is_chained) || !lexer.next_line() || is_break(lexer.peek()) {
                break;
            }
        } else if begins_comment(lexer.line_start(), last) {
            comment = Some(lexer.skip_to_line_end());
        } else {
            let lead = before_quoted_call(lexer, last);
            let value =
                lexer.attempt(|own| lead.is_none().then(|| read_value(own, last, takes_text))?);
            let length = || lead.unwrap_or_else(|| word_or_sign(lexer.rest()));
            let word = lexer.pass(if value.is_some() { 0 } else { length() });
            let text = lexer.str(word).into_owned();
            depth = depth.saturating_sub(is_one_of(") ]", &text).into());
            let opens = is_one_of("( [", &text);
            pieces.push(Piece { text, value, span: start..lexer.at, depth });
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
    let is_name = after.iter().all(|&byte| is_identifier(byte));
    let last = last.and_then(|piece| piece.value.as_ref()).map(Value::extent);
    last != Some(Extent::Number) || !(is_name || at_value(after) || after.starts_with(b"("))
}

/// The length of what leads from the quote at the cursor to code in it: a string's `{…}` or `\(…)`,
/// Markdown's backticks, or the words between two apostrophes. Any other string is only a message.
fn before_quoted_call(lexer: &Lexer, last: Option<&Piece>) -> Option<usize> {
    let inner = str::from_utf8(quoted(lexer.rest())?).ok()?;
    let is_glued = last.is_some_and(|word| word.is_word() && word.span.end == lexer.at);
    let is_prose = lexer.peek() == b'`' || lexer.peek() == b'\'' && is_glued;
    let code = inner.find('{').or(inner.find("\\(")).map(|at| at + 1).or(is_prose.then_some(0))?;
    first_call(&inner[code..], &lexer.lexicon).map(|_| code + 1)
}

fn read_value(lexer: &mut Lexer, last: Option<&Piece>, takes_text: bool) -> Option<Value> {
    let operand = last.filter(|piece| piece.value.is_some() || piece.is_word() || piece.is(") ]"));
    let (start, follows) = (lexer.at, |sign| last.is_some_and(|piece| piece.is(sign)));
    let has_numbers = |value: &Value| value.numbers().is_some();
    let value = match lexer.peek() {
        b'(' | b'-' | b'+' if operand.is_some() => None,
        b'[' if operand.is_some_and(|piece| piece.span.end == start) => None,
        b'{' if follows(")") => None,
        b'{' if !takes_text && !follows("=") => lexer.single_value().filter(has_numbers),
        b'(' => lexer.single_value().filter(|value| value.items() > 1),
        b'"' | b'\'' | b'`' => {
            let inner = start + 1..start + 1 + quoted(lexer.rest())?.len();
            let is_numbers = at_value(lexer.text(&inner)) && !takes_text;
            is_numbers.then(|| lexer.only_value(inner, None)).filter(has_numbers).or(lexer.string())
        }
        _ if takes_text && lexer.at_strings() => {
            lexer.attempt(Lexer::strings).or_else(|| lexer.single_value())
        }
        _ => lexer.single_value(),
    }?;
    lexer.at += after_list(lexer.rest());
    (lexer.at > start).then_some(value)
}

/// The length of a name with its path, or else of an operator or one character.
fn word_or_sign(bytes: &[u8]) -> usize {
    let mut end = 0;
    loop {
        let joint =
            [".", "::", "->"].into_iter().find(|own| bytes[end..].starts_with(own.as_bytes()));
        let start = end + joint.map_or(0, str::len);
        let name =
            short_prefix(&bytes[start..], |own| is_identifier(own) || own > 127 || own == b'$');
        if name == 0 || end > 0 && joint.is_none() {
            break;
        }
        end = start + name;
    }
    match bytes[end..] {
        [b'!', b'(', ..] if end > 0 => end + 1,
        _ if end > 0 => end,
        [sign, b'=', ..] if b":+-*/%|&^".contains(&sign) => 2,
        [b'-', b'>', ..] => 2,
        _ => short_prefix(bytes, |byte| b"=!<>".contains(&byte)).max(1),
    }
}

/// The parts between the signs that are not in further brackets.
pub fn split<'a>(pieces: &'a [Piece], signs: &str) -> Vec<&'a [Piece]> {
    let parts = pieces.split(|piece| piece.depth <= pieces[0].depth && piece.is(signs));
    parts.filter(|part| !part.is_empty()).collect()
}
