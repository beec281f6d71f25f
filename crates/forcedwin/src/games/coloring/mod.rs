//! The Binary Tree Coloring Game, on any graph.
//!
//! A `board` is read from one of several forms. Play on a `tree` is valued by counting, and play on
//! any other `graph` by search.

mod board;
mod definition;
mod graph;
mod grid_picture;
mod rules;
mod test_cases;
mod tree;
mod wording;

pub(crate) use self::definition::game;
pub use self::rules::Coloring;
