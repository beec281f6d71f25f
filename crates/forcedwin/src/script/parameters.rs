//! A game file's parameters: how they are declared, and the values that fill them.

use super::declaration::{check_fields, keep, text_field};
use super::value::{Reader, Value};
use crate::Error;
use crate::notation::{is_free_name, is_free_word};
use crate::signature::{Accepted, Argument, Arguments, Kind, Need, Parameter, Signature};
use crate::spelling::{LONGEST_NAME, same_name};
use crate::words::bracketed;

const FIELDS: [&str; 7] = ["name", "kind", "default", "help", "min", "max", "choices"];
const MOST: usize = 16;

#[derive(Default)]
pub struct Declared {
    pub parameters: Vec<Parameter>,
    pub slots: Vec<Need>,
    pub accepted: Vec<Accepted>,
    /// A position, as text.
    pub example: String,
}

pub fn declared(list: Option<&Value>) -> Result<Declared, String> {
    let list = list.map_or(Some(&[][..]), Value::items).filter(|list| list.len() <= MOST);
    let list = list.ok_or("`params` must be a list of up to 16, such as { { name = \"n\" } }")?;
    let mut all = Declared::default();
    for (number, table) in (1..).zip(list) {
        all.add(table).map_err(|reason| format!("in item {number} of `params`: {reason}"))?;
    }
    Ok(all)
}

impl Declared {
    fn add(&mut self, table: &Value) -> Result<(), String> {
        check_fields(table, &FIELDS)?;
        let name = text_field(table, "name")?.ok_or("`name` is missing")?;
        if !is_free_name(name) || self.parameters.iter().any(|other| same_name(other.name, name)) {
            return Err(format!(
                "`{name}` is taken, or is not one word of up to {LONGEST_NAME} letters; choose another name"
            ));
        }
        let bound = |field, open| match table.get(field) {
            None => Ok(open),
            Some(&Value::Integer(bound)) => Ok(bound),
            Some(_) => Err(format!("`{field}` must be a whole number")),
        };
        let (kind, min, max) = (kind(table)?, bound("min", i64::MIN)?, bound("max", i64::MAX)?);
        let default = match (table.get("default"), kind) {
            (None, Kind::Choice(choices)) => Some(Value::Text(choices[0].to_owned())),
            (default, _) => default.cloned(),
        };
        let kept = default.as_ref().map(|default| &*default.bytes().leak());
        let accepted = Accepted { min, max, default: kept };
        let mut help = text_field(table, "help")?.unwrap_or(description(kind)).to_owned();
        if let Some(default) = &default {
            if !is_of_kind(default, kind) {
                return Err(format!("`default` must be {}", description(kind)));
            }
            check_range(name, default, &accepted).map_err(|error| error.to_string())?;
            help += &format!(" (default {})", written(default, 40));
        }
        let number = || Value::Integer(5.min(max).max(min));
        let sample = default.unwrap_or_else(|| match kind {
            Kind::List => Value::list([number(), number()]),
            Kind::Rows => Value::list([Value::list([number()]), Value::list([number()])]),
            _ => number(),
        });
        let gap = if self.example.is_empty() { "" } else { " " };
        self.example += &format!("{gap}{name}={}", written(&sample, usize::MAX));
        // A word without a name would be prose to the reader.
        let slot = (!matches!(kind, Kind::Choice(_))).then_some(self.slots.len());
        self.slots.extend(slot.map(|_| kept.map_or(Need::Required, |_| Need::Optional)));
        self.parameters.push(Parameter { name, aliases: &[], kind, slot, help: keep(help) });
        self.accepted.push(accepted);
        Ok(())
    }
}

