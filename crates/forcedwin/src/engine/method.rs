//! Picks the method that suits a game, and puts all methods behind one call.

use super::context::{Context, UNDECLARED_POINTS};
use super::grundy::{self, GrundyTable};
use super::retrograde::Retrograde;
use super::rules::{Declared, Rules, ThreadedRules};
use super::search::{Mate, Search};
use super::value::{Interval, Value};
use crate::model::{Error, Turn};

/// A method, with all that it has learnt.
pub(super) enum Method<R: Rules> {
    Mate(Search<R, Mate>),
    Points(Search<R, Value>),
    Grundy(GrundyTable<R::State>),
    Retrograde(Retrograde<R::State>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Evaluation {
    /// The first player's, over the whole game.
    pub value: Value,
    pub grundy: Option<u64>,
    /// In a game with cycles, the most moves that a winner needs.
    pub distance: u32,
}

impl Evaluation {
    pub fn of(value: Value) -> Self {
        Self { value, grundy: None, distance: 0 }
    }
}

impl<R: Rules> Method<R> {
    pub fn new(declared: Declared) -> Self {
        if declared.has_cycles {
            Self::Retrograde(Retrograde::new())
        } else if declared.is_impartial {
            Self::Grundy(GrundyTable::new())
        } else if declared.is_scored {
            Self::Points(Search::new())
        } else {
            Self::Mate(Search::new())
        }
    }

    /// Like [`new`](Self::new), with the threads that a budget allows.
    pub fn threaded(declared: Declared) -> Self
    where
        R: ThreadedRules,
    {
        let mut method = Self::new(declared);
        match &mut method {
            Self::Mate(search) => search.allow_threads(),
            Self::Points(search) => search.allow_threads(),
            Self::Grundy(_) | Self::Retrograde(_) => {}
        }
        method
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Mate(_) | Self::Points(_) => "alpha-beta",
            Self::Grundy(_) => "grundy",
            Self::Retrograde(_) => "retrograde",
        }
    }

    /// Readies it for a new question. Says whether it holds states that it cannot make room from.
    pub fn begin(&mut self) -> bool {
        match self {
            Self::Mate(search) => search.age(),
            Self::Points(search) => search.age(),
            Self::Grundy(GrundyTable { parts: table, .. })
            | Self::Retrograde(Retrograde { table, .. }) => {
                return table.len() > 0;
            }
        }
        false
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Mate(search) => search.bytes(),
            Self::Points(search) => search.bytes(),
            Self::Grundy(table) => table.bytes(),
            Self::Retrograde(analysis) => analysis.bytes(),
        }
    }

    /// Values `state` with the first player `lead` ahead. A value at or beyond an end of `window`
    /// may be only a bound, with the truth further out.
    pub fn evaluate(
        &mut self,
        context: &mut Context<R>,
        state: &R::State,
        lead: i128,
        window: Interval,
    ) -> Result<Evaluation, Error> {
        let to_come = window.plus(-lead);
        Ok(match (context.rules.turn(state, context.meter)?, &mut *self) {
            (Turn::Move(mover), Self::Mate(search)) => {
                match search.score(context, state, mover, Mate::around(to_come.seen_by(mover))) {
                    // Only cheap rules are refused for leaving out `is_scored`.
                    Err(error) if !R::IS_CHEAP && error == Error::broken(UNDECLARED_POINTS) => {
                        *self = Self::Points(Search::new());
                        self.evaluate(context, state, lead, window)?
                    }
                    score => Evaluation::of(score?.value().seen_by(mover).plus(lead)),
                }
            }
            (Turn::Move(mover), Self::Points(search)) => {
                let value = search.score(context, state, mover, to_come.seen_by(mover))?;
                Evaluation::of(value.seen_by(mover).plus(lead))
            }
            (Turn::Move(mover), Self::Grundy(table)) => {
                let grundy = grundy::value(table, context, state.clone())?;
                let value = if grundy == 0 { Value::LOSS } else { Value::WIN };
                Evaluation { grundy: Some(grundy), ..Evaluation::of(value.seen_by(mover)) }
            }
            (Turn::Move(mover), Self::Retrograde(analysis)) => {
                let (value, distance) = analysis.value(context, state.clone(), mover, lead)?;
                Evaluation { distance, ..Evaluation::of(value) }
            }
            (ending, method) => Evaluation {
                grundy: matches!(method, Self::Grundy(_)).then_some(0),
                ..Evaluation::of(Value::of_ending(ending).plus(lead))
            },
        })
    }
}
