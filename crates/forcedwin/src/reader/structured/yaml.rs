//! Turns YAML into JSON that has each value on the same line, so that one walk serves both.

use std::collections::HashMap;

use saphyr_parser::ScalarStyle::Plain;
use saphyr_parser::{Event, Parser};

use crate::model::Error;
use crate::model::words::{number_named, plain};
use crate::reader::text::{Fault, Source, Stretch};

/// The parser may hold a token for every two bytes.
const BYTES_PER_BYTE: usize = 64;

/// A mapping or a sequence that is open.
struct Collection {
    is_mapping: bool,
    /// A mapping in braces, where a name without a value is a slip.
    is_braced: bool,
    /// Its keys and values so far.
    count: usize,
    anchor: usize,
    /// Where it begins in the JSON.
    start: usize,
}

pub fn file_to_json(bytes: &[u8], source: &Source) -> Result<String, Error> {
    let yaml = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let json = yaml_to_json(&yaml, source)?;
    // Comments at the top may hold a title, so they take the place of their empty lines.
    let comments = yaml.split_inclusive('\n').take_while(|line| line.starts_with('#'));
    Ok(String::from_iter(comments.clone()) + json.get(comments.count()..).unwrap_or_default())
}

fn yaml_to_json(yaml: &str, source: &Source) -> Result<String, Error> {
    let place = |error, character| {
        let at = yaml.char_indices().nth(character).map_or(yaml.len(), |(at, _)| at);
        Source::showing(yaml).place(Fault::new(error, at..at + 1))
    };
    source.admit_work(yaml.len() * BYTES_PER_BYTE).map_err(|error| place(error, 0))?;
    let (mut json, mut line) = (String::new(), 1);
    let (mut open, mut anchors) = (Vec::<Collection>::new(), HashMap::<usize, Stretch>::new());
    for event in Parser::new_from_str(yaml) {
        let (event, span) = event.map_err(|error| {
            let reason = plain(&format!("this is not valid YAML: {}", error.info()), 200);
            place(Error::unreadable(reason), error.marker().index())
        })?;
        let refusal = |reason| place(Error::unreadable(reason), span.start.index());
        let is_key = open.last().is_some_and(|outer| outer.is_mapping && outer.count % 2 == 0);
        let is_empty = matches!(&event, Event::Scalar(text, Plain, ..) if text.is_empty());
        let (text, anchor) = match &event {
            Event::SequenceEnd | Event::MappingEnd if let Some(closed) = open.pop() => {
                json.push(if closed.is_mapping { '}' } else { ']' });
                anchors.insert(closed.anchor, closed.start..json.len());
                continue;
            }
            _ if is_empty && open.is_empty() => continue,
            _ if is_empty && open.last().is_some_and(|outer| outer.is_braced) => {
                return Err(refusal("expected `: ` and a value here"));
            }
            Event::Scalar(text, style, anchor, _) => {
                (scalar(text, *style == Plain && !is_key), *anchor)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) | Event::Alias(_) if is_key => {
                return Err(refusal("expected a name here"));
            }
            Event::SequenceStart(anchor, _) => ("[".to_owned(), *anchor),
            Event::MappingStart(anchor, _) => ("{".to_owned(), *anchor),
            Event::Alias(anchor) => {
                let known = anchors.get(anchor).ok_or_else(|| refusal("this holds itself"))?;
                let admitted = source.admit_work(4 * (json.len() + known.len()));
                admitted.map_err(|error| place(error, span.start.index()))?;
                (json[known.clone()].replace('\n', " "), 0)
            }
            _ => continue,
        };
        if let Some(outer) = open.last_mut() {
            let sign = if outer.is_mapping && !is_key { ": " } else { ", " };
            json += if outer.count > 0 { sign } else { "" };
            outer.count += 1;
        }
        while line < span.start.line() && !is_empty {
            (json, line) = (json + "\n", line + 1);
        }
        let (start, is_mapping) = (json.len(), text == "{");
        json += &text;
        if is_mapping || text == "[" {
            let is_braced = is_mapping && !span.is_empty();
            open.push(Collection { is_mapping, is_braced, count: 0, anchor, start });
        } else {
            anchors.insert(anchor, start..json.len());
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
