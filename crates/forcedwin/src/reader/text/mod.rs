//! From bytes to clean lines of UTF-8, and back to the place of a fault.

mod clean;
mod decode;
mod excerpt;
mod line;
mod packer;
pub mod plain;
mod source;

pub use excerpt::quote;
pub use source::{Loaded, REFUSED_LINE, SOFT_BREAK, Source, is_break};

/// A stretch of the cleaned text, by byte offsets from the start of the input.
pub type Span = std::ops::Range<usize>;
