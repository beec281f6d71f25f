//! Tests what the hooks claim against values found without them.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use hashbrown::HashMap;

use super::Check;
use crate::engine::distance::Distances;
use crate::engine::method::{Evaluation, Method};
use crate::engine::rules::Rules;
use crate::engine::value::{Interval, Value, gain};
use crate::model::{Error, Player, Turn};

/// What solving may take beyond the walk's own memory. It keeps the check of a large game short.
const SPARE_BYTES: usize = 4 << 20;

const WRONG_BOUNDS: &str = "the value of a state is outside its `bounds`";
const WRONG_VALUE: &str = "the known value of a state is wrong";

/// The solver that trusts no hook, and what it has found.
struct Plain<R: Rules> {
    method: Method<R>,
    distances: Distances<R::State>,
    /// For each key, the first node that had it, and who moves there.
    keys: HashMap<u64, (usize, Player)>,
    /// The height of the node that [`WRONG_VALUE`] names.
    least_wrong: usize,
}

impl<R: Rules> Check<'_, R> {
    pub(super) fn test_hooks(&mut self) -> Result<(), Error> {
        let declared = self.context.rules.declared();
        let (method, distances) = (Method::new(declared), Distances::new());
        let plain = &mut Plain { method, distances, keys: HashMap::new(), least_wrong: usize::MAX };
        self.context.reserved = self.bytes();
        self.context.ceiling = self.bytes() + SPARE_BYTES;
        // The deepest states come first, as they are the quickest to solve.
        let mut nodes: Vec<_> =
            (0..self.nodes.len()).filter(|&node| !self.nodes[node].next.is_empty()).collect();
        nodes.sort_by_key(|&node| Reverse(self.nodes[node].depth));
        for node in nodes {
            self.context.tick(|| plain.method.bytes())?;
            let state = &self.nodes[node].state.clone();
            let Turn::Move(mover) = self.context.rules.turn(state, self.context.meter)? else {
                continue;
            };
            self.test_canonical(plain, node, state)?;
            if !declared.has_cycles {
                self.test_known_value(plain, node, state)?;
            }
            match plain.method {
                Method::Mate(_) | Method::Points(_) => {
                    self.test_bounds(plain, node, state)?;
                    self.test_shortlist(plain, node, state, mover)?;
                }
                Method::Grundy(_) => self.test_split(plain, node, state)?,
                Method::Retrograde(_) => {}
            }
            if !declared.is_scored {
                self.test_key(plain, node, state, mover)?;
            }
            if matches!(plain.method, Method::Mate(_)) {
                self.test_plies(plain, node, state)?;
            }
        }
        if declared.has_cycles && self.has_points {
            // This fails if points can be earned on a cycle.
            self.solve(plain, &self.nodes[0].state.clone())?;
        }
        Ok(())
    }

    fn solve(&mut self, plain: &mut Plain<R>, state: &R::State) -> Result<Evaluation, Error> {
        self.context.origin.clone_from(state);
        plain.method.evaluate(&mut self.context, state, 0, Interval::ALL)
    }

    /// The value of `state`, and its distance.
    fn measure(
        &mut self,
        plain: &mut Plain<R>,
        state: &R::State,
    ) -> Result<(Value, Option<u32>), Error> {
        let value = self.solve(plain, state)?.value;
        Ok((value, plain.distances.plies(&mut plain.method, &mut self.context, (state, 0), value)?))
    }

    fn test_canonical(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let (rules, meter) = (&mut *self.context.rules, self.context.meter);
        let image = rules.canonical(state.clone(), meter)?;
        if image == *state {
            return Ok(());
        }
        let has_grundy = matches!(plain.method, Method::Grundy(_));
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
        } else if self.measure(plain, state)?.1 != self.measure(plain, &image)?.1 {
            self.fault(node, "`canonical` gives a state with another distance to the end", "");
        }
        Ok(())
    }

    /// Of the states where it is wrong, this names the one that is nearest to the end of the game.
    fn test_known_value(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let Some(claim) = self.context.rules.known_value(state, self.context.meter)? else {
            return Ok(());
        };
        let (claim, truth) = match self.solve(plain, state)? {
            Evaluation { grundy: Some(grundy), .. } => (Value(claim.into()), Value(grundy.into())),
            Evaluation { value, .. } => (Value::of_hook(claim), value),
        };
        if claim != truth && self.nodes[node].height < plain.least_wrong {
            plain.least_wrong = self.nodes[node].height;
            self.faults.retain(|(kind, _)| *kind != WRONG_VALUE);
            let detail =
                format!(": it is given as {}, and the search finds {}", spelt(claim), spelt(truth));
            self.fault(node, WRONG_VALUE, &detail);
        }
        Ok(())
    }

    fn test_bounds(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let bounds = self.context.rules.bounds(state, self.context.meter)?;
        let interval = Interval::of_bounds(&bounds);
        if interval != Interval::ALL {
            let value = self.solve(plain, state)?.value;
            if !(interval.low..=interval.high).contains(&value) {
                let truth =
                    if value.is_outright() { "an outright win".into() } else { spelt(value) };
                self.fault(node, WRONG_BOUNDS, &outside(&truth, &bounds));
            }
        }
        Ok(())
    }

    fn test_plies(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let claims =
            [Player::First, Player::Second].map(|winner| self.context.rules.plies(state, winner));
        if claims.iter().any(|claim| *claim != (1..=u32::MAX))
            && let (value, Some(plies)) = self.measure(plain, state)?
            && let Some(claim) = value.winner().map(|winner| &claims[winner as usize])
            && !claim.contains(&plies)
        {
            let detail = outside(&plies.to_string(), claim);
            self.fault(node, "the distance to the end is outside its `plies`", &detail);
        }
        Ok(())
    }

    fn test_key(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
        mover: Player,
    ) -> Result<(), Error> {
        let Some(key) = self.context.rules.key(state) else { return Ok(()) };
        let first = *plain.keys.entry(key).or_insert((node, mover));
        let mut ending = |(node, mover): (usize, Player)| {
            let state = &self.nodes[node].state.clone();
            let (value, plies) = self.measure(plain, state)?;
            Ok::<_, Error>((value.seen_by(mover), plies, self.solve(plain, state)?.grundy))
        };
        if first.0 != node && ending(first)? != ending((node, mover))? {
            let detail = format!(": this one, and the one {}", self.place(first.0));
            self.fault(node, "two states have the same `key`, but end differently", &detail);
        }
        Ok(())
    }

    fn test_shortlist(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
        mover: Player,
    ) -> Result<(), Error> {
        let (mut shortlist, meter) = (Vec::new(), self.context.meter);
        self.context.rules.shortlist(state, &mut shortlist);
        if shortlist.is_empty() {
            return Ok(());
        }
        let ((value, plies), mut has_best) = (self.measure(plain, state)?, false);
        for chosen in &shortlist {
            let rules = &mut *self.context.rules;
            let (name, played) =
                (rules.name(state, chosen, meter)?, rules.play(state, chosen, meter)?);
            let legal = rules.move_named(state, &name, meter)?;
            if legal.map(|legal| rules.play(state, &legal, meter)).transpose()?.as_ref()
                != Some(&played)
            {
                self.fault(
                    node,
                    "`shortlist` has a move that is not legal",
                    &format!(": {name:?}"),
                );
                return Ok(());
            }
            let spot = (&played.0, gain(mover, played.1));
            let Plain { method, distances, .. } = plain;
            has_best = has_best
                || method.evaluate(&mut self.context, spot.0, spot.1, Interval::ALL)?.value
                    == value
                    && distances.plies(method, &mut self.context, spot, value)?
                        == plies.map(|plies| plies - 1);
        }
        if !has_best {
            self.fault(node, "`shortlist` leaves out every best move", "");
        }
        Ok(())
    }

    fn test_split(
        &mut self,
        plain: &mut Plain<R>,
        node: usize,
        state: &R::State,
    ) -> Result<(), Error> {
        let (mut parts, mut sum) = (Vec::new(), 0);
        self.context.rules.split(state, &mut parts, self.context.meter)?;
        for part in &parts {
            // A part need not be a state that play reaches.
            if matches!(self.context.rules.turn(part, self.context.meter)?, Turn::Move(_)) {
                self.test_canonical(plain, node, part)?;
                self.test_known_value(plain, node, part)?;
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

fn spelt(value: Value) -> String {
    match value.winner().filter(|_| value.is_outright()) {
        Some(winner) => format!("a win for the {winner} player"),
        None => value.0.to_string(),
    }
}

fn outside(truth: &str, range: &RangeInclusive<impl std::fmt::Display>) -> String {
    format!(": {truth} is not from {} to {}", range.start(), range.end())
}
