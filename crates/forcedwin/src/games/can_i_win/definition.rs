//! What Can I Win offers: its words, its parameters and its capabilities.

use std::sync::{Arc, LazyLock};

use super::play::PoolPlay;
use super::rules::{CanIWin, Goal, rules_in_words};
use super::table::TotalsByMax;
use super::test_cases::MaxAndTotal;
use crate::definition::{Definition, Description, GameInfo, Position, SharedPlay, Wording};
use crate::model::{Budget, Error, Kind, Need, Parameter, Params, Signature};

const EXAMPLES: &[(&str, &str)] = &[
    ("Ten numbers to 40", "max=10 total=40"),
    ("Easy to trace", "max=4 total=6"),
    ("Lost to pairing", "max=10 total=11"),
    ("Three ways to win", "max=13 total=56"),
    ("The game of 31", "max=6 copies=4 total=31"),
    ("Reaching it loses", "pool=[2,3,3,5,9] total=15 goal=avoid"),
];

fn signature() -> Signature {
    let max = Parameter::integer("max")
        .with_alias("maxChoosableInteger")
        .with_help("the pool is 1 to max");
    let pool = Parameter::list("pool")
        .with_bytes_per_item(32)
        .with_help("any pool in place of max, such as [2,3,3,9]");
    let total =
        Parameter::integer("total").with_alias("desiredTotal").with_help("the total to reach");
    let copies =
        Parameter::integer("copies").with_default(1).with_help("how many of each number there are");
    let goal = Parameter::new("goal", Kind::Choice(vec!["reach".to_owned(), "avoid".to_owned()]))
        .with_help("reach (default), or avoid: whoever reaches the total loses");
    Signature::new("can-i-win", &["464"], &["canIWin"])
        .with_slot(Need::Required, [max, pool])
        .with_slot(Need::Required, [total])
        .with_option(copies)
        .with_option(goal)
}

pub(crate) fn game() -> GameInfo {
    static GAME: LazyLock<GameInfo> = LazyLock::new(|| {
        let wording = Wording {
            title: Some("Can I Win".to_owned()),
            rules: Some(rules_in_words(1, Goal::Reach)),
            ..Wording::default()
        };
        let description = Description::new(signature(), wording.with_examples(EXAMPLES));
        Definition {
            axes: Some(&TotalsByMax),
            test_cases: Some(&MaxAndTotal),
            ..Definition::new(description, start)
        }
        .shared()
    });
    GAME.clone()
}

fn start(params: Params, _: &Budget) -> Result<SharedPlay, Error> {
    let total = params.integer("total")?;
    let game = match params.list("pool") {
        Ok(pool) => CanIWin::from_pool(pool, total).map_err(|error| error.in_parameter("pool"))?,
        Err(_) => CanIWin::new(params.integer("max")?, total)
            .map_err(|error| error.in_parameter("max"))?,
    };
    Ok(Arc::new(PoolPlay::new(game.in_variant(&params)?)))
}

impl From<CanIWin> for Position {
    fn from(rules: CanIWin) -> Self {
        Self { game: game(), play: Arc::new(PoolPlay::new(rules)) }
    }
}
