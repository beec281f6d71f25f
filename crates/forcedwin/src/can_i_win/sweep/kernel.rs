//! Solves one tile. Written once over a portable vector, and compiled for each instruction set.
//!
//! Every helper is inlined, since only inlined code gets its caller's instruction set.

use fearless_simd::{Level, dispatch, prelude::*, u64x4, u64x8};

use super::finished::Finished;
use super::layout::{Block, LANES_OF_RANK, Layout, SLOTS};

/// Vectors settled together in registers. They span the two lowest slot numbers.
const GROUP: usize = 4;

pub struct Task<'a> {
    pub layout: &'a Layout,
    pub finished: &'a Finished,
    /// What the total lacks once this tile's outer numbers are taken.
    pub remaining: i64,
    /// Whether the player to move in a finished game has lost.
    pub finished_loses: bool,
    /// An outer number that wins wherever it reaches the total.
    pub finisher: Option<i64>,
    /// The solved tiles that taking an outer number leads to.
    pub after_outer_moves: &'a [&'a [Block]],
}

pub fn solve(instructions: Level, task: &Task, tile: &mut [Block]) {
    dispatch!(instructions, simd => solve_with(simd, task, tile));
}

#[inline(always)]
fn solve_with<S: Simd>(simd: S, task: &Task, tile: &mut [Block]) {
    let none = u64x8::splat(simd, 0);
    let finished_value = if task.finished_loses { !none } else { none };
    let (mut finished, mut won_at_once) = ([none; SLOTS], [none; SLOTS]);
    let within_reach = task.remaining - task.finisher.unwrap_or(0);
    let mut row_moves = Vec::with_capacity(task.layout.digits.len());
    for index in 0..tile.len() {
        let (solved, rest) = tile.split_at_mut(index);
        let block = &mut rest[0];
        task.finished.mark(simd, task.layout, index, task.remaining, &mut finished);
        let finished_in = |slot: usize| usize::from(task.finished.group_of_slot[slot]) % SLOTS;

        if task.layout.rows_in(index).all(|(_, row)| row.taken >= within_reach) {
            for (slot, vector) in block.iter_mut().enumerate() {
                (finished[finished_in(slot)] & finished_value).store_array(vector);
            }
            continue;
        }

        if task.finisher.is_some() {
            task.finished.mark(simd, task.layout, index, within_reach, &mut won_at_once);
        }
        find_row_moves(simd, task.layout, index, &mut row_moves);
        for first in (0..SLOTS).step_by(GROUP) {
            let mut won = [none; GROUP];
            if let Some(previous) = solved.last() {
                for k in 0..GROUP {
                    won[k] =
                        add_lane_number(simd, u64x8::load_array_ref(simd, &previous[first + k]));
                }
            }
            for &(source, lanes) in &row_moves {
                gather(simd, &mut won, &solved[source], first, lanes);
            }
            for source in task.after_outer_moves {
                gather(simd, &mut won, &source[index], first, !none);
            }
            for bit in [GROUP, 2 * GROUP, 4 * GROUP, 8 * GROUP] {
                if first & bit != 0 {
                    gather(simd, &mut won, block, first ^ bit, !none);
                }
            }
            for k in 0..GROUP {
                let over = finished[finished_in(first + k)];
                let lost = !(won[k] | won_at_once[finished_in(first + k)] | over)
                    | (over & finished_value);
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
