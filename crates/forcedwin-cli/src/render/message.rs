//! Errors and notes, on standard error. If that cannot be written, there is nobody left to tell.

use std::fmt::Arguments;
use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};
use forcedwin::Answer;

use super::failure::with_remedy;
use super::terminal::write_to_stderr;
use super::{Failure, Solved};
use crate::arguments::Format;
use crate::status::Status;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Yellow.on_default().bold();

fn say(style: Style, heading: &str, message: Arguments) {
    let _ = write_to_stderr(&format!("{style}{heading}:{style:#} {message}\n"));
}

pub fn error(message: Arguments) {
    say(ERROR, "error", message);
}

pub fn note(message: Arguments) {
    say(NOTE, "note", message);
}

pub fn disputed(line: u64, expected: &Answer, answer: &Answer) {
    note(format_args!("line {line}: the text expects {expected}, but the answer is {answer}"));
}

/// Says what to type, if a person is typing.
pub fn ask(request: &str) {
    if io::stdin().is_terminal() {
        let _ = write_to_stderr(&format!("{request}\n"));
    }
}

pub fn failure(failure: &Failure) {
    let style = if failure.status == Status::Unknown { NOTE } else { ERROR };
    let mut message = match failure.line {
        Some(line) => format!("line {line}: {}", failure.message),
        None => failure.message.clone(),
    };
    if let Some((text, marks)) =
        failure.excerpt.as_ref().and_then(|excerpt| excerpt.split_once('\n'))
    {
        message += &format!("\n  | {text}\n  | {style}{marks}{style:#}");
    }
    say(style, failure.word(), format_args!("{message}"));
}

/// What a reader of the result should know and might miss.
pub fn notes_on(solved: &Solved, format: Format) {
    let Solved { analysis, line, .. } = solved;
    if let Some(expected) = solved.disputed().filter(|_| format != Format::Text) {
        disputed(*line, expected, &analysis.answer);
    }
    if let Some(spent) = &analysis.unfinished {
        let open = analysis.moves.iter().any(|value| value.outcome.is_none());
        let lack = if open { "some moves have no value" } else { "the explanation is cut short" };
        say(NOTE, "unknown", format_args!("line {line}: {lack}: {}", with_remedy(spent)));
    }
}
