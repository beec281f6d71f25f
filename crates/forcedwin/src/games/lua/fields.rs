//! Reads the fields of a table that a game file declares.

use super::value::LuaValue;
use crate::model::spelling::closest;
use crate::model::words::plain;

/// A misspelt field would silently change the game, so none may be unknown.
pub fn check_fields(table: &LuaValue, known: &[&str]) -> Result<(), String> {
    let LuaValue::Table(items, pairs) = table else {
        return Err(format!("expected a table, not {}", table.described()));
    };
    if let Some(item) = items.first() {
        return Err(format!("{} needs a name, as in `{} = ...`", item.described(), known[0]));
    }
    let mut names = pairs.iter().map(|(key, _)| key.text().map_or(key.described(), str::to_owned));
    let Some(unknown) = names.find(|name| !known.contains(&name.as_str())) else { return Ok(()) };
    let advice = match closest(&unknown, known.iter().map(|&name| (name, name))) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the fields are {}", known.join(", ")),
    };
    Err(format!("`{}` is not a known field; {advice}", plain(&unknown, 40)))
}

/// The text as one paragraph.
fn prose(value: &LuaValue) -> Option<String> {
    Some(plain(&Vec::from_iter(value.text()?.split_whitespace()).join(" "), 4000))
}

pub fn text_field(table: &LuaValue, name: &str) -> Result<Option<String>, String> {
    let text = |value| prose(value).ok_or_else(|| format!("`{name}` must be a string"));
    table.get(name).map(text).transpose()
}

pub fn two_texts(value: &LuaValue) -> Option<(String, String)> {
    let [one, other] = value.items()? else { return None };
    prose(one).zip(prose(other))
}
