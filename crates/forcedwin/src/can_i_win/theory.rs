//! Shortcuts that settle a position without a table. `docs/can-i-win.md` proves each one.

use super::Goal;
use super::play::Play;
use super::pool::Stock;

/// What a shortcut shows, from the mover's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NobodyWins,
    EveryMoveLoses,
    EveryMoveWins,
    /// This number wins. Others may too.
    WinsBy(i64),
}

/// The verdict on an unfinished game and the name of its argument, if one applies.
pub fn settle(play: &Play) -> Option<(Verdict, &'static str)> {
    if play.free_sum < play.remaining.into() {
        return Some((Verdict::NobodyWins, "unreachable-total"));
    }
    let largest = play.free().next_back()?.number;
    if play.game.goal == Goal::Reach && largest >= play.remaining {
        return Some((Verdict::WinsBy(largest), "immediate-win"));
    }
    let paired = pairing(play).map(|verdict| (verdict, "pairing"));
    paired.or_else(|| fixed_length(play).map(|verdict| (verdict, "fixed-length")))
}

/// The pairing strategies for the opening of the plain game. The total must be reachable.
fn pairing(play: &Play) -> Option<Verdict> {
    let game = &play.game;
    let plain_opening =
        game.goal == Goal::Reach && game.pool.copies == 1 && play.history.is_empty();
    let (max, total) = (game.pool.max().filter(|_| plain_opening)?, game.total);
    let middle = (max + 1) / 2;
    if max % 2 == 0 {
        (total % (max + 1) == 0).then_some(Verdict::EveryMoveLoses)
    } else if total % (max + 1) == middle {
        Some(Verdict::WinsBy(middle))
    } else {
        (total > max && (total - 1) % max == 0).then_some(Verdict::EveryMoveLoses)
    }
}

/// When the quickest and the slowest game are equally long, parity alone decides.
fn fixed_length(play: &Play) -> Option<Verdict> {
    let shortest = moves_to_reach(play.remaining, play.free().rev())?;
    let longest = moves_to_reach(play.remaining, play.free())?;
    let mover_reaches = longest % 2 == 1;
    let wins = mover_reaches == (play.game.goal == Goal::Reach);
    let verdict = if wins { Verdict::EveryMoveWins } else { Verdict::EveryMoveLoses };
    (shortest == longest).then_some(verdict)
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
pub fn short_move_values(play: &Play) -> impl Iterator<Item = (i64, Option<bool>)> {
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
