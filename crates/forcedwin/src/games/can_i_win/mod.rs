//! Can I Win: take numbers from a pool, and race to a shared total.

mod definition;
mod explain;
mod method;
mod pairing;
mod picture;
mod play;
mod pool;
mod problem;
mod prove;
mod rules;
mod search;
mod solve;
mod sweep;
mod table;
mod test_cases;
#[cfg(test)]
mod tests;
mod theory;
mod trace;

pub(crate) use self::definition::game;
pub use self::rules::{CanIWin, Goal};
