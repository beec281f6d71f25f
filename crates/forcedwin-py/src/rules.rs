//! A game in Python, as the engine takes it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use forcedwin::internal::{
    self, Declared, DrawnRules, Meter, Rules, Sketch, ThreadedRules, broken,
};
use forcedwin::{Answer, Error, Outcome, Params, Player, Turn};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString};

use crate::call::call;
use crate::errors::{self, keep};
use crate::hooks::{Hook, Hooks};
use crate::packed::pack;
use crate::state::{Object, Recent, State, Value};
use crate::values::{self, brief, integer};

/// Measuring a state takes longer than making it, so one stands for this many.
const STATES_PER_MEASURE: u32 = 256;
const MOST_NOTES: usize = 1 << 14;

type Any<'py> = Bound<'py, PyAny>;

pub struct PythonRules {
    hooks: Arc<Hooks>,
    /// The bytes of the state that was last measured, and how many more states it stands for.
    measure: Cell<(usize, u32)>,
    recent: RefCell<Recent>,
    /// 1 and 2, or in an impartial game `None`.
    players: [Py<PyAny>; 2],
    /// In a game without `winner`, whether recent states have a move.
    can_move: HashMap<State, bool>,
}

fn refuse(hook: &str, returned: &Any<'_>, wanted: &str) -> Error {
    broken(format!("`{hook}` returned {}; it must return {wanted}", brief(returned)))
}

fn numbered(number: i64) -> Option<Player> {
    [(1, Player::First), (2, Player::Second)].iter().find(|own| own.0 == number).map(|own| own.1)
}

/// Points to come, where an infinity stands for an outright win.
fn points_to_come(value: &Any<'_>) -> Option<i64> {
    let infinity = || value.extract::<f64>().ok().filter(|own| own.is_infinite());
    integer(value).or_else(|| infinity().map(|own| own as i64))
}

impl PythonRules {
    /// From the hooks and the first state.
    pub fn start(hooks: Hooks, first: Any<'_>) -> Result<(Self, State), Error> {
        let mover = if hooks.second_starts { Player::Second } else { Player::First };
        let rules = Self::of(first.py(), Arc::new(hooks));
        let first = rules.state("start", first, mover)?;
        Ok((rules, first))
    }

    fn of(py: Python<'_>, hooks: Arc<Hooks>) -> Self {
        let player = |number: u8| PyInt::new(py, number).into_any().unbind();
        let players = [1, 2].map(|number| if hooks.impartial { py.None() } else { player(number) });
        let (measure, recent, can_move) = Default::default();
        Self { hooks, measure, recent, players, can_move }
    }

