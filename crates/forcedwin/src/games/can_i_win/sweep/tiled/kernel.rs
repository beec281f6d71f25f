//! Solves one tile. Written once over a portable vector, and compiled for each instruction set.
//!
//! Every helper is inlined, since only inlined code gets its caller's instruction set.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::finished::Finished;
use super::layout::{Block, Layout, SLOTS, SharedBlock, shared};
use crate::games::can_i_win::sweep::lanes::{RANKS, add_lane_number, lanes_of_ranks};
use crate::model::prefetch::prefetch;

/// Vectors settled together in registers. They span the lowest slot number.
const GROUP: usize = 2;
const EVERY_RANK: usize = (1 << RANKS) - 1;

pub struct Task<'a> {
    pub layout: &'a Layout,
    pub finished: &'a Finished,
    /// What is left of the limit once this tile's outer numbers are taken.
    pub limit: i64,
}

/// `tile` arrives with the sets that an outer number wins, and leaves with those that are lost. A
/// block with no set within the limit is neither written nor read.
pub fn solve(instructions: Level, task: &Task, tile: &mut [Block]) {
    dispatch!(instructions, simd => solve_with(simd, task, shared(tile)));
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, task: &Task, tile: &[SharedBlock]) {
    let none = u64x8::splat(simd, 0);
    let live = |block: usize| task.finished.least_taken[block] < task.limit;
    let mut finished = [none; SLOTS];
    // For each digit, bit `rank` is set when that rank's row in this block has a copy free.
    let mut free_ranks = vec![0_usize; task.layout.digits.len()];
    // The blocks that a row number leads to: from some lanes, or from all, which needs no mask.
    let (mut from_some, mut from_all) = (Vec::new(), Vec::new());
    for (index, block) in tile.iter().enumerate() {
        let free_digits = task.layout.rows.get(index).map_or(0, |row| row.free_digits);
        for (digit, ranks) in free_ranks.iter_mut().enumerate() {
            *ranks = (*ranks << 1 | (free_digits >> digit & 1) as usize) & EVERY_RANK;
        }
        if !live(index) {
            continue;
        }
        task.finished.mark(simd, task.layout, index, task.limit, &mut finished);
        from_some.clear();
        from_all.clear();
        for (digit, &ranks) in task.layout.digits.iter().zip(&free_ranks) {
            if ranks != 0 && live(index - digit.stride) {
                let source = &tile[index - digit.stride];
                match ranks {
                    EVERY_RANK => from_all.push(source),
                    _ => from_some.push((source, lanes_of_ranks(simd, ranks))),
                }
            }
        }
        let previous = tile[..index].last().filter(|_| live(index - 1));
        let coming = tile.get(index + 1).unwrap_or(block);

        for first in (0..SLOTS).step_by(GROUP) {
            let mut won = [none; GROUP];
            for k in 0..GROUP {
                prefetch(&coming[first + k]);
                won[k] = u64x8::simd_from(simd, block[first + k].get());
            }
            if let Some(previous) = previous {
                for k in 0..GROUP {
                    let lost = u64x8::simd_from(simd, previous[first + k].get());
                    won[k] |= add_lane_number(simd, lost);
                }
            }
            for &(source, lanes) in &from_some {
                mark_won(simd, &mut won, source, first, lanes);
            }
            for source in &from_all {
                mark_won(simd, &mut won, source, first, !none);
            }
            for bit in [GROUP, 2 * GROUP, 4 * GROUP, 8 * GROUP, 16 * GROUP] {
                if first & bit != 0 {
                    mark_won(simd, &mut won, block, first ^ bit, !none);
                }
            }
            for k in 0..GROUP {
                let over = finished[usize::from(task.finished.group_of_slot[first + k]) % SLOTS];
                let lost = !(won[k] | over);
                block[first + k].set(lost.into());
                // Where the bit is set already, this touches a vector that is done with.
                won[k | 1] |= lost;
            }
        }
    }
}

/// Marks as won those of `lanes` that are lost in a group of `source`.
#[inline(always)]
fn mark_won<S: Simd>(
    simd: S,
    won: &mut [u64x8<S>; GROUP],
    source: &SharedBlock,
    first: usize,
    lanes: u64x8<S>,
) {
    for (won, lost) in won.iter_mut().zip(&source[first..first + GROUP]) {
        *won |= u64x8::simd_from(simd, lost.get()) & lanes;
    }
}
