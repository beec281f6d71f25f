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
use self::layout::{Block, Layout, Set};
use self::level::{Job, SolvedTile, Spare};
use self::plan::Plan;
use super::pool::Stock;
use super::problem::ReducedGame;
use crate::model::{Error, Meter};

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
        problem: &ReducedGame,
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
        let places: Vec<_> =
            lines.iter().map(|line| line.as_ref().map(|line| self.place(line))).collect();
        let mut lost = vec![false; lines.len()];
        self.run(self.plan.size.alive, arena, meter, |depth, level| {
            for (lost, place) in lost.iter_mut().zip(&places) {
                if let Some((_, tile, set)) = place.filter(|place| place.0 == depth) {
                    *lost = set.loses(level[tile].blocks);
                }
            }
        })?;
        Ok(lost)
    }

    /// The memory that [`whole`](Self::whole) takes.
    pub fn whole_bytes(&self) -> u64 {
        let size = self.plan.size;
        size.bytes + ((size.tiles - size.alive) * self.tile_bytes()) as u64
    }

    /// Solves every tile and keeps it.
    pub fn whole<'a>(
        &'a self,
        arena: &'a mut Arena,
        meter: &Meter,
    ) -> Result<WholeTable<'a>, Error> {
        let mut levels = vec![Vec::new(); self.plan.levels.len()];
        self.run(self.tiles(), arena, meter, |depth, level| levels[depth] = level.to_vec())?;
        Ok(WholeTable { sweep: self, levels })
    }

    fn tile_bytes(&self) -> usize {
        self.layout.blocks() * size_of::<Block>()
    }

    /// The depth, the tile and the set that a line of legal moves leads to.
    fn place(&self, line: &[i64]) -> (usize, usize, Set) {
        let (set, outer) = self.layout.after(line);
        (outer.len(), self.plan.after(&self.layout.outer, &outer), set)
    }

    /// Shows each level to `visit`, from the deepest. At most `alive` tiles are needed at once.
    fn run<'a>(
        &self,
        alive: usize,
        arena: &'a mut Arena,
        meter: &Meter,
        mut visit: impl FnMut(usize, &[Arc<SolvedTile<'a>>]),
    ) -> Result<(), Error> {
        let (layout, plan, size) = (&self.layout, &self.plan, self.plan.size);
        let threads = if size.tiles >= TILES_FOR_THREADS { meter.threads() } else { 1 };
        let affordable =
            meter.memory_limit().saturating_sub(size.bytes) as usize / self.tile_bytes();
        let rooms = alive + affordable.min(SPARE_PER_THREAD.saturating_mul(threads - 1));
        let blocks = arena.blocks(rooms.min(size.tiles) * layout.blocks(), meter)?;
        let spare = Spare::new(blocks.chunks_exact_mut(layout.blocks()).rev().collect());

        let (finished, done) = (Finished::new(layout), AtomicU64::new(0));
        let proceed = |reports: bool| {
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            meter.count_nodes(8 * self.tile_bytes() as u64);
            if reports {
                meter.report(done, Some(size.tiles as u64));
            }
            let share = || format!("the sweep was {}% done", done * 100 / size.tiles as u64);
            // The last tile gives the answer, however late.
            meter.check().or_else(|spent| {
                if done == size.tiles as u64 { Ok(()) } else { Err(spent.noting(share())) }
            })
        };
        let solve = |job: &Job, room: &mut SolvedTile| {
            let task =
                Task { layout, finished: &finished, limit: job.limit, sources: &job.sources };
            kernel::solve(self.instructions, &task, room);
        };
        let mut below: Vec<Arc<SolvedTile>> = Vec::new();
        for (depth, tiles) in plan.levels.iter().enumerate().rev() {
            let job = |tile: &plan::PlannedTile| Job {
                limit: tile.limit,
                sources: tile.moves.iter().map(|&(_, next)| below[next as usize].clone()).collect(),
            };
            let jobs = tiles.iter().map(job).collect();
            drop(below);
            below = level::solve(jobs, &spare, threads, proceed, solve)?;
            visit(depth, &below);
        }
        Ok(())
    }
}

/// The value of every position.
pub struct WholeTable<'a> {
    sweep: &'a Sweep,
    levels: Vec<Vec<Arc<SolvedTile<'a>>>>,
}

impl WholeTable<'_> {
    /// Whether the player to move after these legal moves loses.
    pub fn lost_after(&self, line: &[i64]) -> bool {
        let (depth, tile, set) = self.sweep.place(line);
        set.loses(self.levels[depth][tile].blocks)
    }
}
