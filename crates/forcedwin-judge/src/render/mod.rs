//! The report of a test, for people and for scripts.

mod json;
mod text;

pub use self::json::json;
pub use self::text::text;
