//! JSON, YAML and workbooks, each read by its format's crate.

mod json;
mod members;
mod objects;
#[cfg(feature = "xlsx")]
mod workbook;
mod yaml;

pub use objects::{Objects, open_input};
