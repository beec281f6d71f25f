//! Solves one tile. Written once over a portable vector, and compiled for each instruction set.
//!
//! Every helper is inlined, since only inlined code gets its caller's instruction set.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u64x4, u64x8};

use super::finished::Finished;
use super::layout::{Block, LANES_OF_RANK, Layout, SLOTS};
use super::level::SolvedTile;

/// Vectors settled together in registers. They span the two lowest slot numbers.
const GROUP: usize = 4;

pub struct Task<'a, 'b> {
    pub layout: &'a Layout,
    pub finished: &'a Finished,
    /// What is left of the limit once this tile's outer numbers are taken.
    pub limit: i64,
    /// The solved tiles that taking an outer number leads to, but for the one being overwritten.
    pub sources: &'a [Arc<SolvedTile<'b>>],
}

/// `tile` arrives as one more source. A block with no set within its tile's limit is neither
/// written nor read.
pub fn solve(instructions: Level, task: &Task, tile: &mut SolvedTile) {
    dispatch!(instructions, simd => solve_with(simd, task, tile));
    tile.limit = task.limit;
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, task: &Task, tile: &mut SolvedTile) {
    let none = u64x8::splat(simd, 0);
    let live = |block: usize, limit: i64| task.finished.least_taken[block] < limit;
    let mut finished = [none; SLOTS];
    let mut row_moves = Vec::with_capacity(task.layout.digits.len());
    let mut outer_moves: Vec<&Block> = Vec::with_capacity(task.sources.len());
    for index in (0..tile.blocks.len()).filter(|&index| live(index, task.limit)) {
        let (solved, rest) = tile.blocks.split_at_mut(index);
        let block = &mut rest[0];
        task.finished.mark(simd, task.layout, index, task.limit, &mut finished);
        find_row_moves(simd, task.layout, index, &mut row_moves);
        row_moves.retain(|&(source, _)| live(source, task.limit));
        outer_moves.clear();
        let sources = task.sources.iter().filter(|source| live(index, source.limit));
        outer_moves.extend(sources.map(|source| &source.blocks[index]));
        let previous = solved.last().filter(|_| live(index - 1, task.limit));
        let overwrites = live(index, tile.limit);

        for first in (0..SLOTS).step_by(GROUP) {
            let mut won = [none; GROUP];
            if let Some(previous) = previous {
                for k in 0..GROUP {
                    won[k] =
                        add_lane_number(simd, u64x8::load_array_ref(simd, &previous[first + k]));
                }
            }
            for &(source, lanes) in &row_moves {
                gather(simd, &mut won, &solved[source], first, lanes);
            }
            for source in &outer_moves {
                gather(simd, &mut won, source, first, !none);
            }
            if overwrites {
                gather(simd, &mut won, block, first, !none);
            }
            for bit in [GROUP, 2 * GROUP, 4 * GROUP, 8 * GROUP] {
                if first & bit != 0 {
                    gather(simd, &mut won, block, first ^ bit, !none);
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

/// Lists the earlier blocks that taking a row number leads to, each with the lanes that may.
#[inline(always)]
fn find_row_moves<S: Simd>(
    simd: S,
    layout: &Layout,
    block: usize,
    moves: &mut Vec<(usize, u64x8<S>)>,
) {
    moves.clear();
    for (bit, digit) in layout.digits.iter().enumerate() {
        let (mut lanes, mut any) = (u64x8::splat(simd, 0), false);
        for (rank, row) in layout.rows_in(block) {
            if row.free_digits >> bit & 1 == 1 {
                lanes |= u64x8::load_array_ref(simd, &LANES_OF_RANK[rank]);
                any = true;
            }
        }
        if any {
            moves.push((block - digit.stride, lanes));
        }
    }
}

/// Marks as won those of `lanes` that are lost in a group of `source`.
#[inline(always)]
fn gather<S: Simd>(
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

/// The lanes that have one more number free than some lane of `lost`.
#[inline(always)]
fn add_lane_number<S: Simd>(simd: S, lost: u64x8<S>) -> u64x8<S> {
    let within_words = (lost & 0x5555_5555_5555_5555) << 1
        | (lost & 0x3333_3333_3333_3333) << 2
        | (lost & 0x0f0f_0f0f_0f0f_0f0f) << 4
        | (lost & 0x00ff_00ff_00ff_00ff) << 8
        | (lost & 0x0000_ffff_0000_ffff) << 16
        | lost << 32;
    let one_word = u64x8::splat(simd, 0).slide_within_blocks::<1>(lost);
    let (low, high) = lost.split();
    let none = u64x4::splat(simd, 0);
    let two_words = none.slide::<2>(low).combine(none.slide::<2>(high));
    let four_words = none.combine(low);
    within_words | one_word | two_words | four_words
}
