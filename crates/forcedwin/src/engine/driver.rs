//! One game's rules and table, and the calls that can be made on them.

use super::check;
use super::context::Context;
use super::method::Method;
use super::root::RootSearch;
use super::rules::{Declared, Rules};
use super::value::{Standing, gain, margin};
use crate::model::{Analysis, Conformance, Detail, Error, Meter, Turn};

/// Solves any state of one game, and keeps its table between calls.
pub(crate) struct Engine<R: Rules> {
    pub rules: R,
    /// Taken out for each call, so that rules that panic leave no half-made table.
    method: Option<Method<R::State>>,
}

impl<R: Rules> Engine<R> {
    pub fn new(rules: R) -> Self {
        Self { rules, method: None }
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
        self.search(&at.state, meter, |search| search.analysis(at, detail))
    }

    /// The names of the best moves to the end, or until a state recurs.
    pub fn best_line(
        &mut self,
        at: &Standing<R::State>,
        meter: &Meter,
    ) -> Result<Vec<String>, Error> {
        self.search(&at.state, meter, |search| search.best_line(at))
    }

    /// Tests the rules on the states that `start` leads to. A rule that fails is a fault, and only
    /// cancelling is an error.
    pub fn check(&mut self, start: &R::State, meter: &Meter) -> Result<Conformance, Error> {
        self.method = None;
        check::check(Context::new(&mut self.rules, meter, start.clone()))
    }

    fn search<T>(
        &mut self,
        origin: &R::State,
        meter: &Meter,
        make: impl Fn(&mut RootSearch<R>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        loop {
            let declared: Declared = self.rules.declared();
            let mut method = self.method.take().unwrap_or_else(|| Method::new(declared));
            let was_empty = method.is_empty();
            let context = Context::new(&mut self.rules, meter, origin.clone());
            let result = make(&mut RootSearch { method: &mut method, context });
            // What earlier calls left may be all that is in the way, so try once more without it.
            if was_empty || !result.as_ref().is_err_and(Error::lacks_memory) {
                self.method = Some(method);
                return result;
            }
        }
    }
}
