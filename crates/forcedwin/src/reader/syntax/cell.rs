//! A value whose bounds are known: a cell of a table, or a member of an object.

use super::answer::answer;
use super::lexer::Lexer;
use super::strings::strings_in;
use super::tokens::Token;
use super::vocabulary;
use super::vocabulary::Label;
use crate::model::spelling::same_name;
use crate::model::words::number_named;
use crate::model::{Answer, CaseId, Error, Kind};
use crate::reader::draft::{
    Assignment, Content, Draft, Extent, Fault, Joint, Literal, Name, Numbers, Stated,
};
use crate::reader::lexicon::{Lexicon, Meaning};
use crate::reader::text::bytes::{is_break, is_decoration, is_quote};
use crate::reader::text::{Stretch, quote};
use crate::reader::titles::titled_in_data;

/// More tokens than this make no position, and a list of strings shows a quote sooner.
const SHORT: usize = 256;

/// What a column or a member holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Value(Meaning),
    /// A whole position.
    Input,
    Output,
    Expected,
    Actual,
    /// It may name the problem.
    Title,
    /// What the file calls the case.
    Id {
        is_name: bool,
    },
}

impl Role {
    pub fn of(heading: &[u8], lexicon: &Lexicon) -> Self {
        let text = String::from_utf8_lossy(&heading[..heading.len().min(100)]);
        // A unit or a hint may follow in parentheses.
        let name =
            text.split('(').next().unwrap_or("").trim_matches([' ', '*', '`', '"', '\'', '?']);
        let label =
            vocabulary::label_phrase(name.as_bytes()).filter(|&(_, length)| length == name.len());
        let is_among = |names: &[&str]| names.iter().any(|known| same_name(known, name));
        match label {
            _ if let Some(meaning) = lexicon.known(name.as_bytes()) => Self::Value(meaning),

            Some((Label::Input, _)) => Self::Input,
            Some((Label::Output, _)) => Self::Output,
            Some((Label::Expected, _)) => Self::Expected,
            Some((Label::Actual, _)) => Self::Actual,
            _ if is_among(&["in", "args", "arguments", "params", "position", "<<"]) => Self::Input,
            _ if is_among(&["id", "name"]) => Self::Id { is_name: is_among(&["name"]) },
            _ if is_among(&["out"]) => Self::Output,
            _ if is_among(&[
                "title",
                "problem",
                "question",
                "slug",
                "titleSlug",
                "taskId",
                "entryPoint",
                "function",
                "url",
            ]) =>
            {
                Self::Title
            }
            _ => Self::Value(lexicon.meaning(name.as_bytes())),
        }
    }
}

