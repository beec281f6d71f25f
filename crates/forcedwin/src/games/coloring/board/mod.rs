//! Boards: how they are given, read and stored. Nothing here knows how the game is played.

mod any;
mod binary;
mod given;
mod graph;
mod grid;
mod labels;
mod links;
mod read;
mod shape;
mod tree;

pub use self::any::Board;
pub use self::given::{BoardForm, Given};
pub use self::graph::Graph;
pub use self::grid::Grid;
pub use self::tree::Tree;
pub use crate::model::adjacency::{Adjacency, FAR};
