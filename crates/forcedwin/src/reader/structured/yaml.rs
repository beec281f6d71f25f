//! Turns YAML into JSON that has each value on the same line, so that one walk serves both.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};

use crate::model::Error;
use crate::model::words::{number_named, plain};
use crate::reader::text::{Source, Stretch};

/// The parser may hold a token for every two bytes.
const BYTES_PER_BYTE: usize = 64;

/// A mapping or a sequence that is open.
struct Collection {
    closer: char,
    /// A mapping in braces, where a name without a value is a slip.
    is_braced: bool,
    /// Its keys and values so far.
    count: usize,
    anchor: usize,
    /// Where it begins in the JSON.
    start: usize,
}

/// An error comes with its line and column, both counted from 0.
pub fn yaml_to_json(yaml: &str, source: &Source) -> Result<String, (Error, usize, usize)> {
    source.admit_work(yaml.len() * BYTES_PER_BYTE).map_err(|error| (error, 0, 0))?;
    let (mut json, mut line) = (String::new(), 1);
    let (mut open, mut anchors) = (Vec::<Collection>::new(), HashMap::<usize, Stretch>::new());
    for event in Parser::new_from_str(yaml) {
        let (event, span) = event.map_err(|error| {
            let (reason, at) =
                (format!("this is not valid YAML: {}", error.info()), error.marker());
            (Error::unreadable(plain(&reason, 200)), at.line().saturating_sub(1), at.col())
        })?;
        let placed = |error| (error, span.start.line().saturating_sub(1), span.start.col());
        let is_key = open.last().is_some_and(|outer| outer.closer == '}' && outer.count % 2 == 0);
        let is_empty =
            matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty());
        let (text, anchor) = match &event {
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(closed) = open.pop() else { continue };
                json.push(closed.closer);
                anchors.insert(closed.anchor, closed.start..json.len());
                continue;
            }
            _ if is_empty && open.is_empty() => continue,
            _ if is_empty && open.last().is_some_and(|outer| outer.is_braced) => {
                return Err(placed(Error::unreadable("expected `: ` and a value here")));
            }
            Event::Scalar(text, style, anchor, _) => {
                (scalar(text, *style == ScalarStyle::Plain && !is_key), *anchor)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) | Event::Alias(_) if is_key => {
                return Err(placed(Error::unreadable("expected a name here")));
            }
            Event::SequenceStart(anchor, _) => ("[".to_owned(), *anchor),
            Event::MappingStart(anchor, _) => ("{".to_owned(), *anchor),
            Event::Alias(anchor) => {
                let known = anchors
                    .get(anchor)
                    .ok_or_else(|| placed(Error::unreadable("this holds itself")))?;
                source.admit_work(4 * (json.len() + known.len())).map_err(placed)?;
                (json[known.clone()].replace('\n', " "), 0)
            }
            _ => continue,
        };
        if let Some(outer) = open.last_mut() {
            json += if outer.count == 0 {
                ""
            } else if outer.closer == '}' && !is_key {
                ": "
            } else {
                ", "
            };
            outer.count += 1;
        }
        while line < span.start.line() && !is_empty {
            (json, line) = (json + "\n", line + 1);
        }
        let start = json.len();
        json += &text;
        match &*text {
            "[" => open.push(Collection { closer: ']', is_braced: false, count: 0, anchor, start }),
            "{" => open.push(Collection {
                closer: '}',
                is_braced: !span.is_empty(),
                count: 0,
                anchor,
                start,
            }),
            _ => drop(anchors.insert(anchor, start..json.len())),
        }
    }
    Ok(json)
}

/// All but null and plain digits stay text, so that a parameter's kind decides what `0.10` is.
fn scalar(text: &str, is_plain_value: bool) -> String {
    match text {
        "" | "~" | "null" | "Null" | "NULL" | "None" if is_plain_value => "null".to_owned(),
        _ if is_plain_value && number_named(text).is_some() => text.to_owned(),
        _ => serde_json::Value::from(text).to_string(),
    }
}
