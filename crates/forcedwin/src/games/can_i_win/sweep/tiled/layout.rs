//! Where the bit for each set of free numbers lives.
//!
//! The pool is dealt into four groups, and a set is addressed by what it has free in each:
//!
//! ```text
//! lane   9 numbers      which of a vector's 512 bits
//! slot   6 numbers      which of a block's 64 vectors
//! row    a few stocks   which block of a tile, after the skew below; mixed radix
//! outer  the rest       which tile; see `plan`
//! ```
//!
//! A lane's rank is how many lane numbers it has free. Block `row + rank` holds the bit:
//!
//! ```text
//! block     0      1      2      3
//! rank 0  row 0  row 1  row 2  row 3
//! rank 1         row 0  row 1  row 2
//! rank 2                row 0  row 1
//! ```
//!
//! Taking a lane number lowers the rank by one, so it leads to the block before. No bit depends on
//! another bit of its own vector, and all 512 are settled in one step. The bits that the skew
//! leaves outside a tile's rows hold junk, which only other junk reads.

use std::cell::Cell;

use crate::games::can_i_win::pool::Stock;
use crate::games::can_i_win::sweep::lanes::{LANE_NUMBERS, Vector, has_lane};

const SLOT_NUMBERS: usize = 6;
pub const SLOTS: usize = 1 << SLOT_NUMBERS;
/// One is unused. Without it, the same slot of every block would compete for one place in the cache.
pub const BLOCK_VECTORS: usize = SLOTS + 1;

pub type Block = [Vector; BLOCK_VECTORS];
/// A block that may be written while it is listed among those to read.
pub type SharedBlock = [Cell<Vector>; BLOCK_VECTORS];

pub fn shared(blocks: &mut [Block]) -> &[SharedBlock] {
    Cell::from_mut(blocks.as_flattened_mut()).as_slice_of_cells().as_chunks().0
}

/// A number whose count of free copies is one digit of the row.
pub struct Digit {
    number: i64,
    count: usize,
    pub stride: usize,
}

#[derive(Clone, Copy)]
pub struct Row {
    /// The sum of the row numbers that are gone, saturating.
    pub taken: i64,
    /// Bit `d` is set when digit `d` has a copy free.
    pub free_digits: u32,
}

pub struct Layout {
    /// A small pool may leave these two groups short. Their unused high bits stay 0.
    pub slot_numbers: Vec<i64>,
    pub lane_numbers: Vec<i64>,
    pub digits: Vec<Digit>,
    pub rows: Vec<Row>,
    /// Smallest number first.
    pub outer: Vec<Stock>,
}

impl Layout {
    pub fn new(stocks: &[Stock], usual_rows: usize) -> Self {
        // Copies waste room as single bits, so scarce numbers go first. Small ones do too: their
        // sums coincide often, which makes the finished sets cheap to mark.
        let mut stocks = stocks.to_vec();
        stocks.sort_by_key(|stock| stock.count);
        let mut singles = Vec::new();
        for stock in &mut stocks {
            while stock.count > 0 && singles.len() < SLOT_NUMBERS + LANE_NUMBERS {
                singles.push(stock.number);
                stock.count -= 1;
            }
        }
        let lane_numbers = singles.split_off(singles.len().min(SLOT_NUMBERS));
        let mut layout = Self {
            slot_numbers: singles,
            lane_numbers,
            digits: Vec::new(),
            rows: vec![Row { taken: 0, free_digits: 0 }],
            outer: Vec::new(),
        };
        for stock in stocks.into_iter().filter(|stock| stock.count > 0) {
            // A tile of few rows is mostly skew, which is worse than a tile too large to cache.
            let most =
                if layout.rows.len() < usual_rows / 4 { usual_rows * 32 } else { usual_rows };
            if stock.count < (most / layout.rows.len()) as i64 {
                layout.add_digit(stock);
            } else {
                layout.outer.push(stock);
            }
        }
        layout.outer.sort_unstable_by_key(|stock| stock.number);
        layout
    }

    fn add_digit(&mut self, stock: Stock) {
        let digit = self.digits.len();
        self.digits.push(Digit {
            number: stock.number,
            count: stock.count as usize,
            stride: self.rows.len(),
        });
        let with = |free: i64, row: &Row| Row {
            taken: row.taken.saturating_add(stock.number.saturating_mul(stock.count - free)),
            free_digits: row.free_digits | u32::from(free > 0) << digit,
        };
        let lower = std::mem::take(&mut self.rows);
        for free in 0..=stock.count {
            self.rows.extend(lower.iter().map(|row| with(free, row)));
        }
    }

    /// The blocks in a tile.
    pub fn blocks(&self) -> usize {
        self.rows.len() + self.lane_numbers.len()
    }

    /// The ranks that have a row in this block, each with that row.
    #[inline(always)]
    pub fn rows_in(&self, block: usize) -> impl Iterator<Item = (usize, Row)> {
        let lowest = (block + 1).saturating_sub(self.rows.len());
        let highest = block.min(self.lane_numbers.len());
        (lowest..highest + 1).map(move |rank| (rank, self.rows[block - rank]))
    }

    pub fn all_free(&self) -> Set {
        let full = |numbers: &[i64]| (1 << numbers.len()) - 1;
        Set {
            row: self.rows.len() - 1,
            slot: full(&self.slot_numbers),
            lane: full(&self.lane_numbers),
        }
    }

    /// Takes a copy of `number` from the set, if it has one free.
    pub fn take(&self, set: &mut Set, number: i64) -> bool {
        for (numbers, free) in
            [(&self.slot_numbers, &mut set.slot), (&self.lane_numbers, &mut set.lane)]
        {
            if let Some(bit) =
                (0..numbers.len()).find(|&bit| numbers[bit] == number && *free >> bit & 1 == 1)
            {
                *free ^= 1 << bit;
                return true;
            }
        }
        let has_free = |digit: &&Digit| !(set.row / digit.stride).is_multiple_of(digit.count + 1);
        let digit = self.digits.iter().filter(|digit| digit.number == number).find(has_free);
        digit.map(|digit| set.row -= digit.stride).is_some()
    }
}

/// One set of a tile.
#[derive(Clone, Copy)]
pub struct Set {
    row: usize,
    slot: usize,
    lane: usize,
}

impl Set {
    pub fn loses(self, tile: &[Block]) -> bool {
        has_lane(&tile[self.row + self.lane.count_ones() as usize][self.slot], self.lane)
    }
}
