//! Turns the solved tiles of one level into what outer numbers win in the level above.
//!
//! Each tile is read by many of the next level. Taken tile by tile, every one of those reads would
//! come from main memory. So the same block of every tile is taken at once: those fit the cache
//! together, and each is fetched only once.

use std::cell::Cell;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::layout::{BLOCK_VECTORS, Block, SLOTS};
use super::rooms::Step;
use crate::games::can_i_win::sweep::lanes::Vector;
use crate::model::prefetch::prefetch;

/// Vectors that are combined together in registers.
const GROUP: usize = 4;

/// A block that one step may both read and write.
type SharedBlock = [Cell<Vector>; BLOCK_VECTORS];

/// The same few blocks of every room.
pub struct Band<'a> {
    pub rooms: Vec<&'a mut [Block]>,
    /// For each of those blocks, the least sum that any of its sets has taken.
    pub least_taken: &'a [i64],
}

pub fn mark_wins(instructions: Level, steps: &[Step], band: &mut Band) {
    dispatch!(instructions, simd => mark_wins_with(simd, steps, band));
}

#[inline(always)]
fn mark_wins_with<S: Simd>(simd: S, steps: &[Step], band: &mut Band) {
    let waiting = || steps.iter().filter(|step| step.waits);
    let mut waiting_room: Vec<Block> = vec![[Vector::default(); BLOCK_VECTORS]; waiting().count()];
    let waiting_room = Vec::from_iter(waiting_room.iter_mut().map(shared));
    for (index, &least_taken) in band.least_taken.iter().enumerate() {
        let live = |limit: i64| least_taken < limit;
        let blocks = Vec::from_iter(band.rooms.iter_mut().map(|room| shared(&mut room[index])));
        let (mut sources, mut waited) = (Vec::new(), 0);
        for step in steps.iter().filter(|step| live(step.limit)) {
            sources.clear();
            let read = step.sources.iter().filter(|source| live(source.limit));
            sources.extend(read.map(|source| blocks[source.room as usize]));
            let target = if step.waits { waiting_room[waited] } else { blocks[step.room as usize] };
            waited += usize::from(step.waits);
            let coming = step.coming.filter(|source| live(source.limit));
            unite(
                simd,
                &sources,
                target,
                coming.map_or(target, |source| blocks[source.room as usize]),
            );
        }
        for (step, &block) in waiting().filter(|step| live(step.limit)).zip(&waiting_room) {
            unite(simd, &[block], blocks[step.room as usize], block);
        }
    }
}

fn shared(block: &mut Block) -> &SharedBlock {
    Cell::from_mut(block).as_array_of_cells()
}

/// Sets `target`, which may be one of the sources, to their union, and meanwhile fetches `coming`.
#[inline(always)]
fn unite<S: Simd>(simd: S, sources: &[&SharedBlock], target: &SharedBlock, coming: &SharedBlock) {
    for first in (0..SLOTS).step_by(GROUP) {
        let mut won = [u64x8::splat(simd, 0); GROUP];
        coming[first..first + GROUP].iter().for_each(|vector| prefetch(vector));
        for source in sources {
            for (won, lost) in won.iter_mut().zip(&source[first..first + GROUP]) {
                *won |= u64x8::simd_from(simd, lost.get());
            }
        }
        for (won, vector) in won.into_iter().zip(&target[first..first + GROUP]) {
            vector.set(won.into());
        }
    }
}
