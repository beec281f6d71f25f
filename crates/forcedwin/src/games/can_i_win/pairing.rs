//! Positions that are lost because every move has a partner. `docs/can-i-win.md` has the proofs.

use super::play::PoolPlay;
use super::pool::Stock;
use super::rules::Goal;

/// How the winner answers: each number with what it lacks of `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub sum: i128,
    /// The largest number, if it has no partner. It is answered with the smallest.
    pub single: Option<i64>,
}

/// The free numbers of a game whose total can be reached, less up to two of them.
#[derive(Clone, Copy)]
struct Free<'a> {
    play: &'a PoolPlay,
    /// 0 stands for none.
    removed: [i64; 2],
}

impl Free<'_> {
    fn without(self, number: i64) -> Self {
        Self { removed: [number, self.removed[0]], ..self }
    }

    fn stocks(self) -> impl DoubleEndedIterator<Item = Stock> {
        let less = move |Stock { number, count }| {
            let removed = self.removed.iter().filter(|&&gone| gone == number).count();
            Stock { number, count: count - removed as i64 }
        };
        self.play.free().map(less).filter(|stock| stock.count > 0)
    }

    /// The smallest and the largest number.
    fn ends(self) -> Option<[i64; 2]> {
        Some([self.stocks().next()?.number, self.stocks().next_back()?.number])
    }

    fn falls_into_pairs(self, sum: i128) -> bool {
        self.stocks().zip(self.stocks().rev()).all(|(low, high)| {
            let partners = i128::from(low.number) + i128::from(high.number) == sum;
            partners && low.count == high.count && (low != high || low.count % 2 == 0)
        })
    }

    /// The pairing that beats whoever moves here with `remaining` to go.
    fn beaten_by(self, remaining: i64) -> Option<Pairing> {
        let [smallest, largest] = self.ends()?;
        // What is lacking once as many whole pairs are gone as leave something.
        let last_round = |lacking: i64, sum: i128| i128::from(lacking - 1) % sum + 1;
        let sum = i128::from(smallest) + i128::from(largest);
        let stuck = match self.play.game.goal {
            Goal::Reach => last_round(remaining, sum) > largest.into(),
            Goal::Avoid => last_round(remaining, sum) <= smallest.into(),
        };
        if stuck && self.falls_into_pairs(sum) {
            return Some(Pairing { sum, single: None });
        }
        let others = self.without(largest);
        let sum = i128::from(smallest) + i128::from(others.ends()?[1]);
        let stuck = self.play.game.goal == Goal::Reach
            && remaining > largest
            && last_round(remaining - largest, sum) <= smallest.into();
        (stuck && others.falls_into_pairs(sum)).then_some(Pairing { sum, single: Some(largest) })
    }
}

/// The pairing that beats the mover. The total must be reachable.
pub fn against_mover(play: &PoolPlay) -> Option<Pairing> {
    Free { play, removed: [0; 2] }.beaten_by(play.remaining)
}

/// A number that leaves the opponent beaten by a pairing. The total must be reachable.
pub fn for_mover(play: &PoolPlay) -> Option<(i64, Pairing)> {
    let free = Free { play, removed: [0; 2] };
    let (count, [_, largest]) = (play.free_count(), free.ends()?);
    // With an even count the largest stays single, so an odd count is left to pair but for one.
    let (others, sum) = match count % 2 {
        0 => (free.without(largest), play.free_sum - i128::from(largest)),
        _ => (free, play.free_sum),
    };
    let [low, high] = others.ends()?;
    let paired_sum = (i128::from(low) + i128::from(high)).saturating_mul((count - 1) / 2);
    let computed = partner_of_last_move(play).into_iter().chain([sum - paired_sum]);
    let candidates =
        computed.filter_map(|number| number.try_into().ok()).chain([low, high, largest]);
    candidates
        .filter(|&number| number < play.remaining && play.is_free(number))
        .find_map(|number| Some((number, free.without(number).beaten_by(play.remaining - number)?)))
}

/// Several pairings may win. This keeps to the one that an explanation began with.
fn partner_of_last_move(play: &PoolPlay) -> Option<i128> {
    let (last, before) = play.undo()?;
    let Pairing { sum, single } = against_mover(&before)?;
    Some(if single == Some(last) {
        play.free().next()?.number.into()
    } else {
        sum - i128::from(last)
    })
}
