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
pub use clean::clean;
pub use decode::Loaded;
pub use excerpt::{Fault, quote};
pub use format::Format;
pub use source::Source;
