//! Cuts a line into tokens. A list, a call or an object may carry it on over further lines.

use super::call::{Call, function};
use super::lexer::Lexer;
use super::number::number;
use super::vocabulary::Label;
use super::{names, vocabulary};
use crate::model::Error;
use crate::reader::draft::{Content, Draft, Extent, Fault, Joint, Literal, Name};
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{
    REFUSED_LINE, SOFT_BREAK, first_character, is_break, is_closer, is_identifier, is_opener,
    is_space, prefix, short_prefix,
};
use crate::reader::text::{Source, Stretch, quote};

pub enum Token {
    Label(Label, Stretch),
    Name(Name),
    Value(Literal),
    Truth(bool),
    Word(Stretch),
    /// A bracket that opens no list, with the reason why it does not.
    Open(Fault),
    /// A sign that only prose and code use, such as `<=`.
    Comparison,
    /// `!`, which turns an assertion round.
    Negation,
    /// The rest of the line is a comment.
    Comment,
    Call(Call),
    /// The cases in one object.
    Objects(Vec<Draft>),
}

impl Lexer<'_> {
    /// The tokens from the cursor to the end of the line. The cursor ends on the next line.
    pub fn line(&mut self) -> Vec<Token> {
        let mut tokens = Vec::from_iter(self.in_comment.then_some(Token::Comment));
        let (mut in_prose, mut first) = (false, true);
        let depth = self.depth;
        loop {
            self.at += prefix(self.rest(), is_space);
            if is_break(self.peek()) {
                break;
            }
            if std::mem::take(&mut first) {
                self.at += enumeration(self.rest());
                continue;
            }
            if let Some(assigned) = self.tuple_assignment() {
                for (name, value) in assigned {
                    tokens.extend([Token::Name(name), Token::Value(value)]);
                }
            } else if let Some(token) = self.token(tokens.last(), in_prose) {
                in_prose = match token {
                    Token::Label(..) | Token::Comment => false,
                    Token::Word(_) => true,
                    _ => in_prose,
                };
                tokens.push(token);
            }
        }
        self.depth = depth;
        self.in_comment &= self.peek() == SOFT_BREAK;
        self.at += self.rest().len().min(1);
        tokens
    }

    /// Reads at least one byte.
    fn token(&mut self, previous: Option<&Token>, in_prose: bool) -> Option<Token> {
        let (start, rest) = (self.at, self.rest());
        let name = if let Some(Token::Name(name)) = previous { Some(name.meaning) } else { None };
        let (token, length) = match rest {
            // A game file's moves are any words, so they stay text.
            _ if name == Some(Meaning::After)
                && self.lexicon.guest().is_some()
                && let length @ 1.. = moves_length(rest) =>
            {
                let span = start..start + length;
                (Some(Token::Value(Literal { content: Content::Word, span })), length)
            }
            [REFUSED_LINE, ..] => {
                self.skip_to_line_end();
                let refusal = self.source.refusal(start)?;
                let fault = Fault::new(refusal.error.clone(), start..self.at);
                return Some(match refusal.is_whole_case {
                    true => {
                        Token::Objects(vec![Draft { extras_allowed: true, ..Draft::failed(fault) }])
                    }
                    false => Token::Value(Literal::bad(fault, Extent::List)),
                });
            }
            [b'/', b'/' | b'*', ..]
            | [b'#', ..]
            | [b'-', b'-', b' ' | b'[', ..]
            | [b'<', b'!', b'-', ..] => {
                let length = 1 + short_prefix(&rest[1..], |byte| b"/*#!-".contains(&byte));
                self.in_comment = true;
                (Some(Token::Comment), length)
            }
            [b'-' | b'=', b'>', ..] | [b'=', b'=', ..] => (None, 2),
            [b'>', ..] if previous.is_none() => (None, 1),
            [b'<' | b'>', ..] => (Some(Token::Comparison), 1),
            [b'!', b'=' | b'(' | b'A'..=b'Z' | b'a'..=b'z', ..]
                if !self.after_identifier() || rest[1] == b'=' =>
            {
                (Some(Token::Negation), 1)
            }
            // `.5` is not 5.
            [b'.', b'0'..=b'9', ..] if !self.after_identifier() => {
                let length = 1 + prefix(&rest[1..], |byte| byte.is_ascii_digit());
                let reason = format!("{} is not a whole number", quote(&rest[..length]));
                let fault = Fault::new(Error::unreadable(reason), start..start + length);
                (Some(Token::Value(Literal::bad(fault, Extent::Number))), length)
            }
            [b'-' | b'~', b' ', b'0'..=b'9', ..] | [b'~', b'0'..=b'9', ..] if name.is_some() => {
                (Some(Token::Word(start..start + 1)), 1)
            }
            // In `int[] root` the brackets are part of the type.
            [b'[', b']', ..] if self.after_identifier() => (None, 2),
            [byte, ..] if is_closer(*byte) => {
                self.depth = self.depth.saturating_sub(1);
                (None, 1)
            }
            [byte, ..] if is_opener(*byte) => return Some(self.brackets()),
            _ if let Some((_, length)) = number(rest, &self.lexicon) => {
                return Some(Token::Value(self.numbers_for(name, length)));
            }
            _ => match first_character(rest) {
                Some(first) if is_letter(first) => return Some(self.word(previous, in_prose)),
                other => (None, other.map_or(1, char::len_utf8)),
            },
        };
        self.at += length;
        token
    }

    fn after_identifier(&self) -> bool {
        self.source
            .get(self.at.saturating_sub(1)..self.at)
            .first()
            .is_some_and(|&byte| is_identifier(byte))
    }

    fn word(&mut self, previous: Option<&Token>, in_prose: bool) -> Token {
        let start = self.at;
        let glued = matches!(previous, Some(Token::Word(word)) if word.end == start);
        let anchored = glued || !matches!(previous, Some(Token::Word(_)));
        let rest = self.rest();
        // After a type, `input =` declares a variable.
        let declared = matches!(previous, Some(Token::Word(_) | Token::Comparison));
        let label = vocabulary::label(rest, anchored, &self.lexicon).filter(|&(label, length)| {
            !(declared && label == Label::Input && rest[length - 1] == b'=')
        });
        // `EditorialInputmax =` is three words that lost their line breaks, and no name.
        let name = || {
            names::name(rest, in_prose, &self.lexicon).filter(|found| {
                found.meaning.is_known() || word_length(rest, &self.lexicon) >= found.name_length
            })
        };
        let (token, length) = if let Some((label, length)) = label {
            (Token::Label(label, start..start + length), length)
        } else if let Some((truth, length)) = vocabulary::truth(rest, &self.lexicon) {
            (Token::Truth(truth), length)
        } else if let Some(found) = name() {
            let span = start..start + found.name_length;
            (Token::Name(Name { meaning: found.meaning, joint: found.joint, span }), found.length)
        } else {
            let length = word_length(rest, &self.lexicon);
            if let Some(call) = self.call() {
                return Token::Call(call);
            }
            if self.at_brackets() && !self.at_function() {
                let assigned =
                    matches!(previous, Some(Token::Name(name)) if name.joint == Joint::Equals);
                match self.list_value() {
                    Ok(value) if assigned || !matches!(value.content, Content::Bad(..)) => {
                        return Token::Value(value);
                    }
                    _ => self.at = start,
                }
            }
            (Token::Word(start..start + length), length)
        };
        self.at += length;
        token
    }

    fn brackets(&mut self) -> Token {
        let start = self.at;
        if self.at_object() {
            return Token::Objects(self.objects());
        }
        match self.list_value() {
            Ok(value) => Token::Value(value),
            Err(fault) => {
                (self.at, self.depth) = (start + 1, self.depth + 1);
                Token::Open(fault)
            }
        }
    }

    /// Taking `10` from `10 * 4` or `10-20` would answer another question.
    pub(super) fn refuse_arithmetic(&mut self, value: Literal) -> Literal {
        let rest = self.rest();
        let before = short_prefix(rest, is_space);
        let operator =
            &rest[before..][..short_prefix(&rest[before..], |byte| b"+-*/^%<~".contains(&byte))];
        let spaces = short_prefix(&rest[before + operator.len()..], is_space);
        let operand = before + operator.len() + spaces;
        let is_operator = match operator {
            // Around emphasis, and before a negative number, the spaces are lopsided.
            b"-" | b"*" | b"**" => (before == 0) == (spaces == 0),
            b"+" | b"/" | b"^" | b"%" | b"<<" | b"~" => true,
            _ => false,
        };
        if !is_operator
            || !rest
                .get(operand)
                .is_some_and(|&byte| byte.is_ascii_digit() || byte == b'[' || byte == b'(')
        {
            return value;
        }
        let extent = value.extent();
        self.at += operand
            + short_prefix(&rest[operand..], |byte| {
                byte.is_ascii_digit() || b"+-*/^".contains(&byte)
            });
        let span = value.span.start..self.at;
        let reason = format!(
            "{} is a calculation or a range; write the plain value",
            quote(self.source.get(span.clone()))
        );
        Literal::bad(Fault::new(Error::unreadable(reason), span), extent)
    }
}

