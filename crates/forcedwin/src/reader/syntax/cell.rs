//! A value whose bounds are known: a cell of a table, or a member of an object.

use super::answer::answer;
use super::lexer::Lexer;
use super::strings::strings_in;
use super::tokens::Token;
use super::vocabulary::{Label, whole_label};
use crate::model::words::number_named;
use crate::model::{Answer, CaseId, Kind};
use crate::reader::draft::{Content, Draft, Extent, Joint, Name, Stated, Value};
use crate::reader::lexicon::{Lexicon, Meaning, choice};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{is_break, is_decoration, is_named, is_quote, prefix};
use crate::reader::titles::titled_in_data;

/// More tokens than this make no position, and a list of strings shows a quote sooner.
const SHORT: usize = 256;
const TITLES: &str = "title problem question slug titleSlug taskId entryPoint function url";

/// What a column or a member holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Value(Meaning),
    /// A whole position.
    Input,
    /// An answer of the kind that this label gives.
    Answer(Label),
    /// It may name the problem.
    Title,
    /// What the file calls the case.
    Id,
    Name,
}

impl Role {
    pub fn of(heading: &[u8], lexicon: &Lexicon) -> Self {
        let text = String::from_utf8_lossy(&heading[..heading.len().min(100)]);
        // A unit or a hint may follow in parentheses.
        let name = text.split('(').next().unwrap_or_default();
        let name = name.trim_matches([' ', '*', '`', '"', '\'', '?']);
        match whole_label(name.as_bytes()) {
            _ if let Some(meaning) = lexicon.known(name.as_bytes()) => Self::Value(meaning),
            Some(Label::Input) => Self::Input,
            Some(label @ (Label::Output | Label::Expected | Label::Actual)) => Self::Answer(label),
            _ if is_named("in args arguments params position <<", name) => Self::Input,
            _ if is_named("out", name) => Self::Answer(Label::Output),
            _ if is_named("id", name) => Self::Id,
            _ if is_named("name", name) => Self::Name,
            _ if is_named(TITLES, name) => Self::Title,
            _ => Self::Value(lexicon.meaning(name.as_bytes())),
        }
    }
}

