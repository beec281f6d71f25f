//! A Python value as the engine's state.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use forcedwin::Player;
use pyo3::prelude::*;

use crate::errors;
use crate::packed::unpack;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub value: Value,
    pub mover: Player,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Value {
    Packed(u64),
    Object(Arc<Object>),
}

pub struct Object {
    pub value: Py<PyAny>,
    /// What stands for it in comparisons, if it does not itself.
    pub key: Option<Py<PyAny>>,
    pub hash: isize,
    /// About how much memory it holds.
    pub bytes: usize,
}

impl Hash for Object {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|each| each.key.as_ref().unwrap_or(&each.value));
        let is_equal = |py: Python<'_>| own.bind(py).eq(theirs).map_err(errors::keep) == Ok(true);
        self.hash == other.hash && (own.is(theirs) || Python::attach(is_equal))
    }
}

impl Eq for Object {}

/// The objects of the packed states that were last made or used. The rules are asked about a state
/// several times in a row, and about a new one at once.
#[derive(Default)]
pub struct Recent {
    made: Option<(u64, Py<PyAny>)>,
    used: Option<(u64, Py<PyAny>)>,
}

impl Recent {
    #[inline]
    pub fn note(&mut self, packed: u64, object: Bound<'_, PyAny>) {
        if let Some((_, old)) = self.made.replace((packed, object.clone().unbind())) {
            old.drop_ref(object.py());
        }
    }

    #[inline]
    pub fn object<'py>(&mut self, py: Python<'py>, state: &State) -> Bound<'py, PyAny> {
        let packed = match &state.value {
            Value::Packed(packed) => *packed,
            Value::Object(object) => return object.value.bind(py).clone(),
        };
        match (&self.used, &self.made) {
            (Some((own, object)), _) | (_, Some((own, object))) if *own == packed => {
                object.bind(py).clone()
            }
            _ => self.used.insert((packed, unpack(py, packed).unbind())).1.bind(py).clone(),
        }
    }
}
