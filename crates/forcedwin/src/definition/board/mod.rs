//! The board that a game describes as data.

mod parts;
mod sketch;

pub use self::parts::{Board, Heap, Layout, Part, PartStyle};
pub use self::sketch::Sketch;
pub(crate) use self::sketch::{HeapSketch, LayoutSketch};
