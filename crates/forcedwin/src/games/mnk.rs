//! K in a row on bit boards, for up to 64 cells. `mnk.lua` has the plain rules.
//!
//! Cells count row by row from the bottom. `docs/games.md` proves what the hooks claim.

use std::cmp::Reverse;
use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::lua::{LuaValue, Script, StandIn};
use super::squares::square_name;
use crate::definition::SharedPlay;
use crate::model::{Budget, Error, Game, Params, Player, Turn};

/// `None` for a board that does not fit.
pub fn start(
    script: &Script,
    params: &Params,
    budget: &Budget,
) -> Result<Option<SharedPlay>, Error> {
    let [width, height, k] = ["width", "height", "k"].map(|name| params.integer(name));
    let (width, height, k) = (width? as u32, height? as u32, k? as u32);
    if width * height > u64::BITS {
        return Ok(None);
    }
    KInARow::new(width, height, k).opening(script, params, budget)
}

/// Maps each byte of a set of cells to the cells' mirror images.
type Mirror = [[u64; 256]; 8];

#[derive(Clone)]
struct KInARow {
    width: u32,
    height: u32,
    cells: u64,
    /// For each cell, the lines of k cells through it.
    lines: Arc<[Vec<u64>]>,
    line_count: u64,
    /// The weight of a full line. No line that fits has a larger k.
    full: u64,
    mirrors: Arc<[Mirror]>,
}

/// Each pair holds the mover's part, and then the opponent's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    marks: [u64; 2],
    /// The empty cells that would complete a line.
    threats: [u64; 2],
    /// The sum of the weights of the lines that the other has no mark in. A mark doubles a weight.
    potential: [u64; 2],
    turn: Turn,
}

#[derive(Clone, Copy)]
struct Mark {
    cell: u8,
    width: u8,
    /// What it adds to the mover's potential, and takes from the opponent's.
    shift: [u64; 2],
    /// The threats that it makes.
    threats: u64,
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        square_name((self.cell % self.width).into(), (self.cell / self.width).into()).fmt(f)
    }
}

fn cells_of(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = set.trailing_zeros();
        set &= set.checked_sub(1)?;
        Some(cell)
    })
}

fn mirror(width: u32, height: u32, image: impl Fn(u32, u32) -> (u32, u32)) -> Mirror {
    let mut mirror = [[0; 256]; 8];
    for cell in 0..width * height {
        let (x, y) = image(cell % width, cell / width);
        for byte in (0..256).filter(|byte| byte >> (cell % 8) & 1 == 1) {
            mirror[cell as usize / 8][byte] |= 1 << (y * width + x);
        }
    }
    mirror
}

impl KInARow {
    fn new(width: u32, height: u32, k: u32) -> Self {
        let (count, mut all) = (width * height, Vec::new());
        for (cell, (step_x, step_y)) in
            (0..count).flat_map(|cell| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (cell, step)))
        {
            let bit = |along: u32| {
                let y = (cell / width)
                    .checked_add_signed(along as i32 * step_y)
                    .filter(|&y| y < height)?;
                Some(cell % width + along * step_x)
                    .filter(|&x| x < width)
                    .map(|x| 1 << (y * width + x))
            };
            all.extend((0..k).map(bit).sum::<Option<u64>>());
        }
        let through =
            |cell| Vec::from_iter(all.iter().copied().filter(|line| line >> cell & 1 == 1));
        let symmetries = if width == height { 8 } else { 4 };
        let mirrors = (1..symmetries).map(|flips| {
            mirror(width, height, |x, y| {
                let x = if flips & 1 == 0 { x } else { width - 1 - x };
                let y = if flips & 2 == 0 { y } else { height - 1 - y };
                if flips & 4 == 0 { (x, y) } else { (y, x) }
            })
        });
        Self {
            width,
            height,
            cells: u64::MAX >> (u64::BITS - count),
            lines: (0..count).map(through).collect(),
            line_count: all.len() as u64,
            full: 1 << k.min(32),
            mirrors: mirrors.collect(),
        }
    }

    fn empty(&self, board: &Board) -> u64 {
        self.cells & !(board.marks[0] | board.marks[1])
    }

    #[inline]
    fn mark(&self, board: &Board, cell: u32) -> Mark {
        let (mut shift, mut threats) = ([0; 2], 0);
        for &line in &self.lines[cell as usize] {
            let [own, other] = board.marks.map(|marks| marks & line);
            let weight = 1 << (own | other).count_ones();
            shift[0] += if other == 0 { weight } else { 0 };
            shift[1] += if own == 0 { weight } else { 0 };
            threats |= if other == 0 && weight * 4 == self.full { line & !own } else { 0 };
        }
        Mark { cell: cell as u8, width: self.width as u8, shift, threats: threats & !(1 << cell) }
    }

    /// The mirror image that comes first, as a map of sets of cells. `None` if that is the board.
    #[inline]
    fn least_mirror(&self, board: &Board) -> Option<&Mirror> {
        let images = self
            .mirrors
            .iter()
            .map(|mirror| (board.marks.map(|marks| self.image(mirror, marks)), mirror));
        images
            .min_by_key(|(marks, _)| *marks)
            .filter(|(marks, _)| *marks < board.marks)
            .map(|(_, mirror)| mirror)
    }

    #[inline]
    fn image(&self, mirror: &Mirror, set: u64) -> u64 {
        let bytes = if self.cells <= u32::MAX.into() { 4 } else { 8 };
        (0..bytes).fold(0, |image, byte| image | mirror[byte][usize::from(set.to_le_bytes()[byte])])
    }

    /// 0 for nobody, or else the number of the player who has marked it.
    fn owner(board: &Board, cell: u32) -> usize {
        let movers_side = (board.marks[0] | board.marks[1]).count_ones() as usize % 2;
        let side = board.marks.iter().position(|marks| marks >> cell & 1 == 1);
        side.map_or(0, |side| (side ^ movers_side) + 1)
    }
}

