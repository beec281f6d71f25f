//! The named values that make a position of a game.

use std::borrow::Cow;
use std::fmt;

use super::error::Error;
use super::param_value::{Form, ParamValue};

/// Values by the names of a game's parameters. They display as `name=value` pairs.
///
/// ```
/// use forcedwin::{Budget, GameInfo, Params};
/// let params = Params::new().with("pool", vec![2, 3, 9]).with("total", 11);
/// let position = GameInfo::find("can-i-win")?.position(params, &Budget::default())?;
/// assert_eq!(position.params().integer("total")?, 11);
/// assert_eq!(position.params().to_string(), "pool=[2,3,9] total=11");
/// # Ok::<(), forcedwin::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Params(Vec<(Cow<'static, str>, ParamValue)>);

impl Params {
    /// No values.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the value with this name.
    #[must_use]
    pub fn with(
        mut self,
        name: impl Into<Cow<'static, str>>,
        value: impl Into<ParamValue>,
    ) -> Self {
        let (name, value) = (name.into(), value.into());
        match self.0.iter_mut().find(|(given, _)| *given == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name, value)),
        }
        self
    }

    /// Each name and its value, in the order in which they were first set.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &ParamValue)> {
        self.0.iter().map(|(name, value)| (&**name, value))
    }

    /// The value with exactly this name.
    pub fn get(&self, name: &str) -> Option<&ParamValue> {
        self.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    /// The number with this name.
    pub fn integer(&self, name: &str) -> Result<i64, Error> {
        self.typed(name, "whole number", ParamValue::as_integer)
    }

    /// The list of numbers with this name, which must have no empty item.
    pub fn list(&self, name: &str) -> Result<&[i64], Error> {
        self.typed(name, "list of whole numbers", |value| match &value.0 {
            Form::List(list) if !list.has_gaps() => Some(list.numbers()),
            _ => None,
        })
    }

    /// The list of lists with this name.
    pub fn lists(&self, name: &str) -> Result<Vec<&[i64]>, Error> {
        self.typed(name, "list of lists", |value| value.as_lists().map(Vec::from_iter))
    }

    /// The string or the choice with this name.
    pub fn text(&self, name: &str) -> Result<&str, Error> {
        self.typed(name, "text", ParamValue::as_text)
    }

    /// The list of strings with this name.
    pub fn texts(&self, name: &str) -> Result<&[String], Error> {
        self.typed(name, "list of strings", ParamValue::as_texts)
    }

    fn typed<'a, T>(
        &'a self,
        name: &str,
        wanted: &str,
        convert: impl FnOnce(&'a ParamValue) -> Option<T>,
    ) -> Result<T, Error> {
        let missing =
            || Error::invalid(format!("no {wanted} is named `{name}`")).in_parameter(name);
        self.get(name).and_then(convert).ok_or_else(missing)
    }
}

/// A precision applies to each value, as [`ParamValue`] describes.
impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.iter().enumerate() {
            write!(f, "{}{name}=", if index == 0 { "" } else { " " })?;
            value.fmt(f)?;
        }
        Ok(())
    }
}