impl Lexer<'_> {
    /// Adds what `span` holds to the draft. An empty cell, or `null`, adds nothing.
    pub fn cell(&mut self, role: Role, name: &Stretch, span: Stretch, draft: &mut Draft) {
        if let Role::Value(meaning) = role
            && let Some(content) = self.text_in(meaning, span.clone())
        {
            let name = Name { meaning, joint: Joint::Colon, span: name.clone() };
            return draft.add(Assignment { name: Some(name), value: Literal { content, span } });
        }
        let padding = |byte: &&u8| is_decoration(**byte) || is_break(**byte) || **byte == b'=';
        let whole = self.source.get(span.clone());
        let text = whole;
        let start = text.iter().take_while(padding).count();
        let text =
            &text[start..text.len() - text[start..].iter().rev().take_while(padding).count()];
        let span = span.start + start..span.start + start + text.len();
        let is_verdict = || vocabulary::label_phrase(text) == Some((Label::Submission, text.len()));
        let is_absent = ["", "null", "none", "nil"]
            .iter()
            .any(|absent| text.eq_ignore_ascii_case(absent.as_bytes()));
        match role {
            Role::Output | Role::Expected => {
                let answer = answer(text, &self.lexicon).map(|answer| Stated(answer, span.start));
                draft.doubtful |= answer.is_none() && !is_absent;
                match role {
                    Role::Output => draft.output = answer,
                    _ => draft.expected = Some(answer),
                }
            }
            // Beside a verdict such as Wrong Answer, the output is a submission's.
            Role::Value(Meaning::Unknown) if is_verdict() => {
                draft.expected = draft.expected.take().or(Some(None))
            }
            Role::Value(Meaning::Unknown) => draft.doubtful |= self.lexicon.chooser(text).is_some(),
            Role::Actual => {}
            Role::Title => draft.hear(titled_in_data(&self.lexicon, text)),
            Role::Id { .. } if text.is_empty() || text == b"null" => {}
            Role::Id { is_name } => {
                let id = unquoted(whole).replace('\r', "\n");
                draft.identify(number_named(&id).map_or(CaseId::Text(id), CaseId::Integer), is_name)
            }
            _ if is_absent => {}
            // As a whole input, `[10, 11]` is two values. A tree would need its x.
            Role::Input if is_pair(text) => self.position_in(span.start + 1..span.end - 1, draft),
            // The quotes that were stripped may belong to strings at either end.
            Role::Input if text.contains(&b'"') => {
                let has_quote = |at: usize| self.source.get(at..at + 1) == b"\"";
                let lead = has_quote(span.start.saturating_sub(1))
                    && has_quote(span.start.saturating_sub(2));
                self.position_in(
                    span.start - usize::from(lead)..span.end + usize::from(has_quote(span.end)),
                    draft,
                )
            }
            Role::Input => self.position_in(span, draft),
            Role::Value(key) => {
                let value = match grouped_digits(text)
                    .filter(|_| self.lexicon.kind(key) == Some(&Kind::Integer))
                {
                    Some(number) => {
                        Literal { content: Content::Numbers(Numbers::single(number)), span }
                    }
                    None if key == Meaning::After => Literal::word(span),
                    None if self.lexicon.kind(key) == Some(&Kind::Size) => self.only_size(span),
                    None => self.only_value(span),
                };
                let name = Name { meaning: key, joint: Joint::Colon, span: name.clone() };
                draft.add(Assignment::new(Some(name), value, &self.source, &self.lexicon));
            }
        }
    }

    /// The string, the strings or the choice in `span`, if this name takes one. Every sign counts.
    fn text_in(&self, name: Meaning, span: Stretch) -> Option<Content> {
        let text = self.source.get(span).trim_ascii();
        match self.lexicon.kind(name)? {
            Kind::Choice(choices) => choices
                .iter()
                .find(|choice| unquoted(text).eq_ignore_ascii_case(choice))
                .cloned()
                .map(Content::String),
            Kind::String if text.is_empty() || text == b"null" => None,
            Kind::String => {
                let text = unquoted(text);
                let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
                Some(Content::String(inner.unwrap_or(&text).to_owned()))
            }
            _ if !text.iter().take(SHORT).skip(1).any(|&byte| is_quote(byte))
                || !self.lexicon.parameters(name).any(|own| own.kind.is_text()) =>
            {
                None
            }
            _ => strings_in(unquoted(text).as_bytes()).map(Content::Strings),
        }
    }

    fn tokens_in(&mut self, span: Stretch) -> Vec<Token> {
        self.within(span, |lexer| {
            let mut tokens = Vec::new();
            while !lexer.rest().is_empty() && tokens.len() < SHORT {
                let failed = |fault| vec![Token::Value(Literal::bad(fault, Extent::Case))];
                tokens.append(&mut lexer.line().unwrap_or_else(failed));
            }
            tokens
        })
    }

    fn only_size(&mut self, span: Stretch) -> Literal {
        let size = self.within(span.clone(), Lexer::size).filter(|size| size.span == span);
        size.unwrap_or_else(|| self.only_value(span))
    }

    pub fn only_value(&mut self, span: Stretch) -> Literal {
        let mut tokens = self.tokens_in(span.clone());
        match (tokens.len(), tokens.drain(..).next()) {
            (1, Some(Token::Value(value))) => value,
            (_, Some(Token::Value(value @ Literal { content: Content::Bad(..), .. }))) => value,
            (_, Some(Token::Open(fault))) => Literal::bad(fault, Extent::List),
            _ => Literal::word(span),
        }
    }

    fn position_in(&mut self, span: Stretch, draft: &mut Draft) {
        let mut name = None;
        for token in self.tokens_in(span) {
            match token {
                Token::Label(Label::Input, _) | Token::Comment | Token::Open(_) => {}
                Token::Name(next) => name = Some(next),
                Token::Value(value) => {
                    draft.add(Assignment::new(name.take(), value, &self.source, &self.lexicon))
                }
                Token::Word(span) if name.is_some() => {
                    draft.add(Assignment::new(
                        name.take(),
                        Literal::word(span),
                        &self.source,
                        &self.lexicon,
                    ));
                }
                Token::Word(span) | Token::Label(_, span) => {
                    let reason = format!("{} is not a value", quote(self.source.get(span.clone())));
                    draft.fail(Fault::new(Error::unreadable(reason), span));
                }
                Token::Truth(truth) => {
                    draft.expected = Some(Some(Stated(Answer::Bool(truth), draft.start)))
                }
                Token::Comparison => draft.doubtful = true,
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

fn is_pair(text: &[u8]) -> bool {
    let [b'[', inner @ .., b']'] = text else { return false };
    inner.len() < 100
        && !inner.contains(&b'[')
        && inner.iter().filter(|&&byte| byte == b',').count() == 1
}

/// A number as a spreadsheet formats it, where no locale reads it another way: `1 000`,
/// `1,000,000` or `10,00`, but not `1,000`.
fn grouped_digits(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok().filter(|text| text.len() < 40)?;
    let whole = [",0", ",00", ".0", ".00"].iter().find_map(|decimals| text.strip_suffix(decimals));
    let digits = whole.unwrap_or(text);
    let Some(separator) = digits.chars().find(|sign| " ,.".contains(*sign)) else {
        return digits.parse().ok();
    };
    let groups: Vec<&str> = digits.split(separator).collect();
    let decimal_sign = whole.map(|whole| text.as_bytes()[whole.len()]);
    let certain = match decimal_sign {
        Some(sign) => char::from(sign) != separator,
        None => separator == ' ' || groups.len() > 2,
    };
    let regular = (1..=3).contains(&groups[0].trim_start_matches('-').len())
        && groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| certain && regular)
}
