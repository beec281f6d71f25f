//! Chomp on a bar whose width and height add up to 64 or less. `chomp.lua` has the plain rules.
//!
//! A bar is its outline: one bit for each row, from the top, at the row's length plus its number.

use std::fmt::{self, Display, Write};

use super::lua::{LuaValue, Script, StandIn};
use super::squares::{column_name, square_name};
use crate::definition::SharedPlay;
use crate::model::{Budget, Error, Game, Params, Player, Turn};

/// `None` for a bar that does not fit.
pub fn start(
    script: &Script,
    params: &Params,
    budget: &Budget,
) -> Result<Option<SharedPlay>, Error> {
    let (width, height) = (params.integer("width")? as u32, params.integer("height")? as u32);
    if width + height > u64::BITS {
        return Ok(None);
    }
    Chomp { width, height }.opening(script, params, budget)
}

#[derive(Clone)]
struct Chomp {
    width: u32,
    height: u32,
}

#[derive(Clone, Copy)]
struct Bite {
    x: u8,
    y: u8,
    /// The outline that it leaves.
    rest: u64,
}

impl Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        square_name(self.x.into(), self.y.into()).fmt(f)
    }
}

fn lowest_bits(count: u32) -> u64 {
    u64::MAX.unbounded_shr(u64::BITS - count)
}

impl Chomp {
    /// Each row's number from the top, and its length.
    fn rows(&self, mut outline: u64) -> impl Iterator<Item = (u32, u32)> {
        (0..self.height).map(move |row| {
            let length = outline.trailing_zeros() - row;
            outline &= outline - 1;
            (row, length)
        })
    }
}

impl StandIn for Chomp {
    fn file_state(&self, &(outline, _): &(u64, Player)) -> LuaValue {
        let from_top = Vec::from_iter(self.rows(outline).map(|(_, length)| length.into()));
        LuaValue::integers(from_top.into_iter().rev())
    }

    fn draw(&self, &(outline, _): &(u64, Player)) -> String {
        let mut text = String::new();
        for (row, length) in self.rows(outline) {
            let (left, eaten) =
                ("  #".repeat(length as usize), "  .".repeat((self.width - length) as usize));
            _ = writeln!(text, "{:2}{left}{eaten}", self.height - row);
        }
        text += "  ";
        (0..self.width).for_each(|x| _ = write!(text, "{:>3}", column_name(x)));
        text
    }
}

impl Game for Chomp {
    type State = (u64, Player);
    type Move = Bite;

    fn start(&self) -> Self::State {
        (lowest_bits(self.height) << self.width, Player::First)
    }

    fn turn(&self, &(outline, mover): &Self::State) -> Turn {
        if outline == lowest_bits(self.height) { Turn::Won(mover) } else { Turn::Move(mover) }
    }

    fn moves(&self, &(outline, _): &Self::State, moves: &mut Vec<Bite>) {
        // For each column, the highest row that reaches it.
        let (mut tops, mut reached) = ([0; 64], 0);
        for (row, length) in self.rows(outline) {
            tops[reached..length as usize].fill(row);
            reached = length as usize;
            let later = outline & !lowest_bits(length + row + 1);
            moves.extend((0..length).zip(tops).map(|(x, top)| {
                let (earlier, cut) =
                    (outline & lowest_bits(x + top), lowest_bits(row - top + 1) << (x + top));
                Bite { x: x as u8, y: (self.height - 1 - row) as u8, rest: earlier | cut | later }
            }));
        }
    }

    fn play(&self, &(_, mover): &Self::State, bite: &Bite) -> Self::State {
        (bite.rest, mover.opponent())
    }

    /// Large bites come first, since they leave little to search.
    fn shortlist(&self, state: &Self::State, moves: &mut Vec<Bite>) {
        self.moves(state, moves);
        moves.sort_unstable_by_key(|bite| bite.rest);
    }

    fn key(&self, &(outline, _): &Self::State) -> Option<u64> {
        Some(outline)
    }
}
