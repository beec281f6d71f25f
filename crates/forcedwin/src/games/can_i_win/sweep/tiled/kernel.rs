//! Solves one tile. Written once over a portable vector, and compiled for each instruction set.
//!
//! Every helper is inlined, since only inlined code gets its caller's instruction set.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::finished::Finished;
use super::layout::{Block, Layout, SLOTS};
use crate::games::can_i_win::sweep::lanes::{RANKS, Vector, add_lane_number, lanes_of_ranks};
use crate::model::prefetch::prefetch;

/// Vectors settled together in registers. They span the two lowest slot numbers.
const GROUP: usize = 4;

pub struct Task<'a> {
    pub layout: &'a Layout,
    pub finished: &'a Finished,
    /// What is left of the limit once this tile's outer numbers are taken.
    pub limit: i64,
}

/// `tile` arrives with the sets that an outer number wins, and leaves with those that are lost. A
/// block with no set within the limit is neither written nor read.
pub fn solve(instructions: Level, task: &Task, tile: &mut [Block]) {
    dispatch!(instructions, simd => solve_with(simd, task, tile));
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, task: &Task, tile: &mut [Block]) {
    let none = u64x8::splat(simd, 0);
    let live = |block: usize| task.finished.least_taken[block] < task.limit;
    let mut finished = [none; SLOTS];
    // For each digit, bit `rank` is set when that rank's row in this block has a copy free.
    let mut free_ranks = vec![0_usize; task.layout.digits.len()];
    let mut row_moves = Vec::with_capacity(free_ranks.len());
    for index in 0..tile.len() {
        let free_digits = task.layout.rows.get(index).map_or(0, |row| row.free_digits);
        for (digit, ranks) in free_ranks.iter_mut().enumerate() {
            *ranks = (*ranks << 1 | (free_digits >> digit & 1) as usize) % (1 << RANKS);
        }
        if !live(index) {
            continue;
        }
        let coming = tile.as_ptr().wrapping_add(index + 1).cast::<Vector>();
        let (solved, rest) = tile.split_at_mut(index);
        let block = &mut rest[0];
        task.finished.mark(simd, task.layout, index, task.limit, &mut finished);
        row_moves.clear();
        for (digit, &ranks) in task.layout.digits.iter().zip(&free_ranks) {
            if ranks != 0 && live(index - digit.stride) {
                row_moves.push((index - digit.stride, lanes_of_ranks(simd, ranks)));
            }
        }
        let previous = solved.last().filter(|_| live(index - 1));

        for first in (0..SLOTS).step_by(GROUP) {
            let mut won = [none; GROUP];
            for k in 0..GROUP {
                prefetch(coming.wrapping_add(first + k));
                won[k] = u64x8::load_array_ref(simd, &block[first + k]);
            }
            if let Some(previous) = previous {
                for k in 0..GROUP {
                    won[k] |=
                        add_lane_number(simd, u64x8::load_array_ref(simd, &previous[first + k]));
                }
            }
            for &(source, lanes) in &row_moves {
                mark_won(simd, &mut won, &solved[source], first, lanes);
            }
            for bit in [GROUP, 2 * GROUP, 4 * GROUP, 8 * GROUP] {
                if first & bit != 0 {
                    mark_won(simd, &mut won, block, first ^ bit, !none);
                }
            }
            for k in 0..GROUP {
                let over = finished[usize::from(task.finished.group_of_slot[first + k]) % SLOTS];
                let lost = !(won[k] | over);
                lost.store_array(&mut block[first + k]);
                // Where the bit is set already, this touches a vector that is done with.
                won[k | 1] |= lost;
                won[k | 2] |= lost;
            }
        }
    }
}

/// Marks as won those of `lanes` that are lost in a group of `source`.
#[inline(always)]
fn mark_won<S: Simd>(
    simd: S,
    won: &mut [u64x8<S>; GROUP],
    source: &Block,
    first: usize,
    lanes: u64x8<S>,
) {
    for (won, lost) in won.iter_mut().zip(&source[first..first + GROUP]) {
        *won |= u64x8::load_array_ref(simd, lost) & lanes;
    }
}
