//! The sweep over tiles of one size, for any pool.
//!
//! The table is cut into tiles ([`layout`]), which are planned ([`plan`]) in levels. A level is
//! solved in two passes: [`outer`] takes the numbers that lead to other tiles, and [`kernel`] the
//! numbers within one.

mod finished;
mod kernel;
mod layout;
mod outer;
mod plan;
mod rooms;

use fearless_simd::Level;

use self::finished::Finished;
use self::kernel::Task;
use self::layout::{BLOCK_VECTORS, Block, Layout, Set};
use self::outer::Band;
use self::plan::Plan;
use self::rooms::{Rooms, Step};
use super::arena::Arena;
use super::crew::Crew;
use super::tuning::Tuning;
use crate::games::can_i_win::problem::ReducedGame;
use crate::model::{Error, Meter};

/// The blocks of each tile that make one job for a thread.
const BAND: usize = 16;

pub struct TiledSweep {
    instructions: Level,
    layout: Layout,
    plan: Plan,
}

/// Where the bit of one position is.
#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    tile: usize,
    set: Set,
}

impl TiledSweep {
    /// Fails, with nothing large allocated, if the table does not fit.
    pub fn new(
        problem: &ReducedGame,
        tuning: Tuning,
        arena: &Arena,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let layout = Layout::new(&problem.stocks, tuning.rows);
        let plan = Plan::new(problem.limit, &layout, arena.bytes(), meter)?;
        Ok(Self { instructions: tuning.instructions, layout, plan })
    }

    pub fn vectors(&self) -> u64 {
        self.plan.size.tiles as u64 * self.tile_vectors() as u64
    }

    /// As [`Sweep::lost_after`](super::Sweep::lost_after). Each level is written over the last.
    pub fn lost_after(
        &self,
        lines: &[Option<Vec<i64>>],
        arena: &mut Arena,
        meter: &Meter,
    ) -> Result<Vec<bool>, Error> {
        let place = |line: &Vec<i64>| {
            line.iter().fold(self.opening(), |place, &number| self.after(place, number))
        };
        let places: Vec<_> = lines.iter().map(|line| line.as_ref().map(place)).collect();
        let mut lost = vec![false; lines.len()];
        self.run(false, arena, meter, |depth, rooms, blocks| {
            for (lost, place) in lost.iter_mut().zip(&places) {
                if let Some(Place { tile, set, .. }) = place.filter(|place| place.depth == depth) {
                    *lost = self.loses(set, rooms[tile], blocks);
                }
            }
        })?;
        Ok(lost)
    }

    /// The memory that [`whole`](Self::whole) takes.
    pub fn whole_bytes(&self) -> u64 {
        let size = self.plan.size;
        let tile_bytes = (self.layout.blocks() * size_of::<Block>()) as u64;
        size.bytes + (size.tiles - size.widest) as u64 * tile_bytes
    }

    /// Solves every tile and keeps it.
    pub fn whole<'a>(self, arena: &'a mut Arena, meter: &Meter) -> Result<WholeTable<'a>, Error> {
        let mut rooms = vec![Vec::new(); self.plan.levels.len()];
        let blocks =
            self.run(true, arena, meter, |depth, level, _| rooms[depth] = level.to_vec())?;
        Ok(WholeTable { sweep: self, rooms, blocks, last_line: Vec::new() })
    }

    fn tile_vectors(&self) -> usize {
        self.layout.blocks() * BLOCK_VECTORS
    }

    fn loses(&self, set: Set, room: u32, blocks: &[Block]) -> bool {
        set.loses(&blocks[room as usize * self.layout.blocks()..])
    }

    fn opening(&self) -> Place {
        Place { depth: 0, tile: 0, set: self.layout.all_free() }
    }

    /// Where a legal move leads.
    fn after(&self, mut place: Place, number: i64) -> Place {
        if !self.layout.take(&mut place.set, number) {
            place.tile =
                self.plan.levels[place.depth][place.tile].after(&self.layout.outer, number);
            place.depth += 1;
        }
        place
    }

    /// Solves the levels from the deepest, and returns the blocks of all rooms. `visit` is shown
    /// each depth, the room of each tile there, and the blocks as they then are.
    fn run<'a>(
        &self,
        keeps_all: bool,
        arena: &'a mut Arena,
        meter: &Meter,
        mut visit: impl FnMut(usize, &[u32], &[Block]),
    ) -> Result<&'a [Block], Error> {
        let (layout, size) = (&self.layout, self.plan.size);
        let count = if keeps_all { size.tiles } else { size.widest };
        let vectors = arena.reserve(count.saturating_mul(self.tile_vectors()), meter)?;
        let (blocks, mut rooms) = (vectors.as_chunks_mut().0, Rooms::new(count, keeps_all));
        let crew = Crew::new(size.tiles as u64, self.tile_vectors() as u64, meter);
        let finished = Finished::new(layout);
        let mut below: &[_] = &[];
        for (depth, level) in self.plan.levels.iter().enumerate().rev() {
            let (span, steps) = rooms.assign(level, below);
            let in_use = &mut blocks[span.start * layout.blocks()..span.end * layout.blocks()];
            self.solve_level(&steps, in_use, &finished, &crew)?;
            visit(depth, &rooms.of_tile, blocks);
            below = level;
        }
        Ok(blocks)
    }

    fn solve_level(
        &self,
        steps: &[Step],
        rooms: &mut [Block],
        finished: &Finished,
        crew: &Crew,
    ) -> Result<(), Error> {
        let (layout, instructions) = (&self.layout, self.instructions);
        let mut cuts =
            Vec::from_iter(rooms.chunks_mut(layout.blocks()).map(|room| room.chunks_mut(BAND)));
        let mut limits = vec![None; cuts.len()];
        let bands = finished.least_taken.chunks(BAND).map(|least_taken| Band {
            rooms: cuts.iter_mut().filter_map(Iterator::next).collect(),
            least_taken,
        });
        crew.share(bands, steps.len(), |mut band| {
            outer::mark_wins(instructions, steps, &mut band);
            0
        })?;

        steps.iter().for_each(|step| limits[step.room as usize] = Some(step.limit));
        let tiles = limits.into_iter().zip(rooms.chunks_mut(layout.blocks()));
        let jobs = tiles.filter_map(|(limit, tile)| Some((limit?, tile)));
        crew.share(jobs, steps.len(), |(limit, tile)| {
            kernel::solve(instructions, &Task { layout, finished, limit }, tile);
            1
        })
    }
}

/// The value of every position.
pub struct WholeTable<'a> {
    sweep: TiledSweep,
    /// For each depth, the room of each tile.
    rooms: Vec<Vec<u32>>,
    blocks: &'a [Block],
    /// Each move of the line last asked for, and where it led. The next line is mostly the same.
    last_line: Vec<(i64, Place)>,
}

impl WholeTable<'_> {
    pub fn bytes(&self) -> u64 {
        self.sweep.whole_bytes()
    }

    /// Whether the player to move after these legal moves loses.
    pub fn lost_after(&mut self, line: &[i64]) -> bool {
        let same =
            self.last_line.iter().zip(line).take_while(|(last, number)| last.0 == **number).count();
        self.last_line.truncate(same);
        let mut place = self.last_line.last().map_or(self.sweep.opening(), |last| last.1);
        for &number in &line[same..] {
            place = self.sweep.after(place, number);
            self.last_line.push((number, place));
        }
        let Place { depth, tile, set } = place;
        self.sweep.loses(set, self.rooms[depth][tile], self.blocks)
    }
}