    #[inline]
    fn object_of<'py>(&self, py: Python<'py>, state: &State) -> Any<'py> {
        self.recent.borrow_mut().object(py, state)
    }

    #[inline]
    fn ask<'py>(
        &self,
        py: Python<'py>,
        Hook(function, takes_player): &Hook,
        state: &State,
        chosen: Option<&Py<PyAny>>,
    ) -> Result<Any<'py>, Error> {
        let (own, chosen) = (self.object_of(py, state), chosen.map(|chosen| chosen.bind(py)));
        let player = takes_player.then(|| self.players[state.mover as usize].bind(py));
        call(function.bind(py), [Some(&own), chosen.or(player), chosen.and(player)]).map_err(keep)
    }

    /// The state that `hook` has returned, with `mover` to move unless the game says otherwise.
    #[inline]
    fn state(&self, hook: &str, value: Any<'_>, mut mover: Player) -> Result<State, Error> {
        if value.is_none() {
            return Err(refuse(hook, &value, "a state"));
        }
        if let Some(Hook(turn, _)) = &self.hooks.turn {
            let returned = call(turn.bind(value.py()), [Some(&value), None, None]).map_err(keep)?;
            let own = integer(&returned).and_then(numbered);
            mover = own.ok_or_else(|| refuse("turn", &returned, "1 or 2"))?;
        }
        let value = match self.hooks.key.is_none().then(|| pack(&value)).flatten() {
            Some(packed) => {
                self.recent.borrow_mut().note(packed, value);
                Value::Packed(packed)
            }
            None => Value::Object(Arc::new(self.object(hook, value)?)),
        };
        Ok(State { value, mover })
    }

    fn object(&self, hook: &str, value: Any<'_>) -> Result<Object, Error> {
        let py = value.py();
        let key = self.hooks.key.as_ref().map(|key| call(key.bind(py), [Some(&value), None, None]));
        let key = key.transpose().map_err(keep)?;
        let hash =
            key.as_ref().unwrap_or(&value).hash().map_err(|raised| match raised.traceback(py) {
                Some(_) => keep(raised),
                None => {
                    refuse(hook, &value, "a hashable state, such as a tuple in place of a list")
                }
            })?;
        let (bytes, left) = match self.measure.get() {
            (_, 0) => {
                let size = self.hooks.size.bind(py).call1((&value, &key));
                (size.and_then(|size| size.extract()).map_err(keep)?, STATES_PER_MEASURE)
            }
            measured => measured,
        };
        self.measure.set((bytes, left - 1));
        Ok(Object { value: value.unbind(), key: key.map(Bound::unbind), hash, bytes })
    }

    /// The turn in a game that ends when the mover has no move.
    fn turn_by_moves(&mut self, py: Python<'_>, state: &State) -> Result<Turn, Error> {
        let can_move = match self.can_move.get(state) {
            Some(&known) => known,
            None => {
                let moves = self.ask(py, &self.hooks.moves, state, None)?;
                let mut all = moves.try_iter().map_err(|_| refuse("moves", &moves, "the moves"))?;
                let can_move = all.next().transpose().map_err(keep)?.is_some();
                if self.can_move.len() == MOST_NOTES {
                    self.can_move.clear();
                }
                self.can_move.insert(state.clone(), can_move);
                can_move
            }
        };
        Ok(match (can_move, &self.hooks.points) {
            (true, _) => Turn::Move(state.mover),
            (false, Some(_)) => Turn::Over,
            (false, None) => Turn::Won(state.mover.opponent()),
        })
    }

    /// A state that `play` has changed in place would spoil every entry of the table that holds it.
    #[cold]
    fn check_unchanged(object: &Object, returned: &Any<'_>) -> Result<(), Error> {
        let py = returned.py();
        let by_identity = py.get_type::<PyAny>().getattr("__hash__").map_err(keep)?;
        let hides_changes = returned.get_type().getattr("__hash__").map_err(keep)?.is(&by_identity);
        if hides_changes || returned.hash().map_err(keep)? != object.hash {
            return Err(broken(
                "`play` returned the object that it was given; make a new state".into(),
            ));
        }
        Ok(())
    }
}

impl ThreadedRules for PythonRules {
    fn twin(&self) -> Self {
        Python::attach(|py| Self::of(py, self.hooks.clone()))
    }
}

impl Rules for PythonRules {
    type State = State;
    type Move = Py<PyAny>;

    fn declared(&self) -> Declared {
        self.hooks.declared()
    }

    #[inline]
    fn turn(&mut self, state: &State, _: &Meter) -> Result<Turn, Error> {
        Python::attach(|py| {
            let Some(winner) = &self.hooks.winner else { return self.turn_by_moves(py, state) };
            let returned = self.ask(py, winner, state, None)?;
            if returned.is_none() {
                return Ok(Turn::Move(state.mover));
            }
            let ending = integer(&returned).and_then(|own| {
                if own == 0 { Some(Turn::Over) } else { numbered(own).map(Turn::Won) }
            });
            let wanted = "1, 2, 0 for no outright winner, or None while play goes on";
            ending.ok_or_else(|| refuse("winner", &returned, wanted))
        })
    }

