//! Impartial games on heaps: a move takes from one heap, and may break the rest in two.
//!
//! Each has its plain rules in a Lua file. Here a `rule` gives the moves of one heap, `values` keeps
//! Grundy values by heap until a `period` is proved, and `play` offers both to the engine.

mod period;
mod play;
mod rule;
mod sparse;
mod values;

use self::play::{HeapGame, HeapRules};
use self::rule::HeapRule;
use crate::definition::SharedPlay;
use crate::definition::general::RulesPlay;
use crate::games::lua::Script;
use crate::model::{Budget, Error, Params};

type Started = Result<Option<SharedPlay>, Error>;

pub fn nim(script: &Script, params: &Params, budget: &Budget) -> Started {
    start(HeapGame { rule: |_| Some(HeapRule::Nim), sizes: "piles" }, script, params, budget)
}

pub fn kayles(script: &Script, params: &Params, budget: &Budget) -> Started {
    start(HeapGame { rule: |_| HeapRule::octal("0.77"), sizes: "n" }, script, params, budget)
}

/// The game file says what is wrong with a code that is not one.
pub fn octal(script: &Script, params: &Params, budget: &Budget) -> Started {
    let rule = |params: &Params| HeapRule::octal(params.text("code").ok()?);
    start(HeapGame { rule, sizes: "n" }, script, params, budget)
}

pub fn grundys_game(script: &Script, params: &Params, budget: &Budget) -> Started {
    start(HeapGame { rule: |_| Some(HeapRule::UnequalSplit), sizes: "n" }, script, params, budget)
}

pub fn subtraction(script: &Script, params: &Params, budget: &Budget) -> Started {
    let rule = |params: &Params| {
        let amounts = params.list("take").ok()?.iter().map(|&amount| amount as u64);
        let mut amounts = Vec::from_iter(amounts);
        amounts.sort_unstable();
        amounts.dedup();
        Some(HeapRule::Subtraction(amounts.into()))
    };
    start(HeapGame { rule, sizes: "n" }, script, params, budget)
}

pub fn stone_game_iv(script: &Script, params: &Params, budget: &Budget) -> Started {
    start(HeapGame { rule: |_| Some(HeapRule::Squares), sizes: "n" }, script, params, budget)
}

fn start(game: HeapGame, script: &Script, params: &Params, budget: &Budget) -> Started {
    let Some((rules, first)) = HeapRules::start(game, script, params) else { return Ok(None) };
    RulesPlay::start(rules, first, params.clone(), &budget.start()).map(Some)
}
