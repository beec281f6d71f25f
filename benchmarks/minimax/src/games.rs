//! The games, written once, so that both solvers get the same states and the same order of moves.

/// A game of alternate moves that the mover can win but not lose.
pub trait Board: Copy + Eq + std::hash::Hash + Default + Send + Sync + 'static {
    const LONGEST_GAME: u8;
    /// Moves are numbered below this.
    const MOVES: u16;

    fn moves_played(self) -> u32;
    fn last_mover_won(self) -> bool;
    fn moves(self, moves: &mut Vec<u8>);
    fn play(self, chosen: u8) -> Self;
    /// A number that no other state has.
    fn code(self) -> u64;
}

/// Can I Win with the pool 1 to 20 and the total 152.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CanIWin<const LARGEST_FIRST: bool> {
    taken: u32,
    total: u32,
}

impl<const LARGEST_FIRST: bool> Board for CanIWin<LARGEST_FIRST> {
    const LONGEST_GAME: u8 = 20;
    const MOVES: u16 = 21;

    fn moves_played(self) -> u32 {
        self.taken.count_ones()
    }

    fn last_mover_won(self) -> bool {
        self.total >= 152
    }

    fn moves(self, moves: &mut Vec<u8>) {
        let mut free = !self.taken & ((1 << 21) - 2);
        while free != 0 {
            let number = if LARGEST_FIRST { free.ilog2() } else { free.trailing_zeros() };
            moves.push(number as u8);
            free ^= 1 << number;
        }
    }

    fn play(self, number: u8) -> Self {
        Self { taken: self.taken | 1 << number, total: self.total + u32::from(number) }
    }

    fn code(self) -> u64 {
        self.taken.into()
    }
}

/// Four in a row on a 4x4 board, where a stone drops down its column or goes on any free cell.
/// A cell's bit is 4 times its row plus its column.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FourInARow<const GRAVITY: bool> {
    mover: u16,
    other: u16,
}

const LINES: [u16; 10] =
    [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

impl<const GRAVITY: bool> Board for FourInARow<GRAVITY> {
    const LONGEST_GAME: u8 = 16;
    const MOVES: u16 = 16;

    fn moves_played(self) -> u32 {
        (self.mover | self.other).count_ones()
    }

    fn last_mover_won(self) -> bool {
        LINES.iter().any(|line| line & !self.other == 0)
    }

    fn moves(self, moves: &mut Vec<u8>) {
        let filled = self.mover | self.other;
        let mut open = if GRAVITY { !filled & (filled << 4 | 0xf) } else { !filled };
        while open != 0 {
            moves.push(open.trailing_zeros() as u8);
            open &= open - 1;
        }
    }

    fn play(self, cell: u8) -> Self {
        Self { mover: self.other, other: self.mover | 1 << cell }
    }

    fn code(self) -> u64 {
        u64::from(self.mover) << 16 | u64::from(self.other)
    }
}
