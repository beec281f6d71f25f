//! The cases of one step of a test.

use std::time::Duration;

use crate::definition::test_cases::TestCase;

/// Where a stage's cases come from. Stages of one kind add up in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageKind {
    /// With the earlier stages of this kind, it leaves out no smaller case.
    Smallest,
    /// A choice of the cases beyond those.
    Random,
    /// The largest that the limits allow.
    Largest,
    /// The user's.
    Own,
}

/// Cases that run together, the smallest first.
#[non_exhaustive]
pub struct Stage {
    /// The cases.
    pub cases: Vec<TestCase>,
    /// Where they come from.
    pub kind: StageKind,
    /// So many must run, and further ones only within this time. `None` if all must run.
    pub allowance: Option<(usize, Duration)>,
    /// What they cover, for a report, if all of them run.
    pub coverage: String,
    /// The same, if only some do.
    pub partial_coverage: String,
    /// If it goes on from earlier stages, all that it stands for in order, with what has passed.
    pub listing: Option<Vec<TestCase>>,
}

impl Stage {
    /// A stage of which every case must run.
    pub fn new(kind: StageKind, cases: Vec<TestCase>, coverage: &str) -> Self {
        let (coverage, partial_coverage) = (coverage.to_owned(), coverage.to_owned());
        Self { cases, kind, allowance: None, coverage, partial_coverage, listing: None }
    }
}
