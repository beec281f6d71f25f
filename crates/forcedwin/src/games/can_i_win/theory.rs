//! Shortcuts that settle a position without a table. `docs/can-i-win.md` proves each one.

use super::pairing::{self, Pairing};
use super::play::PoolPlay;
use super::pool::Stock;
use super::rules::Goal;

/// What a shortcut shows, from the mover's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    NobodyWins,
    EveryMoveLoses,
    EveryMoveWins,
    /// This number wins. Others may too.
    WinsBy(i64),
}

/// An argument that settles a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Unreachable,
    Immediate(i64),
    PairedAgainst(Pairing),
    /// Taking this number leaves the opponent beaten by the pairing.
    PairedAfter(i64, Pairing),
    FixedLength {
        moves: i64,
        mover_wins: bool,
    },
}

impl Shortcut {
    pub fn verdict(self) -> Conclusion {
        match self {
            Self::Unreachable => Conclusion::NobodyWins,
            Self::Immediate(number) | Self::PairedAfter(number, _) => Conclusion::WinsBy(number),
            Self::FixedLength { mover_wins: true, .. } => Conclusion::EveryMoveWins,
            Self::FixedLength { .. } | Self::PairedAgainst(_) => Conclusion::EveryMoveLoses,
        }
    }

    pub fn method(self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable-total",
            Self::Immediate(_) => "immediate-win",
            Self::PairedAgainst(_) | Self::PairedAfter(..) => "pairing",
            Self::FixedLength { .. } => "fixed-length",
        }
    }
}

/// The argument that settles an unfinished game, if one applies.
pub fn settle(play: &PoolPlay) -> Option<Shortcut> {
    if play.free_sum < play.remaining.into() {
        return Some(Shortcut::Unreachable);
    }
    let largest = play.free().next_back()?.number;
    if play.game.goal == Goal::Reach && largest >= play.remaining {
        return Some(Shortcut::Immediate(largest));
    }
    // Those that value every move come first.
    pairing::against_mover(play)
        .map(Shortcut::PairedAgainst)
        .or_else(|| fixed_length(play))
        .or_else(|| {
            pairing::for_mover(play).map(|(number, pairing)| Shortcut::PairedAfter(number, pairing))
        })
}

/// When the quickest and the slowest game are equally long, parity alone decides.
fn fixed_length(play: &PoolPlay) -> Option<Shortcut> {
    let shortest = moves_to_reach(play.remaining, play.free().rev())?;
    let moves = moves_to_reach(play.remaining, play.free())?;
    let mover_wins = (moves % 2 == 1) == (play.game.goal == Goal::Reach);
    (shortest == moves).then_some(Shortcut::FixedLength { moves, mover_wins })
}

/// How many numbers, taken in this order, reach `remaining`.
fn moves_to_reach(mut remaining: i64, order: impl Iterator<Item = Stock>) -> Option<i64> {
    let mut moves = 0;
    for stock in order {
        let enough = stock.copies_to_reach(remaining);
        if enough <= stock.count {
            return Some(moves + enough);
        }
        moves += stock.count;
        remaining -= stock.count * stock.number;
    }
    None
}

/// For each free number, smallest first: whether it wins, if that shows within two moves.
pub fn short_move_values(play: &PoolPlay) -> impl Iterator<Item = (i64, Option<bool>)> {
    let reaching_wins = play.game.goal == Goal::Reach;
    let mut from_largest = play.free().rev();
    let (largest, runner_up) = (from_largest.next(), from_largest.next());
    play.free().map(move |stock| {
        let only_largest = Some(stock) == largest && stock.count == 1;
        let reply = if only_largest { runner_up } else { largest }.map_or(0, |reply| reply.number);
        let wins = match play.remaining - stock.number {
            ..=0 => Some(reaching_wins),
            left if reaching_wins && reply >= left => Some(false),
            _ => None,
        };
        (stock.number, wins)
    })
}