impl StandIn for KInARow {
    fn file_state(&self, board: &Board) -> LuaValue {
        LuaValue::integers(
            (0..self.width * self.height).map(|cell| Self::owner(board, cell) as i64),
        )
    }

    fn draw(&self, board: &Board) -> String {
        let mut text = String::new();
        for y in (0..self.height).rev() {
            _ = write!(text, "{:2}", y + 1);
            for x in 0..self.width {
                text += [" .", " x", " o"][Self::owner(board, y * self.width + x)];
            }
            text.push('\n');
        }
        text += "  ";
        text.extend(('a'..).take(self.width as usize).flat_map(|letter| [' ', letter]));
        text
    }
}

impl Board {
    /// Only for a game that goes on.
    fn mover(&self) -> Player {
        if self.turn == Turn::Move(Player::First) { Player::First } else { Player::Second }
    }

    fn has_two_threats_to_stop(&self) -> bool {
        self.threats[1] & self.threats[1].wrapping_sub(1) != 0
    }
}

impl Game for KInARow {
    type State = Board;
    type Move = Mark;

    fn start(&self) -> Board {
        let threats = [if self.full == 2 { self.cells } else { 0 }; 2];
        Board {
            marks: [0; 2],
            threats,
            potential: [self.line_count; 2],
            turn: Turn::Move(Player::First),
        }
    }

    fn turn(&self, board: &Board) -> Turn {
        board.turn
    }

    fn moves(&self, board: &Board, moves: &mut Vec<Mark>) {
        moves.extend(cells_of(self.empty(board)).map(|cell| self.mark(board, cell)));
    }

    #[inline]
    fn play(&self, board: &Board, mark: &Mark) -> Board {
        let cell = 1 << mark.cell;
        let turn = match board.threats[0] & cell {
            0 if self.empty(board) == cell => Turn::Over,
            0 => Turn::Move(board.mover().opponent()),
            _ => Turn::Won(board.mover()),
        };
        Board {
            marks: [board.marks[1], board.marks[0] | cell],
            threats: [board.threats[1] & !cell, board.threats[0] & !cell | mark.threats],
            potential: [board.potential[1] - mark.shift[1], board.potential[0] + mark.shift[0]],
            turn,
        }
    }

    fn priority(&self, _: &Board, mark: &Mark) -> i64 {
        self.lines[usize::from(mark.cell)].len() as i64
    }

    #[inline]
    fn canonical(&self, board: Board) -> Board {
        let Some(mirror) = self.least_mirror(&board) else { return board };
        let images = |sets: [u64; 2]| sets.map(|set| self.image(mirror, set));
        Board { marks: images(board.marks), threats: images(board.threats), ..board }
    }

    #[inline]
    fn bounds(&self, board: &Board) -> RangeInclusive<i64> {
        let (least, most) = if board.threats[0] != 0 {
            (1, 1)
        } else if board.has_two_threats_to_stop() {
            (-1, -1)
        } else {
            // Erdős and Selfridge: a player whose potential is this low can be kept from winning.
            (
                -i8::from(board.potential[1] >= self.full),
                i8::from(2 * board.potential[0] >= self.full),
            )
        };
        let limit = |result: i8| [i64::MIN, 0, i64::MAX][(result + 1) as usize];
        match board.mover() {
            Player::First => limit(least)..=limit(most),
            Player::Second => limit(-most)..=limit(-least),
        }
    }

    #[inline]
    fn plies(&self, board: &Board, winner: Player) -> RangeInclusive<u32> {
        let odd = u32::from(winner == board.mover());
        match board.threats[0] != 0 || board.has_two_threats_to_stop() {
            true => 2 - odd..=2 - odd,
            false => 4 - odd..=self.empty(board).count_ones(),
        }
    }

    fn shortlist(&self, board: &Board, moves: &mut Vec<Mark>) {
        let urgent = board.threats.into_iter().find(|&threats| threats != 0);
        let marks =
            cells_of(urgent.unwrap_or(self.empty(board))).map(|cell| self.mark(board, cell));
        moves.extend(marks.filter(|mark| mark.shift != [0; 2]));
        moves.sort_by_key(|mark| Reverse(mark.shift[0] + mark.shift[1]));
    }

    /// A digit for each cell, in base 3, which fits up to 40 cells. Up to 32 need no arithmetic.
    #[inline]
    fn key(&self, &Board { marks: [own, other], .. }: &Board) -> Option<u64> {
        let in_base_3 = |set| cells_of(set).map(|cell| 3_u64.pow(cell)).sum::<u64>();
        match self.width * self.height {
            ..=32 => Some(own << 32 | other),
            33..=40 => Some(2 * in_base_3(own) + in_base_3(other)),
            _ => None,
        }
    }
}
