//! Play on a tree, which is valued by counting and needs no search.

mod explain;
mod opening;
mod picture;
mod play;
mod regions;
mod solve;
mod trace;

pub use self::play::TreePlay;
