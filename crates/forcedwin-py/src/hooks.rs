//! The functions of a game in Python, as `forcedwin._rules.Opening` hands them over.

use forcedwin::internal::Declared;
use pyo3::prelude::*;

/// A function, and whether it takes the player to move after its other arguments.
#[derive(FromPyObject)]
pub struct Hook(pub Py<PyAny>, pub bool);

/// The functions mean what they do in a game file.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Hooks {
    pub moves: Hook,
    pub play: Hook,
    pub winner: Option<Hook>,
    pub turn: Option<Hook>,
    pub points: Option<Hook>,
    pub parts: Option<Hook>,
    pub priority: Option<Hook>,
    pub canonical: Option<Hook>,
    pub bounds: Option<Hook>,
    pub value: Option<Hook>,
    pub answer: Option<Hook>,
    pub draw: Option<Hook>,
    pub board: Option<Hook>,
    /// What identifies a state that is not compared by itself.
    pub key: Option<Py<PyAny>>,
    /// The bytes that a state holds.
    pub size: Py<PyAny>,
    /// A move's name.
    pub name: Py<PyAny>,
    /// Who moves first, where there is no `turn`.
    pub second_starts: bool,
    pub cycles: bool,
    pub impartial: bool,
    /// Openings that have the same object here have the same rules.
    pub family: Py<PyAny>,
}

impl Hooks {
    pub fn declared(&self) -> Declared {
        Declared {
            is_scored: self.points.is_some(),
            has_cycles: self.cycles,
            is_impartial: self.impartial,
        }
    }
}
