//! What an assertion, or a comment beside a call, says that the call should give.

use super::lines::is_one_of;
use super::pieces::{Piece, split};
use super::variables::Variables;
use crate::model::Answer;
use crate::reader::draft::{Content, Literal, Stated};
use crate::reader::syntax::{Label, Lexer, answer, label_phrase};
use crate::reader::text::Stretch;
use crate::reader::text::bytes::{quoted, short_prefix};

/// The names of assertions are made of these, as `assertNotEqual` and `toStrictEqual` are.
const ASSERTING: [&str; 6] = ["assertions", "assert", "expect", "check", "require", "should"];
const FILLERS: [&str; 14] = [
    "equals", "equal", "that", "truthy", "true", "strict", "deep", "are", "eq", "ok", "to", "be",
    "is", "!",
];
const NEGATING: [&str; 4] = ["not", "false", "falsy", "ne"];
/// These say nothing about the answer.
const NEUTRAL: &str =
    "( ) , . # \\ >>> new Solution t print println printf log cout endl << WriteLine Println";
const EQUALS: &str = "== === = -> =>";

/// Whether the statement only looks at the variables in it.
pub fn only_observes(statement: &[Piece]) -> bool {
    let assigns = split(statement, &["=", ":=", "+=", "-="]).count() > 1;
    !assigns
        && statement.first().is_some_and(|first| {
            let name = first.text.to_ascii_lowercase();
            ASSERTING.iter().chain(&["print", "console", "cout"]).any(|verb| name.contains(verb))
        })
}

/// The answer that the pieces around a call or its result assert. Any word or sign that is not known
/// to be harmless could turn their meaning, so there is then none.
pub fn asserted(
    before: &[Piece],
    after: &[Piece],
    variables: &Variables,
    lexer: &Lexer,
) -> Option<Stated> {
    // What follows the comparison in `assert f() == 1, "why"` is a message.
    let compares = after.first().is_some_and(|sign| is_one_of(EQUALS, &sign.text));
    let after = if compares { split(after, &[","]).next()? } else { after };
    let (mut asserts, mut equates, mut is_negated, mut stated) = (false, false, false, Vec::new());
    for piece in before.iter().chain(after) {
        if let Some(value) = variables.value(std::slice::from_ref(piece)) {
            stated.push(value);
        } else if is_one_of("! != !==", &piece.text) || is_one_of(EQUALS, &piece.text) {
            (equates, is_negated) =
                (equates || piece.text != "!", is_negated != piece.text.starts_with('!'));
        } else if !is_one_of(NEUTRAL, &piece.text) && !is_one_of(NEUTRAL, piece.last_name()) {
            let name = piece.text.to_ascii_lowercase().replace(['_', '.', ':'], "");
            let mut rest = name.trim_start_matches("self").trim_start_matches("xct");
            while !rest.is_empty() {
                let word = ASSERTING
                    .iter()
                    .chain(&FILLERS)
                    .chain(&NEGATING)
                    .find(|word| rest.starts_with(*word))?;
                asserts |= ASSERTING.contains(word);
                equates |=
                    ["equals", "equal", "eq", "ne", "that", "be", "is", "expect"].contains(word);
                is_negated ^= NEGATING.contains(word);
                rest = &rest[word.len()..];
            }
            equates &=
                !["true", "truthy", "false", "falsy"].iter().any(|truth| name.ends_with(truth))
                    || compares;
        }
    }
    let mut answers = Vec::from_iter(stated.iter().map(|value| answer_in(value, lexer)));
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

pub fn answer_in(value: &Literal, lexer: &Lexer) -> Option<Answer> {
    match &value.content {
        Content::String(text) => answer(text.as_bytes(), &lexer.lexicon),
        Content::Numbers(numbers) if !numbers.bracketed && value.items() == 1 => {
            numbers.list.numbers().first().copied().map(Answer::Integer)
        }
        _ => None,
    }
}

/// The answer that is all of a comment, as in `// false` or `# Output: "Bob"`.
pub fn commented(comment: Stretch, lexer: &Lexer) -> Option<Stated> {
    let strip = |text: &[u8]| short_prefix(text, |byte| b"/#*=>: ".contains(&byte));
    let text = lexer.source.get(comment.clone());
    let text = &text[strip(text)..];
    let label =
        label_phrase(text).filter(|(label, _)| matches!(label, Label::Output | Label::Expected));
    let text = &text[label.map_or(0, |(_, length)| length)..];
    let text = text[strip(text)..].strip_suffix(b"*/").unwrap_or(&text[strip(text)..]).trim_ascii();
    let answer = answer(text, &lexer.lexicon)?;
    // A bare word is a remark, and a bare number may count the calls.
    (label.is_some() || quoted(text).is_some() || matches!(answer, Answer::Bool(_)))
        .then_some(Stated(answer, comment.start))
}
