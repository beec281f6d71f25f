//! Who wins each cell of a game's table: the request, the results, their file and their pictures.

pub mod file;
pub mod listing;
pub mod plot;
mod request;
mod results;
mod shard;
mod span;

pub use self::request::{Cell, Request};
pub use self::results::{Table, Winner};
pub use self::shard::Shard;
pub use self::span::{Runs, Span};
