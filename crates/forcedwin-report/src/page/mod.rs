//! What the page asks, and its answers. They serve the page alone, and change with it.

mod answers;
mod board;
mod catalog;
mod map;
mod marks;
mod picture;
mod solver;

pub use self::answers::{Question, Response};
pub use self::catalog::games;
pub use self::solver::Solver;
