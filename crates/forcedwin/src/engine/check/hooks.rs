//! Tests what the hooks claim against values found without them.

use std::cmp::Reverse;

use super::Check;
use crate::engine::context::WRONG_BOUNDS;
use crate::engine::method::{Evaluation, Method};
use crate::engine::rules::Rules;
use crate::engine::value::Interval;
use crate::model::{Error, Turn};

/// What solving may take beyond the walk's own memory. It keeps the check of a large game short.
const SPARE_BYTES: usize = 4 << 20;

impl<R: Rules> Check<'_, R> {
    pub(super) fn test_hooks(&mut self) -> Result<(), Error> {
        let declared = self.context.rules.declared();
        let mut plain = Method::new(declared);
        self.context.reserved = self.bytes();
        self.context.ceiling = self.bytes() + SPARE_BYTES;
        // The deepest states come first, as they are the quickest to solve.
        let mut nodes: Vec<_> =
            (0..self.nodes.len()).filter(|&node| !self.nodes[node].next.is_empty()).collect();
        nodes.sort_by_key(|&node| Reverse(self.nodes[node].depth));
        for node in nodes {
            self.context.tick(|| plain.bytes())?;
            let state = self.nodes[node].state.clone();
            self.test_canonical(&mut plain, node, &state)?;
            match plain {
                Method::AlphaBeta(_) | Method::WinDrawLoss(_) => {
                    self.test_bounds(&mut plain, node, &state)?
                }
                Method::Grundy(_) => self.test_split(&mut plain, node, &state)?,
                Method::Retrograde(_) => {}
            }
        }
        if declared.has_cycles && self.has_points {
            // This fails if points can be earned on a cycle.
            self.solve(&mut plain, &self.nodes[0].state.clone())?;
        }
        Ok(())
    }

    fn solve(
        &mut self,
        plain: &mut Method<R::State>,
        state: &R::State,
    ) -> Result<Evaluation, Error> {
        self.context.origin.clone_from(state);
        plain.evaluate(&mut self.context, state.clone(), 0, Interval::ALL)
    }

    fn test_canonical(
        &mut self,
        plain: &mut Method<R::State>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let (rules, meter) = (&mut *self.context.rules, self.context.meter);
        let image = rules.canonical(state.clone(), meter)?;
        if image == *state {
            return Ok(());
        }
        let has_grundy = matches!(plain, Method::Grundy(_));
        let is_alike = match (rules.turn(state, meter)?, rules.turn(&image, meter)?) {
            (_, Turn::Move(_)) if has_grundy => {
                self.solve(plain, state)?.grundy == self.solve(plain, &image)?.grundy
            }
            (turn, other) if turn == other => {
                self.solve(plain, state)? == self.solve(plain, &image)?
            }
            _ => {
                self.fault(node, "`canonical` changes whose turn it is", "");
                return Ok(());
            }
        };
        if !is_alike {
            self.fault(node, "`canonical` gives a state with another value", "");
        }
        Ok(())
    }

    fn test_bounds(
        &mut self,
        plain: &mut Method<R::State>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let bounds = self.context.rules.bounds(state, self.context.meter)?;
        let interval = Interval::of_bounds(&bounds);
        if interval != Interval::ALL {
            let value = self.solve(plain, state)?.value;
            if !(interval.low..=interval.high).contains(&value) {
                let truth = if value.is_outright() {
                    "an outright win".into()
                } else {
                    value.0.to_string()
                };
                self.fault(
                    node,
                    WRONG_BOUNDS,
                    &format!(": {truth} is not from {} to {}", bounds.start(), bounds.end()),
                );
            }
        }
        Ok(())
    }

    fn test_split(
        &mut self,
        plain: &mut Method<R::State>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let (mut parts, mut sum) = (Vec::new(), 0);
        self.context.rules.split(state, &mut parts, self.context.meter)?;
        for part in &parts {
            // A part need not be a state that play reaches.
            if matches!(self.context.rules.turn(part, self.context.meter)?, Turn::Move(_)) {
                self.test_canonical(plain, node, part)?;
            }
            sum ^= self.solve(plain, part)?.grundy.unwrap_or(0);
        }
        if !parts.is_empty() {
            let whole = self.solve(plain, state)?.grundy.unwrap_or(0);
            if whole != sum {
                let detail = format!(": its Grundy value is {whole}, and theirs is {sum}");
                self.fault(node, "the parts from `split` do not add up to the state", &detail);
            }
        }
        Ok(())
    }
}
