//! The evidence of version 2, for any game that implements [`Rules`]. Nothing here knows Lua.

mod grundy;
mod labels;
mod rules;
mod strategy;

use self::rules::lead_of;
pub use self::rules::{Ending, Position, Rules};
use crate::Player::{First, Second};
use crate::steps::Steps;
use crate::{Checked, Claim, invalid, require};

/// The position after the named moves, and the first player's lead there.
pub fn play_out<R: Rules>(
    rules: &R,
    mut position: Position,
    names: &[String],
) -> Checked<(Position, i128)> {
    let mut lead = 0;
    'names: for (number, name) in (1..).zip(names) {
        let is_over = rules.ending(&position)?.is_some();
        for chosen in if is_over { Vec::new() } else { rules.moves(&position)? } {
            if rules.name(&chosen)? == *name {
                let (next, points) = rules.play(&position, &chosen)?;
                lead += lead_of(position.mover, points.into());
                position = next;
                continue 'names;
            }
        }
        return invalid(format!("move {number} of `after` is illegal"));
    }
    Ok((position, lead))
}

/// Checks the claim about `start`, and names the hooks that it had to trust.
pub fn check(
    rules: &impl Rules,
    start: (Position, i128),
    (claim, evidence): (&Claim, &str),
    steps: &mut Steps,
    memory: u64,
) -> Checked<Vec<String>> {
    if let Some(margin) = claim.margin {
        require(rules.is_scored(), "a game without points has no margin")?;
        claim.require_winner((margin != 0).then_some(if margin > 0 { First } else { Second }))?;
    }
    match evidence {
        "strategy" => {
            // Each player who has a strategy, and the lead that it must get them.
            let goals = match (claim.margin.map(i128::from), claim.winner) {
                (Some(margin), _) => vec![(First, margin), (Second, -margin)],
                (None, Some(winner)) => vec![(winner, 1)],
                (None, None) => vec![(First, 0), (Second, 0)],
            };
            for goal in goals {
                strategy::follow(rules, start.clone(), goal, steps, memory)?;
            }
            Ok(Vec::new())
        }
        "grundy" => {
            let applies = rules.is_impartial() && !rules.has_cycles();
            require(applies, "only an impartial game without cycles has Grundy values")?;
            claim.require_winner(Some(grundy::check(rules, &start.0, steps, memory)?))?;
            Ok(vec!["parts".to_owned()])
        }
        _ => invalid("the evidence for a game file must be strategy or grundy"),
    }
}
