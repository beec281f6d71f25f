//! One module for each verb. A verb fails only if its output cannot be written.

pub mod games;
pub mod solve;
