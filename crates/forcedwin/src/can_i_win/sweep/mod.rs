//! The sweep: one bit for each set of free numbers, set when the mover loses there.
//!
//! A set within the limit loses exactly when no set with one number fewer loses. The table is cut
//! into tiles ([`layout`]) that are planned ([`plan`]) and solved a [`level`] at a time, each by a
//! vector [`kernel`]. `docs/can-i-win.md` explains the method.

mod arena;
mod finished;
mod kernel;
mod layout;
mod level;
mod plan;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

pub use self::arena::Arena;
use self::finished::Finished;
use self::kernel::Task;
use self::layout::{Block, Layout};
use self::level::{Job, Solved, Spare};
use self::plan::Plan;
use super::pool::Stock;
use super::problem::Problem;
use crate::Error;
use crate::budget::Meter;

/// Fewer tiles are solved before a second thread pays.
const TILES_FOR_THREADS: usize = 8;
/// With this many spare tiles each, further threads seldom wait for room.
const SPARE_PER_THREAD: usize = 4;

/// Choices that change the speed and never the result.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    instructions: Level,
    /// The usual most rows in a tile.
    rows: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        // 128 rows make a tile of about 512 KiB, which a core's own cache holds.
        Self { instructions: Level::new(), rows: 128 }
    }
}

/// A sweep that fits its budget of memory.
pub struct Sweep {
    instructions: Level,
    layout: Layout,
    plan: Plan,
}

impl Sweep {
    /// Fails, with nothing large allocated, if the table does not fit.
    pub fn new(
        problem: &Problem,
        tuning: Tuning,
        arena: &Arena,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let layout = Layout::new(&problem.stocks, tuning.rows);
        let plan = Plan::new(problem.limit, &layout, arena.bytes(), meter)?;
        Ok(Self { instructions: tuning.instructions, layout, plan })
    }

    pub fn tiles(&self) -> usize {
        self.plan.size.tiles
    }

    /// For each line of legal moves, whether the player to move after it loses. `None` stands for
    /// a line that is not legal, after which that player wins.
    pub fn lost_after(
        &self,
        lines: &[Option<Vec<i64>>],
        arena: &mut Arena,
        meter: &Meter,
    ) -> Result<Vec<bool>, Error> {
        let (layout, plan, size) = (&self.layout, &self.plan, self.plan.size);
        let place = |line: &Vec<i64>| {
            let (set, outer) = layout.after(line);
            (outer.len(), plan.after(&layout.outer, &outer), set)
        };
        let places: Vec<_> = lines.iter().map(|line| line.as_ref().map(place)).collect();
        let mut lost = vec![false; lines.len()];

        let threads = if size.tiles >= TILES_FOR_THREADS { meter.threads() } else { 1 };
        let tile_bytes = layout.blocks() * size_of::<Block>();
        let affordable = meter.memory_limit().saturating_sub(size.bytes) as usize / tile_bytes;
        let rooms = size.alive + affordable.min(SPARE_PER_THREAD.saturating_mul(threads - 1));
        let blocks = arena.blocks(rooms.min(size.tiles) * layout.blocks(), meter)?;
        let spare = Spare::new(blocks.chunks_exact_mut(layout.blocks()).rev().collect());

        let (finished, done) = (Finished::new(layout), AtomicU64::new(0));
        let proceed = |reports: bool| {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            if reports {
                meter.report(done, Some(size.tiles as u64));
            }
            let share = || format!("the sweep was {}% done", done * 100 / size.tiles as u64);
            // The last tile gives the answer, however late.
            meter.check().or_else(|spent| {
                if done == size.tiles as u64 { Ok(()) } else { Err(spent.noting(share())) }
            })
        };
        let solve = |job: &Job, room: &mut Solved| {
            let task =
                Task { layout, finished: &finished, limit: job.limit, sources: &job.sources };
            kernel::solve(self.instructions, &task, room);
        };
        let mut below: Vec<Arc<Solved>> = Vec::new();
        for (depth, tiles) in plan.levels.iter().enumerate().rev() {
            let job = |tile: &plan::Tile| Job {
                limit: tile.limit,
                sources: tile.moves.iter().map(|&(_, next)| below[next as usize].clone()).collect(),
            };
            let jobs = tiles.iter().map(job).collect();
            drop(below);
            below = level::solve(jobs, &spare, threads, proceed, solve)?;
            for (lost, place) in lost.iter_mut().zip(&places) {
                if let Some((_, tile, set)) = place.filter(|place| place.0 == depth) {
                    *lost = set.loses(below[tile].blocks);
                }
            }
        }
        Ok(lost)
    }
}
