//! Impartial games on heaps: a move takes from one heap, and may break the rest in two.
//!
//! Each has its plain rules in a Lua file. Here a `rule` gives the moves of one heap, `values` keeps
//! Grundy values by heap until a `period` is proved, and `play` offers both to the engine.

mod period;
mod play;
mod rule;
mod sparse;
mod values;

use self::play::HeapRules;
use self::rule::HeapRule;
use crate::definition::SharedPlay;
use crate::definition::general::RulesPlay;
use crate::model::{Budget, Error, Params};

type Started = Result<Option<SharedPlay>, Error>;

pub fn nim(params: &Params, budget: &Budget) -> Started {
    start(HeapRule::Nim, "piles", params, budget)
}

pub fn kayles(params: &Params, budget: &Budget) -> Started {
    start(HeapRule::Octal([0, 7, 7].into()), "n", params, budget)
}

/// The game file says what is wrong with a code that is not one.
pub fn octal(params: &Params, budget: &Budget) -> Started {
    HeapRule::octal(params.text("code")?).map_or(Ok(None), |rule| start(rule, "n", params, budget))
}

pub fn grundys_game(params: &Params, budget: &Budget) -> Started {
    start(HeapRule::UnequalSplit, "n", params, budget)
}

pub fn subtraction(params: &Params, budget: &Budget) -> Started {
    let mut amounts = Vec::from_iter(params.list("take")?.iter().map(|&amount| amount as u64));
    amounts.sort_unstable();
    amounts.dedup();
    start(HeapRule::Subtraction(amounts.into()), "n", params, budget)
}

pub fn stone_game_iv(params: &Params, budget: &Budget) -> Started {
    start(HeapRule::Squares, "n", params, budget)
}

/// The parameter `sizes` is one heap, or a list of them.
fn start(rule: HeapRule, sizes: &str, params: &Params, budget: &Budget) -> Started {
    let one = params.integer(sizes);
    let sizes = one.as_ref().map(std::slice::from_ref).or_else(|_| params.list(sizes))?;
    let Some((rules, first)) = HeapRules::start(rule, sizes) else { return Ok(None) };
    RulesPlay::start(rules, first, params.clone(), &budget.start()).map(Some)
}
