//! Turns forcedwin's results into text, JSON, CSV, pictures and the page's answers.
//!
//! It names no game, and touches no file, terminal or clock, so any front end can use it. It serves
//! forcedwin's own front ends, and may change in any release.
#![allow(missing_docs, reason = "only this project calls these items")]

pub mod answered;
mod board_text;
pub mod drawing;
mod escape;
pub mod explanation;
mod failure;
mod figure;
pub mod games;
mod graph;
pub mod json;
pub mod layout;
pub mod notes;
pub mod page;
pub mod play;
mod solved;
pub mod svg;
pub mod table;
pub mod text;

pub use self::escape::{escaped, printable};
pub use self::failure::{Failure, with_remedy};
pub use self::layout::Output;
pub use self::solved::Solved;
