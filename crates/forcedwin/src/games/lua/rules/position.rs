//! What a position needs of a game file beyond its play: a drawing, twins for other threads, and a way
//! to tell whether another position has the same rules.

use super::LuaRules;
use crate::definition::board::Sketch;
use crate::definition::general::DrawnRules;
use crate::engine::ThreadedRules;
use crate::games::lua::interpreter::Interpreter;
use crate::games::lua::keys::State;
use crate::games::lua::machine::Rule;
use crate::games::lua::notes::Notes;
use crate::games::lua::scout::Scout;
use crate::games::lua::value::LuaValue;
use crate::games::lua::{board, parameters};
use crate::model::{Error, Meter, Params};

impl LuaRules {
    /// Whether `start` has left both with the same rules, as far as the `earlier` ones have read.
    fn has_rules_of(&mut self, earlier: &Self, meter: &Meter) -> Option<bool> {
        if self.world.is_none() {
            let (fresh, world) = self.interpreter.survey(meter)?;
            let mut presenter = std::mem::replace(&mut self.interpreter, fresh);
            presenter.reads = Default::default();
            (self.presenter, self.world, self.notes) =
                (Some(presenter), Some(world.into()), Notes::default());
        }
        let theirs =
            earlier.world.clone().or_else(|| Some(earlier.interpreter.survey(meter)?.1.into()))?;
        Some(self.world.as_ref()?.is_like(&theirs, &earlier.interpreter.reads))
    }
}

impl ThreadedRules for LuaRules {
    fn twin(&self) -> Self {
        let (interpreter, world) = (self.interpreter.twin(), self.world.clone());
        Self { interpreter, presenter: None, scout: None, world, notes: Notes::default(), ..*self }
    }
}

impl DrawnRules for LuaRules {
    fn untested_hooks(&self) -> Vec<&'static str> {
        let hooks = [
            (Rule::Value, "value"),
            (Rule::Bounds, "bounds"),
            (Rule::Parts, "parts"),
            (Rule::Canonical, "canonical"),
        ];
        let is_untested = |rule| !self.interpreter.script.is_bundled && self.defines(rule);
        hooks.into_iter().filter_map(|(rule, name)| is_untested(rule).then_some(name)).collect()
    }

    /// The file's drawing of a state, or else the state as Lua spells it.
    fn draw(
        &mut self,
        state: &State,
        width: usize,
        meter: &Meter,
    ) -> Result<Option<String>, Error> {
        if !self.defines(Rule::Draw) {
            return Ok(Some(state.value().spelt(width)));
        }
        let returned = self.ask(Rule::Draw, state, None, meter)?;
        match returned.reader().value() {
            LuaValue::Text(drawing) => Ok(Some(drawing)),
            _ => Err(returned.refuse("a string")),
        }
    }

    fn sketch(
        &mut self,
        state: &State,
        _: &Params,
        meter: &Meter,
    ) -> Result<Option<Sketch>, Error> {
        if !self.defines(Rule::Board) {
            return Ok(None);
        }
        board::read(&self.ask(Rule::Board, state, None, meter)?)
    }

    fn broken(&self, reason: &str) -> Error {
        self.blame(reason)
    }

    fn inherits(&mut self, earlier: &Self, has_same_params: bool, meter: &Meter) -> bool {
        // A comparison costs about as much as a small case, so it is tried less as it keeps failing.
        let is_worth_trying = earlier.misses < 2 || earlier.misses.is_power_of_two();
        let inherits =
            has_same_params || is_worth_trying && self.has_rules_of(earlier, meter) == Some(true);
        self.misses = if inherits { 0 } else { earlier.misses + 1 };
        if inherits {
            self.interpreter.reads.join(&earlier.interpreter.reads);
        }
        inherits
    }

    fn meet_sibling(&mut self, params: &Params, meter: &Meter) -> Option<State> {
        let Interpreter { script, parameters: home, .. } = &self.interpreter;
        let mut scout = self.scout.take().or_else(|| Scout::new(script, home, meter))?;
        let state = scout.meet(&parameters::table(params).bytes(), meter)?;
        self.scout = Some(scout);
        let state = state.filter(|_| self.is_like_sibling())?;
        if self.defines(Rule::Turn) { self.with_mover(state, meter).ok() } else { Some(state) }
    }

    fn is_like_sibling(&self) -> bool {
        self.scout.as_ref().is_some_and(|scout| scout.is_like_home(&self.interpreter.reads))
    }
}