impl Lexer<'_> {
    /// Adds what the cell holds to the draft. An empty one, or `null`, adds nothing.
    pub fn cell(&mut self, role: Role, name: Stretch, whole: Stretch, draft: &mut Draft) {
        let is_padding = |byte: u8| is_decoration(byte) || is_break(byte) || byte == b'=';
        let start = whole.start + prefix(self.text(&whole), is_padding);
        let last = self.text(start..whole.end).iter().rposition(|&byte| !is_padding(byte));
        let span = start..last.map_or(start, |last| start + last + 1);
        let text = self.text(&span);
        let is_null = |word: &&str| text.eq_ignore_ascii_case(word.as_bytes());
        let is_absent = ["", "null", "none", "nil"].iter().any(is_null);
        let id = || {
            let id = unquoted(self.text(&whole)).replace('\r', "\n");
            Some(number_named(&id).map_or(CaseId::Text(id), CaseId::Integer))
        };
        match role {
            Role::Answer(label @ (Label::Output | Label::Expected)) => {
                let stated = answer(text, &self.lexicon).map(|answer| Stated(answer, start));
                draft.doubtful |= stated.is_none() && !is_absent;
                if label == Label::Output {
                    draft.output = stated
                } else {
                    draft.expected = Some(stated)
                }
            }
            Role::Title => draft.hear(titled_in_data(&self.lexicon, text)),
            Role::Id if !is_absent => draft.id = id(),
            Role::Name if !is_absent => draft.name = id(),
            Role::Input if !is_absent => self.position_in(span, draft),
            // Beside a verdict such as Wrong Answer, the output is a submission's.
            Role::Value(Meaning::Unknown) if whole_label(text) == Some(Label::Submission) => {
                draft.expected.get_or_insert(None);
            }
            Role::Value(Meaning::Unknown) => draft.doubtful |= self.lexicon.chooser(text).is_some(),
            Role::Value(meaning) => {
                let name = Name { meaning, joint: Joint::Colon, span: name };
                let value = match self.text_in(meaning, &whole, text) {
                    Some(content) => Value::new(content, whole),
                    None if is_absent => return,
                    None => self.only_value(span, Some(name.clone())),
                };
                draft.add(self.named(name, value));
            }
            _ => {}
        }
    }

    /// The string, the strings or the choice in a cell, if this name takes one. In a string, even
    /// the signs that were stripped from its `word` count.
    fn text_in(&self, name: Meaning, cell: &Stretch, word: &[u8]) -> Option<Content> {
        let text = self.text(cell).trim_ascii();
        let has_quote = text.iter().take(SHORT).skip(1).any(|&byte| is_quote(byte));
        match self.lexicon.kind(name)? {
            kind @ Kind::Choice(_) => choice(kind, word).map(Content::String),
            Kind::String if text.is_empty() || text == b"null" => None,
            Kind::String => Some(Content::String(unquoted(unquoted(text).as_bytes()))),
            _ if has_quote && self.lexicon.parameters(name).any(|own| own.kind.is_text()) => {
                strings_in(unquoted(text).as_bytes()).map(Content::Strings)
            }
            _ => None,
        }
    }

    fn tokens_in(&mut self, span: Stretch, name: Option<Name>) -> Vec<Token> {
        self.within(span, |lexer| {
            let mut tokens = Vec::new();
            lexer.awaiting = name;
            while !lexer.rest().is_empty() && tokens.len() < SHORT {
                let failed = |fault| vec![Token::Value(Value::bad(fault, Extent::Case))];
                tokens.append(&mut lexer.line().unwrap_or_else(failed));
            }
            tokens
        })
    }

    /// The value that is all of the span. Anything else is a word.
    pub fn only_value(&mut self, span: Stretch, name: Option<Name>) -> Value {
        // Most cells are a small number, which needs no tokens.
        let is_plain = span.len() < 10 && self.text(&span).iter().all(u8::is_ascii_digit);
        if is_plain && let Some(number) = self.within(span.clone(), Self::single_value) {
            return number;
        }
        let mut tokens = self.tokens_in(span.clone(), name).into_iter();
        match tokens.next() {
            Some(Token::Value(value)) if value.fault().is_some() => value,
            Some(Token::Value(own)) if tokens.len() == 0 && own.span.start == span.start => own,
            _ => Value::new(Content::Word, span),
        }
    }

    fn position_in(&mut self, Stretch { start, end }: Stretch, draft: &mut Draft) {
        let is_pair = |inner: &[u8]| inner.split(|byte| b",[".contains(byte)).count() == 2;
        let span = match self.text(start..end) {
            // As a whole input, `[10, 11]` is two values. A tree would need its x.
            [b'[', inner @ .., b']'] if is_pair(inner) => start + 1..end - 1,
            // The quotes that were stripped may belong to strings at either end.
            text if text.contains(&b'"') => {
                let lead = self.text(start.saturating_sub(2)..start) == b"\"\"";
                start - usize::from(lead)..end + usize::from(self.text(end..end + 1) == b"\"")
            }
            _ => start..end,
        };
        for token in self.tokens_in(span, None) {
            match token {
                Token::Label(Label::Input, _) | Token::Comment | Token::Name(_) => {}
                Token::Value(value) => draft.add(value),
                Token::Word(own) | Token::Label(_, own) => {
                    draft.fail(self.objection(own, "is not a value"))
                }
                Token::Truth(own) => draft.expected = Some(Some(Stated(Answer::Bool(own), start))),
            }
        }
    }
}

/// A spreadsheet puts quotes around a cell, and doubles those in it.
fn unquoted(cell: &[u8]) -> String {
    let text = String::from_utf8_lossy(cell.trim_ascii());
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inner.map_or_else(|| text.to_string(), |inner| inner.replace("\"\"", "\""))
}
