//! A case or a command with no result.

use forcedwin::{Error, ErrorKind};

pub struct Failure {
    /// Whether a budget ran out. Otherwise the input is at fault.
    pub is_unknown: bool,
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
        Self { is_unknown: error.is_budget(), message: with_remedy(error), line: None, excerpt }
    }

    pub fn usage(message: String) -> Self {
        Self { is_unknown: false, message, line: None, excerpt: None }
    }

    /// What stands in place of the answer.
    pub fn word(&self) -> &'static str {
        if self.is_unknown { "unknown" } else { "error" }
    }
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
