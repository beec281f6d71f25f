//! The sizes and the instruction set that a sweep works with.

use fearless_simd::Level;

use super::lanes::LANE_NUMBERS;
use crate::games::can_i_win::problem::ReducedGame;

/// Choices that change the speed and never the result.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub instructions: Level,
    /// The usual most rows in a tile of the tiled sweep.
    pub rows: usize,
    /// The numbers that choose a vector within a tile of the packed sweep.
    pub inner_numbers: usize,
}

impl Tuning {
    pub fn suiting(problem: &ReducedGame) -> Self {
        // 128 rows make a tile of 512 KiB, which a core's own cache holds. A large table gains
        // more from having fewer tiles, so that one block of each fits the shared cache.
        let rows = match vectors_of_all_sets(problem).checked_ilog2() {
            None | Some(..23) => 128,
            Some(23..30) => 512,
            Some(_) => 2048,
        };
        Self { instructions: Level::new(), rows, inner_numbers: 13 }
    }
}

/// How many vectors all sets would fill, within the limit or not. Saturating.
pub fn vectors_of_all_sets(problem: &ReducedGame) -> u64 {
    problem.sets() >> LANE_NUMBERS
}
