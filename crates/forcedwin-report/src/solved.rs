//! A case with its result.

use forcedwin::{Analysis, Answer, Position};

pub struct Solved {
    pub position: Position,
    pub analysis: Analysis,
    pub expected: Option<Answer>,
    pub line: u64,
}

impl Solved {
    /// The answer that the text gave, if it is not ours.
    pub fn disputed(&self) -> Option<&Answer> {
        let agrees = |expected: &Answer| match (expected, &self.analysis.answer) {
            (Answer::Integer(digit), Answer::Bool(truth)) => *digit == i64::from(*truth),
            (Answer::Text(word), Answer::Bool(truth)) => {
                word.eq_ignore_ascii_case(if *truth { "yes" } else { "no" })
            }
            (_, answer) => expected.to_string().eq_ignore_ascii_case(&answer.to_string()),
        };
        self.expected.as_ref().filter(|&expected| !agrees(expected))
    }
}
