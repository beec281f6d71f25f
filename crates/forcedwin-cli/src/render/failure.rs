//! A case or a command with no result.

use std::io::{self, Write};

use forcedwin::{Error, ErrorKind};

use super::{json, message};
use crate::arguments::Format;
use crate::status::Status;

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
pub fn with_remedy(error: &Error) -> String {
    let time = "raise --time, or lift it with --time none";
    match (error.kind(), error.lacks_memory()) {
        (ErrorKind::OutOfTime { .. }, true) => format!("{error}; raise --time or --memory"),
        (ErrorKind::OutOfTime { .. }, false) => format!("{error}; {time}"),
        (ErrorKind::OutOfMemory { .. }, _) => format!("{error}; --memory sets the limit"),
        _ => error.to_string(),
    }
}
