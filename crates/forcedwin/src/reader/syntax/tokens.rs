//! Cuts a line into tokens. A list may carry it on over further lines.

use super::lexer::Lexer;
use super::names::known_name_follows;
use super::number::number;
use super::vocabulary::{Label, label, truth};
use crate::reader::draft::{Content, Extent, Joint, Name, Value};
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{
    REFUSED_LINE, SOFT_BREAK, first_character, is_break, is_identifier, is_opener, is_space,
    prefix, quoted, short_prefix,
};
use crate::reader::text::{Fault, Stretch};

pub enum Token {
    Label(Label, Stretch),
    /// Only while its line is being read: it then joins its value, or becomes a word.
    Name(Name),
    Value(Value),
    Truth(bool),
    /// A word, or a sign that only prose and code use, such as `<`.
    Word(Stretch),
    /// The rest of the line is a comment.
    Comment,
}

impl Token {
    pub fn value(&self) -> Option<&Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn word(&self) -> Option<&Stretch> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    /// The word that it is or ends in, as `time: O` does.
    fn last_word(&self) -> Option<&Stretch> {
        self.value()
            .filter(|own| matches!(own.content, Content::Word))
            .map(|own| &own.span)
            .or(self.word())
    }

    fn name(&self) -> Option<&Name> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }
}

