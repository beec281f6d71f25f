//! Cases from calls in source code, with their variables and what an assertion expects of them.

use crate::Error;
use crate::notation::draft::{Content, Draft, Fault, Field, Value};
use crate::notation::syntax::{Call, CallArgument, Key, Token, quote};
use crate::notation::text::Source;

const MOST_VARIABLES: usize = 64;
const LONGEST_REMEMBERED: usize = 10_000;

/// The latest values assigned in the text.
#[derive(Default)]
pub struct Variables(Vec<(Vec<u8>, Content)>);

impl Variables {
    pub fn note(&mut self, tokens: &[Token], source: &Source) {
        for (index, token) in tokens.iter().enumerate() {
            let Token::Name(name) = token else { continue };
            let name = source.get(name.span.clone());
            self.0.retain(|(known, _)| known != name);
            if let Some(Token::Value(value)) = tokens.get(index + 1)
                && value.numbers().is_some_and(|numbers| numbers.list.len() <= LONGEST_REMEMBERED)
            {
                self.0.drain(..self.0.len().saturating_sub(MOST_VARIABLES));
                self.0.push((name.to_vec(), value.content.clone()));
            }
        }
    }

    /// The call as a case, and whether it used a variable. A call of nothing but parameter names
    /// is none: their assignments make the case.
    pub fn draft(&self, call: &mut Call, source: &Source) -> Option<(Draft, bool)> {
        let mut draft = Draft { game: Some(call.game), ..Draft::starting_at(call.span.start) };
        let (mut adds_something, mut uses_variable) = (false, false);
        for (name, argument) in call.arguments.drain(..) {
            let value = match argument {
                CallArgument::Literal(value) => {
                    adds_something = true;
                    value
                }
                CallArgument::Variable(span) => {
                    let variable = source.get(span.clone());
                    let Some((_, content)) = self.0.iter().find(|(known, _)| known == variable)
                    else {
                        let reason = format!("{} has no plain value in this text", quote(variable));
                        draft.fail(Fault::new(Error::unreadable(reason), span));
                        continue;
                    };
                    uses_variable = true;
                    let unnumbered = &variable[..variable
                        .iter()
                        .rposition(|byte| !byte.is_ascii_digit())
                        .map_or(0, |last| last + 1)];
                    adds_something |= !Key::of(unnumbered).is_known();
                    Value { content: content.clone(), span }
                }
            };
            draft.add(Field { name, value });
        }
        adds_something.then_some((draft, uses_variable))
    }
}

/// What the tokens around a line's only call say that it should return, if they are clear about it.
pub fn asserted(tokens: &[Token], source: &Source) -> Option<bool> {
    let mut around = tokens.split(|token| matches!(token, Token::Call(_)));
    let (Some(before), Some(after), None) = (around.next(), around.next(), around.next()) else {
        return None;
    };
    let word = |token: &Token| match token {
        Token::Word(span) => {
            String::from_utf8_lossy(source.get(span.clone())).to_ascii_lowercase().replace('_', "")
        }
        _ => String::new(),
    };
    let all = || before.iter().chain(after);
    let negated = all()
        .filter(|token| {
            matches!(token, Token::Negation)
                || word(token).contains("not")
                || word(token) == "assertne"
        })
        .count()
        % 2
        == 1;
    let asserts = before.iter().any(|token| {
        ["assert", "expect", "check", "require"].iter().any(|verb| word(token).starts_with(verb))
    });
    let mut stated = all().filter_map(|token| match token {
        Token::Truth(truth) => Some(*truth),
        _ if word(token).ends_with("true") || word(token).ends_with("truthy") => Some(true),
        _ if word(token).ends_with("false") || word(token).ends_with("falsy") => Some(false),
        _ => None,
    });
    // Outside an assertion, words beside the answer may say that it is the wrong one.
    let plain = !after.iter().any(|token| matches!(token, Token::Word(_)))
        && !before.iter().any(|token| matches!(token, Token::Truth(_)));
    let bare_assertion = before.iter().any(|token| word(token) == "assert")
        && !before.iter().any(|token| word(token).contains("equal"))
        && !after.iter().any(|token| matches!(token, Token::Word(_) | Token::Value(_)));
    match (stated.next(), stated.next()) {
        (Some(truth), None) if asserts || plain && !negated => Some(truth != negated),
        (None, _) if bare_assertion => Some(!negated),
        _ => None,
    }
}
