//! Cases from calls in source code, with their variables and what an assertion expects of them.

use crate::model::{Answer, Error};
use crate::reader::draft::{Assignment, Content, Draft, Fault, Literal};
use crate::reader::lexicon::Lexicon;
use crate::reader::syntax::{Call, CallArgument, Token, answer, wraps_list};
use crate::reader::text::{Source, quote};

const MOST_VARIABLES: usize = 64;
const LONGEST_REMEMBERED: usize = 10_000;

/// The latest values assigned in the text.
#[derive(Default)]
pub struct Variables(Vec<(Vec<u8>, Content)>);

impl Variables {
    fn get(&self, name: &[u8]) -> Option<&Content> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, content)| content)
    }

    /// Remembers assignments, and puts the list in the place of `build(list)`.
    pub fn note(&mut self, tokens: &mut Vec<Token>, source: &Source) {
        self.substitute(tokens, source);
        for (index, token) in tokens.iter().enumerate() {
            let Token::Name(name) = token else { continue };
            let name = source.get(name.span.clone());
            self.0.retain(|(known, _)| known != name);
            if let Some(Token::Value(value)) = tokens.get(index + 1)
                && value.numbers().is_some()
            {
                self.0.drain(..self.0.len().saturating_sub(MOST_VARIABLES));
                let short = value.items() <= LONGEST_REMEMBERED;
                self.0.extend(short.then(|| (name.to_vec(), value.content.clone())));
            }
        }
    }

    fn substitute(&self, tokens: &mut Vec<Token>, source: &Source) {
        if let [.., Token::Name(_), Token::Word(builder), Token::Open(_), Token::Word(list)] =
            &tokens[..]
            && wraps_list(source.get(builder.start..list.end))
            && let Some(content) = self.get(source.get(list.clone()))
        {
            let value = Literal { content: content.clone(), span: list.clone() };
            tokens.splice(tokens.len() - 3.., [Token::Value(value)]);
        }
    }

    /// The call as a case, and whether all went well and it used a variable.
    pub fn draft(&self, call: &mut Call, source: &Source) -> (Draft, bool) {
        let mut draft = Draft { game: Some(call.game), ..Draft::starting_at(call.span.start) };
        let mut uses_variable = false;
        for (name, argument) in call.arguments.drain(..) {
            let value = match argument {
                CallArgument::Literal(value) => value,
                CallArgument::Variable(span) => {
                    let variable = source.get(span.clone());
                    let Some(content) = self.get(variable) else {
                        let reason = format!("{} has no plain value in this text", quote(variable));
                        draft.fail(Fault::new(Error::unreadable(reason), span));
                        continue;
                    };
                    uses_variable = true;
                    Literal { content: content.clone(), span }
                }
            };
            draft.add(Assignment { name, value });
        }
        let from_variables = uses_variable && draft.fault.is_none();
        (draft, from_variables)
    }
}

/// The number or the quoted word that stands after `==` and a call.
pub fn compared(tokens: &[Token], source: &Source, lexicon: &Lexicon) -> Option<Answer> {
    let [.., Token::Call(call), Token::Value(Literal { span, .. }) | Token::Word(span)] = tokens
    else {
        return None;
    };
    let between = lexicon.has_own_answer().then(|| source.get(call.span.end..span.start))?;
    let sign = between.rsplit(|&byte| byte == b')').next()?.trim_ascii();
    let is_number = matches!(tokens.last(), Some(Token::Value(_)));
    let is_negated = tokens.iter().any(|token| match token {
        Token::Word(word) => source.get(word.clone()) == b"not",
        token => matches!(token, Token::Negation),
    });
    let is_plain =
        sign.starts_with(b"==") && is_number != sign.ends_with(b"\"").max(sign.ends_with(b"'"));
    answer(source.get(span.clone()), lexicon).filter(|_| is_plain && !is_negated)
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
