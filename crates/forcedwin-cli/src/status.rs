//! Exit statuses.

use std::process::ExitCode;

/// How a case or a command ended. A batch takes the greatest of its cases'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    Failed,
    Unknown,
    Invalid,
}

impl Status {
    pub fn of(error: &forcedwin::Error) -> Self {
        if error.is_budget() { Self::Unknown } else { Self::Invalid }
    }

    pub fn worsen(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::Failed => 1,
            Status::Invalid => 2,
            Status::Unknown => 3,
        })
    }
}
