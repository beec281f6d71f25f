//! The search at the root, which finds what a user asks for: the best move, and every move's value.

use std::cmp::Reverse;

use super::context::{Context, NO_BEST_MOVE};
use super::distance::{Distances, keeps_value};
use super::lists::{bytes_of, push};
use super::method::{Evaluation, Method};
use super::rules::Rules;
use super::value::{Interval, Standing, Value, gain};
use crate::model::{Analysis, Detail, Error, MoveValue, Player, Turn};

/// What is wanted of a position.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    /// `None` if not even the best move is wanted.
    pub detail: Option<Detail>,
    pub has_distance: bool,
}

impl Question {
    pub const OUTCOME: Self = Self { detail: None, has_distance: false };

    pub fn value(detail: Detail) -> Self {
        Self { detail: Some(detail), has_distance: false }
    }

    pub fn distance(detail: Detail) -> Self {
        Self { detail: Some(detail), has_distance: true }
    }
}

pub(super) struct RootSearch<'m, 'a, R: Rules> {
    method: &'m mut Method<R>,
    pub context: Context<'a, R>,
    /// The first player's lead at the root, which is the context's origin.
    lead: i128,
    distances: Distances<R::State>,
    moves: Vec<R::Move>,
}

impl<'m, 'a, R: Rules> RootSearch<'m, 'a, R> {
    pub fn new(
        method: &'m mut Method<R>,
        context: Context<'a, R>,
        at: &Standing<R::State>,
    ) -> Self {
        Self {
            method,
            context,
            lead: at.lead.into(),
            distances: Distances::new(),
            moves: Vec::new(),
        }
    }

    /// The value and the best move.
    pub fn verdict(&mut self, question: Question) -> Result<Analysis, Error> {
        let Question { detail, has_distance } = question;
        let (state, lead) = (self.context.origin.clone(), self.lead);
        let evaluation = self.method.evaluate(&mut self.context, &state, lead, Interval::ALL)?;
        if detail.is_none() {
            return self.outcome(evaluation);
        }
        // With cycles, a move that only keeps the value could circle for ever.
        let plies = if has_distance || self.context.rules.declared().has_cycles {
            let value = evaluation.value;
            let plies = self.distances.plies(self.method, &mut self.context, (&state, lead), value);
            plies.map_err(|error| match value.winner().filter(|_| error.is_budget()) {
                Some(winner) => error
                    .noting(format!("the {winner} player wins, and only the distance is unknown")),
                None => error,
            })?
        } else {
            None
        };
        let analysis = self.conclude(evaluation, plies)?;
        Ok(Analysis { plies: plies.filter(|_| has_distance).map(u64::from), ..analysis })
    }

    /// The analysis of a root with this evaluation, but for its best move.
    fn outcome(&mut self, evaluation: Evaluation) -> Result<Analysis, Error> {
        let Context { rules, origin, meter, .. } = &mut self.context;
        let outcome = evaluation.value.outcome(rules.declared().is_scored)?;
        let answer = rules.answer(outcome, meter)?;
        let to_move =
            if let Turn::Move(mover) = rules.turn(origin, meter)? { Some(mover) } else { None };
        let analysis = Analysis::answering(answer, outcome, self.method.name());
        Ok(Analysis { to_move, grundy: evaluation.grundy, ..analysis })
    }

    /// The analysis of a root with this evaluation. Its best move is the first in
    /// [`order`](Self::order) that keeps the value, and the `plies` if they are given. So what the
    /// table holds cannot matter.
    pub fn conclude(
        &mut self,
        evaluation: Evaluation,
        plies: Option<u32>,
    ) -> Result<Analysis, Error> {
        let (state, meter) = (self.context.origin.clone(), self.context.meter);
        let mut analysis = self.outcome(evaluation)?;
        let Some(mover) = analysis.to_move else { return Ok(analysis) };
        let known =
            if plies.is_none() { self.context.rules.known_move(&state, meter)? } else { None };
        analysis.best_move = Some(match known {
            Some(best) => self.context.rules.name(&state, &best, meter)?,
            None => self.first_best(mover, evaluation.value, plies, None)?,
        });
        Ok(analysis)
    }

