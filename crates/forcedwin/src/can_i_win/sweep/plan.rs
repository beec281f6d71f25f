//! Which tiles are needed, in what order, and how much memory they take.
//!
//! A tile is named by the outer numbers that are gone, and its depth is their count. It reads only
//! tiles one level deeper, so two levels are alive at a time. A tile is left out if whoever moves
//! into it loses at once: by reaching the total under `avoid`, or by letting an outer number reach it.

use std::cmp::Ordering::{Greater, Less};

use super::layout::{Block, Layout};
use super::{Goal, Problem, Stock};
use crate::budget::Meter;
use crate::{Error, ErrorKind};

/// A level that cannot fit is still counted this far, to tell the user what it needs.
const TILES_WORTH_COUNTING: usize = 1 << 14;
/// What the allocator adds to a small allocation.
const ALLOCATION_BYTES: usize = 16;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    /// Each outer stock that has copies gone, by its index, with their count. In order of index.
    taken: Vec<(usize, i64)>,
    /// What the total lacks with those gone. Always positive.
    pub remaining: i64,
}

impl Tile {
    fn gone(&self, stock: usize) -> i64 {
        self.taken
            .binary_search_by_key(&stock, |&(index, _)| index)
            .map_or(0, |at| self.taken[at].1)
    }
}

pub struct Plan<'a> {
    /// Smallest number first.
    outer: &'a [Stock],
    goal: Goal,
    /// Each level is sorted.
    levels: Vec<Vec<Tile>>,
    pub tile_count: usize,
    /// The most tiles alive at once.
    pub widest_pair: usize,
}

impl<'a> Plan<'a> {
    /// Fails, with nothing large allocated, if the table does not fit the budget.
    pub fn new(problem: &Problem, layout: &'a Layout, meter: &Meter) -> Result<Self, Error> {
        let mut plan = Self {
            outer: &layout.outer,
            goal: problem.goal,
            levels: Vec::new(),
            tile_count: 0,
            widest_pair: 0,
        };
        let opening = vec![Tile { taken: Vec::new(), remaining: problem.remaining }];
        let depth =
            plan.measure(opening.clone(), (layout.blocks() * size_of::<Block>()) as u64, meter)?;
        plan.levels.reserve_exact(depth);
        plan.levels.push(opening);
        while plan.levels.len() < depth {
            meter.check()?;
            plan.levels.push(plan.next_level(&plan.levels[plan.levels.len() - 1], usize::MAX));
        }
        Ok(plan)
    }

    /// Walks the levels without keeping them, and returns their count if all that they need fits.
    fn measure(
        &mut self,
        mut level: Vec<Tile>,
        tile_bytes: u64,
        meter: &Meter,
    ) -> Result<usize, Error> {
        let (limit, remaining) = (meter.memory_limit(), level[0].remaining);
        let widest_worth_counting = TILES_WORTH_COUNTING.max((limit / tile_bytes) as usize);
        let list_bytes = |tiles: &[Tile]| {
            let each =
                |tile: &Tile| size_of::<Tile>() + size_of_val(&tile.taken[..]) + ALLOCATION_BYTES;
            (size_of::<Vec<Tile>>() + ALLOCATION_BYTES + tiles.iter().map(each).sum::<usize>())
                as u64
        };
        let (mut depth, mut plan_bytes, mut needed) = (0, 0, 0);
        while !level.is_empty() {
            meter.check()?;
            let next = self.next_level(&level, widest_worth_counting);
            self.tile_count += level.len();
            self.widest_pair = self.widest_pair.max(level.len() + next.len());
            (depth, plan_bytes) = (depth + 1, plan_bytes + list_bytes(&level));
            needed = self.widest_pair as u64 * tile_bytes + plan_bytes;
            let too_long = self.tile_count > 16 * TILES_WORTH_COUNTING && needed > limit;
            if next.len() > widest_worth_counting || too_long {
                let needed =
                    needed.max((self.some_levels_width(remaining) * tile_bytes as f64) as u64);
                return Err(ErrorKind::OutOfMemory { needed, limit }.error());
            }
            level = next;
        }
        meter.admit(needed, 0).map(|()| depth)
    }

