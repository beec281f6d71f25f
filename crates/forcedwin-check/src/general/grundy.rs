//! Checks the Grundy values that the evidence gives to the parts of an impartial game.
//!
//! Each must be the least number that no move reaches, where a sum of parts is worth the exclusive or
//! of their values. Moves lead only to parts of lower rank, so by induction every value is right.

use super::labels::{Label, Labels, label_step};
use super::rules::{Position, Rules};
use crate::steps::Steps;
use crate::{Checked, Player, invalid};

/// The winner from `start`.
pub fn check(
    rules: &impl Rules,
    start: &Position,
    steps: &mut Steps,
    memory: u64,
) -> Checked<Player> {
    let mut labels = Labels::new(memory);
    let whole = sum(rules, start, &mut labels, steps)?;
    while let Some((number, part, label)) = labels.next_unchecked() {
        let mut reached = Vec::new();
        for chosen in rules.moves(&part)? {
            let next = sum(rules, &rules.play(&part, &chosen)?.0, &mut labels, steps)?;
            if next.rank >= label.rank {
                let name = rules.name(&chosen)?;
                return invalid(format!(
                    "in part {number}, the move {name} leads to no lower rank"
                ));
            }
            reached.push(next.value);
        }
        reached.sort_unstable();
        let least_missing =
            reached.iter().fold(0, |least, &value| least + i128::from(value == least));
        if least_missing != label.value {
            let fault = format!("has the Grundy value {least_missing}, and not {}", label.value);
            return invalid(format!("by the values after its moves, part {number} {fault}"));
        }
    }
    Ok(if whole.value == 0 { start.mover.opponent() } else { start.mover })
}

/// The value of a position's parts together, and their highest rank. The next steps label new parts.
fn sum(
    rules: &impl Rules,
    position: &Position,
    labels: &mut Labels,
    steps: &mut Steps,
) -> Checked<Label> {
    let mut sum = Label { value: 0, rank: 0 };
    for part in rules.parts(position)? {
        // Who is to move makes no difference to a part's value.
        let part = Position { mover: Player::First, ..part };
        let label = match labels.get(&part) {
            Some(label) => label,
            None => {
                labels.add(part, Label { value: label_step(steps)?, rank: label_step(steps)? })?
            }
        };
        sum = Label { value: sum.value ^ label.value, rank: sum.rank.max(label.rank) };
    }
    Ok(sum)
}
