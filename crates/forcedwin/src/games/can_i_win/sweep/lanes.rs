//! A vector has one bit, or lane, for each set of nine numbers. Bit `i` of a lane's index is set
//! when number `i` is free, and a lane's rank is how many are.

use fearless_simd::{prelude::*, u64x4, u64x8};

pub const LANE_NUMBERS: usize = 9;
pub const LANES: usize = 1 << LANE_NUMBERS;
pub const RANKS: usize = LANE_NUMBERS + 1;

pub type Vector = [u64; LANES / 64];

/// The lanes of each rank.
pub static LANES_OF_RANK: [Vector; RANKS] = {
    let mut masks = [[0; LANES / 64]; RANKS];
    let mut lane = 0;
    while lane < LANES {
        masks[lane.count_ones() as usize][lane / 64] |= 1 << (lane % 64);
        lane += 1;
    }
    masks
};

/// The lanes whose rank is one of the bits of `ranks`.
#[inline(always)]
pub fn lanes_of_ranks<S: Simd>(simd: S, ranks: usize) -> u64x8<S> {
    const HALF: usize = RANKS / 2;
    static OF_HALVES: [[Vector; 1 << HALF]; 2] = {
        let mut masks = [[[0; LANES / 64]; 1 << HALF]; 2];
        let mut pair = 0;
        while pair < LANES << HALF {
            let (lane, ranks) = (pair >> HALF, pair % (1 << HALF));
            let rank = lane.count_ones() as usize;
            masks[rank / HALF][ranks][lane / 64] |=
                (ranks as u64 >> (rank % HALF) & 1) << (lane % 64);
            pair += 1;
        }
        masks
    };
    let [low, high] = &OF_HALVES;
    u64x8::load_array_ref(simd, &low[ranks % (1 << HALF)])
        | u64x8::load_array_ref(simd, &high[ranks >> HALF])
}

pub fn has_lane(vector: &Vector, lane: usize) -> bool {
    vector[lane / 64] >> (lane % 64) & 1 == 1
}

/// For each set of free `numbers`, the saturating sum of the others.
pub fn taken_sums(numbers: &[i64]) -> Vec<i64> {
    let mut sums = vec![0_i64];
    for &number in numbers {
        let without = sums.len();
        sums.extend_from_within(..);
        sums[..without].iter_mut().for_each(|sum| *sum = sum.saturating_add(number));
    }
    sums
}

/// The lanes that have one more number free than some lane of `lost`.
#[inline(always)]
pub fn add_lane_number<S: Simd>(simd: S, lost: u64x8<S>) -> u64x8<S> {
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
