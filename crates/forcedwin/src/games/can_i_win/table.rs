//! The table of Can I Win: a row for each `max`, with every total that its pool can reach.

use super::play::PoolPlay;
use super::rules::CanIWin;
use super::solve;
use super::sweep::Arena;
use crate::definition::{CellSolver, TableAxes};
use crate::model::{Detail, Error, Params};

/// No sweep goes further than this many sets, so larger pools cost no more.
const MOST_SETS: u64 = 1 << 41;

pub struct TotalsByMax;

impl TableAxes for TotalsByMax {
    fn names(&self) -> [&'static str; 2] {
        ["max", "total"]
    }

    fn row_noun(&self) -> &'static str {
        "pool size"
    }

    fn default_variant(&self) -> Params {
        Params::new().with("copies", 1).with("goal", "reach")
    }

    fn last_column(&self, variant: &Params, max: i64) -> Result<i64, Error> {
        let sum = CanIWin::new(max, 1)?.in_variant(variant)?.pool.sum();
        Ok(sum.try_into().unwrap_or(i64::MAX))
    }

    /// The sets of free numbers.
    fn cell_cost(&self, variant: &Params, max: i64) -> u64 {
        let choices = variant.integer("copies").map_or(2, |copies| copies.unsigned_abs() + 1);
        choices.saturating_pow(max.clamp(0, 64) as u32).min(MOST_SETS)
    }

    /// Every cell is solved in the same memory, which saves the cost of getting it afresh.
    fn solver(&self, variant: &Params) -> CellSolver {
        let (variant, mut arena) = (variant.clone(), Arena::default());
        Box::new(move |[max, total], budget| {
            let play = PoolPlay::new(CanIWin::new(max, total)?.in_variant(&variant)?);
            solve::analyze_in(
                &play,
                Detail::BestMove,
                Detail::BestMove,
                &mut arena,
                &budget.start(),
            )
        })
    }
}
