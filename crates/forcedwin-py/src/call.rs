//! Calls a Python function with no tuple for its arguments. A search makes millions of calls, and for
//! the stable ABI of Python 3.9, PyO3 would build a tuple for each.
#![allow(unsafe_code)]

use std::ptr::null_mut;

use pyo3::ffi::{PyObject, PyObject_CallFunctionObjArgs};
use pyo3::prelude::*;

/// The arguments end at the first that is absent.
#[inline(always)]
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: [Option<&Bound<'py, PyAny>>; 3],
) -> PyResult<Bound<'py, PyAny>> {
    let [first, second, third] = arguments.map(|own| own.map_or(null_mut(), Bound::as_ptr));
    // SAFETY: `Bound` shows that the interpreter is attached and that each object is live. The list
    // ends with a null. The call returns a new reference, or null with an exception set.
    unsafe {
        let end = null_mut::<PyObject>();
        let returned = PyObject_CallFunctionObjArgs(function.as_ptr(), first, second, third, end);
        Bound::from_owned_ptr_or_err(function.py(), returned)
    }
}
