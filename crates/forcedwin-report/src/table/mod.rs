//! A game's results over one or two ranges: the request, the results, their file, their pictures
//! and their pattern.

pub mod file;
pub mod grid;
pub mod listing;
mod own_form;
pub mod pattern;
pub mod plot;
mod ranged_form;
mod request;
mod results;
mod shard;
mod span;
mod subject;
mod worklist;

pub use self::request::{Axis, Cell, Request, Source};
pub use self::results::{Entry, Table, Winner};
pub use self::shard::Shard;
pub use self::span::{Runs, Span};
pub use self::worklist::Worklist;
