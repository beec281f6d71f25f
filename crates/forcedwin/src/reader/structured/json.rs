//! Finds where JSON values begin and end. `serde_json` checks them, and they stay in the text.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::model::Error;
use crate::reader::syntax::{DEEPEST_NESTING, Lexer, too_deep};
use crate::reader::text::bytes::prefix;
use crate::reader::text::{Fault, Loaded, Stretch};

/// A name, without its quotes, and its value.
pub type Member = (Stretch, Stretch);

/// The length of the value that `text` begins with.
fn value_length(text: &[u8]) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_slice(text).into_iter::<&RawValue>();
    values.next().transpose().map(|_| values.byte_offset())
}

/// Takes the first value off a run of them, such as the inside of a list.
pub fn take_value(run: &mut Stretch, lexer: &Lexer) -> Option<Stretch> {
    let start = run.start + prefix(lexer.text(&*run), |byte| b" \t\r\n,:".contains(&byte));
    run.start = start + value_length(lexer.text(start..run.end)).ok().filter(|&own| own > 0)?;
    Some(start..run.start)
}

/// Takes the first member off the inside of an object.
pub fn take_member(run: &mut Stretch, lexer: &Lexer) -> Option<Member> {
    Some((inside(&take_value(run, lexer)?), take_value(run, lexer)?))
}

/// What stands between a value's brackets or quotes.
pub fn inside(value: &Stretch) -> Stretch {
    value.start + 1..value.end - 1
}

/// Moves past the value at the cursor, loading its lines, and gives its place.
pub fn read_value(lexer: &mut Lexer) -> Result<Stretch, Fault> {
    let mut loaded = Loaded::More;
    let error = loop {
        match value_length(lexer.rest()) {
            Ok(length) => {
                // The pause is owed to whoever waits for this case's answer.
                lexer.source.paused |= loaded == Loaded::Pause;
                return check_depth(lexer.pass(length), lexer);
            }
            Err(error) if !error.is_eof() || loaded == Loaded::End => break error,
            Err(_) => loaded = Loaded::More,
        }
        // Parsing again only once the text has doubled keeps the work linear.
        let goal = lexer.source.end() + lexer.rest().len();
        while loaded == Loaded::More && lexer.source.end() < goal {
            loaded = lexer.source.load_line();
        }
    };
    let lines = lexer.rest().split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
    let at = lexer.at + (lines.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1);
    let message = format!("this is not valid JSON: {error}");
    let cause = message.split(" at line").next().unwrap_or_default();
    let invalid = Error::unreadable(cause.replace("be a string", "be a string in double quotes"));
    Err(Fault::new(
        lexer.source.refusals.get(&at).map_or(invalid, |line| line.error.clone()),
        at..at + 1,
    ))
}

fn check_depth(value: Stretch, lexer: &Lexer) -> Result<Stretch, Fault> {
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    for (at, &byte) in (value.start..).zip(lexer.text(&value)) {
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
