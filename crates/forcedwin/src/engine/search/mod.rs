//! Alpha-beta search with a transposition table, on one thread or several.
//!
//! It is written once, for two kinds of `score`: points, and the `mate` scores of games without
//! points, which also tell how far off the end is.

mod alpha_beta;
mod busy;
mod frame;
mod history;
mod mate;
mod memory;
mod score;
mod table;
mod threads;
mod upkeep;

pub(super) use self::mate::Mate;
pub(super) use self::score::Score;
pub(super) use self::threads::Search;
