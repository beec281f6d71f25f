//! Which tiles are needed, in what order, and how much memory they take.
//!
//! A tile is named by the outer numbers that are gone, and its depth is their count. It reads only
//! tiles one level deeper, so two levels are alive at a time.

use super::layout::{Block, Layout};
use super::{Goal, Problem, Stock};
use crate::budget::Meter;
use crate::{Error, ErrorKind};

/// A plan that cannot fit is still counted this far, to tell the user what it needs.
const TILES_WORTH_COUNTING: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    /// The count taken of each outer stock, in mixed radix.
    key: u128,
    /// What the total lacks with those taken. Always positive.
    pub remaining: i64,
}

pub struct Plan {
    /// Each outer stock, with its stride in a key.
    outer: Vec<(Stock, u128)>,
    goal: Goal,
    /// The levels one after another, each in order of key.
    tiles: Vec<Tile>,
    level_ends: Vec<usize>,
    widest_pair: usize,
}

impl Plan {
    /// Fails, with nothing large allocated, if the table does not fit the budget.
    pub fn new(problem: &Problem, layout: &Layout, meter: &Meter) -> Result<Self, Error> {
        let tile_bytes = (layout.blocks() * size_of::<Block>()) as u64;
        let limit = meter.memory_limit();
        let too_large = |every_tile: u128| {
            let needed = every_tile.saturating_mul(tile_bytes.into()).try_into();
            Error::from(ErrorKind::OutOfMemory { needed: needed.unwrap_or(u64::MAX), limit })
        };
        let (mut outer, mut every_tile) = (Vec::new(), 1_u128);
        for &stock in &layout.outer {
            outer.push((stock, every_tile));
            let more = every_tile.checked_mul(stock.count as u128 + 1);
            every_tile = more.ok_or_else(|| too_large(u128::MAX))?;
        }

        let tiles = vec![Tile { key: 0, remaining: problem.remaining }];
        let mut plan =
            Self { outer, goal: problem.goal, tiles, level_ends: vec![1], widest_pair: 1 };
        let bytes = |plan: &Self, growing: usize| {
            let pair = plan.widest_pair.max(plan.level(plan.depth() - 1).len() + growing);
            pair as u64 * tile_bytes
                + (plan.tiles.len() + growing) as u64 * size_of::<Tile>() as u64
        };
        loop {
            let mut next = Vec::new();
            for stock in 0..plan.outer.len() {
                meter.check()?;
                plan.extend_level(stock, &mut next);
                if plan.tiles.len() + next.len() > TILES_WORTH_COUNTING
                    && bytes(&plan, next.len()) > limit
                {
                    return Err(too_large(every_tile));
                }
            }
            if next.is_empty() {
                meter.admit(bytes(&plan, 0), 0)?;
                return Ok(plan);
            }
            plan.widest_pair =
                plan.widest_pair.max(plan.level(plan.depth() - 1).len() + next.len());
            plan.tiles.append(&mut next);
            plan.level_ends.push(plan.tiles.len());
        }
    }

    /// Adds to `next`, kept in order, the tiles that one stock leads to from the deepest level.
    fn extend_level(&self, stock: usize, next: &mut Vec<Tile>) {
        let deepest = self.level(self.depth() - 1).iter();
        let reached = deepest.filter_map(|&tile| self.take(tile, stock));
        next.extend(reached.filter(|tile| tile.remaining > 0));
        // The stable sort merges the two ordered runs in linear time.
        next.sort();
        next.dedup();
    }

    /// The tile after taking one of an outer stock, if that is free and worth a look.
    fn take(&self, tile: Tile, stock: usize) -> Option<Tile> {
        let (Stock { number, .. }, stride) = self.outer[stock];
        (self.is_free(tile, stock) && !self.wins_at_once(tile))
            .then(|| Tile { key: tile.key + stride, remaining: tile.remaining - number })
    }

    fn is_free(&self, tile: Tile, stock: usize) -> bool {
        let (Stock { count, .. }, stride) = self.outer[stock];
        tile.key / stride % (count as u128 + 1) < count as u128
    }

    /// Whether a free outer number reaches the total, and so wins, anywhere in the tile.
    pub fn wins_at_once(&self, tile: Tile) -> bool {
        let reaches = |stock: usize| self.outer[stock].0.number >= tile.remaining;
        self.goal == Goal::Reach
            && (0..self.outer.len()).rev().any(|stock| reaches(stock) && self.is_free(tile, stock))
    }

    /// The outer numbers worth trying in a tile, each with the index in the next level of the tile
    /// that it leads to. There is none after a number that loses at once.
    pub fn moves(&self, depth: usize, tile: Tile) -> impl Iterator<Item = (i64, Option<usize>)> {
        (0..self.outer.len()).filter_map(move |stock| {
            let next = self.take(tile, stock)?;
            Some((self.outer[stock].0.number, self.level(depth + 1).binary_search(&next).ok()))
        })
    }

    /// The count of levels.
    pub fn depth(&self) -> usize {
        self.level_ends.len()
    }

    /// The tiles at this depth. Past the last level there are none.
    pub fn level(&self, depth: usize) -> &[Tile] {
        let start = depth.checked_sub(1).map_or(0, |above| self.level_ends[above]);
        &self.tiles[start..self.level_ends.get(depth).copied().unwrap_or(start)]
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// The most tiles alive at once.
    pub fn widest_pair(&self) -> usize {
        self.widest_pair
    }
}
