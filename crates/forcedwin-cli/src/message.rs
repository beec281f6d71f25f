//! Errors and notes, on standard error. If that cannot be written, there is nobody left to tell.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use forcedwin::Answer;
use forcedwin_report::{Failure, Output, Solved, json, with_remedy};

use crate::options::Format;
use crate::status::Status;
use crate::terminal::write_to_stderr;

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
    let style = if failure.is_unknown { NOTE } else { ERROR };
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

/// Reports the failure of a command that has only one result.
pub fn sole_failure(
    out: &mut Output,
    format: Format,
    failure: &Failure,
    status: &mut Status,
) -> io::Result<()> {
    status.worsen(Status::of(failure));
    match format {
        Format::Text => {}
        Format::Json => json::failure(out, failure)?,
        Format::Answer => writeln!(out, "{}", failure.word())?,
    }
    let flushed = out.flush();
    self::failure(failure);
    flushed
}

/// Why a case failed, or what a reader of its result should know and might miss.
pub fn on_case(case: Result<&Solved, &Failure>, is_dispute_shown: bool) {
    let solved @ Solved { analysis, line, .. } = match case {
        Ok(solved) => solved,
        Err(failed) => return failure(failed),
    };
    if let Some(expected) = solved.disputed().filter(|_| !is_dispute_shown) {
        disputed(*line, expected, &analysis.answer);
    }
    if let Some(spent) = &analysis.unfinished {
        let open = analysis.moves.iter().any(|value| value.outcome.is_none());
        let lack = if open { "some moves have no value" } else { "the explanation is cut short" };
        say(NOTE, "unknown", format_args!("line {line}: {lack}: {}", with_remedy(spent)));
    }
}
