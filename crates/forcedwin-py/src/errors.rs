//! The library's errors as exceptions, and Python's exceptions on their way through the library.

use std::cell::RefCell;

use forcedwin::{Error, ErrorKind, internal};
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyValueError};
use pyo3::prelude::*;

create_exception!(forcedwin, Unknown, PyException, "A budget ran out before the result was known.");
create_exception!(forcedwin, BrokenRules, PyValueError, "A game's rules break their contract.");

thread_local! {
    /// What Python has raised inside the work that this thread is doing.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Keeps the exception, with its traceback, until the work has unwound.
pub fn keep(raised: PyErr) -> Error {
    // Dropping an exception may run Python, so no borrow is held for that.
    let first = RAISED.take().unwrap_or(raised);
    RAISED.set(Some(first));
    interrupted()
}

/// The engine may pass over a failure in a side search. An exception must end all of the work.
pub fn check() -> Result<(), Error> {
    if RAISED.with_borrow(Option::is_some) { Err(interrupted()) } else { Ok(()) }
}

fn interrupted() -> Error {
    internal::broken("Python has raised an exception".to_owned())
}

/// The result of some work, unless Python raised an exception inside it.
pub fn unless_raised<T>(result: PyResult<T>) -> PyResult<T> {
    RAISED.take().map_or(result, Err)
}

pub fn message(error: &Error) -> String {
    match (error.kind(), error.line(), error.excerpt()) {
        (ErrorKind::OutOfTime { .. }, ..) if error.lacks_memory() => {
            format!("{error}; raise `time` or `memory`")
        }
        (ErrorKind::OutOfTime { .. }, ..) => format!("{error}; raise `time`, or give time=None"),
        (ErrorKind::OutOfMemory { .. }, ..) => format!("{error}; `memory` sets the limit"),
        (_, Some(line), Some(excerpt)) => format!("line {line}: {error}\n{excerpt}"),
        _ => error.to_string(),
    }
}

pub fn exception(error: Error) -> PyErr {
    match error.kind() {
        _ if error.is_budget() => Unknown::new_err(message(&error)),
        ErrorKind::BrokenRules { .. } => BrokenRules::new_err(message(&error)),
        _ => PyValueError::new_err(message(&error)),
    }
}

pub fn of_failure(failure: forcedwin_report::Failure) -> PyErr {
    if failure.is_unknown { Unknown::new_err(failure.message) } else { invalid(failure.message) }
}

pub fn invalid(message: String) -> PyErr {
    PyValueError::new_err(message)
}
