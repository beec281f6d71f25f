//! Solves a run of one tile's vectors. Written once over a portable vector, and compiled for each
//! instruction set.
//!
//! Every helper is inlined, since only inlined code gets its caller's instruction set.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::inner::InnerSets;
use crate::games::can_i_win::sweep::lanes::{
    LANE_NUMBERS, LANES_OF_RANK, RANKS, Vector, add_lane_number,
};

/// The vectors that stay in a core's first cache while every outer move is applied to them.
const STRETCH: usize = 256;
/// The most vectors whose lanes are settled together.
const BATCH: usize = 128;

/// Solved vectors that an outer move leads to, from the vectors that start at `first`.
pub struct Source<'a> {
    pub first: usize,
    pub lost: &'a [Vector],
}

pub struct Task<'a> {
    pub inner: &'a InnerSets,
    /// The inner set of the first vector.
    pub first: usize,
    /// For each vector, the lanes that are known not to be lost.
    pub known: &'a [Vector],
    pub sources: &'a [Source<'a>],
}

/// Takes every move that stays within `lost`, or leads to a source.
pub fn solve(instructions: Level, task: &Task, lost: &mut [Vector]) {
    dispatch!(instructions, simd => {
        take_outer_numbers(simd, task, lost);
        take_other_numbers(simd, task, lost);
    });
}

#[inline(always)]
fn take_outer_numbers<S: Simd>(simd: S, task: &Task, won: &mut [Vector]) {
    for start in (0..won.len()).step_by(STRETCH) {
        let end = won.len().min(start + STRETCH);
        won[start..end].copy_from_slice(&task.known[start..end]);
        for source in task.sources {
            let (from, to) = (start.max(source.first), end.min(source.first + source.lost.len()));
            if from < to {
                for (won, lost) in won[from..to].iter_mut().zip(&source.lost[from - source.first..])
                {
                    (u64x8::load_array_ref(simd, won) | u64x8::load_array_ref(simd, lost))
                        .store_array(won);
                }
            }
        }
    }
}

/// `vectors` arrive with the lanes that are won so far, and leave with those that are lost.
#[inline(always)]
fn take_other_numbers<S: Simd>(simd: S, task: &Task, vectors: &mut [Vector]) {
    let none = u64x8::splat(simd, 0);
    let mut batch = [none; LANE_NUMBERS + BATCH + LANE_NUMBERS];
    let mut end = vectors.len();
    while end > 0 {
        let unlinked = task.inner.unlinked(task.first + end - 1);
        let start = unlinked.start.saturating_sub(task.first).max(end.saturating_sub(BATCH));
        let batch = &mut batch[..LANE_NUMBERS + end - start + LANE_NUMBERS];
        for (index, open) in (start..end).zip(&mut batch[LANE_NUMBERS..]) {
            let mut won = u64x8::load_array_ref(simd, &vectors[index]);
            for next in task.inner.moves(task.first + index) {
                let Some(lost) = vectors.get(next - task.first) else { break };
                won |= u64x8::load_array_ref(simd, lost);
            }
            *open = !won;
        }
        settle_lanes(simd, batch, &mut vectors[start..end]);
        end = start;
    }
}

/// Takes the lane numbers. `batch` has the lanes that no other number wins, between two margins.
///
/// A lane depends on lanes of the rank below in its own vector. So each step settles one rank in
/// each of ten vectors: rank 0 of the newest, rank 1 of the one before, and so on. What the margins
/// hold reaches only the margins.
#[inline(always)]
fn settle_lanes<S: Simd>(simd: S, batch: &mut [u64x8<S>], lost: &mut [Vector]) {
    let none = u64x8::splat(simd, 0);
    let mut ranks = [none; RANKS];
    for (lanes, mask) in ranks.iter_mut().zip(&LANES_OF_RANK) {
        *lanes = u64x8::load_array_ref(simd, mask);
    }
    let mut settled = none;
    for step in 0..batch.len() - LANE_NUMBERS {
        let mut open = none;
        for (&vector, &lanes) in batch[step..step + RANKS].iter().zip(ranks.iter().rev()) {
            open |= vector & lanes;
        }
        settled = open & !add_lane_number(simd, settled);
        batch[step] = settled;
    }
    for (steps, lost) in batch.windows(RANKS).zip(lost) {
        let mut whole = none;
        for (&settled, &lanes) in steps.iter().zip(&ranks) {
            whole |= settled & lanes;
        }
        whole.store_array(lost);
    }
}
