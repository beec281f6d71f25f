//! Every variant reduced to one game: take a number that keeps the sum taken below a limit, or
//! lose. `docs/can-i-win.md` proves each step.

use super::play::PoolPlay;
use super::pool::Stock;
use super::rules::Goal;

pub struct ReducedGame {
    /// Smallest first.
    pub stocks: Vec<Stock>,
    /// Always positive.
    pub limit: i64,
}

impl ReducedGame {
    /// How many sets of free numbers there are, within the limit or not. Saturating.
    pub fn sets(&self) -> u64 {
        self.stocks.iter().fold(1, |sets, stock| sets.saturating_mul(stock.count as u64 + 1))
    }
}

/// A position's [`ReducedGame`], and the way from its moves to the problem's.
pub struct Reduction<'a> {
    play: &'a PoolPlay,
    /// Under `reach`, the largest number, which is set aside to finish with.
    finisher: Option<i64>,
    /// Numbers from this one up are interchangeable, and all stand as this one.
    ceiling: i64,
    pub problem: ReducedGame,
}

impl<'a> Reduction<'a> {
    /// The game must be unfinished, with a total that can be reached, though not by winning at once.
    pub fn new(play: &'a PoolPlay) -> Self {
        let reaching_wins = play.game.goal == Goal::Reach;
        let finisher = play.free().next_back().filter(|_| reaching_wins).map(|stock| stock.number);
        let limit = play.remaining - finisher.unwrap_or(0);
        let usable = |Stock { number, count }| {
            let count = count - i64::from(Some(number) == finisher);
            Stock { number, count: count.min((limit - 1) / number) }
        };
        let mut stocks: Vec<Stock> =
            play.free().map(usable).take_while(|stock| stock.count > 0).collect();

        let sum = |stocks: &[Stock]| -> i128 {
            stocks.iter().map(|stock| i128::from(stock.number * stock.count)).sum()
        };
        // A move is legal if it leaves the free numbers summing to more than this.
        let slack = (sum(&stocks) - i128::from(limit)).max(-1);
        let ceiling = i64::try_from(slack + 1).unwrap_or(i64::MAX).max(1);
        let above = stocks.split_off(stocks.partition_point(|stock| stock.number < ceiling));
        if !above.is_empty() {
            stocks.push(Stock {
                number: ceiling,
                count: above.iter().map(|stock| stock.count).sum(),
            });
        }
        let limit = (sum(&stocks) - slack) as i64;
        Self { play, finisher, ceiling, problem: ReducedGame { stocks, limit } }
    }

    /// The problem's moves for a line of legal moves, or `None` if the line walks into a loss.
    /// Under `reach`, the line must not finish the game.
    pub fn translate(&self, line: &[i64]) -> Option<Vec<i64>> {
        let mut numbers = line.to_vec();
        let mut kept = 0;
        if let Some(finisher) = self.finisher {
            // Taking the finisher sets the next largest aside, which is as good as taking that.
            let times = |number| line.iter().filter(|&&taken| taken == number).count() as i64;
            kept = self.play.free().rfind(|stock| stock.count > times(stock.number))?.number;
            if let Some(taken) = numbers.iter_mut().find(|taken| **taken == finisher) {
                *taken = kept;
            }
        }
        let sum: i128 = line.iter().chain([&kept]).copied().map(i128::from).sum();
        numbers.iter_mut().for_each(|number| *number = self.ceiling.min(*number));
        (sum < self.play.remaining.into()).then_some(numbers)
    }
}
