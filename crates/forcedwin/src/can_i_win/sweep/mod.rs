//! The sweep: one bit for each set of free numbers, set when the mover loses there.
//!
//! A set loses exactly when no set with one number fewer loses, unless its game is finished. The
//! table is cut into tiles ([`layout`]) that are solved level by level ([`plan`]), each by a vector
//! kernel ([`kernel`]). `docs/can-i-win.md` explains the method.

mod arena;
mod finished;
mod kernel;
mod layout;
mod plan;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

use self::arena::Arena;
use self::finished::Finished;
use self::kernel::Task;
use self::layout::{Block, Layout};
use self::plan::{Plan, Tile};
use super::Goal;
use super::pool::Stock;
use crate::Error;
use crate::budget::Meter;

/// An unfinished game whose total can be reached, and in which the mover cannot win at once.
pub struct Problem {
    /// Smallest first.
    stocks: Vec<Stock>,
    remaining: i64,
    goal: Goal,
}

impl Problem {
    /// The memory for each distinct number, in the lists from which the table is laid out.
    pub const BYTES_PER_STOCK: u64 = 10 * size_of::<Stock>() as u64;

    /// Leaves out the numbers that lose at once, and the copies that no game lasts to use.
    pub fn new(free: impl Iterator<Item = Stock>, remaining: i64, goal: Goal) -> Self {
        let usable = |stock: Stock| Stock {
            count: stock.count.min(stock.copies_to_reach(remaining)),
            ..stock
        };
        let stocks = free.take_while(|stock| stock.number < remaining).map(usable).collect();
        Self { stocks, remaining, goal }
    }
}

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

/// For each line of legal moves, whether the player to move after it loses. Under `reach`, no
/// line may finish the game.
pub fn lost_after(
    problem: &Problem,
    lines: &[&[i64]],
    tuning: Tuning,
    meter: &Meter,
) -> Result<Vec<bool>, Error> {
    let layout = Layout::new(&problem.stocks, tuning.rows);
    let plan = Plan::new(problem, &layout, meter)?;
    let mut arena = Arena::new(plan.widest_pair * layout.blocks(), meter)?;
    let sweep = Sweep {
        problem,
        instructions: tuning.instructions,
        finished: Finished::new(&layout),
        layout: &layout,
        plan: &plan,
        meter,
        threads: if plan.tile_count >= 8 { meter.threads() } else { 1 },
        solved: AtomicU64::new(0),
    };
    let places: Vec<_> = lines
        .iter()
        .map(|line| {
            let (set, outer) = layout.after(line);
            Some((outer.len(), plan.after(&outer)?, set))
        })
        .collect();
    // A line that leaves the table has walked into a loss, so the player to move after it wins.
    let mut lost = vec![false; lines.len()];
    let blocks = arena.blocks();
    for depth in (0..plan.depth()).rev() {
        let (tiles, below) = sweep.split(blocks, depth);
        sweep.solve_level(depth, tiles, below)?;
        for (lost, place) in lost.iter_mut().zip(&places) {
            if let Some((_, tile, set)) = place.filter(|place| place.0 == depth) {
                *lost = set.loses(sweep.tile(tiles, tile));
            }
        }
    }
    Ok(lost)
}

struct Sweep<'a> {
    problem: &'a Problem,
    instructions: Level,
    layout: &'a Layout,
    finished: Finished,
    plan: &'a Plan<'a>,
    meter: &'a Meter<'a>,
    threads: usize,
    solved: AtomicU64,
}

impl Sweep<'_> {
    /// The room for a level's tiles and for those of the level below. Levels take the two ends
    /// of the arena in turn, so each overwrites only what is no longer needed.
    fn split<'b>(&self, arena: &'b mut [Block], depth: usize) -> (&'b mut [Block], &'b [Block]) {
        let size = |depth| self.plan.level(depth).len() * self.layout.blocks();
        let (even, odd) =
            if depth.is_multiple_of(2) { (depth, depth + 1) } else { (depth + 1, depth) };
        let (front, back) = arena.split_at_mut(arena.len() - size(odd));
        let front = &mut front[..size(even)];
        if depth == even { (front, back) } else { (back, front) }
    }

    fn tile<'b>(&self, level: &'b [Block], index: usize) -> &'b [Block] {
        &level[index * self.layout.blocks()..][..self.layout.blocks()]
    }

    /// The tiles of a level do not depend on one another, so threads share them out.
    fn solve_level(&self, depth: usize, room: &mut [Block], below: &[Block]) -> Result<(), Error> {
        let tiles = self.plan.level(depth);
        let queue = Mutex::new(tiles.iter().zip(room.chunks_exact_mut(self.layout.blocks())));
        let work = |reports: bool| loop {
            let Some((tile, blocks)) = queue.lock().ok().and_then(|mut queue| queue.next()) else {
                return Ok(());
            };
            self.meter.check()?;
            self.solve_tile(depth, tile, blocks, below);
            let solved = self.solved.fetch_add(1, Ordering::Relaxed) + 1;
            if reports {
                self.meter.report(solved, Some(self.plan.tile_count as u64));
            }
        };
        std::thread::scope(|scope| {
            // A thread that the system refuses only makes the level slower.
            let helpers: Vec<_> = (1..self.threads.min(tiles.len()))
                .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, || work(false)).ok())
                .collect();
            work(true)?;
            helpers.into_iter().try_for_each(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn solve_tile(&self, depth: usize, tile: &Tile, blocks: &mut [Block], below: &[Block]) {
        let after_outer_moves: Vec<&[Block]> =
            self.plan.moves(depth, tile).map(|next| self.tile(below, next)).collect();
        let task = Task {
            layout: self.layout,
            finished: &self.finished,
            remaining: tile.remaining,
            finished_loses: self.problem.goal == Goal::Reach,
            finisher: self.plan.finisher(tile),
            after_outer_moves: &after_outer_moves,
        };
        kernel::solve(self.instructions, &task, blocks);
    }
}
