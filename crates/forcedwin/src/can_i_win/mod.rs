//! Can I Win: take numbers from a pool, and race to a shared total.

mod explain;
mod method;
mod openings;
mod pairing;
mod play;
mod pool;
mod problem;
mod prove;
mod rules;
mod search;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;
mod theory;
mod trace;

pub use openings::Openings;
pub use rules::{CanIWin, Goal};

use crate::signature::Parameter;
use crate::signature::{Arguments, Kind, Need, Signature};
use crate::{Error, Position};

pub(crate) static SIGNATURE: Signature = Signature {
    name: "can-i-win",
    title: "Can I Win",
    aliases: &["464"],
    function: "canIWin",
    rules: "Two players take turns to pick a number from a pool and add it to one running total. \
            A number can be picked once. Whoever brings the total to the target or beyond wins. \
            If the pool runs out first, nobody wins.",
    question: "Can the first player force a win?",
    players: ["the first player", "the second player"],
    point: None,
    examples: &[
        ("Ten numbers to 40", "max=10 total=40"),
        ("Easy to trace", "max=4 total=6"),
        ("Lost to pairing", "max=10 total=11"),
        ("Three ways to win", "max=13 total=56"),
        ("The game of 31", "max=6 copies=4 total=31"),
        ("Reaching it loses", "pool=[2,3,3,5,9] total=15 goal=avoid"),
    ],
    slots: &[Need::Required, Need::Required],
    parameters: &[
        Parameter {
            name: "max",
            aliases: &["maxChoosableInteger"],
            kind: Kind::Integer,
            slot: Some(0),
            help: "the pool is 1 to max",
        },
        Parameter {
            name: "pool",
            aliases: &[],
            kind: Kind::List,
            slot: Some(0),
            help: "any pool in place of max, such as [2,3,3,9]",
        },
        Parameter {
            name: "total",
            aliases: &["desiredTotal"],
            kind: Kind::Integer,
            slot: Some(1),
            help: "the total to reach",
        },
        Parameter {
            name: "copies",
            aliases: &[],
            kind: Kind::Integer,
            slot: None,
            help: "how many of each number there are (default 1)",
        },
        Parameter {
            name: "goal",
            aliases: &[],
            kind: Kind::Choice(&["reach", "avoid"]),
            slot: None,
            help: "reach (default), or avoid: whoever reaches the total loses",
        },
    ],
    building_costs: &[("pool", 32)],
    build,
    script: None,
};

fn build(mut arguments: Arguments) -> Result<Position, Error> {
    let total = arguments.integer("total").unwrap_or_default();
    let game = match arguments.list("pool") {
        Some(pool) => match pool.first_gap() {
            Some(gap) => Err(Error::invalid("a pool cannot have an empty item").at_item(gap)),
            None => CanIWin::from_pool(pool.numbers(), total),
        }
        .map_err(|error| error.in_parameter("pool"))?,
        None => CanIWin::new(arguments.integer("max").unwrap_or_default(), total)
            .map_err(|error| error.in_parameter("max"))?,
    };
    let copies = arguments.integer("copies").unwrap_or(1);
    let game = game.copies(copies).map_err(|error| error.in_parameter("copies"))?;
    let goal = if arguments.choice("goal") == Some("avoid") { Goal::Avoid } else { Goal::Reach };
    Ok(game.goal(goal).into())
}