/// The length of a list of moves, in brackets or else up to a space.
fn moves_length(bytes: &[u8]) -> usize {
    let bracketed = bytes.starts_with(b"[");
    let ends = |byte| is_break(byte) || if bracketed { byte == b']' } else { is_space(byte) };
    let length = prefix(bytes, |byte| !ends(byte));
    length + usize::from(bytes.get(length) == Some(&b']'))
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == char::REPLACEMENT_CHARACTER || character == '…'
}

/// A word ends early where a label is glued to it, and between alphabets.
fn word_length(bytes: &[u8], lexicon: &Lexicon) -> usize {
    let mut length = 0;
    while let Some(next) = first_character(&bytes[length..]) {
        let rest = &bytes[length..];
        let hyphen = next == '-' && rest.get(1).is_some_and(u8::is_ascii_alphabetic);
        let ideograph = next.len_utf8() == 3;
        let changes_script = length > 0 && ideograph != (bytes[0] >= 0xe0);
        let may_start_label = length > 0
            && (ideograph || next.is_ascii_uppercase() && bytes[length - 1].is_ascii_lowercase());
        if !(is_letter(next) || next == '_' || hyphen)
            || changes_script
            || may_start_label && vocabulary::label(rest, true, lexicon).is_some()
        {
            break;
        }
        length += next.len_utf8();
    }
    length.max(1)
}

/// The length of the `3. ` that numbers a line of a list.
fn enumeration(bytes: &[u8]) -> usize {
    let digits = short_prefix(bytes, |byte| byte.is_ascii_digit());
    if digits > 0
        && matches!(bytes[digits..], [b'.' | b')' | b':', b' ', next, ..] if !is_break(next))
    {
        digits + 1
    } else {
        0
    }
}

impl Lexer<'_> {
    /// Whether the text from the cursor on holds a header, an Input label or a problem's function.
    pub fn marks_cases(&mut self) -> bool {
        while !self.rest().is_empty() {
            if self.header(false).is_some() {
                return true;
            }
            let marks = |token: &Token, source: &Source, lexicon: &Lexicon| match token {
                Token::Label(label, _) => matches!(label, Label::Input | Label::Submission),
                Token::Word(span) => {
                    function(source.get(span.start..usize::MAX), lexicon).is_some()
                }
                token => matches!(token, Token::Call(_)),
            };
            let tokens = self.line();
            if tokens.iter().any(|token| marks(token, &self.source, &self.lexicon)) {
                return true;
            }
        }
        false
    }
}
