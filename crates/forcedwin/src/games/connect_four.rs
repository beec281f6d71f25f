//! Connect Four on bit boards, for boards that fit 64 bits. `connect-four.lua` has the plain rules.
//!
//! Each column takes a run of bits from its bottom cell up, with at least one spare bit above it.
//! `docs/games.md` proves what the hooks claim.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use super::lua::{LuaValue, Script, StandIn};
use crate::definition::SharedPlay;
use crate::model::{Budget, Error, Game, Params, Player, Turn};

/// `None` for a board that does not fit.
pub fn start(
    script: &Script,
    params: &Params,
    budget: &Budget,
) -> Result<Option<SharedPlay>, Error> {
    let (width, height) = (params.integer("width")? as u32, params.integer("height")? as u32);
    if width <= 8 && height < 8 {
        ConnectFour::<true>::new(width, height).opening(script, params, budget)
    } else if width * (height + 1) <= 64 && height <= MOST_ROWS {
        ConnectFour::<false>::new(width, height).opening(script, params, budget)
    } else {
        Ok(None)
    }
}

/// With more, three steps along a line would shift a board by 64 bits or more.
const MOST_ROWS: u32 = 19;
const MOST_COLUMNS: usize = 32;

/// With `IN_BYTES`, a column is a byte, which makes lines and mirror images quicker to find.
#[derive(Clone)]
struct ConnectFour<const IN_BYTES: bool> {
    width: u32,
    height: u32,
    cells: u64,
    bottom_row: u64,
    /// The top row, and every second one below it.
    paired_rows: u64,
    /// The cells of each column, from the middle outward.
    columns: [u64; MOST_COLUMNS],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board {
    /// The discs of the player to move.
    own: u64,
    discs: u64,
    /// The empty cells where the player to move would make four in a row.
    own_threats: u64,
    other_threats: u64,
    empty_cells: u8,
    turn: Turn,
}

#[derive(Clone, Copy, Default)]
struct Drop {
    cell: u64,
    /// The mover's threats after it.
    threats: u64,
    stride: u8,
}

impl Display for Drop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.cell.trailing_zeros() / u32::from(self.stride) + 1).fmt(f)
    }
}

/// What is plain about a board without a search, for the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    WinsAtOnce,
    LosesAtOnce,
    Open,
}

impl<const IN_BYTES: bool> ConnectFour<IN_BYTES> {
    fn new(width: u32, height: u32) -> Self {
        let stride = if IN_BYTES { 8 } else { height + 1 };
        let bottom_row: u64 = (0..width).map(|x| 1 << (x * stride)).sum();
        let column = (1 << height) - 1;
        let paired: u64 = (0..height).rev().step_by(2).map(|y| 1 << y).sum();
        let (mut order, mut columns) = (Vec::from_iter(0..width), [0; MOST_COLUMNS]);
        order.sort_by_key(|&x| (2 * x + 1).abs_diff(width));
        columns.iter_mut().zip(order).for_each(|(cells, x)| *cells = column << (x * stride));
        let (cells, paired_rows) = (bottom_row * column, bottom_row * paired);
        Self { width, height, cells, bottom_row, paired_rows, columns }
    }

    #[inline(always)]
    fn stride(&self) -> u32 {
        if IN_BYTES { 8 } else { self.height + 1 }
    }

    /// The steps along a row and the two slants.
    #[inline(always)]
    fn sideways(&self) -> [u32; 3] {
        [self.stride(), self.stride() - 1, self.stride() + 1]
    }

