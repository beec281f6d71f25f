//! Each language as people write it.

mod cpp;
mod java;
mod javascript;
mod python;