fn kind(table: &Value) -> Result<Kind, String> {
    let default = table.get("default");
    match (text_field(table, "kind")?, table.get("choices")) {
        (None, Some(choices)) => {
            let word =
                |word: &Value| Some(keep(word.text().filter(|word| is_free_word(word))?.into()));
            let words = choices.items().and_then(|words| words.iter().map(word).collect());
            let mut words: Vec<&str> = words
                .filter(|words: &Vec<_>| !words.is_empty())
                .ok_or("`choices` must be a list of plain words, such as { \"win\", \"lose\" }")?;
            words.sort_by_key(|&word| Some(word) != default.and_then(Value::text));
            Ok(Kind::Choice(words.leak()))
        }
        (Some(_), Some(_)) => Err("give `kind` or `choices`, not both".to_owned()),
        (Some("integer"), None) => Ok(Kind::Integer),
        (Some("list"), None) => Ok(Kind::List),
        (Some("lists"), None) => Ok(Kind::Rows),
        (Some(_), None) => Err("`kind` must be \"integer\", \"list\" or \"lists\"".to_owned()),
        (None, None) => {
            let fits = |kind: &Kind| default.is_some_and(|default| is_of_kind(default, *kind));
            Ok([Kind::List, Kind::Rows].into_iter().find(fits).unwrap_or(Kind::Integer))
        }
    }
}

fn description(kind: Kind) -> &'static str {
    match kind {
        Kind::List => "a list of whole numbers",
        Kind::Rows => "a list of lists of whole numbers",
        Kind::Choice(_) => "one of the choices",
        _ => "a whole number",
    }
}

fn is_of_kind(value: &Value, kind: Kind) -> bool {
    let all = |kind| value.items().is_some_and(|all| all.iter().all(|one| is_of_kind(one, kind)));
    match kind {
        Kind::List => all(Kind::Integer),
        Kind::Rows => all(Kind::List),
        Kind::Choice(choices) => value.text().is_some_and(|word| choices.contains(&word)),
        _ => matches!(value, Value::Integer(_)),
    }
}

/// An error blames the number at fault, counted through all rows.
fn check_range(name: &'static str, value: &Value, accepted: &Accepted) -> Result<(), Error> {
    fn inside(value: &Value) -> &[Value] {
        value.items().unwrap_or(std::slice::from_ref(value))
    }
    for (item, number) in inside(value).iter().flat_map(inside).enumerate() {
        let (number, limit) = match *number {
            Value::Integer(low) if low < accepted.min => (low, format!("least {}", accepted.min)),
            Value::Integer(high) if high > accepted.max => (high, format!("most {}", accepted.max)),
            _ => continue,
        };
        let each = if value.items().is_some() { "each number of " } else { "" };
        let error = Error::invalid(format!("{each}`{name}` must be at {limit}, not {number}"));
        return Err(if each.is_empty() { error } else { error.at_item(item) }.in_parameter(name));
    }
    Ok(())
}

/// As the reader takes it, with lists cut short once they are wider than `width`.
pub fn written(value: &Value, width: usize) -> String {
    match value {
        Value::Table(items, _) => bracketed(items.iter().map(|item| written(item, width)), width),
        Value::Text(word) => word.clone(),
        number => number.described(),
    }
}

/// The table of parameters that `start` gets, in their order.
pub fn filled(game: &Signature, arguments: &mut Arguments) -> Result<Value, Error> {
    let accepted = game.script.map_or(&[][..], |script| script.accepted);
    let numbers = |numbers: &[i64]| Value::list(numbers.iter().copied().map(Value::Integer));
    let mut pairs = Vec::new();
    for (&Parameter { name, .. }, accepted) in game.parameters.iter().zip(accepted) {
        let argument = arguments.take(name);
        if let Some(Argument::List(list) | Argument::Rows(list, _)) = &argument
            && let Some(gap) = list.first_gap()
        {
            let error = Error::invalid(format!("`{name}` cannot have an empty item"));
            return Err(error.at_item(gap).in_parameter(name));
        }
        let value = match argument {
            None => accepted.default.map_or(Value::Nil, |default| Reader(default).value()),
            Some(Argument::Integer(number)) => Value::Integer(number),
            Some(Argument::Choice(word)) => Value::Text(word.to_owned()),
            Some(Argument::List(list)) => numbers(list.numbers()),
            Some(Argument::Rows(list, ends)) => {
                let rows = [0].iter().chain(&ends).zip(&ends);
                Value::list(rows.map(|(&start, &end)| numbers(&list.numbers()[start..end])))
            }
        };
        check_range(name, &value, accepted)?;
        pairs.push((Value::Text(name.to_owned()), value));
    }
    Ok(Value::Table(Vec::new(), pairs))
}