    /// The cells that would give `discs` four in a row. Some may be taken, or off the board.
    #[inline(always)]
    fn threats(&self, discs: u64) -> u64 {
        let upright = discs << 1 & discs << 2 & discs << 3;
        self.sideways().into_iter().fold(upright, |threats, step| {
            let (before, after) = (discs << step, discs >> step);
            let (two_before, two_after) =
                (before & discs << (2 * step), after & discs >> (2 * step));
            threats
                | two_before & (after | discs << (3 * step))
                | two_after & (before | discs >> (3 * step))
        })
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    fn playable(&self, board: &Board) -> u64 {
        (board.discs + self.bottom_row) & self.cells
    }

    /// The playable cells after which the opponent cannot win at once.
    #[inline(always)]
    fn safe(&self, board: &Board) -> u64 {
        let playable = self.playable(board);
        let forced = playable & board.other_threats;
        let choices = if forced == 0 { playable } else { forced };
        let is_too_late = forced & forced.wrapping_sub(1) != 0;
        if is_too_late { 0 } else { choices & !(board.other_threats >> 1) }
    }

    #[inline(always)]
    fn outlook(&self, board: &Board) -> Outlook {
        if board.own_threats & self.playable(board) != 0 {
            Outlook::WinsAtOnce
        } else if self.safe(board) == 0 {
            Outlook::LosesAtOnce
        } else {
            Outlook::Open
        }
    }

    /// In each column, the cells up to and including the lowest of `stops`.
    #[inline(always)]
    fn up_to(&self, stops: u64) -> u64 {
        let stops = stops | self.bottom_row << self.height;
        (stops ^ (stops - self.bottom_row)) & self.cells
    }

    /// What the opponent gets by always answering in the mover's column, which Allis calls
    /// follow-up. `None` if the mover could win against it, and otherwise whether the opponent wins.
    #[inline(always)]
    fn follow_up(&self, board: &Board) -> Option<bool> {
        let (playable, empty) = (self.playable(board), self.cells & !board.discs);
        let waiting = board.other_threats & !playable;
        let (mut answers, mut reach) = (self.paired_rows, self.up_to(waiting & self.paired_rows));
        if board.empty_cells % 2 == 1 {
            // A threat on one of the other rows cuts its column short, and leaves an even count.
            let unpaired = waiting & reach & !answers;
            if unpaired == 0 {
                return None;
            }
            let below = self.up_to(unpaired & unpaired.wrapping_neg());
            let x = unpaired.trailing_zeros() / self.stride();
            answers ^= ((1 << self.height) - 1) << (x * self.stride());
            reach &= below;
        }
        let answers = empty & reach & answers & !playable;
        let (own, other) =
            (board.own | empty & reach & !answers, board.own ^ board.discs | answers);
        let fours = |discs: u64, step: u32| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step)
        };
        let (mut unstopped, mut wins) = (fours(own, 1), 0);
        for step in self.sideways() {
            // The opponent's four is complete before one that lies straight above it.
            let theirs = fours(other, step);
            unstopped |= fours(own, step) & self.up_to(theirs);
            wins |= theirs;
        }
        (unstopped == 0).then_some(wins != 0 || reach != self.cells)
    }

    #[inline(always)]
    fn drop_in(&self, board: &Board, cell: u64) -> Drop {
        let threats = self.threats(board.own | cell) & self.cells & !(board.discs | cell);
        Drop { cell, threats, stride: self.stride() as u8 }
    }

    /// How promising a move is: the count of the threats that it leaves, apart from those that lie
    /// straight above one of the opponent's. A move that lets a threat be blocked comes last.
    #[inline(always)]
    fn promise(&self, board: &Board, drop: &Drop) -> u32 {
        let live = drop.threats & !(board.other_threats << 1);
        live.count_ones() + if board.own_threats & drop.cell << 1 == 0 { 3 } else { 0 }
    }

    /// 0 for nobody, or else the number of the player whose disc is there.
    fn owner(&self, board: &Board, x: u32, y: u32) -> usize {
        let is_first_to_move = board.discs.count_ones().is_multiple_of(2);
        let second = if is_first_to_move { board.own ^ board.discs } else { board.own };
        let cell = 1 << (x * self.stride() + y);
        usize::from(board.discs & cell != 0) + usize::from(second & cell != 0)
    }
}

impl<const IN_BYTES: bool> StandIn for ConnectFour<IN_BYTES> {
    fn file_state(&self, board: &Board) -> LuaValue {
        LuaValue::list((0..self.width).map(|x| {
            let owners = (0..self.height).map(|y| self.owner(board, x, y) as i64);
            LuaValue::integers(owners.take_while(|&owner| owner > 0))
        }))
    }

    fn draw(&self, board: &Board) -> String {
        let mut text = String::new();
        for y in (0..self.height).rev() {
            for x in 0..self.width {
                text += ["  .", "  x", "  o"][self.owner(board, x, y)];
            }
            text.push('\n');
        }
        (1..=self.width).for_each(|x| _ = write!(text, "{x:3}"));
        text
    }
}

impl Board {
    /// Only for a game that goes on.
    #[inline(always)]
    fn mover(&self) -> Player {
        if self.turn == Turn::Move(Player::First) { Player::First } else { Player::Second }
    }
}

