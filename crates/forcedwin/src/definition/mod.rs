//! What a game offers: its description, its positions, and its capabilities.
//!
//! A game must supply a [`Description`] and a [`Play`]. `general/` makes the latter from nothing but
//! rules. Every other capability is optional, and its trait says what happens without it.

mod axes;
pub(crate) mod board;
mod builder;
pub(crate) mod certificate;
mod description;
mod explanation;
mod game_info;
pub(crate) mod general;
pub(crate) mod graph_layout;
pub(crate) mod picture;
mod play;
mod position;
mod series;
mod shelf;
pub(crate) mod test_cases;
pub(crate) mod trace;

pub use self::axes::Axes;
pub(crate) use self::axes::{CellSolver, TableAxes};
pub use self::builder::GameBuilder;
pub(crate) use self::builder::{Looks, start_native};
pub(crate) use self::description::Description;
pub use self::description::Wording;
pub(crate) use self::explanation::TOO_MANY_MOVES;
pub use self::explanation::{Explanation, Ply, Reply};
pub(crate) use self::game_info::Definition;
pub use self::game_info::GameInfo;
pub(crate) use self::play::{Draw, Explain, Oracle, Play, Prove, ProveByRules, SharedPlay, Solve};
pub use self::play::{Measure, Period};
pub use self::position::Position;
pub use self::series::Series;
pub(crate) use self::shelf::Shelf;