impl Lexer<'_> {
    /// The tokens from the cursor to the end of the line, or to an object in it. The cursor ends on
    /// the next line, or at that object. A line that is past a limit is one fault.
    pub fn line(&mut self) -> Result<Vec<Token>, Fault> {
        /// What a token takes by the time that it is part of a case.
        const BYTES_PER_TOKEN: usize = 2048;
        let (start, mut in_prose) = (self.at, false);
        let refused = self.source.refusals.get(&start).filter(|line| line.is_whole_case);
        let mut refusal = refused.map(|line| line.error.clone());
        let mut tokens = Vec::from_iter(self.in_comment.then_some(Token::Comment));
        tokens.extend(self.awaiting.take().map(Token::Name));
        self.skip(|byte| is_space(byte) || byte == b'>');
        self.at += enumeration(self.rest());
        while refusal.is_none() && !is_break(self.peek()) {
            if self.at > start && self.limit.is_none() && self.at_object() {
                tokens.pop_if(|last| last.name().is_some());
                return Ok(tokens);
            } else if let Some(values) = self.attempt(Self::tuple_assignment) {
                tokens.extend(values.into_iter().map(Token::Value));
            } else if let Some(token) = self.token(tokens.last(), in_prose) {
                in_prose &= !matches!(token, Token::Label(..) | Token::Comment);
                in_prose |= token.word().is_some();
                self.join(&mut tokens, token, start);
            }
            if tokens.len() % 512 > 505 {
                refusal = self.source.admit_work(tokens.len() * BYTES_PER_TOKEN).err();
            }
            self.skip(is_space);
        }
        if let Some(Token::Name(name)) = tokens.pop_if(|last| last.name().is_some()) {
            // A sentence may end in "the tree:" too, but no name is needed to know a tree.
            let in_sentence =
                name.joint != Joint::Equals && matches!(tokens[..], [.., Token::Word(_)]);
            match name.meaning == Meaning::Unknown || in_sentence {
                true => tokens.push(Token::Word(name.span)),
                false => self.awaiting = Some(name),
            }
        }
        self.in_comment &= self.peek() == SOFT_BREAK;
        self.leave_line();
        refusal.map_or(Ok(tokens), |error| Err(Fault::new(error, start..self.at)))
    }

    /// Adds the token, with the name before it if it can be that name's value.
    fn join(&self, tokens: &mut Vec<Token>, token: Token, line_start: usize) {
        let Some(Token::Name(name)) = tokens.pop_if(|last| last.name().is_some()) else {
            return tokens.push(token);
        };
        let is_near = name.span.start >= line_start;
        match token {
            Token::Value(value) => tokens.push(Token::Value(self.named(name, value))),
            Token::Word(word)
                if name.joint == Joint::Equals || name.joint == Joint::Colon && is_near =>
            {
                tokens.push(Token::Value(self.named(name, Value::new(Content::Word, word))))
            }
            Token::Comment | Token::Label(Label::Button, _) => {
                tokens.extend([token, Token::Name(name)])
            }
            _ => {
                let word = is_near.then(|| Token::Word(name.span.clone()));
                tokens.extend(self.without_value(name).map(Token::Value).or(word));
                tokens.push(token);
            }
        }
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
        let name = quoted(rest).map_or(short_prefix(rest, is_identifier), |name| name.len() + 2);
        // `public:` at the end of a line is C++.
        let is_joined = matches!(rest[name..].trim_ascii(), [b':', next, ..] if *next != b':');
        let found = name > 0 && (is_joined || rest[0] == b'"' && rest[name..].starts_with(b":"));
        self.at = start;
        found
    }

    /// Reads at least one byte.
    fn token(&mut self, previous: Option<&Token>, in_prose: bool) -> Option<Token> {
        let name = previous.and_then(Token::name).map(|name| name.meaning);
        let after_label = matches!(previous, Some(Token::Label(own, _)) if *own != Label::Input);
        let after_word = previous.and_then(Token::last_word).is_some();
        if let Some(text) = (!after_label && !after_word).then(|| self.text_value(name)).flatten() {
            return Some(Token::Value(text));
        }
        let (start, rest) = (self.at, self.rest());
        let (token, length) = match rest {
            [REFUSED_LINE, ..] => {
                let line = self.skip_to_line_end();
                let fault = Fault::new(self.source.refusals.get(&start)?.error.clone(), line);
                return Some(Token::Value(Value::bad(fault, Extent::List)));
            }
            [b'/', b'/' | b'*', ..] | [b'#', ..] | [b'-', b'-', b' ', ..] | [b'<', b'!', ..] => {
                let length = 1 + short_prefix(&rest[1..], |byte| b"/*#!-".contains(&byte));
                self.in_comment = true;
                (Some(Token::Comment), length)
            }
            // As in `vector<int>` and `int[] root`, these are parts of a type.
            [b'<' | b'>', ..] if self.behind().is_ascii_alphabetic() => (None, 1),
            [b'[', b']', ..] if is_identifier(self.behind()) => (None, 2),
            [b'-' | b'=', b'>', ..] | [b'=', b'=', ..] => (None, 2),
            [b'<' | b'>', ..] | [b'!', b'=', ..] => (Some(Token::Word(start..start + 1)), 1),
            // Neither `.5` nor `- 5` is 5.
            [b'.', b'0'..=b'9', ..] if !is_identifier(self.behind()) => {
                let length = 1 + prefix(&rest[1..], |byte| byte.is_ascii_digit());
                let fault = self.objection(start..start + length, "is not a whole number");
                (Some(Token::Value(Value::bad(fault, Extent::Number))), length)
            }
            [b'-' | b'~', b' ', b'0'..=b'9', ..] | [b'~', b'0'..=b'9', ..] if name.is_some() => {
                (Some(Token::Word(start..start + 1)), 1)
            }
            [byte, ..] if is_opener(*byte) => return self.brackets(previous, name),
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

    fn word(&mut self, previous: Option<&Token>, in_prose: bool) -> Token {
        let (start, rest, lexicon) = (self.at, self.rest(), &self.lexicon);
        let word_before = previous.and_then(Token::last_word);
        let mut label = label(rest, word_before.is_none_or(|word| word.end == start), lexicon);
        // After a type, `input =` declares a variable.
        label.take_if(|(own, end)| {
            word_before.is_some() && *own == Label::Input && rest[*end - 1] == b'='
        });
        // `EditorialInputmax =` is three words that lost their line breaks, and no name.
        let is_whole =
            |own: &Name| own.meaning.is_known() || word_length(rest, lexicon) >= own.span.len();
        let may_be_name = label.is_none() || known_name_follows(rest, lexicon);
        let name =
            may_be_name.then(|| self.name(in_prose)).flatten().filter(|own| is_whole(&own.0));
        // A game may call a parameter `result` or `true`. It is then that, and no label.
        let is_parameter = name.as_ref().is_some_and(|(Name { meaning, joint, .. }, _)| {
            let is_plain = lexicon.focus.is_some() && !rest[0].is_ascii_uppercase();
            meaning.is_known() && (*joint == Joint::Equals || *joint == Joint::Colon && is_plain)
        });
        let is_assigned =
            previous.and_then(Token::name).is_some_and(|own| own.joint == Joint::Equals);
        let counts = |list: &Value| is_assigned || list.fault().is_none();
        let (token, length) = match (label, truth(rest, lexicon), name) {
            (Some((label, length)), ..) if !is_parameter => {
                return Token::Label(label, self.pass(length));
            }
            (_, Some((truth, length)), _) if !is_parameter => (Token::Truth(truth), length),
            (.., Some((name, length))) => (Token::Name(name), length),
            _ => match self.attempt(|own| own.single_value().filter(counts)) {
                Some(list) => return Token::Value(list),
                None => return Token::Word(self.pass(word_length(self.rest(), &self.lexicon))),
            },
        };
        self.at += length;
        token
    }

    /// Brackets that hold no list mean nothing, unless a list was due.
    fn brackets(&mut self, previous: Option<&Token>, name: Option<Meaning>) -> Option<Token> {
        let word = previous.and_then(Token::last_word).filter(|word| word.end == self.at);
        let word = word.filter(|_| is_identifier(self.behind()));
        let (is_due, is_call) = (name.is_some_and(Meaning::is_known), self.peek() == b'(');
        Some(Token::Value(match (self.list_value(), word) {
            // As in `O(1)` and `memo[0]`.
            (Ok(value), Some(_)) if value.items() < 2 => return Some(Token::Word(value.span)),
            (Ok(value), Some(word)) if is_call => {
                let error = self.objection(word.clone(), "is no known problem's function").error;
                Value::bad(Fault::new(error, word.start..value.span.end), Extent::Case)
            }
            (Ok(value), _) => value,
            (Err(fault), _) => {
                self.at += 1;
                is_due.then(|| Value::bad(fault, Extent::List))?
            }
        }))
    }
}

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == char::REPLACEMENT_CHARACTER || character == '…'
}

/// A word ends early where a label is glued to it, and between alphabets.
fn word_length(bytes: &[u8], lexicon: &Lexicon) -> usize {
    let mut length = 0;
    while let Some(next) = first_character(&bytes[length..]) {
        let (rest, is_ideograph) = (&bytes[length..], next.len_utf8() == 3);
        let is_hyphen = next == '-' && rest.get(1).is_some_and(u8::is_ascii_alphabetic);
        let is_hump = || next.is_ascii_uppercase() && bytes[length - 1].is_ascii_lowercase();
        let is_label = || (is_ideograph || is_hump()) && label(rest, true, lexicon).is_some();
        let is_next_word = length > 0 && (is_ideograph != (bytes[0] >= 0xe0) || is_label());
        if is_next_word || !(is_letter(next) || next == '_' || is_hyphen) {
            break;
        }
        length += next.len_utf8();
    }
    length.max(1)
}

/// The length of the `3. ` that numbers a line of a list.
fn enumeration(bytes: &[u8]) -> usize {
    let digits = short_prefix(bytes, |byte| byte.is_ascii_digit());
    match bytes[digits..] {
        [b'.' | b')' | b':', b' ', next, ..] if digits > 0 && !is_break(next) => digits + 2,
        _ => 0,
    }
}
