//! Answers questions about the positions on a line of play that goes forward and back.

use std::sync::MutexGuard;

use crate::definition::play::Oracle;
use crate::engine::{Engine, Question, Rules, Standing};
use crate::model::{Analysis, Detail, Error, Meter};

/// Unlike a chain of positions, it lists no moves and draws nothing, so each step is cheap.
pub(super) struct EngineOracle<'a, R: Rules> {
    engine: MutexGuard<'a, Engine<R>>,
    /// The first position, and then the one after each move.
    line: Vec<Standing<R::State>>,
}

impl<'a, R: Rules> EngineOracle<'a, R> {
    pub fn new(engine: MutexGuard<'a, Engine<R>>, first: Standing<R::State>) -> Self {
        Self { engine, line: vec![first] }
    }

    fn last(&self) -> Standing<R::State> {
        self.line[self.depth()].clone()
    }
}

impl<R: Rules> Oracle for EngineOracle<'_, R> {
    fn depth(&self) -> usize {
        self.line.len() - 1
    }

    fn first_lead(&self) -> i64 {
        self.line[0].lead
    }

    fn play(&mut self, name: &str, meter: &Meter) -> Result<(), Error> {
        let last = self.last();
        self.line.push(self.engine.after(last, &[name], meter)?);
        Ok(())
    }

    fn back_to(&mut self, depth: usize) {
        self.line.truncate(depth + 1);
    }

    fn analyze(&mut self, lead: Option<i64>, meter: &Meter) -> Result<Analysis, Error> {
        let last = self.last();
        let at = Standing { lead: lead.unwrap_or(last.lead), ..last };
        self.engine.analyze(&at, Question::value(Detail::BestMove), meter)
    }
}
