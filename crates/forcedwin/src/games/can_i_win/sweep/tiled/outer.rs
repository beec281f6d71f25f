//! Turns the solved tiles of one level into what outer numbers win in the level above.
//!
//! Each tile is read by many of the next level. Taken tile by tile, every one of those reads would
//! come from main memory. So the same block of every tile is taken at once: those fit the cache
//! together, and each is fetched only once.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::layout::{BLOCK_VECTORS, Block, SLOTS, SharedBlock, shared};
use super::rooms::{Source, Step};
use crate::games::can_i_win::sweep::lanes::Vector;
use crate::model::prefetch::prefetch;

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
    let waiting_room = shared(&mut waiting_room);
    let rooms = Vec::from_iter(band.rooms.iter_mut().map(|room| shared(room)));
    let (mut sources, mut unions) = (Vec::new(), Vec::new());
    for (index, &least_taken) in band.least_taken.iter().enumerate() {
        let live = |limit: i64| least_taken < limit;
        let block_in = |room: u32| &rooms[room as usize][index];
        let block_of = |source: &Source| live(source.limit).then(|| block_in(source.room));
        // The unions are listed first, as making them would push the steps out of the cache.
        let mut waited = 0;
        sources.clear();
        for step in steps.iter().filter(|step| live(step.limit)) {
            let first = sources.len();
            sources.extend(step.sources.iter().filter_map(block_of));
            let target = if step.waits { &waiting_room[waited] } else { block_in(step.room) };
            waited += usize::from(step.waits);
            let coming = step.coming.as_ref().and_then(block_of).unwrap_or(target);
            unions.push((first..sources.len(), target, coming));
        }
        for (step, block) in waiting().filter(|step| live(step.limit)).zip(waiting_room) {
            unions.push((sources.len()..sources.len() + 1, block_in(step.room), block));
            sources.push(block);
        }
        for (read, target, coming) in unions.drain(..) {
            unite_unrolled(simd, &sources[read], target, coming);
        }
    }
}

/// As [`unite`]. Where the count of sources is known, each is read by an instruction of its own,
/// and the processor can foresee what that instruction reads next.
#[inline(always)]
fn unite_unrolled<S: Simd>(
    simd: S,
    sources: &[&SharedBlock],
    target: &SharedBlock,
    coming: &SharedBlock,
) {
    macro_rules! for_counts {
        ($($count:literal)*) => {$(
            if let Ok(sources) = <[_; $count]>::try_from(sources) {
                return unite(simd, &sources, target, coming);
            }
        )*};
    }
    for_counts!(3 4 5 6 7 8 9 10);
    unite(simd, sources, target, coming);
}

/// Sets `target`, which may be one of the sources, to their union, and meanwhile fetches `coming`.
#[inline(always)]
fn unite<S: Simd>(simd: S, sources: &[&SharedBlock], target: &SharedBlock, coming: &SharedBlock) {
    for slot in 0..SLOTS {
        prefetch(&coming[slot]);
        let mut won = u64x8::splat(simd, 0);
        for lost in sources {
            won |= u64x8::simd_from(simd, lost[slot].get());
        }
        target[slot].set(won.into());
    }
}
