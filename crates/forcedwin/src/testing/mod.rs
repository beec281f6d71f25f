//! A game as an exercise, for the command's `test` and `cases`. It may change in any release.

// A `problem` has a `domain` of inputs, which `limits` narrow. Its `generator` gets them as samples
// from `listing`, `random` and `reductions`, and `solving` makes cases of those.
mod domain;
mod generator;
mod items;
mod layout;
mod limits;
mod listing;
mod problem;
mod random;
mod reductions;
mod rounds;
mod solving;
mod stage;

pub use self::domain::Shape;
pub use self::generator::CaseGenerator;
pub use self::problem::Problem;
pub use self::stage::{Stage, StageKind};
pub use crate::definition::test_cases::{Gap, TestCase};
