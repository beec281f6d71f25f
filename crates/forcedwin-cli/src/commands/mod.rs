//! One module for each verb. A verb fails only if its output cannot be written.

pub mod completions;
pub mod explain;
pub mod games;
pub mod man;
pub mod play;
pub mod prove;
pub mod serve;
pub mod solve;
pub mod table;
pub mod test;
pub mod verify;