    #[inline]
    fn mover_unless_over(&self, state: &State) -> Option<Player> {
        Some(state.mover)
    }

    #[inline]
    fn key(&self, state: &State) -> Option<u64> {
        let Value::Packed(number) = state.value else { return None };
        Some(if self.hooks.impartial { number } else { number << 1 | state.mover as u64 })
    }

    fn moves(
        &mut self,
        state: &State,
        moves: &mut Vec<Py<PyAny>>,
        meter: &Meter,
    ) -> Result<(), Error> {
        const MOVES_BETWEEN_CHECKS: usize = 1 << 12;
        const MOST_MOVES: usize = 1 << 24;
        errors::check()?;
        Python::attach(|py| {
            let returned = self.ask(py, &self.hooks.moves, state, None)?;
            if let Ok(list) = returned.cast_exact::<PyList>() {
                moves.extend(list.iter().map(Bound::unbind));
                return Ok(());
            }
            for chosen in
                returned.try_iter().map_err(|_| refuse("moves", &returned, "the moves"))?
            {
                moves.push(chosen.map_err(keep)?.unbind());
                if moves.len() > MOST_MOVES {
                    return Err(broken(format!("`moves` gives more than {MOST_MOVES} moves")));
                }
                if moves.len().is_multiple_of(MOVES_BETWEEN_CHECKS) {
                    meter.check()?;
                }
            }
            Ok(())
        })
    }

    #[inline]
    fn play(
        &mut self,
        state: &State,
        chosen: &Py<PyAny>,
        _: &Meter,
    ) -> Result<(State, i64), Error> {
        Python::attach(|py| {
            let mut points = 0;
            if let Some(hook) = &self.hooks.points {
                let returned = self.ask(py, hook, state, Some(chosen))?;
                points = integer(&returned)
                    .ok_or_else(|| refuse("points", &returned, "a whole number"))?;
            }
            let next = self.ask(py, &self.hooks.play, state, Some(chosen))?;
            if let Value::Object(object) = &state.value
                && object.value.is(&next)
            {
                Self::check_unchanged(object, &next)?;
            }
            Ok((self.state("play", next, state.mover.opponent())?, points))
        })
    }

    fn name(&mut self, _: &State, chosen: &Py<PyAny>, _: &Meter) -> Result<String, Error> {
        Python::attach(|py| self.hooks.name.call1(py, (chosen,))?.extract(py)).map_err(keep)
    }

    fn answer(&mut self, outcome: Outcome, _: &Meter) -> Result<Answer, Error> {
        let Some(Hook(answer, _)) = &self.hooks.answer else {
            return Ok(Answer::Bool(outcome.winner == Some(Player::First)));
        };
        Python::attach(|py| {
            let winner = outcome.winner.map_or(0, |winner| winner as u8 + 1);
            let returned = answer.bind(py).call1((winner, outcome.margin)).map_err(keep)?;
            let truth = returned.cast::<PyBool>().ok().map(|own| Answer::Bool(own.is_true()));
            let text = || returned.cast::<PyString>().ok().map(|own| Answer::Text(own.to_string()));
            let answer = truth.or_else(|| integer(&returned).map(Answer::Integer)).or_else(text);
            answer.ok_or_else(|| refuse("answer", &returned, "a bool, a whole number or a string"))
        })
    }

    fn split(&mut self, state: &State, parts: &mut Vec<State>, _: &Meter) -> Result<(), Error> {
        let Some(hook) = &self.hooks.parts else { return Ok(()) };
        Python::attach(|py| {
            let returned = self.ask(py, hook, state, None)?;
            for part in returned.try_iter().map_err(|_| refuse("parts", &returned, "states"))? {
                parts.push(self.state("parts", part.map_err(keep)?, state.mover)?);
            }
            Ok(())
        })
    }

