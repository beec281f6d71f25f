//! A position, and the verbs that take one.

use std::io;
use std::path::PathBuf;

use forcedwin::{Analysis, Answer};
use forcedwin_cli::internal::write_certificate;
use forcedwin_report::json::{self, Asked};
use forcedwin_report::{Output, Solved, answered, explanation, games, svg, text};
use pyo3::prelude::*;

use crate::errors::{self, exception, invalid};
use crate::limits::{Limits, Turnstile, within};

const WIDTH: usize = 100;

#[pyclass(frozen, module = "forcedwin._native")]
pub struct Position {
    position: forcedwin::Position,
    /// The answer that its text gave.
    expected: Option<Answer>,
    turnstile: Turnstile,
}

/// What the command would print, with no colours.
pub fn printed(write: impl FnOnce(&mut Output) -> io::Result<()>) -> PyResult<String> {
    let mut bytes = Vec::new();
    write(&mut Output::new(&mut bytes, WIDTH))?;
    Ok(anstream::adapter::strip_str(String::from_utf8_lossy(&bytes).trim_matches('\n')).to_string())
}

impl Position {
    pub fn new(position: forcedwin::Position, turnstile: Turnstile) -> Self {
        Self { position, expected: None, turnstile }
    }

    pub fn expecting(self, expected: Option<Answer>) -> Self {
        Self { expected, ..self }
    }

    fn solved(&self, analysis: Analysis) -> Solved {
        Solved {
            position: self.position.clone(),
            analysis,
            expected: self.expected.clone(),
            line: 1,
        }
    }
}

/// Why a part of the result is missing, if one is.
fn shortfall(analysis: &Analysis) -> Option<String> {
    analysis.unfinished.as_ref().map(errors::message)
}

#[pymethods]
impl Position {
    fn game(&self) -> String {
        self.position.game().name().to_owned()
    }

    fn label(&self) -> String {
        self.position.to_string()
    }

    fn to_move(&self) -> Option<&'static str> {
        self.position.to_move().map(json::player)
    }

    fn moves(&self, most: usize) -> Vec<String> {
        self.position.moves().take(most).collect()
    }

    fn played(&self) -> Vec<String> {
        self.position.played()
    }

    /// As JSON, which is null where it is huge.
    fn values(&self) -> String {
        serde_json::json!(answered::names(&self.position)).to_string()
    }

    fn after(&self, py: Python<'_>, names: Vec<String>) -> PyResult<Self> {
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let later = within(py, &self.turnstile, || self.position.after(&names).map_err(exception))?;
        Ok(Self::new(later, self.turnstile.clone()))
    }

    fn drawing(&self, py: Python<'_>) -> PyResult<String> {
        let board = |out: &mut Output| forcedwin_report::drawing::board(out, &self.position);
        within(py, &self.turnstile, || printed(board))
    }

    fn svg(&self, py: Python<'_>) -> PyResult<String> {
        within(py, &self.turnstile, || Ok(svg::picture(&self.position, None)))
    }

    /// The JSON, and why a part of it is missing.
    fn solve(
        &self,
        py: Python<'_>,
        all_moves: bool,
        distance: bool,
        limits: Limits,
    ) -> PyResult<(String, Option<String>)> {
        let analyze = match (all_moves, distance) {
            (false, false) => forcedwin::Position::analyze,
            (true, false) => forcedwin::Position::analyze_moves,
            (false, true) => forcedwin::Position::distance,
            (true, true) => forcedwin::Position::move_distances,
        };
        limits.run(py, &self.turnstile, |call| {
            let solved = self.solved(analyze(&self.position, &call.budget).map_err(exception)?);
            let fields = json::solved(&solved, Asked { all_moves, distance, stats: false });
            Ok((
                serde_json::to_string(&fields).map_err(io::Error::from)?,
                shortfall(&solved.analysis),
            ))
        })
    }

    /// The JSON, why a part of it is missing, the text and the picture.
    fn explain(
        &self,
        py: Python<'_>,
        limits: Limits,
    ) -> PyResult<(String, Option<String>, String, String)> {
        limits.run(py, &self.turnstile, |call| {
            let why = self.position.explain(&call.budget).map_err(exception)?;
            let solved = self.solved(why.analysis.clone());
            let words = printed(|out| {
                text::verdict(out, &solved)?;
                explanation::write(out, &self.position, &why)
            })?;
            let fields = serde_json::json!(json::explained(&solved, &why, None)).to_string();
            let picture = svg::picture(&self.position, Some(&why.analysis));
            Ok((fields, shortfall(&why.analysis), words, picture))
        })
    }

    /// The certificate never replaces the file of the game's `rules`.
    fn prove(
        &self,
        py: Python<'_>,
        output: PathBuf,
        rules: Option<PathBuf>,
        limits: Limits,
    ) -> PyResult<String> {
        limits.run(py, &self.turnstile, |call| {
            let mut failed = None;
            let proof = write_certificate(&output, rules.as_deref(), |out| {
                self.position.prove(out, &call.budget).inspect_err(|own| failed = Some(own.clone()))
            });
            let proof = proof
                .map_err(|failure| failed.map_or_else(|| invalid(failure.message), exception))?;
            Ok(json::proved(&self.position, &proof).to_string())
        })
    }

    fn check(&self, py: Python<'_>, limits: Limits) -> PyResult<String> {
        limits.run(py, &self.turnstile, |call| {
            let own = || {
                invalid(format!("{} has a solver of its own, and no rules to check", self.game()))
            };
            let report = self.position.check(&call.budget).ok_or_else(own)?.map_err(exception)?;
            Ok(games::check_json(&self.position, &report).to_string())
        })
    }
}
