//! Checks that a strategy gets its player, the prover, a lead of at least a target.
//!
//! Each position has a floor: the least that the prover still gains. No move that the strategy allows
//! lowers the lead plus the floor, so every game that ends reaches the target. Each such move leads to
//! a lower rank, so every game does end. Ranks are left out where endless play, a draw, is enough.

use super::labels::{Label, Labels, label_step};
use super::rules::{Ending, Position, Rules, lead_of};
use crate::steps::Steps;
use crate::{Checked, Player, invalid};

/// The floor of an outright win. It is far above any sum of points that fits in memory.
const OUTRIGHT: i128 = 1 << 120;

struct Strategy<'a, 's, R> {
    rules: &'a R,
    steps: &'a mut Steps<'s>,
    labels: Labels,
    prover: Player,
    target: i128,
    is_ranked: bool,
}

/// The first player is `lead` ahead at `start`.
pub fn follow(
    rules: &impl Rules,
    (start, lead): (Position, i128),
    (prover, target): (Player, i128),
    steps: &mut Steps,
    memory: u64,
) -> Checked<()> {
    let (labels, is_ranked) = (Labels::new(memory), target > 0 || !rules.has_cycles());
    let mut strategy = Strategy { rules, steps, labels, prover, target, is_ranked };
    let whose = if prover == Player::First { "the first player's" } else { "the second player's" };
    if floor_before(strategy.label(start)?, lead_of(prover, lead)) < target {
        return invalid(format!("{whose} strategy begins with less than is claimed"));
    }
    while let Some((number, position, label)) = strategy.labels.next_unchecked() {
        if let Some(fault) = strategy.fault(&position, label)? {
            return invalid(format!("in position {number} of {whose} strategy, {fault}"));
        }
    }
    Ok(())
}

/// The floor before the prover gains `points`, which do not change an outright result.
fn floor_before(label: Label, points: i128) -> i128 {
    if label.value.abs() == OUTRIGHT { label.value } else { label.value + points }
}

impl<R: Rules> Strategy<'_, '_, R> {
    /// The rules label the ends of the game, and the next steps any other position that is new.
    fn label(&mut self, position: Position) -> Checked<Label> {
        if let Some(label) = self.labels.get(&position) {
            return Ok(label);
        }
        let end = |value| Ok(Label { value, rank: -1 });
        let value = match self.rules.ending(&position)? {
            Some(Ending::Won(winner)) if winner == self.prover => return end(OUTRIGHT),
            Some(Ending::Won(_)) => return end(-OUTRIGHT),
            Some(Ending::OnPoints) => return end(0),
            None if !self.rules.is_scored() => self.target,
            None => match label_step(self.steps)? {
                0 => OUTRIGHT,
                odd if odd % 2 == 1 => odd / 2,
                even => -even / 2,
            },
        };
        let rank = if self.is_ranked { label_step(self.steps)? } else { 0 };
        self.labels.add(position, Label { value, rank })
    }

    /// Plays the prover's one move, or each of the opponent's.
    fn fault(&mut self, position: &Position, label: Label) -> Checked<Option<String>> {
        let moves = self.rules.moves(position)?;
        let allowed = match position.mover == self.prover {
            true => self.steps.next().map(|chosen| moves.get(chosen..=chosen))?,
            false => Some(&moves[..]),
        };
        let Some(allowed @ [_, ..]) = allowed else {
            return Ok(Some("play goes on, but with no legal move".to_owned()));
        };
        for chosen in allowed {
            let (next, points) = self.rules.play(position, chosen)?;
            let next = self.label(next)?;
            let gain = lead_of(self.prover, lead_of(position.mover, points.into()));
            let fault = if floor_before(next, gain) < label.value {
                "leads to less than is claimed"
            } else if self.is_ranked && next.rank >= label.rank {
                "leads to no lower rank, so play might never end"
            } else {
                continue;
            };
            return Ok(Some(format!("the move {} {fault}", self.rules.name(chosen)?)));
        }
        Ok(None)
    }
}
