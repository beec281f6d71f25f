//! Which tiles are needed, in what order, and how much memory they take.
//!
//! A tile's depth is the count of outer numbers taken, and it reads only tiles one level deeper.
//! Ways of taking them lead to the same tile if they leave the same limit and the same numbers
//! below it.

use hashbrown::HashMap;

use super::layout::{Block, Layout};
use crate::games::can_i_win::pool::Stock;
use crate::model::{Error, ErrorKind, Meter};

/// A level that cannot fit is still counted this far, to tell the user what it needs.
const TILES_WORTH_COUNTING: usize = 1 << 14;
const TILES_BETWEEN_REPORTS: usize = 1 << 10;
/// What the allocator adds to a small allocation.
const ALLOCATION_BYTES: usize = 16;

/// All that a tile's values depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Name {
    limit: i64,
    /// Each outer stock below the limit that has copies gone, with their count. In order of index.
    taken: Vec<(usize, i64)>,
}

impl Name {
    /// Sets `next` to the name after taking one of a stock below the limit, if one is free.
    fn take(&self, outer: &[Stock], stock: usize, next: &mut Self) -> bool {
        next.limit = self.limit - outer[stock].number;
        next.taken.clone_from(&self.taken);
        match self.taken.binary_search_by_key(&stock, |&(index, _)| index) {
            Ok(at) if self.taken[at].1 == outer[stock].count => return false,
            Ok(at) => next.taken[at].1 += 1,
            Err(at) => next.taken.insert(at, (stock, 1)),
        }
        next.taken.retain(|&(index, _)| outer[index].number < next.limit);
        true
    }
}

pub struct PlannedTile {
    /// The limit less the outer numbers taken. Always positive.
    pub limit: i64,
    /// Each outer stock that may be taken, with the index of its tile in the next level.
    pub moves: Box<[(u32, u32)]>,
}

impl PlannedTile {
    /// The index in the next level of the tile that a legal move of an outer number leads to.
    pub fn after(&self, outer: &[Stock], number: i64) -> usize {
        let at = self.moves.partition_point(|&(stock, _)| outer[stock as usize].number < number);
        self.moves[at].1 as usize
    }
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub tiles: usize,
    /// The most tiles in a level.
    pub widest: usize,
    /// That level and the plan itself.
    pub bytes: u64,
}

pub struct Plan {
    pub levels: Vec<Vec<PlannedTile>>,
    pub size: Size,
}

impl Plan {
    /// Fails, with nothing large allocated, if the table does not fit the budget. `held` bytes
    /// are allocated for it already.
    pub fn new(limit: i64, layout: &Layout, held: u64, meter: &Meter) -> Result<Self, Error> {
        let size = walk(limit, layout, meter, drop)?;
        meter.admit(size.bytes, held)?;
        let mut levels = Vec::new();
        walk(limit, layout, meter, |level| levels.push(level))?;
        Ok(Self { levels, size })
    }
}

/// Gives each level to `visit`, from the opening on. It stops early where they are far too large.
fn walk(
    limit: i64,
    layout: &Layout,
    meter: &Meter,
    mut visit: impl FnMut(Vec<PlannedTile>),
) -> Result<Size, Error> {
    let (outer, memory) = (&layout.outer[..], meter.memory_limit());
    // One block more covers a tile's step, and the blocks that wait for a room.
    let tile_bytes = ((layout.blocks() + 1) * size_of::<Block>()) as u64;
    let widest_worth_counting = TILES_WORTH_COUNTING.max((memory / tile_bytes) as usize);
    let refusal = |counted: u64| {
        let needed = counted.max(least_bytes(outer, limit, tile_bytes));
        Err(ErrorKind::OutOfMemory { needed, limit: memory }.error())
    };
    if least_bytes(outer, limit, tile_bytes) > widest_worth_counting as u64 * tile_bytes {
        return refusal(0);
    }

    let mut scratch = Name { limit, taken: Vec::new() };
    let (mut names, mut size, mut plan_bytes) = (vec![scratch.clone()], Size::default(), 0);
    while !names.is_empty() {
        let (mut level, mut next) = (Vec::with_capacity(names.len()), Vec::new());
        let mut index_of: HashMap<Name, u32> = HashMap::new();
        plan_bytes += LEVEL_BYTES;
        for name in &names {
            meter.check()?;
            let mut moves = Vec::new();
            for stock in (0..outer.len()).take_while(|&stock| outer[stock].number < name.limit) {
                if next.len() <= widest_worth_counting && name.take(outer, stock, &mut scratch) {
                    let index = index_of.get(&scratch).copied().unwrap_or(next.len() as u32);
                    if index as usize == next.len() {
                        index_of.insert(scratch.clone(), index);
                        next.push(scratch.clone());
                    }
                    moves.push((stock as u32, index));
                }
            }
            size.widest = size.widest.max(names.len()).max(next.len());
            plan_bytes += size_of::<PlannedTile>() + size_of_val(&moves[..]) + ALLOCATION_BYTES;
            size.tiles += 1;
            size.bytes = size.widest as u64 * tile_bytes + plan_bytes as u64;
            if size.tiles.is_multiple_of(TILES_BETWEEN_REPORTS) {
                meter.report(size.tiles as u64, None);
            }
            let too_long = size.tiles > 16 * TILES_WORTH_COUNTING && size.bytes > memory;
            if next.len() > widest_worth_counting || too_long {
                return refusal(size.bytes);
            }
            level.push(PlannedTile { limit: name.limit, moves: moves.into() });
        }
        visit(level);
        names = next;
    }
    Ok(size)
}

const LEVEL_BYTES: usize = 2 * size_of::<Vec<PlannedTile>>() + ALLOCATION_BYTES;

/// What the sweep is sure to need, for its widest level or for the count of its levels.
fn least_bytes(outer: &[Stock], limit: i64, tile_bytes: u64) -> u64 {
    // Any d of the m smallest numbers make a tile of their own if d + 1 of the largest are legal.
    let choices = |(stock, m): (&Stock, i64)| {
        // Past 64 the count is beyond any memory already.
        let d = ((limit - 1) / stock.number - 1).min(m / 2).min(64);
        (0..d).map(|i| (m - i) as f64 / (i + 1) as f64).product::<f64>()
    };
    let width = outer.iter().zip(1..).map(choices).fold(0.0, f64::max);
    let depth =
        outer.iter().map(|stock| stock.count.min((limit - 1) / stock.number)).max().unwrap_or(0);
    (width * tile_bytes as f64).max(depth as f64 * LEVEL_BYTES as f64) as u64
}
