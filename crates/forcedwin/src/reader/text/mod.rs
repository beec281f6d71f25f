//! From bytes to clean lines of UTF-8, and back to the place of a fault.

pub mod bytes;
mod clean;
mod decode;
mod excerpt;
mod format;
mod line;
mod packer;
pub mod plain;
mod source;

pub use bytes::Stretch;
pub use excerpt::{mark, quote};
pub use format::Format;
pub use packer::spell;
pub use source::{Loaded, Source};