    fn priority(&mut self, state: &State, chosen: &Py<PyAny>, _: &Meter) -> Result<i64, Error> {
        let Some(hook) = &self.hooks.priority else { return Ok(0) };
        Python::attach(|py| {
            let returned = self.ask(py, hook, state, Some(chosen))?;
            returned.extract().map_err(|_| refuse("priority", &returned, "a whole number"))
        })
    }

    #[inline]
    fn canonical(&mut self, mut state: State, _: &Meter) -> Result<State, Error> {
        if self.hooks.impartial && !self.hooks.cycles {
            state.mover = Player::First;
        }
        let Some(hook) = &self.hooks.canonical else { return Ok(state) };
        Python::attach(|py| self.state("canonical", self.ask(py, hook, &state, None)?, state.mover))
    }

    fn bounds(&mut self, state: &State, _: &Meter) -> Result<RangeInclusive<i64>, Error> {
        let Some(hook) = &self.hooks.bounds else { return Ok(i64::MIN..=i64::MAX) };
        Python::attach(|py| {
            let returned = self.ask(py, hook, state, None)?;
            let ends = returned.extract::<[Any<'_>; 2]>().ok();
            let range = ends
                .and_then(|[least, most]| Some(points_to_come(&least)?..=points_to_come(&most)?));
            range.ok_or_else(|| refuse("bounds", &returned, "two whole numbers or infinities"))
        })
    }

    #[inline]
    fn known_value(&mut self, state: &State, _: &Meter) -> Result<Option<i64>, Error> {
        let Some(hook) = &self.hooks.value else { return Ok(None) };
        Python::attach(|py| {
            let returned = self.ask(py, hook, state, None)?;
            let (value, wanted) = match self.hooks.impartial {
                _ if returned.is_none() => return Ok(None),
                true => (integer(&returned).filter(|&own| own >= 0), "a Grundy value or None"),
                false => (points_to_come(&returned), "a whole number, an infinity or None"),
            };
            value.map(Some).ok_or_else(|| refuse("value", &returned, wanted))
        })
    }

    #[inline]
    fn heap_bytes(&self, state: &State) -> usize {
        if let Value::Object(object) = &state.value {
            object.bytes + size_of::<Object>()
        } else {
            0
        }
    }

    fn memory(&self) -> u64 {
        (self.can_move.len() * (self.measure.get().0 + 2 * size_of::<State>())) as u64
    }
}

impl DrawnRules for PythonRules {
    fn untested_hooks(&self) -> Vec<&'static str> {
        let Hooks { value, bounds, parts, canonical, .. } = &*self.hooks;
        let hooks =
            [(value, "value"), (bounds, "bounds"), (parts, "parts"), (canonical, "canonical")];
        hooks.into_iter().filter_map(|(hook, name)| hook.is_some().then_some(name)).collect()
    }

    fn draw(&mut self, state: &State, _: usize, _: &Meter) -> Result<Option<String>, Error> {
        Python::attach(|py| {
            let Some(hook) = &self.hooks.draw else {
                return Ok(Some(brief(&self.object_of(py, state))));
            };
            let returned = self.ask(py, hook, state, None)?;
            returned.extract().map(Some).map_err(|_| refuse("draw", &returned, "a string"))
        })
    }

    fn sketch(&mut self, state: &State, _: &Params, _: &Meter) -> Result<Option<Sketch>, Error> {
        let Some(hook) = &self.hooks.board else { return Ok(None) };
        Python::attach(|py| {
            let returned = self.ask(py, hook, state, None)?;
            let sketch =
                (!returned.is_none()).then(|| internal::sketch(&values::board(&returned)?));
            sketch
                .transpose()
                .map_err(|reason| broken(format!("`board` cannot be drawn: {reason}")))
        })
    }

    fn inherits(&mut self, earlier: &Self, _: bool, _: &Meter) -> bool {
        self.hooks.family.is(&earlier.hooks.family)
    }
}
