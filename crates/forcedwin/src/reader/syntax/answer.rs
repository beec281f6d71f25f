//! The answer that a text gives for a case.

use super::number::number;
use crate::model::{Answer, AnswerKind};
use crate::reader::lexicon::Lexicon;
use crate::reader::text::bytes::is_one_of;

/// The whole of a cell, or of what follows a label, as an answer.
pub fn answer(text: &[u8], lexicon: &Lexicon) -> Option<Answer> {
    const LONGEST: usize = 42;
    let text = str::from_utf8(text).ok().filter(|text| text.len() <= LONGEST)?;
    let text = text.trim_matches(['"', '\'']);
    let is_words = text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    Some(match (text.to_ascii_lowercase().as_str(), number(text.as_bytes(), lexicon)) {
        ("null", _) => return None,
        (word @ ("true" | "false"), _) => Answer::Bool(word == "true"),
        (_, Some((Ok(number), length))) if length == text.len() => Answer::Integer(number),
        _ => Answer::Text(is_words.then_some(text)?.into()),
    })
}

/// The answer as one of this type, if it can be one.
pub fn answer_of_kind(answer: Answer, kind: Option<AnswerKind>) -> Option<Answer> {
    let is = |words| is_one_of(words, &answer.to_string().to_ascii_lowercase());
    match (kind, &answer) {
        (Some(AnswerKind::Truth), _) if is("true 1 yes t 真 是") => Some(Answer::Bool(true)),
        (Some(AnswerKind::Truth), _) if is("false 0 no f 假 否") => Some(Answer::Bool(false)),
        (None, _) | (Some(AnswerKind::Word), Answer::Text(_)) => Some(answer),
        _ => None,
    }
}