    /// The name of the first best move. One that is `proven` to be best is not searched again.
    pub fn first_best(
        &mut self,
        mover: Player,
        value: Value,
        plies: Option<u32>,
        proven: Option<&str>,
    ) -> Result<String, Error> {
        for index in self.order(mover)? {
            self.tick()?;
            if proven.is_some() && proven == Some(&self.name(index)?) {
                return self.name(index);
            }
            let (next, lead) = self.play(mover, index)?;
            let (method, context, spot) = (&mut *self.method, &mut self.context, (&next, lead));
            if match plies {
                Some(plies) => {
                    self.distances.keeps_pace(method, context, spot, mover, (value, plies))?
                }
                None => keeps_value(method, context, spot, mover, value)?,
            } {
                return self.name(index);
            }
        }
        Err(Error::broken(NO_BEST_MOVE))
    }

    /// Adds every move to the root's `analysis`, with its value as far as the budget goes.
    pub fn value_moves(
        &mut self,
        analysis: &mut Analysis,
        has_distance: bool,
    ) -> Result<(), Error> {
        let Some(mover) = analysis.to_move else { return Ok(()) };
        self.list()?;
        // Names come first, since rules may refuse to give them once the budget is spent.
        self.context.reserved += self.moves.len() * MoveValue::BYTES as usize;
        self.context.check_soon();
        for index in 0..self.moves.len() {
            self.tick()?;
            push(&mut analysis.moves, MoveValue::new(self.name(index)?, None));
        }
        for (index, value) in analysis.moves.iter_mut().enumerate() {
            if analysis.best_move.as_ref() == Some(&value.name) {
                (value.outcome, value.plies) = (Some(analysis.outcome), analysis.plies);
                continue;
            }
            match self.value_move(mover, index, has_distance, value) {
                Err(error) if error.is_budget() => {
                    // The moves that need no more search still get their values.
                    self.context.check_soon();
                    self.context.spent.get_or_insert(error);
                }
                other => other?,
            }
        }
        analysis.unfinished = self.context.spent.take();
        Ok(())
    }

    fn value_move(
        &mut self,
        mover: Player,
        index: usize,
        has_distance: bool,
        found: &mut MoveValue,
    ) -> Result<(), Error> {
        let (next, lead) = self.play(mover, index)?;
        let value = self.method.evaluate(&mut self.context, &next, lead, Interval::ALL)?.value;
        found.outcome = Some(value.outcome(self.context.rules.declared().is_scored)?);
        if has_distance {
            let plies =
                self.distances.plies(self.method, &mut self.context, (&next, lead), value)?;
            found.plies = plies.map(|plies| u64::from(plies) + 1);
        }
        Ok(())
    }

    fn list(&mut self) -> Result<(), Error> {
        self.context.list(&self.context.origin.clone(), &mut self.moves)?;
        self.context.reserved += bytes_of(&self.moves);
        Ok(())
    }

    /// The indices of the moves: those that win at once, the rest by priority, and those that lose at once.
    fn order(&mut self, mover: Player) -> Result<Vec<usize>, Error> {
        self.list()?;
        let (mut ranks, meter) = (Vec::with_capacity(self.moves.len()), self.context.meter);
        for index in 0..self.moves.len() {
            self.tick()?;
            let (next, _) = self.play(mover, index)?;
            let Context { rules, origin, .. } = &mut self.context;
            let at_once = Value::of_ending(rules.turn(&next, meter)?).seen_by(mover);
            let priority = rules.priority(origin, &self.moves[index], meter)?;
            ranks.push((Reverse((at_once.0.signum() as i8, priority)), index));
        }
        ranks.sort_unstable();
        Ok(ranks.into_iter().map(|(_, index)| index).collect())
    }

    fn play(&mut self, mover: Player, index: usize) -> Result<(R::State, i128), Error> {
        let Context { rules, origin, meter, .. } = &mut self.context;
        let (next, points) = rules.play(origin, &self.moves[index], meter)?;
        Ok((next, self.lead + gain(mover, points)))
    }

    fn name(&mut self, index: usize) -> Result<String, Error> {
        let Context { rules, origin, meter, .. } = &mut self.context;
        rules.name(origin, &self.moves[index], meter)
    }

    /// A search's table makes room for itself, at its own next check.
    fn tick(&mut self) -> Result<(), Error> {
        let gives_way = matches!(self.method, Method::Mate(_) | Method::Points(_));
        self.context.tick(|| if gives_way { 0 } else { self.method.bytes() })
    }
}
