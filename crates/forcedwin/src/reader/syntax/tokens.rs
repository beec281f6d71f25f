//! Cuts a line into tokens. A list may carry it on over further lines.

use super::lexer::Lexer;
use super::number::number;
use super::vocabulary::Label;
use super::{names, vocabulary};
use crate::model::Error;
use crate::reader::draft::{Content, Extent, Fault, Joint, Literal, Name};
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::{
    REFUSED_LINE, SOFT_BREAK, first_character, is_break, is_closer, is_identifier, is_opener,
    is_space, prefix, quoted, short_prefix,
};
use crate::reader::text::{Stretch, quote};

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
    /// The rest of the line is a comment.
    Comment,
}

impl Lexer<'_> {
    /// The tokens from the cursor to the end of the line, or to an object in it. The cursor ends on
    /// the next line, or at that object. A line that is past a limit is one fault.
    pub fn line(&mut self) -> Result<Vec<Token>, Fault> {
        /// What a token takes by the time that it is part of a case.
        const BYTES_PER_TOKEN: usize = 1024;
        let start = self.at;
        let mut tokens = Vec::from_iter(self.in_comment.then_some(Token::Comment));
        let (mut in_prose, mut first) = (false, true);
        let depth = self.depth;
        let mut refusal = self
            .source
            .refusal(start)
            .filter(|line| line.is_whole_case)
            .map(|line| line.error.clone());
        while refusal.is_none() {
            self.at += prefix(self.rest(), is_space);
            if is_break(self.peek()) {
                break;
            }
            if self.at > start && self.is_unbounded() && self.at_object() {
                self.depth = depth;
                return Ok(tokens);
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
            if tokens.len() % 1024 > 1019 {
                refusal = self.source.admit_work(tokens.len() * BYTES_PER_TOKEN).err();
            }
        }
        self.skip_to_line_end();
        if let Some(last) = tokens.last() {
            self.awaited = if let Token::Name(name) = last { Some(name.meaning) } else { None };
        }
        self.depth = depth;
        self.in_comment &= self.peek() == SOFT_BREAK;
        self.at += self.rest().len().min(1);
        refusal.map_or(Ok(tokens), |error| Err(Fault::new(error, start..self.at)))
    }

    /// Whether the cursor is at a `{` that a name and a colon follow, on this line or the next.
    pub fn at_object(&mut self) -> bool {
        let start = self.at;
        if self.peek() != b'{' {
            return false;
        }
        self.at += 1 + short_prefix(&self.rest()[1..], is_space);
        if is_break(self.peek()) {
            self.next_line();
        }
        let rest = self.line_start().trim_ascii_start();
        let name =
            quoted(rest).map_or_else(|| short_prefix(rest, is_identifier), |name| name.len() + 2);
        // `public:` at the end of a line is C++.
        let is_joined =
            matches!(rest[name..].trim_ascii_start(), [b':', next, ..] if *next != b':');
        let found = name > 0 && (is_joined || rest[0] == b'"' && rest[name..].starts_with(b":"));
        self.at = start;
        found
    }

    /// Reads at least one byte.
    fn token(&mut self, previous: Option<&Token>, in_prose: bool) -> Option<Token> {
        let name = if let Some(Token::Name(name)) = previous { Some(name.meaning) } else { None };
        let may_be_bare = matches!(
            previous,
            None | Some(Token::Value(_) | Token::Label(Label::Input, _) | Token::Comment)
        );
        if let Some(text) =
            self.text_value(name.or(self.awaited.filter(|_| previous.is_none())), may_be_bare)
        {
            return Some(Token::Value(text));
        }
        let (start, rest) = (self.at, self.rest());
        let (token, length) = match rest {
            [REFUSED_LINE, ..] => {
                self.skip_to_line_end();
                let fault = Fault::new(self.source.refusal(start)?.error.clone(), start..self.at);
                return Some(Token::Value(Literal::bad(fault, Extent::List)));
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
            [b'!', b'=', ..] => (Some(Token::Comparison), 2),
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
            [byte, ..] if is_opener(*byte) => return Some(self.brackets(previous)),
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
        // A game may call a parameter `result` or `true`. It is then that, and no label.
        let first_word = &rest[..short_prefix(rest, is_identifier)];
        let is_parameter = || {
            self.lexicon.known(first_word).is_some()
                && names::name(rest, true, &self.lexicon).is_some_and(|found| {
                    found.joint == Joint::Equals
                        || found.joint == Joint::Colon
                            && self.lexicon.focus.is_some()
                            && !first_word[0].is_ascii_uppercase()
                })
        };
        // `EditorialInputmax =` is three words that lost their line breaks, and no name.
        let name = || {
            names::name(rest, in_prose, &self.lexicon).filter(|found| {
                found.meaning.is_known() || word_length(rest, &self.lexicon) >= found.name_length
            })
        };
        let (token, length) = if let Some((label, length)) = label.filter(|_| !is_parameter()) {
            (Token::Label(label, start..start + length), length)
        } else if let Some((truth, length)) =
            vocabulary::truth(rest, &self.lexicon).filter(|_| !is_parameter())
        {
            (Token::Truth(truth), length)
        } else if let Some(found) = name() {
            let span = start..start + found.name_length;
            (Token::Name(Name { meaning: found.meaning, joint: found.joint, span }), found.length)
        } else {
            let length = word_length(rest, &self.lexicon);
            if self.at_brackets() {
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

    fn brackets(&mut self, previous: Option<&Token>) -> Token {
        let start = self.at;
        let word = if let Some(Token::Word(word)) = previous { Some(word) } else { None };
        let word = word.filter(|word| word.end == start && self.after_identifier());
        let is_call = self.peek() == b'(';
        match (self.list_value(), word) {
            // As in `O(1)` and `memo[0]`.
            (Ok(value), Some(_)) if value.items() < 2 => Token::Word(value.span),
            (Ok(value), Some(word)) if is_call => {
                let reason = format!(
                    "{} is no known problem's function",
                    quote(self.source.get(word.clone()))
                );
                Token::Value(Literal::bad(
                    Fault::unreadable(reason, word.start..value.span.end),
                    Extent::Case,
                ))
            }
            (Ok(value), _) => Token::Value(value),
            (Err(fault), _) => {
                (self.at, self.depth) = (start + 1, self.depth + 1);
                Token::Open(fault)
            }
        }
    }

    /// Taking `10` from `10 * 4` or `10-20` would answer another question.
    pub fn refuse_arithmetic(&mut self, value: Literal) -> Literal {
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
