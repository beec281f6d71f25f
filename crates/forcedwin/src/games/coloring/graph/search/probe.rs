//! The question that every search of a contest answers: can the mover get a given share of it?

use crate::model::Error;

/// The least and the greatest value of interest, or that is possible.
pub type Window = [i64; 2];
/// Wider than any margin.
pub const ANY: Window = [-(1 << 40), 1 << 40];

/// How the mover begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Best,
    Take(usize),
    Pass,
}

/// Shares are the mover's.
pub trait Probe {
    /// Bounds on the share that both lie below `need`, or both at or above it.
    fn probe(&mut self, step: Step, need: i64) -> Result<Window, Error>;
    /// A share to ask for first.
    fn guess(&self, step: Step) -> i64;
    /// The mover's moves, likeliest first. The order depends on the contest alone.
    fn moves(&self) -> Vec<usize>;
}
