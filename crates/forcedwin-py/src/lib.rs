//! The native part of the Python package, which `python/forcedwin` wraps. Results cross as the
//! command's JSON, so that both have the same names.

mod call;
mod errors;
mod game;
mod hooks;
mod limits;
mod packed;
mod position;
mod rules;
mod state;
mod table;
mod values;
mod verify;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command with these arguments, the first of which is its name. Gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| forcedwin_cli::internal::run(&forcedwin::Catalog::default(), arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::errors::{BrokenRules, Unknown};
    #[pymodule_export]
    use super::game::{Game, games, read};
    #[pymodule_export]
    use super::position::Position;
    #[pymodule_export]
    use super::run_command;
    #[pymodule_export]
    use super::table::Table;
    #[pymodule_export]
    use super::verify::verify;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
