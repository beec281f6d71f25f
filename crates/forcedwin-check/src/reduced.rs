//! The game in which a strategy for Can I Win is written: take a free number that keeps the sum
//! taken below a limit, or lose. Lemma 3, on interchangeable numbers, gives it the same winner.

use crate::pool::Game;
use crate::steps::Steps;
use crate::strategy::{self, Rules, Standing};
use crate::{Checked, Player, require};

/// Each distinct number with its count, smallest first. Move 0 takes the largest free one below
/// the limit, move 1 the next largest, and so on.
struct Reduced(Vec<(i64, i64)>);

struct Position {
    limit: i64,
    /// For each number below the limit that has copies gone: its index, and how many. In order.
    taken: Vec<(usize, i64)>,
    prover_moves: bool,
}

/// The total must be reachable and not yet reached.
pub fn follow(mut game: Game, winner: Player, steps: &mut Steps, memory: u64) -> Checked<()> {
    // (a) The largest number is set aside.
    if game.reaching_wins {
        let largest = game.ends().1;
        game.remove(largest);
        game.remaining -= largest;
        require(
            game.remaining > 0,
            "the mover can finish at once, so the evidence must show that",
        )?;
    }
    // (b) Copies that could never be legal are dropped.
    let usable =
        |(&number, &count): (&i128, &i128)| (number, count.min((game.remaining - 1) / number));
    let stocks: Vec<(i128, i128)> =
        game.free.iter().map(usable).filter(|stock| stock.1 > 0).collect();
    // (c) The numbers above the slack become one number.
    let sum =
        |stocks: &[(i128, i128)]| stocks.iter().map(|(number, count)| number * count).sum::<i128>();
    let slack = (sum(&stocks) - game.remaining).max(-1);
    let (mut stocks, above): (Vec<_>, Vec<_>) =
        stocks.into_iter().partition(|stock| stock.0 <= slack);
    if !above.is_empty() {
        stocks.push((slack.max(0) + 1, above.iter().map(|stock| stock.1).sum()));
    }
    // No number has grown, so neither has the limit, and all of them fit 64 bits.
    let limit = (sum(&stocks) - slack) as i64;
    let rules =
        Reduced(stocks.into_iter().map(|(number, count)| (number as i64, count as i64)).collect());
    let start = Position { limit, taken: Vec::new(), prover_moves: game.mover == winner };
    strategy::follow(&rules, start, steps, memory)
}

impl Rules for Reduced {
    type Position = Position;

    fn standing(&self, position: &Position) -> Standing {
        match (position.prover_moves, self.move_bound(position)) {
            (true, 0) => Standing::Failed,
            (true, _) => Standing::ProverMoves,
            (false, 0) => Standing::Proved,
            (false, _) => Standing::OpponentMoves,
        }
    }

    fn move_bound(&self, position: &Position) -> usize {
        let used_up = position.taken.iter().filter(|&&(index, gone)| gone == self.0[index].1);
        self.0.partition_point(|&(number, _)| number < position.limit) - used_up.count()
    }

    fn play(&self, position: &Position, chosen: usize) -> Option<Position> {
        // Its place among the free numbers, and then among all.
        let mut index = self.move_bound(position).checked_sub(chosen + 1)?;
        for &(earlier, gone) in &position.taken {
            index += usize::from(earlier <= index && gone == self.0[earlier].1);
        }
        let mut taken = Vec::with_capacity(position.taken.len() + 1);
        taken.extend(&position.taken);
        match position.taken.binary_search_by_key(&index, |&(index, _)| index) {
            Ok(at) => taken[at] = (index, position.taken[at].1 + 1),
            Err(at) => taken.insert(at, (index, 1)),
        }
        let limit = position.limit - self.0[index].0;
        taken.retain(|&(index, _)| self.0[index].0 < limit);
        Some(Position { limit, taken, prover_moves: !position.prover_moves })
    }

    /// Every field, in as few bytes as it needs.
    fn key(&self, position: &Position) -> Vec<u8> {
        let mut key = Vec::with_capacity(4 + 2 * position.taken.len());
        let fields = position.taken.iter().flat_map(|&(index, gone)| [index as u64, gone as u64]);
        for mut field in [position.limit as u64].into_iter().chain(fields) {
            while field >= 0x80 {
                key.push(field as u8 | 0x80);
                field >>= 7;
            }
            key.push(field as u8);
        }
        key
    }
}
