//! Exact solvers for any game: alpha-beta, Grundy values and retrograde analysis.
//!
//! None recurses, and each leaves only proven values in its table, however a call ends.

mod alpha_beta;
mod bounds_codes;
mod check;
mod context;
mod cycle;
mod driver;
mod frame;
mod grundy;
mod history;
mod lists;
mod method;
mod retrograde;
mod root;
mod rules;
mod solver;
mod table;
mod value;
mod win_draw_loss;

pub(crate) use self::driver::Engine;
pub(crate) use self::rules::{Declared, Native, Rules};
pub use self::solver::Solver;
pub(crate) use self::value::Standing;
