//! Works through the cases of a verb, one result for each, in any format.

use std::io::{self, IsTerminal, Write};

use forcedwin::{Analysis, Budget, Case, Catalog, Error, Position};
use forcedwin_report::layout::STRONG;
use forcedwin_report::{Failure, Output, Solved, json};

use crate::options::{Format, Input};
use crate::status::Status;
use crate::{input, message, terminal};

/// What a verb does with each position.
pub trait Job {
    /// What it finds beyond the analysis.
    type Extra;

    fn work(&mut self, position: &Position) -> Result<(Analysis, Self::Extra), Error>;
    fn text(&self, out: &mut Output, solved: &Solved, extra: &Self::Extra) -> io::Result<()>;
    fn json(&self, out: &mut Output, solved: &Solved, extra: &Self::Extra) -> io::Result<()>;
}

pub fn run<J: Job>(
    job: &mut J,
    input: &Input,
    catalog: &Catalog,
    format: Format,
    budget: &Budget,
    status: &mut Status,
) -> io::Result<()> {
    let mut out = terminal::output();
    let mut cases = match input::cases(input, catalog, budget) {
        Ok(cases) => cases,
        Err(failure) => return message::sole_failure(&mut out, format, &failure, status),
    };
    for (index, case) in cases.by_ref().enumerate() {
        let case = input::played(case, &input.after);
        let result = case.and_then(|Case { position, expected, line, .. }| {
            let (analysis, extra) =
                job.work(&position).map_err(|error| Failure::new(&error, line))?;
            Ok((Solved { position, analysis, expected, line }, extra))
        });
        let case = result.as_ref().map(|(solved, _)| solved);
        status.worsen(Status::of_case(case));
        match (format, &result) {
            (Format::Text, Ok((_, extra))) => {
                print_text(&mut out, index, case, |out, solved| job.text(out, solved, extra))?
            }
            (Format::Text, Err(_)) => print_text(&mut out, index, case, |_, _| Ok(()))?,
            (Format::Json, Ok((solved, extra))) => job.json(&mut out, solved, extra)?,
            (Format::Json, Err(failure)) => json::failure(&mut out, failure)?,
            (Format::Answer, _) => print_answer(&mut out, case)?,
        }
        // Whoever feeds the next case may be waiting for this result.
        out.flush()?;
        message::on_case(case, format == Format::Text);
    }
    input::note_doubts(&cases);
    Ok(())
}

/// A solved case as `write` puts it, or a mark in its place. `index` counts the cases from 0.
pub fn print_text(
    out: &mut Output,
    index: usize,
    case: Result<&Solved, &Failure>,
    write: impl FnOnce(&mut Output, &Solved) -> io::Result<()>,
) -> io::Result<()> {
    if index > 0 {
        writeln!(out)?;
    }
    match case {
        Ok(solved) => write(out, solved),
        Err(failure) => hold_place(out, failure),
    }
}

pub fn print_answer(out: &mut Output, case: Result<&Solved, &Failure>) -> io::Result<()> {
    match case {
        Ok(solved) => writeln!(out, "{}", solved.analysis.answer),
        Err(failure) => writeln!(out, "{}", failure.word()),
    }
}

/// Holds the case's place among the results. The reason goes to standard error.
fn hold_place(out: &mut Output, failure: &Failure) -> io::Result<()> {
    // On one screen the message itself does that.
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        return Ok(());
    }
    match failure.line {
        Some(line) => writeln!(out, "{STRONG}{}{STRONG:#} (line {line})", failure.word()),
        None => Ok(()),
    }
}
