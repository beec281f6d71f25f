//! Where each tile of a level is kept, so that the level is written over the one below it.
//!
//! A level is listed as its tiles are first reached, and is made from its end. A tile below is then
//! last read by the tile that first reached it, so rooms fall vacant about as fast as they are needed.

use std::ops::Range;

use hashbrown::HashSet;

use super::plan::PlannedTile;

/// A block that is fetched further ahead may have left the cache by its turn.
const MOST_FETCHED_AHEAD: usize = 32;

/// A room holds one tile.
pub struct Rooms {
    /// The room of each tile of the latest level.
    pub of_tile: Vec<u32>,
    vacant: Vec<u32>,
    /// Whether a tile keeps its room once nothing more reads it.
    keeps_all: bool,
}

/// How to make one tile from the level below.
pub struct Step {
    pub limit: i64,
    pub sources: Box<[Source]>,
    pub room: u32,
    /// Its room is still to be read, so it must wait elsewhere until the level is done.
    pub waits: bool,
    /// A tile that a step soon after is the first to read, to be fetched meanwhile.
    pub coming: Option<Source>,
}

/// A tile that a step reads.
#[derive(Clone, Copy)]
pub struct Source {
    pub limit: i64,
    pub room: u32,
}

impl Rooms {
    pub fn new(count: usize, keeps_all: bool) -> Self {
        Self { of_tile: Vec::new(), vacant: (0..count as u32).rev().collect(), keeps_all }
    }

    /// Gives `level` its rooms, and returns the span of rooms in use and its steps, in the order in
    /// which they must be taken. A step counts rooms from the start of that span.
    pub fn assign(
        &mut self,
        level: &[PlannedTile],
        below: &[PlannedTile],
    ) -> (Range<usize>, Vec<Step>) {
        let mut readers = vec![0_u32; below.len()];
        for &(_, next) in level.iter().flat_map(|tile| &tile.moves) {
            readers[next as usize] += 1;
        }
        let mut steps = Vec::with_capacity(level.len());
        for tile in level.iter().rev() {
            let source = |&(_, next): &(u32, u32)| {
                let (next, room) = (next as usize, self.of_tile[next as usize]);
                readers[next] -= 1;
                if readers[next] == 0 && !self.keeps_all {
                    self.vacant.push(room);
                }
                Source { limit: below[next].limit, room }
            };
            let sources = tile.moves.iter().map(source).collect();
            // The room vacated last is still in cache.
            let room = self.vacant.pop();
            let (room, waits) = (room.unwrap_or(0), room.is_none());
            steps.push(Step { limit: tile.limit, sources, room, waits, coming: None });
        }
        for step in steps.iter_mut().filter(|step| step.waits) {
            step.room =
                self.vacant.pop().expect("there is a room for each tile of the widest level");
        }
        let rooms = steps.iter().rev().map(|step| step.room).collect();
        let rooms_below = std::mem::replace(&mut self.of_tile, rooms);
        let in_use = || rooms_below.iter().chain(&self.of_tile).copied();
        let (first, last) = (in_use().min().unwrap_or(0), in_use().max().unwrap_or(0));
        for step in &mut steps {
            step.room -= first;
            step.sources.iter_mut().for_each(|source| source.room -= first);
        }
        plan_fetches(&mut steps);
        (first as usize..last as usize + 1, steps)
    }
}

/// Gives each step one tile to fetch, so that main memory is kept evenly busy.
fn plan_fetches(steps: &mut [Step]) {
    let (mut seen, mut by_first_read, mut needed) = (HashSet::new(), Vec::new(), Vec::new());
    for step in &*steps {
        by_first_read.extend(step.sources.iter().filter(|source| seen.insert(source.room)));
        needed.push(by_first_read.len());
    }
    let mut fetched = 0;
    for (step, needed) in steps.iter_mut().zip(needed) {
        fetched = needed.max(fetched);
        if fetched < needed + MOST_FETCHED_AHEAD {
            step.coming = by_first_read.get(fetched).copied();
            fetched += 1;
        }
    }
}
