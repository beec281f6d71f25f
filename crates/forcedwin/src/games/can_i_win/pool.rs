//! The numbers on offer at the start of a game.

use std::sync::Arc;

use crate::model::{Error, ParamValue};

const LARGEST_MAX: i64 = 1_000_000;

/// Some copies of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    pub number: i64,
    pub count: i64,
}

impl Stock {
    /// How many of this number alone would reach `remaining`, which is positive.
    pub fn copies_to_reach(self, remaining: i64) -> i64 {
        (remaining - 1) / self.number + 1
    }
}

/// At least one number, each at least 1. The pool 1 to `max` takes no room, whatever its size.
#[derive(Clone, Debug)]
pub struct Pool {
    numbers: Numbers,
    pub copies: i64,
}

#[derive(Clone, Debug)]
enum Numbers {
    UpTo(i64),
    /// The distinct numbers, and all of them. Both have the smallest first.
    Listed(Arc<Vec<Stock>>, ParamValue),
}

impl Pool {
    pub fn up_to(max: i64) -> Result<Self, Error> {
        match max {
            ..1 => Err(Error::invalid(format!("max must be at least 1, not {max}"))),
            1..=LARGEST_MAX => Ok(Self { numbers: Numbers::UpTo(max), copies: 1 }),
            _ => Err(Error::too_large("max", LARGEST_MAX as u64)),
        }
    }

    pub fn listed(numbers: &[i64]) -> Result<Self, Error> {
        if numbers.is_empty() {
            return Err(Error::invalid("the pool needs at least one number"));
        }
        if let Some(item) = numbers.iter().position(|&number| number < 1) {
            let reason = format!("pool numbers must be at least 1, not {}", numbers[item]);
            return Err(Error::invalid(reason).at_item(item));
        }
        let mut sorted = numbers.to_vec();
        radsort::sort(&mut sorted);
        let stocks = sorted
            .chunk_by(|one, next| one == next)
            .map(|equal| Stock { number: equal[0], count: equal.len() as i64 });
        let stocks = Arc::new(stocks.collect());
        Ok(Self { numbers: Numbers::Listed(stocks, sorted.into()), copies: 1 })
    }

    /// Whether it was given by `max`, and not as a list.
    pub fn is_up_to_max(&self) -> bool {
        matches!(self.numbers, Numbers::UpTo(_))
    }

    /// The parameter that gives these numbers, and its value.
    pub fn as_param(&self) -> (&'static str, ParamValue) {
        match &self.numbers {
            Numbers::UpTo(max) => ("max", (*max).into()),
            Numbers::Listed(_, all) => ("pool", all.clone()),
        }
    }

    /// The distinct numbers, smallest first, as they were given: before `copies` applies.
    pub fn given(&self) -> impl DoubleEndedIterator<Item = Stock> + ExactSizeIterator {
        let distinct = match &self.numbers {
            Numbers::UpTo(max) => *max as usize,
            Numbers::Listed(stocks, _) => stocks.len(),
        };
        (0..distinct).map(|index| match &self.numbers {
            Numbers::UpTo(_) => Stock { number: index as i64 + 1, count: 1 },
            Numbers::Listed(stocks, _) => stocks[index],
        })
    }

    /// The distinct numbers, smallest first. A count saturates where it would outlast any total.
    pub fn stocks(&self) -> impl DoubleEndedIterator<Item = Stock> {
        self.given().map(|stock| Stock { count: stock.count.saturating_mul(self.copies), ..stock })
    }

    pub fn count_of(&self, number: i64) -> i64 {
        let given = match &self.numbers {
            Numbers::UpTo(max) => i64::from((1..=*max).contains(&number)),
            Numbers::Listed(stocks, _) => stocks
                .binary_search_by_key(&number, |stock| stock.number)
                .map_or(0, |index| stocks[index].count),
        };
        given.saturating_mul(self.copies)
    }

    /// How many numbers there are, copies included.
    pub fn count(&self) -> i128 {
        let once = match &self.numbers {
            Numbers::UpTo(max) => *max,
            Numbers::Listed(stocks, _) => stocks.iter().map(|stock| stock.count).sum(),
        };
        i128::from(once) * i128::from(self.copies)
    }

    /// The sum of all the numbers. It saturates far above any total.
    pub fn sum(&self) -> i128 {
        let once: i128 = match &self.numbers {
            Numbers::UpTo(max) => (max * (max + 1) / 2).into(),
            Numbers::Listed(stocks, _) => {
                stocks.iter().map(|stock| i128::from(stock.number) * i128::from(stock.count)).sum()
            }
        };
        once.saturating_mul(self.copies.into())
    }
}
