//! What an assertion, or a comment beside a call, says that the call should give.

use super::pieces::{Piece, split};
use super::variables::Variables;
use crate::model::Answer;
use crate::reader::draft::{Content, Stated, Value};
use crate::reader::syntax::{Label, Lexer, answer, label_phrase};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{is_one_of, quoted, short_prefix};

/// The names of assertions are made of these, as `assertNotEqual` and `toStrictEqual` are.
const ASSERTING: &str = "assertions assert expect check require should";
const EQUATING: &str = "equals equal that eq be is";
const NEGATING: &str = "not false falsy ne";
const FILLERS: &str = "truthy true strict deep are ok to !";
/// These say nothing about the answer.
const NEUTRAL: &str =
    "( ) , . # \\ >>> new Solution t print println printf log cout endl << WriteLine Println";
const EQUALS: &str = "== === = -> =>";

fn begins_with(verbs: &str, statement: &[Piece]) -> bool {
    let name = statement[0].text.to_ascii_lowercase();
    verbs.split_whitespace().any(|verb| name.contains(verb))
        && split(statement, "= := += -=").len() < 2
}

pub fn is_assertion(statement: &[Piece]) -> bool {
    begins_with(ASSERTING, statement)
}

/// Whether the statement only looks at the variables in it.
pub fn only_observes(statement: &[Piece]) -> bool {
    is_assertion(statement) || begins_with("print console cout", statement)
}

/// The answer that the pieces around a call or its result assert. Any word or sign that is not known
/// to be harmless could turn their meaning, so there is then none.
pub fn asserted(
    before: &[Piece],
    after: &[Piece],
    known: &Variables,
    lexer: &Lexer,
) -> Option<Stated> {
    // What follows the comparison in `assert f() == 1, "why"` is a message.
    let compares = after.first().is_some_and(|sign| sign.is(EQUALS));
    let after = if compares { split(after, ",")[0] } else { after };
    let (mut asserts, mut equates, mut is_negated, mut answers) = (false, false, false, Vec::new());
    for piece in before.iter().chain(after) {
        if let Some(value) = known.value(std::slice::from_ref(piece)) {
            answers.push(stated_by(&value, lexer).map(|stated| stated.0));
        } else if piece.is("! != !==") || piece.is(EQUALS) {
            equates |= !piece.is("!");
            is_negated ^= piece.text.starts_with('!');
        } else if !piece.is(NEUTRAL) && !is_one_of(NEUTRAL, piece.last_name()) {
            let name = piece.text.to_ascii_lowercase().replace(['_', '.', ':'], "");
            let mut rest = name.trim_start_matches("self").trim_start_matches("xct");
            while !rest.is_empty() {
                let parts = [ASSERTING, EQUATING, NEGATING, FILLERS].map(str::split_whitespace);
                let word = parts.into_iter().flatten().find(|word| rest.starts_with(word))?;
                rest = &rest[word.len()..];
                asserts |= is_one_of(ASSERTING, word);
                is_negated ^= is_one_of(NEGATING, word);
                equates |= is_one_of(EQUATING, word) || is_one_of("ne expect", word);
                equates &=
                    compares || !rest.is_empty() || !is_one_of("true truthy false falsy", word);
            }
        }
    }
    if answers.len() > 1 || !equates {
        answers.retain(|answer| matches!(answer, Some(Answer::Bool(_) | Answer::Integer(_))));
    }
    let answer = match (&answers[..], equates) {
        // `print(f() != true)` only asks.
        _ if is_negated && !asserts => return None,
        ([], false) if asserts => Answer::Bool(!is_negated),
        ([Some(Answer::Bool(truth))], true) => Answer::Bool(*truth != is_negated),
        ([Some(answer)], true) if !is_negated => answer.clone(),
        _ => return None,
    };
    Some(Stated(answer, before.iter().chain(after).next()?.span.start))
}

pub fn stated_by(value: &Value, lexer: &Lexer) -> Option<Stated> {
    let answer = match &value.content {
        Content::String(text) => answer(text.as_bytes(), &lexer.lexicon)?,
        _ if value.is_several() => return None,
        _ => Answer::Integer(*value.numbers()?.list.numbers().first()?),
    };
    Some(Stated(answer, value.span.start))
}

/// The answer that is all of a comment, as in `// false` or `# Output: "Bob"`.
pub fn commented(comment: Stretch, lexer: &Lexer) -> Option<Stated> {
    let signs = |text: &[u8]| short_prefix(text, |byte| b"/#*=>: ".contains(&byte));
    let text = lexer.text(comment.start + signs(lexer.text(&comment))..comment.end);
    let label = label_phrase(text).filter(|own| matches!(own.0, Label::Output | Label::Expected));
    let text = &text[label.map_or(0, |(_, length)| length + signs(&text[length..]))..];
    let text = text.strip_suffix(b"*/").unwrap_or(text).trim_ascii();
    let answer = answer(text, &lexer.lexicon)?;
    // A bare word is a remark, and a bare number may count the calls.
    let is_meant = label.is_some() || quoted(text).is_some() || matches!(answer, Answer::Bool(_));
    is_meant.then_some(Stated(answer, comment.start))
}
