//! The answer that a text gives for a case.

use super::number::number;
use super::vocabulary::truth;
use crate::model::Answer;
use crate::reader::lexicon::Lexicon;

/// The whole of a cell, or of what follows a label, as an answer.
pub fn answer(text: &[u8], lexicon: &Lexicon) -> Option<Answer> {
    const LONGEST: usize = 40;
    if !lexicon.has_own_answer()
        || truth(text, lexicon).is_some_and(|(_, length)| length == text.len())
    {
        return yes_or_no(text).map(Answer::Bool);
    }
    let text = str::from_utf8(text).ok().filter(|text| text.len() <= LONGEST)?;
    let is_words = text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter))
        && text != "null";
    let whole = number(text.as_bytes(), lexicon).filter(|(_, length)| *length == text.len());
    whole
        .and_then(|(number, _)| number.ok())
        .map(Answer::Integer)
        .or_else(|| is_words.then(|| Answer::Text(text.into())))
}

fn yes_or_no(text: &[u8]) -> Option<bool> {
    let among = |spellings: [&str; 6]| {
        spellings.iter().any(|one| text.eq_ignore_ascii_case(one.as_bytes()))
    };
    let no = among(["false", "0", "no", "f", "假", "否"]);
    (no || among(["true", "1", "yes", "t", "真", "是"])).then_some(!no)
}
