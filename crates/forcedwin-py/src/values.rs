//! Python's plain data, as the library takes it.

use forcedwin::internal::LuaValue;
use forcedwin::{ParamValue, Params};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyList, PyString, PyTuple};

use crate::errors::invalid;

/// A board nests no deeper: its table, a grid, a row, a part, and a move.
const DEEPEST: usize = 8;

pub fn params(values: &Bound<'_, PyDict>) -> PyResult<Params> {
    values.iter().try_fold(Params::new(), |params, (name, value)| {
        let name: String = name.extract()?;
        let Some(value) = param_value(&value) else {
            return Err(invalid(format!(
                "`{name}` must be a whole number of up to 64 bits, a string, or a list of those, and \
                 not {}",
                brief(&value)
            )));
        };
        Ok(params.with(name, value))
    })
}

/// Its `repr`, cut short.
pub fn brief(value: &Bound<'_, PyAny>) -> String {
    let text = value.repr().map_or_else(|_| "an object".to_owned(), |text| text.to_string());
    let cut = text.char_indices().nth(60).map(|(end, _)| format!("{}...", &text[..end]));
    cut.unwrap_or(text)
}

/// To Python `True` is 1, but it is seldom meant as that.
pub fn integer(value: &Bound<'_, PyAny>) -> Option<i64> {
    value.extract().ok().filter(|_| !value.is_instance_of::<PyBool>())
}

fn param_value(value: &Bound<'_, PyAny>) -> Option<ParamValue> {
    if let Ok(text) = value.cast::<PyString>() {
        return Some((*text.to_cow().ok()?).into());
    }
    if let Some(number) = integer(value) {
        return Some(number.into());
    }
    if value.is_instance_of::<PyBytes>() {
        return None;
    }
    // This takes any sequence, such as an array of NumPy, but no set, whose order would be a guess.
    let items: Vec<Bound<'_, PyAny>> = value.extract().ok()?;
    let slot =
        |item: &Bound<'_, PyAny>| if item.is_none() { Some(None) } else { integer(item).map(Some) };
    let row = |item: &Bound<'_, PyAny>| {
        item.extract::<Vec<Bound<'_, PyAny>>>()
            .ok()?
            .iter()
            .map(integer)
            .collect::<Option<Vec<_>>>()
    };
    let rows = || items.iter().map(row).collect::<Option<Vec<_>>>().map(Into::into);
    let texts = || value.extract::<Vec<String>>().ok().map(Into::into);
    items.iter().map(slot).collect::<Option<ParamValue>>().or_else(rows).or_else(texts)
}

/// What a `board` returns, as a game file would. The places in `edges` count from 1 there.
pub fn board(value: &Bound<'_, PyAny>) -> Result<LuaValue, String> {
    data(value, 0, 0)
}

fn data(value: &Bound<'_, PyAny>, depth: usize, shift: i64) -> Result<LuaValue, String> {
    let unfit = || format!("{} is no part of a board", brief(value));
    if depth > DEEPEST {
        Err(unfit())
    } else if value.is_none() {
        Ok(LuaValue::Bool(false))
    } else if let Ok(truth) = value.cast::<PyBool>() {
        Ok(LuaValue::Bool(truth.is_true()))
    } else if let Some(number) = integer(value) {
        Ok(LuaValue::Integer(number.saturating_add(shift)))
    } else if value.is_instance_of::<PyString>() || value.is_instance_of::<PyFloat>() {
        Ok(LuaValue::Text(value.to_string()))
    } else if let Ok(fields) = value.cast::<PyDict>() {
        let pair = |(name, own): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
            let name = name.to_string();
            let own = data(&own, depth + 1, i64::from(name == "edges"))?;
            Ok((LuaValue::Text(name), own))
        };
        Ok(LuaValue::Table(Vec::new(), fields.iter().map(pair).collect::<Result<_, String>>()?))
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = value.try_iter().map_err(|_| unfit())?.flatten();
        items
            .map(|item| data(&item, depth + 1, shift))
            .collect::<Result<Vec<_>, _>>()
            .map(LuaValue::list)
    } else {
        Err(unfit())
    }
}
