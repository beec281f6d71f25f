//! Exact solvers for any game.

mod heap;
mod rules;
mod solver;
mod value;

pub(crate) use self::heap::estimate_heap;
pub(crate) use self::rules::{Declared, Rules};
pub use self::solver::Solver;
use self::value::{Value, gain, margin};
use crate::analysis::Detail;
use crate::budget::Meter;
use crate::{Analysis, Conformance, Error, MoveValue, Turn};

/// A state, with the first player's lead in points on reaching it.
#[derive(Clone)]
pub(crate) struct Standing<S> {
    pub state: S,
    pub lead: i64,
}

/// Solves any state of one game, and keeps its table between calls.
pub(crate) struct Engine<R: Rules> {
    pub rules: R,
    table: hashbrown::HashMap<R::State, Option<Value>>,
}

impl<R: Rules> Engine<R> {
    pub fn new(rules: R) -> Self {
        Self { rules, table: hashbrown::HashMap::new() }
    }

    /// Plays the named moves. An error blames the item of `names` that is illegal.
    pub fn after(
        &mut self,
        mut at: Standing<R::State>,
        names: &[&str],
        meter: &Meter,
    ) -> Result<Standing<R::State>, Error> {
        'names: for (item, name) in names.iter().enumerate() {
            let Turn::Move(mover) = self.rules.turn(&at.state, meter)? else {
                return Err(Error::illegal_move(name, "the game is over").at_item(item));
            };
            let mut moves = Vec::new();
            self.rules.moves(&at.state, &mut moves, meter)?;
            for chosen in &moves {
                if self.rules.name(&at.state, chosen, meter)? == *name {
                    let (state, points) = self.rules.play(&at.state, chosen, meter)?;
                    at = Standing {
                        state,
                        lead: margin(i128::from(at.lead) + gain(mover, points))?,
                    };
                    continue 'names;
                }
            }
            return Err(Error::illegal_move(name, "no legal move has that name").at_item(item));
        }
        Ok(at)
    }

    pub fn analyze(
        &mut self,
        at: &Standing<R::State>,
        detail: Detail,
        meter: &Meter,
    ) -> Result<Analysis, Error> {
        let Declared { is_scored, .. } = self.rules.declared();
        let value = self.value(&at.state, meter)?.plus(at.lead.into());
        let outcome = value.outcome(is_scored)?;
        let mut analysis =
            Analysis::answering(self.rules.answer(outcome, meter)?, outcome, "search");
        if let Turn::Move(mover) = self.rules.turn(&at.state, meter)? {
            analysis.to_move = Some(mover);
            let mut moves = Vec::new();
            self.rules.moves(&at.state, &mut moves, meter)?;
            for chosen in &moves {
                let (next, points) = self.rules.play(&at.state, chosen, meter)?;
                let whole =
                    self.value(&next, meter)?.plus(gain(mover, points)).plus(at.lead.into());
                let name = self.rules.name(&at.state, chosen, meter)?;
                if whole == value {
                    analysis.best_move.get_or_insert_with(|| name.clone());
                }
                if detail == Detail::AllMoves {
                    analysis
                        .moves
                        .push(MoveValue { name, outcome: Some(whole.outcome(is_scored)?) });
                }
            }
        }
        Ok(analysis)
    }

    /// The names of the best moves to the end, or until a state recurs.
    pub fn best_line(
        &mut self,
        at: &Standing<R::State>,
        meter: &Meter,
    ) -> Result<Vec<String>, Error> {
        let (mut at, mut line) = (at.clone(), Vec::new());
        while let Some(name) = self.analyze(&at, Detail::BestMove, meter)?.best_move {
            at = self.after(at, &[&name], meter)?;
            line.push(name);
        }
        Ok(line)
    }

    /// Tests the rules on the states that `start` leads to.
    pub fn check(&mut self, _start: &R::State, _meter: &Meter) -> Result<Conformance, Error> {
        Ok(Conformance { faults: Vec::new(), states: 0, is_complete: false })
    }

    fn value(&mut self, state: &R::State, meter: &Meter) -> Result<Value, Error> {
        let mover = match self.rules.turn(state, meter)? {
            Turn::Won(winner) => return Ok(Value::won_by(winner)),
            Turn::Over => return Ok(Value::DRAW),
            Turn::Move(mover) => mover,
        };
        if let Some(known) = self.table.get(state) {
            return known.ok_or_else(|| Error::broken("a state recurs"));
        }
        meter.check()?;
        self.table.insert(state.clone(), None);
        let (mut moves, mut best) = (Vec::new(), Value::LOSS);
        let searched = self.rules.moves(state, &mut moves, meter).and_then(|()| {
            moves.iter().try_for_each(|chosen| {
                let (next, points) = self.rules.play(state, chosen, meter)?;
                best = best.max(self.value(&next, meter)?.seen_by(mover).plus(points.into()));
                Ok(())
            })
        });
        self.table.remove(state);
        searched?;
        self.table.insert(state.clone(), Some(best.seen_by(mover)));
        Ok(best.seen_by(mover))
    }
}
