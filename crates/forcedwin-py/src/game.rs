//! A game, and the positions that are made from its values or from text.

use std::sync::Arc;

use forcedwin::internal::{self, Wording};
use forcedwin::{Case, Cases, GameInfo, Params};
use forcedwin_report::{games as listing, notes};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyRange};

use crate::errors::{exception, invalid, keep, of_failure};
use crate::limits::{Limits, Turnstile};
use crate::position::Position;
use crate::rules::PythonRules;
use crate::values;

/// A built-in game, a game file, or a game in Python.
#[pyclass(frozen, module = "forcedwin._native")]
pub struct Game {
    pub info: GameInfo,
    pub turnstile: Turnstile,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Words {
    title: Option<String>,
    rules: Option<String>,
    question: Option<String>,
    players: Option<[String; 2]>,
}

#[pymethods]
impl Game {
    /// The built-in game with this name.
    #[staticmethod]
    fn find(name: &str) -> PyResult<Self> {
        Ok(Self { info: GameInfo::find(name).map_err(exception)?, turnstile: None })
    }

    /// The text of the game file that a word names. `None` if it names no file.
    #[staticmethod]
    fn file_text(path: &str) -> PyResult<Option<String>> {
        let text = || forcedwin_cli::internal::game_text(path).map_err(of_failure);
        forcedwin_cli::internal::is_game_file(path).then(text).transpose()
    }

    #[staticmethod]
    fn from_lua(py: Python<'_>, path: &str, source: &str, limits: Limits) -> PyResult<Self> {
        let load = |call: &crate::limits::Call| GameInfo::from_lua(path, source, &call.budget);
        let info = limits.run(py, &None, |call| load(call).map_err(exception))?;
        Ok(Self { info, turnstile: None })
    }

    /// `open` takes the values of the `integers` by name, and gives the hooks and the first state.
    #[staticmethod]
    fn from_python(
        name: &str,
        words: Words,
        integers: Vec<String>,
        fingerprint: &str,
        open: Py<PyAny>,
    ) -> PyResult<Self> {
        let start = move |params: &Params| {
            Python::attach(|py| {
                let named = PyDict::new(py);
                let mut values = params.iter().map(|(name, value)| (name, value.as_integer()));
                values.try_for_each(|(name, value)| named.set_item(name, value)).map_err(keep)?;
                let opening = open.bind(py).call1((named,)).and_then(|opening| opening.extract());
                let (hooks, first) = opening.map_err(keep)?;
                PythonRules::start(hooks, first)
            })
        };
        let Words { title, rules, question, players } = words;
        let wording = Wording { title, rules, question, players, examples: Vec::new() };
        let info = internal::game(name, wording, &integers, fingerprint, start);
        Ok(Self { info: info.map_err(exception)?, turnstile: Some(Arc::default()) })
    }

    /// Whether this parameter takes one number, and never a list.
    fn takes_one_number(&self, name: &str) -> bool {
        self.info.parameter(name).is_some_and(|own| own.is_integer() && !own.takes_several())
    }

    fn position(&self, values: &Bound<'_, PyDict>, limits: Limits) -> PyResult<Position> {
        for (name, range) in values.iter().filter(|(_, value)| value.is_instance_of::<PyRange>()) {
            if self.info.parameter(&name.to_string()).is_some_and(|own| own.takes_several()) {
                return Err(invalid(format!(
                    "`{name}={range}` could mean a position for each number, or one with all of \
                     them; use forcedwin.table for the first, and a list for the second"
                )));
            }
        }
        let params = values::params(values)?;
        let position = limits.run(values.py(), &self.turnstile, |call| {
            self.info.position(params, &call.budget).map_err(exception)
        })?;
        Ok(Position::new(position, self.turnstile.clone()))
    }
}

/// The first `most` positions in a text, and what the user should know about it.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    text: &str,
    game: Option<&Game>,
    most: usize,
    limits: Limits,
) -> PyResult<(Vec<Position>, Vec<String>)> {
    limits.run(py, &None, |call| {
        let cases = Cases::new(text.as_bytes()).budget(&call.budget);
        let mut cases = game.iter().fold(cases, |cases, game| cases.game(&game.info));
        let own =
            |Case { position, expected, .. }| Position::new(position, None).expecting(expected);
        let read = cases.by_ref().take(most).map(|case| case.map(own).map_err(exception));
        Ok((read.collect::<PyResult<_>>()?, notes::doubts(&cases)))
    })
}

/// The built-in games, each as JSON.
#[pyfunction]
pub fn games() -> Vec<String> {
    GameInfo::all().map(|game| listing::json(&game).to_string()).collect()
}
