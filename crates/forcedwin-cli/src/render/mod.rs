//! Turns results into text, JSON and pictures. Nothing here knows the rules of any game.

pub mod drawing;
pub mod explanation;
pub mod figure;
mod graph;
pub mod json;
pub mod map;
pub mod message;
pub mod play;
pub mod svg;
pub mod table;
pub mod text;
pub mod verdict;

use std::io::{self, BufWriter, Write};
use std::sync::LazyLock;

use forcedwin::{Analysis, Answer, Error, ErrorKind, Position};

use crate::arguments::Format;
use crate::status::Status;

/// Buffered standard output that drops colour unless it is a terminal that wants it.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, anstream::stdout().lock())
}

/// The characters in a line of output.
pub fn width() -> usize {
    static WIDTH: LazyLock<u16> = LazyLock::new(|| {
        let terminal = terminal_size::terminal_size_of(io::stdout());
        terminal.map_or(96, |(columns, _)| columns.0.clamp(41, 101) - 1)
    });
    usize::from(*WIDTH)
}

/// Users' text with nothing that a terminal would act on, cut where it is very long.
pub fn printable(text: &str) -> String {
    let shown =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(400).map(shown).collect()
}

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

/// A case with no result.
pub struct Failure {
    pub status: Status,
    pub message: String,
    /// `None` where the fault lies in the command line and in no case.
    pub line: Option<u64>,
    pub excerpt: Option<String>,
}

impl Failure {
    /// `line` is the case's, for an error that has no place of its own.
    pub fn new(error: &Error, line: u64) -> Self {
        Self { line: error.line().or(Some(line)), ..Self::unplaced(error) }
    }

    /// For an error that belongs to no line of the input.
    pub fn unplaced(error: &Error) -> Self {
        let excerpt = error.excerpt().map(str::to_owned);
        Self { status: Status::of(error), message: with_remedy(error), line: None, excerpt }
    }

    pub fn usage(message: String) -> Self {
        Self { status: Status::Invalid, message, line: None, excerpt: None }
    }

    /// What stands in place of the answer.
    pub fn word(&self) -> &'static str {
        if self.status == Status::Unknown { "unknown" } else { "error" }
    }
}

/// Reports the failure of a command that has only one result.
pub fn sole_failure(
    out: &mut impl Write,
    format: Format,
    failure: &Failure,
    status: &mut Status,
) -> io::Result<()> {
    status.worsen(failure.status);
    match format {
        Format::Text => {}
        Format::Json => json::failure(out, failure)?,
        Format::Answer => writeln!(out, "{}", failure.word())?,
    }
    let flushed = out.flush();
    message::failure(failure);
    flushed
}

/// The error's message, with the flag that would help.
fn with_remedy(error: &Error) -> String {
    let time = "raise --time, or lift it with --time none";
    match (error.kind(), error.lacks_memory()) {
        (ErrorKind::OutOfTime { .. }, true) => format!("{error}; raise --time or --memory"),
        (ErrorKind::OutOfTime { .. }, false) => format!("{error}; {time}"),
        (ErrorKind::OutOfMemory { .. }, _) => format!("{error}; --memory sets the limit"),
        _ => error.to_string(),
    }
}
