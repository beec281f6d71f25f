//! The search at the root, which finds what a user asks for: the best move, every move's value, and
//! the best line.

use std::cmp::Reverse;

use super::context::Context;
use super::cycle::cycle_error;
use super::lists::{bytes_of, push};
use super::method::Method;
use super::rules::Rules;
use super::table::TranspositionTable;
use super::value::{Interval, Standing, Value, gain};
use crate::model::{Analysis, Detail, Error, MoveValue, Player, Turn};

pub(super) struct RootSearch<'a, R: Rules> {
    pub method: &'a mut Method<R::State>,
    pub context: Context<'a, R>,
}

/// A state in which someone moves.
struct Choice<'s, R: Rules> {
    state: &'s R::State,
    lead: i128,
    mover: Player,
    moves: Vec<R::Move>,
}

impl<R: Rules> RootSearch<'_, R> {
    pub fn analysis(&mut self, at: &Standing<R::State>, detail: Detail) -> Result<Analysis, Error> {
        let (lead, meter) = (at.lead.into(), self.context.meter);
        let is_scored = self.context.rules.declared().is_scored;
        let evaluation =
            self.method.evaluate(&mut self.context, at.state.clone(), lead, Interval::ALL)?;
        let outcome = evaluation.value.outcome(is_scored)?;
        let answer = self.context.rules.answer(outcome, meter)?;
        let mut analysis = Analysis::answering(answer, outcome, self.method.name());
        analysis.grundy = evaluation.grundy.map(u64::from);
        let Some(choice) = self.choice(&at.state, lead)? else { return Ok(analysis) };
        let best = self.best(&choice, evaluation.value)?;
        analysis.to_move = Some(choice.mover);
        analysis.best_move = Some(self.name(&choice, best)?);
        if detail == Detail::BestMove {
            return Ok(analysis);
        }
        // Names come first, since rules may refuse to give them once the budget is spent.
        self.context.reserved += choice.moves.len() * MoveValue::BYTES as usize;
        self.context.check_soon();
        for index in 0..choice.moves.len() {
            self.tick()?;
            let name = self.name(&choice, index)?;
            push(
                &mut analysis.moves,
                MoveValue { name, outcome: (index == best).then_some(outcome) },
            );
        }
        for index in (0..choice.moves.len()).filter(|&index| index != best) {
            match self.value_of(&choice, index, Interval::ALL) {
                Ok((value, _)) => analysis.moves[index].outcome = Some(value.outcome(is_scored)?),
                Err(error) if error.is_budget() => {
                    // The moves that need no more search still get their values.
                    self.context.check_soon();
                    self.context.spent.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
        analysis.unfinished = self.context.spent.take();
        Ok(analysis)
    }

    pub fn best_line(&mut self, at: &Standing<R::State>) -> Result<Vec<String>, Error> {
        let (mut names, mut seen, mut lead) =
            (Vec::new(), TranspositionTable::new(), at.lead.into());
        let value =
            self.method.evaluate(&mut self.context, at.state.clone(), lead, Interval::ALL)?.value;
        let mut key = seen.key(at.state.clone());
        while let Some(choice) = self.choice(&key.state, lead)? {
            match seen.get(&key) {
                Some(_) if self.context.rules.declared().has_cycles => break,
                Some(start) => return Err(cycle_error(&names, start as usize)),
                None => seen.set(&key, names.len() as u32, &mut self.context),
            }
            self.context.reserved = seen.bytes() + names.capacity() * MoveValue::BYTES as usize;
            self.context.origin.clone_from(&key.state);
            let best = self.best(&choice, value)?;
            push(&mut names, self.name(&choice, best)?);
            let (next, next_lead) = self.play(&choice, best)?;
            (key, lead) = (seen.key(next), next_lead);
        }
        Ok(names)
    }

    fn choice<'s>(
        &mut self,
        state: &'s R::State,
        lead: i128,
    ) -> Result<Option<Choice<'s, R>>, Error> {
        let Turn::Move(mover) = self.context.rules.turn(state, self.context.meter)? else {
            return Ok(None);
        };
        let mut moves = Vec::new();
        self.context.list(state, &mut moves)?;
        self.context.reserved += bytes_of(&moves);
        Ok(Some(Choice { state, lead, mover, moves }))
    }

    /// The index of the first move in [`order`](Self::order) that keeps `value`, so that what the
    /// table holds cannot matter. With cycles that could circle for ever, so there a winner takes
    /// the shortest way and a loser the longest.
    fn best(&mut self, choice: &Choice<R>, value: Value) -> Result<usize, Error> {
        let own = value.seen_by(choice.mover);
        let is_a_race = matches!(self.method, Method::Retrograde(_)) && own != Value::DRAW;
        let order = self.order(choice)?;
        if own == Value::LOSS && !is_a_race {
            return Ok(order[0]);
        }
        let window = Interval { low: own.just_below(), high: own }.seen_by(choice.mover);
        let mut best: Option<(i64, usize)> = None;
        for index in order {
            self.tick()?;
            let (reached, distance) = self.value_of(choice, index, window)?;
            if reached.seen_by(choice.mover) >= own {
                if !is_a_race {
                    return Ok(index);
                }
                let cost = i64::from(distance) * if own > Value::DRAW { 1 } else { -1 };
                best = best.filter(|&(least, _)| least <= cost).or(Some((cost, index)));
            }
        }
        let lost = || {
            Error::broken(
                "no move keeps the value of a state, so a hook is wrong or the rules vary",
            )
        };
        best.map(|(_, index)| index).ok_or_else(lost)
    }

    /// The indices of the moves: those that win at once, the rest by priority, and those that lose at once.
    fn order(&mut self, choice: &Choice<R>) -> Result<Vec<usize>, Error> {
        let (mut ranks, meter) = (Vec::with_capacity(choice.moves.len()), self.context.meter);
        for (index, chosen) in choice.moves.iter().enumerate() {
            self.tick()?;
            let (next, _) = self.play(choice, index)?;
            let at_once =
                Value::of_ending(self.context.rules.turn(&next, meter)?).seen_by(choice.mover);
            let priority = self.context.rules.priority(choice.state, chosen, meter)?;
            ranks.push((Reverse((at_once.0.signum() as i8, priority)), index));
        }
        ranks.sort_unstable();
        Ok(ranks.into_iter().map(|(_, index)| index).collect())
    }

    /// The first player's value after a move, and the winner's distance from the end.
    fn value_of(
        &mut self,
        choice: &Choice<R>,
        index: usize,
        window: Interval,
    ) -> Result<(Value, u32), Error> {
        let (next, lead) = self.play(choice, index)?;
        let evaluation = self.method.evaluate(&mut self.context, next, lead, window)?;
        Ok((evaluation.value, evaluation.distance))
    }

    fn play(&mut self, choice: &Choice<R>, index: usize) -> Result<(R::State, i128), Error> {
        let (next, points) =
            self.context.rules.play(choice.state, &choice.moves[index], self.context.meter)?;
        Ok((next, choice.lead + gain(choice.mover, points)))
    }

    fn name(&mut self, choice: &Choice<R>, index: usize) -> Result<String, Error> {
        self.context.rules.name(choice.state, &choice.moves[index], self.context.meter)
    }

    fn tick(&mut self) -> Result<(), Error> {
        self.context.tick(|| self.method.bytes())
    }
}
