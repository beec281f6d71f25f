//! Exact solvers for any game: alpha-beta, Grundy values and retrograde analysis.
//!
//! None recurses, and each leaves only proven values in its table, however a call ends.

mod check;
mod context;
mod cycle;
mod distance;
mod driver;
mod grundy;
mod lists;
mod lookout;
mod method;
mod retrograde;
mod root;
mod rules;
mod search;
mod solver;
mod state_map;
mod value;

pub(crate) use self::driver::{Engine, Learnt};
pub(crate) use self::root::Question;
pub(crate) use self::rules::Native;
pub use self::rules::{Declared, Rules, ThreadedRules};
pub use self::solver::Solver;
pub(crate) use self::value::Standing;
