//! What a test finds.

use std::time::Duration;

use forcedwin::testing::{Problem, TestCase};

use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong(bool),
    NotBoolean(String),
    Crash(String),
    OutOfMemory,
    Timeout,
}

impl Fault {
    /// Whether a limit was passed, which the machine's load and earlier cases have a part in.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::OutOfMemory | Self::Timeout)
    }
}

/// What fresh processes showed about a failure.
#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    /// The case fails by itself.
    Alone,
    /// It passes by itself, and fails after these cases.
    Leak(Vec<TestCase>),
    /// It fails only some of the time.
    Flaky,
}

pub struct Finding {
    /// `None` if the solution failed as it loaded.
    pub case: Option<TestCase>,
    pub fault: Fault,
    pub cause: Cause,
    pub printed: String,
    /// Whether every smaller case is known to have passed.
    pub is_smallest: bool,
}

pub enum Verdict {
    Pass,
    Failed(Finding),
    CompileError(String),
}

impl Verdict {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::CompileError(_) => "compile-error",
            Self::Failed(failure) => match failure.fault {
                Fault::Wrong(_) | Fault::NotBoolean(_) => "wrong",
                Fault::Crash(_) | Fault::OutOfMemory => "crash",
                Fault::Timeout => "timeout",
            },
        }
    }
}

pub struct Report {
    pub problem: Problem,
    /// The file or the command.
    pub subject: String,
    pub is_command: bool,
    pub verdict: Verdict,
    pub tally: Tally,
}

/// The planned cases that ran. Confirming and shrinking a failure add nothing here.
#[derive(Default)]
pub struct Tally {
    /// Those that passed, and the one that failed.
    pub cases: usize,
    /// The size of each stage that passed, and what it covers.
    pub coverage: Vec<(usize, String)>,
    pub slowest: Option<(Duration, TestCase)>,
    /// How often a case passed a limit only after others, and the run went on in a new process.
    pub restarts: usize,
}

/// What the solution did in place of answering rightly.
pub(crate) fn what_happened(fault: &Fault, settings: &Settings) -> String {
    match fault {
        Fault::Wrong(got) => format!("returned {got}"),
        Fault::NotBoolean(value) => format!("returned {value}, which is not a boolean"),
        Fault::Crash(error) => error.clone(),
        Fault::OutOfMemory => {
            format!("ran out of memory; --memory allows {}", bytesize::ByteSize(settings.memory))
        }
        Fault::Timeout => {
            let limit = humantime::format_duration(settings.time.unwrap_or_default());
            format!("no answer within {limit}, the limit that --time sets")
        }
    }
}