    /// A count of tiles that some level is sure to have: any d of the m smallest numbers will do,
    /// if d times the largest of those leaves enough of the total.
    fn some_levels_width(&self, remaining: i64) -> f64 {
        let reserve =
            self.outer.last().filter(|_| self.goal == Goal::Reach).map_or(0, |top| top.number);
        let choices = |(stock, m): (&Stock, i64)| {
            // Past 64 the count is beyond any memory already.
            let d = ((remaining - 1 - reserve) / stock.number).min(m / 2).min(64);
            (0..d).map(|i| (m - i) as f64 / (i + 1) as f64).product::<f64>()
        };
        self.outer.iter().zip(1..).map(choices).fold(0.0, f64::max)
    }

    /// The tiles one deeper, or more than `most` of them. Taking numbers in rising order reaches
    /// each tile once, and passes through none that is left out.
    fn next_level(&self, level: &[Tile], most: usize) -> Vec<Tile> {
        let deeper = level.iter().flat_map(|tile| {
            let mut stocks = tile.taken.last().map_or(0, |&(last, _)| last)..self.outer.len();
            // Only taking the largest number can make room for more than a smaller one does.
            let largest = stocks.next_back().and_then(|stock| self.take(tile, stock));
            let free = stocks.filter(|&stock| self.is_free(tile, stock));
            free.map_while(|stock| self.take(tile, stock)).chain(largest)
        });
        let mut next: Vec<Tile> = deeper.take(most.saturating_add(1)).collect();
        next.sort_unstable();
        next.shrink_to_fit();
        next
    }

    fn is_free(&self, tile: &Tile, stock: usize) -> bool {
        tile.gone(stock) < self.outer[stock].count
    }

    /// The tile after taking one of an outer stock, unless none is free or that tile is left out.
    fn take(&self, tile: &Tile, stock: usize) -> Option<Tile> {
        if !self.is_free(tile, stock) {
            return None;
        }
        let others = |later| {
            tile.taken.iter().copied().filter(move |&(index, _)| index.cmp(&stock) == later)
        };
        let mut taken = Vec::with_capacity(tile.taken.len() + usize::from(tile.gone(stock) == 0));
        taken.extend(others(Less).chain([(stock, tile.gone(stock) + 1)]).chain(others(Greater)));
        let next = Tile { taken, remaining: tile.remaining - self.outer[stock].number };
        (self.finisher(&next).unwrap_or(0) < next.remaining).then_some(next)
    }

    /// The largest free outer number, where reaching the total wins.
    pub fn finisher(&self, tile: &Tile) -> Option<i64> {
        let largest = (0..self.outer.len()).rev().find(|&stock| self.is_free(tile, stock))?;
        (self.goal == Goal::Reach).then_some(self.outer[largest].number)
    }

    /// The tiles that taking an outer number leads to, by their index in the next level.
    pub fn moves(&self, depth: usize, tile: &Tile) -> impl Iterator<Item = usize> {
        let next = (0..self.outer.len()).filter_map(|stock| self.take(tile, stock));
        next.map(move |next| self.index(depth + 1, &next))
    }

    /// The index in its level of the tile that these outer numbers lead to, unless it is left out.
    pub fn after(&self, numbers: &[i64]) -> Option<usize> {
        let tile = numbers.iter().try_fold(self.levels[0][0].clone(), |tile, number| {
            self.take(&tile, self.outer.binary_search_by_key(number, |stock| stock.number).ok()?)
        })?;
        Some(self.index(numbers.len(), &tile))
    }

    fn index(&self, depth: usize, tile: &Tile) -> usize {
        self.level(depth).binary_search(tile).expect("every tile that is not left out is planned")
    }

    /// The count of levels.
    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    /// The tiles at this depth. Past the last level there are none.
    pub fn level(&self, depth: usize) -> &[Tile] {
        self.levels.get(depth).map_or(&[], Vec::as_slice)
    }
}
