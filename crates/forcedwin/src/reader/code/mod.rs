//! Source code. It gives only the calls of a problem's function, and what is asserted about them.

mod assertion;
mod lines;
mod pieces;
mod program;
mod variables;

pub use lines::{CodeSigns, Route, Router};
pub use program::Program;