impl<const IN_BYTES: bool> Game for ConnectFour<IN_BYTES> {
    type State = Board;
    type Move = Drop;

    fn start(&self) -> Board {
        let (empty_cells, turn) = ((self.width * self.height) as u8, Turn::Move(Player::First));
        Board { own: 0, discs: 0, own_threats: 0, other_threats: 0, empty_cells, turn }
    }

    #[inline(always)]
    fn turn(&self, board: &Board) -> Turn {
        board.turn
    }

    fn moves(&self, board: &Board, moves: &mut Vec<Drop>) {
        let mut playable = self.playable(board);
        while playable != 0 {
            moves.push(self.drop_in(board, playable & playable.wrapping_neg()));
            playable &= playable - 1;
        }
    }

    #[inline(always)]
    fn play(&self, board: &Board, drop: &Drop) -> Board {
        let turn = match board.own_threats & drop.cell {
            0 if board.empty_cells == 1 => Turn::Over,
            0 => Turn::Move(board.mover().opponent()),
            _ => Turn::Won(board.mover()),
        };
        Board {
            own: board.own ^ board.discs,
            discs: board.discs | drop.cell,
            own_threats: board.other_threats & !drop.cell,
            other_threats: drop.threats,
            empty_cells: board.empty_cells - 1,
            turn,
        }
    }

    fn priority(&self, _: &Board, drop: &Drop) -> i64 {
        -i64::from((2 * (drop.cell.trailing_zeros() / self.stride()) + 1).abs_diff(self.width))
    }

    #[inline(always)]
    fn bounds(&self, board: &Board) -> RangeInclusive<i64> {
        let (least, most) = match self.outlook(board) {
            Outlook::WinsAtOnce => (1, 1),
            Outlook::LosesAtOnce => (-1, -1),
            Outlook::Open if board.empty_cells <= 2 => (0, 0),
            Outlook::Open => match self.follow_up(board) {
                Some(true) => (-1, -1),
                Some(false) => (-i8::from(board.empty_cells > 3), 0),
                None => (-i8::from(board.empty_cells > 3), 1),
            },
        };
        let limit = |result: i8| [i64::MIN, 0, i64::MAX][(result + 1) as usize];
        match board.mover() {
            Player::First => limit(least)..=limit(most),
            Player::Second => limit(-most)..=limit(-least),
        }
    }

    #[inline(always)]
    fn plies(&self, board: &Board, winner: Player) -> RangeInclusive<u32> {
        // The mover's wins come on odd moves from now, and the opponent's on even ones.
        let (odd, empty) = (u32::from(winner == board.mover()), u32::from(board.empty_cells));
        match self.outlook(board) {
            Outlook::Open => 4 - odd..=empty - (empty + odd) % 2,
            _ => 2 - odd..=2 - odd,
        }
    }

    #[inline(always)]
    fn shortlist(&self, board: &Board, moves: &mut Vec<Drop>) {
        if self.outlook(board) != Outlook::Open {
            return;
        }
        let (safe, mut promises) = (self.safe(board), [0; MOST_COLUMNS]);
        if safe & (safe - 1) == 0 {
            return moves.push(self.drop_in(board, safe));
        }
        for cell in self.columns[..self.width as usize].iter().map(|column| column & safe) {
            if cell != 0 {
                let drop = self.drop_in(board, cell);
                let (promise, mut place) = (self.promise(board, &drop), moves.len());
                moves.push(drop);
                while place > 0 && promises[place - 1] < promise {
                    (moves[place], promises[place]) = (moves[place - 1], promises[place - 1]);
                    place -= 1;
                }
                (moves[place], promises[place]) = (drop, promise);
            }
        }
    }

    /// In each column, the mover's discs and a mark above the top disc; or that of the mirror image.
    #[inline(always)]
    fn key(&self, board: &Board) -> Option<u64> {
        let (key, stride) = (board.own + board.discs + self.bottom_row, self.stride());
        let mirrored = match IN_BYTES {
            true => key.swap_bytes() >> (64 - 8 * self.width),
            false => (0..self.width).fold(0, |mirrored, x| {
                mirrored << stride | key >> (x * stride) & ((1 << stride) - 1)
            }),
        };
        Some(key.min(mirrored))
    }
}
