//! The sweep: one bit for each set of free numbers, set when the mover loses there.
//!
//! A set within the limit loses exactly when no set with one number fewer loses. The bits are
//! solved 512 at a time ([`lanes`]), in one of two arrangements: [`tiled`] suits any pool, and
//! [`packed`] is faster where most sets are past the limit. `docs/can-i-win.md` explains both.

mod arena;
mod crew;
mod lanes;
mod packed;
#[cfg(test)]
mod tests;
mod tiled;
mod tuning;

pub use self::arena::Arena;
use self::packed::PackedSweep;
pub use self::tiled::{TiledSweep, WholeTable};
pub use self::tuning::Tuning;
use self::tuning::vectors_of_all_sets;
use super::problem::ReducedGame;
use crate::model::{Error, Meter};

/// A packed vector takes about as long as this many tiled ones.
const PACKED_COST: u64 = 4;

/// A sweep that fits its budget of memory.
pub enum Sweep {
    Tiled(TiledSweep),
    Packed(PackedSweep),
}

impl Sweep {
    /// Fails, with nothing large allocated, if the table does not fit.
    pub fn new(problem: &ReducedGame, arena: &Arena, meter: &Meter) -> Result<Self, Error> {
        let tuning = Tuning::suiting(problem);
        let pays =
            |packed: &PackedSweep| packed.work() < vectors_of_all_sets(problem) / PACKED_COST;
        let tiled = || TiledSweep::new(problem, tuning, arena, meter).map(Self::Tiled);
        let Some(packed) = PackedSweep::new(problem, tuning).filter(pays) else { return tiled() };
        match meter.admit(packed.bytes(), arena.bytes()) {
            Ok(()) => Ok(Self::Packed(packed)),
            // Packing has a fixed cost in memory, which a very small table is better without.
            Err(refusal) => tiled().map_err(|_| refusal),
        }
    }

    /// About how long it takes, counted in vectors of the tiled sweep.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Tiled(sweep) => sweep.vectors(),
            Self::Packed(sweep) => sweep.work() * PACKED_COST,
        }
    }

    /// For each line of legal moves, whether the player to move after it loses. `None` stands for
    /// a line that is not legal, after which that player wins.
    pub fn lost_after(
        &self,
        lines: &[Option<Vec<i64>>],
        arena: &mut Arena,
        meter: &Meter,
    ) -> Result<Vec<bool>, Error> {
        match self {
            Self::Tiled(sweep) => sweep.lost_after(lines, arena, meter),
            Self::Packed(sweep) => {
                // Its levels differ in size, so each has memory of its own.
                *arena = Arena::default();
                sweep.lost_after(lines, meter)
            }
        }
    }
}
