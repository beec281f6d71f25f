//! The vocabulary that every other layer speaks: rules, parameters, results, budgets and errors.

pub(crate) mod adjacency;
mod analysis;
mod budget;
mod case_id;
mod error;
mod game;
mod heap_estimate;
pub(crate) mod huge_pages;
mod list;
mod listing;
mod outcome;
mod param_value;
mod parameter;
mod params;
pub(crate) mod prefetch;
mod signature;
pub(crate) mod spelling;
pub(crate) mod words;

pub(crate) use self::analysis::Detail;
pub use self::analysis::{Analysis, Conformance, MoveValue, Regions};
pub use self::budget::{Budget, CancelHandle, Meter, NodeCounter, Progress};
pub(crate) use self::budget::{available_memory, fit};
pub use self::case_id::CaseId;
pub use self::error::{Error, ErrorKind};
pub use self::game::{Game, Turn};
pub(crate) use self::list::List;
pub(crate) use self::listing::{AnswerKind, Claim, JudgeProblem, Listing};
pub use self::outcome::{Answer, Outcome, Player};
pub(crate) use self::param_value::Form;
pub use self::param_value::ParamValue;
pub(crate) use self::parameter::Kind;
pub use self::parameter::Parameter;
pub use self::params::Params;
pub use self::signature::Field;
pub(crate) use self::signature::{Need, Signature};
