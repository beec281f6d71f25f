//! Which sets of a block are finished games: those whose taken numbers reach the limit.

use fearless_simd::{prelude::*, u64x8};

use super::layout::{Layout, Row, SLOTS};
use crate::games::can_i_win::sweep::lanes::{LANES_OF_RANK, RANKS, Vector, taken_sums};

/// The sums of the taken slot and lane numbers, arranged so that a block needs no search.
pub struct Finished {
    /// The distinct sums of taken slot numbers, smallest first.
    slot_sums: Vec<i64>,
    /// Each slot's index into `slot_sums`.
    pub group_of_slot: [u8; SLOTS],
    /// For each rank, largest sum first: a sum of taken lane numbers, and the lanes that have
    /// taken at least that.
    lanes_taking: [Vec<(i64, Vector)>; RANKS],
    /// For each block, the least sum that any of its sets has taken.
    pub least_taken: Vec<i64>,
}

impl Finished {
    pub fn new(layout: &Layout) -> Self {
        let by_slot = taken_sums(&layout.slot_numbers);
        let mut slot_sums = by_slot.clone();
        slot_sums.sort_unstable();
        slot_sums.dedup();
        let mut group_of_slot = [0; SLOTS];
        for (group, taken) in group_of_slot.iter_mut().zip(by_slot) {
            *group = slot_sums.partition_point(|&sum| sum < taken) as u8;
        }

        let mut by_lane: Vec<_> =
            taken_sums(&layout.lane_numbers).into_iter().zip(0_usize..).collect();
        by_lane.sort_unstable_by_key(|&(taken, _)| std::cmp::Reverse(taken));
        let mut lanes_taking: [Vec<(i64, Vector)>; RANKS] = Default::default();
        for (taken, lane) in by_lane {
            let steps = &mut lanes_taking[lane.count_ones() as usize];
            let (sum, mut lanes) = steps.last().copied().unwrap_or((-1, Vector::default()));
            if sum == taken {
                steps.pop();
            }
            lanes[lane / 64] |= 1 << (lane % 64);
            steps.push((taken, lanes));
        }
        let least_of = |(rank, row): (usize, Row)| {
            lanes_taking[rank].last().map_or(0, |step| step.0).saturating_add(row.taken)
        };
        let least_in = |block| layout.rows_in(block).map(least_of).min().unwrap_or(0);
        let least_taken = (0..layout.blocks()).map(least_in).collect();
        Self { slot_sums, group_of_slot, lanes_taking, least_taken }
    }

    /// Sets `masks[group_of_slot[slot]]` to the finished lanes of each slot of `block`, in a tile
    /// where the outer numbers taken leave `limit`.
    #[inline(always)]
    pub fn mark<S: Simd>(
        &self,
        simd: S,
        layout: &Layout,
        block: usize,
        limit: i64,
        masks: &mut [u64x8<S>; SLOTS],
    ) {
        let masks = &mut masks[..self.slot_sums.len()];
        masks.fill(u64x8::splat(simd, 0));
        // A group is first given only the lanes that finish there and not in the group before.
        for (rank, row) in layout.rows_in(block) {
            let lacking = limit - row.taken;
            let steps = &self.lanes_taking[rank];
            if lacking <= steps[steps.len() - 1].0 {
                masks[0] |= u64x8::load_array_ref(simd, &LANES_OF_RANK[rank]);
                continue;
            }
            let mut group = 0;
            for (taken, lanes) in steps {
                if self.slot_sums[masks.len() - 1] < lacking - taken {
                    break;
                }
                while self.slot_sums[group] < lacking - taken {
                    group += 1;
                }
                masks[group] |= u64x8::load_array_ref(simd, lanes);
            }
        }
        let mut so_far = masks[0];
        for mask in masks {
            so_far |= *mask;
            *mask = so_far;
        }
    }
}
