//! Exit statuses.

use forcedwin_report::{Failure, Solved};

/// How a case or a command ended. A batch takes the greatest of its cases'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    Failed,
    Unknown,
    Invalid,
}

impl Status {
    pub fn of(failure: &Failure) -> Self {
        if failure.is_unknown { Self::Unknown } else { Self::Invalid }
    }

    pub fn of_case(case: Result<&Solved, &Failure>) -> Self {
        match case {
            Ok(solved) if solved.analysis.unfinished.is_some() => Self::Unknown,
            Ok(_) => Self::Done,
            Err(failure) => Self::of(failure),
        }
    }

    pub fn worsen(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl From<Status> for u8 {
    fn from(status: Status) -> Self {
        match status {
            Status::Done => 0,
            Status::Failed => 1,
            Status::Invalid => 2,
            Status::Unknown => 3,
        }
    }
}
