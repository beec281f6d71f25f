//! The capabilities that a game gets from its rules alone, whether those are in Lua or in Rust.

mod distance;
mod explain;
mod oracle;
mod play;

pub(crate) use self::distance::distance_by_rules;
pub(super) use self::explain::explain_by_search;
pub use self::play::DrawnRules;
pub(crate) use self::play::{MoveNames, RulesPlay};
