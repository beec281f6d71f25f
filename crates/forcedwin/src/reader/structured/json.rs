//! Finds where JSON values begin and end. `serde_json` checks them, and they stay in the text.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::model::Error;
use crate::reader::draft::Fault;
use crate::reader::syntax::{DEEPEST_NESTING, Lexer, too_deep};
use crate::reader::text::bytes::prefix;
use crate::reader::text::{Loaded, Source, Stretch};

/// The length of the value that `text` begins with.
fn value_length(text: &[u8]) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_slice(text).into_iter::<&RawValue>();
    values.next().transpose().map(|_| values.byte_offset())
}

/// Takes the first value off a run of them, such as the inside of a list or an object.
pub fn take_value(run: &mut Stretch, source: &Source) -> Option<Stretch> {
    let start = run.start
        + prefix(source.get(run.clone()), |byte| {
            byte.is_ascii_whitespace() || b",:".contains(&byte)
        });
    run.start =
        start + value_length(source.get(start..run.end)).ok().filter(|&length| length > 0)?;
    Some(start..run.start)
}

/// What stands between a value's brackets or quotes.
pub fn inside(value: &Stretch) -> Stretch {
    value.start + 1..value.end - 1
}

/// Moves past the value at the cursor, loading its lines, and gives its place.
pub fn read_value(lexer: &mut Lexer) -> Result<Stretch, Fault> {
    let (start, mut has_ended) = (lexer.at, false);
    let error = loop {
        match value_length(lexer.rest()) {
            Ok(length) => {
                lexer.at += length;
                return check_depth(start..lexer.at, &lexer.source);
            }
            Err(error) if !error.is_eof() || has_ended => break error,
            // Parsing again only once the text has doubled keeps the work linear.
            Err(_) => {
                let goal = lexer.source.end() + lexer.rest().len();
                let mut loaded = lexer.source.load_line();
                while loaded == Loaded::Line && lexer.source.end() < goal {
                    loaded = lexer.source.load_line();
                }
                // The pause is owed to whoever waits for this case's answer.
                lexer.source.paused = loaded == Loaded::Pause && value_length(lexer.rest()).is_ok();
                has_ended = loaded == Loaded::End;
            }
        }
    };
    let lines = lexer.rest().split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
    let at = start + (lines.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1);
    let message = error.to_string();
    let cause = message.split(" at line").next().unwrap_or_default();
    let refusal = lexer.source.refusal(at).map(|line| line.error.clone());
    Err(Fault::new(
        refusal.unwrap_or_else(|| Error::unreadable(format!("this is not valid JSON: {cause}"))),
        at..at + 1,
    ))
}

fn check_depth(value: Stretch, source: &Source) -> Result<Stretch, Fault> {
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    for (at, &byte) in (value.start..).zip(source.get(value.clone())) {
        match byte {
            b'"' if !is_escaped => in_string = !in_string,
            b'[' | b'{' if !in_string && depth == DEEPEST_NESTING => return Err(too_deep(at)),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Ok(value)
}
