//! Works through the cases of a verb, one result for each, in any format.

use std::io::{self, Write};

use forcedwin::{Analysis, Budget, Case, Error, Position};

use crate::arguments::{Format, Input};
use crate::input;
use crate::render::{self, Failure, Solved, message};
use crate::status::Status;

/// What a verb does with each position.
pub trait Job {
    /// What it finds beyond the analysis.
    type Extra;

    fn work(&mut self, position: &Position) -> Result<(Analysis, Self::Extra), Error>;
    fn text(&self, out: &mut impl Write, solved: &Solved, extra: &Self::Extra) -> io::Result<()>;
    fn json(&self, out: &mut impl Write, solved: &Solved, extra: &Self::Extra) -> io::Result<()>;
}

pub fn run<J: Job>(
    job: &mut J,
    input: &Input,
    format: Format,
    budget: &Budget,
    status: &mut Status,
) -> io::Result<()> {
    let mut out = render::stdout();
    let moves = input.moves();
    let mut cases = match input::cases(input, budget) {
        Ok(cases) => cases,
        Err(failure) => return render::sole_failure(&mut out, format, &failure, status),
    };
    for (index, case) in cases.by_ref().enumerate() {
        let case = input::played(case, &moves);
        let result = case.and_then(|Case { position, expected, line, .. }| {
            let (analysis, extra) =
                job.work(&position).map_err(|error| Failure::new(&error, line))?;
            Ok((Solved { position, analysis, expected, line }, extra))
        });
        match &result {
            Ok((solved, _)) if solved.analysis.unfinished.is_some() => {
                status.worsen(Status::Unknown)
            }
            Ok(_) => {}
            Err(failure) => status.worsen(failure.status),
        }
        if format == Format::Text && index > 0 {
            writeln!(out)?;
        }
        match (format, &result) {
            (Format::Text, Ok((solved, extra))) => job.text(&mut out, solved, extra)?,
            (Format::Text, Err(failure)) => render::text::failure(&mut out, failure)?,
            (Format::Json, Ok((solved, extra))) => job.json(&mut out, solved, extra)?,
            (Format::Json, Err(failure)) => render::json::failure(&mut out, failure)?,
            (Format::Answer, Ok((solved, _))) => writeln!(out, "{}", solved.analysis.answer)?,
            (Format::Answer, Err(failure)) => writeln!(out, "{}", failure.word())?,
        }
        // Whoever feeds the next case may be waiting for this result.
        out.flush()?;
        match &result {
            Ok((solved, _)) => message::notes_on(solved, format),
            Err(failure) => message::failure(failure),
        }
    }
    input::note_doubts(&cases);
    Ok(())
}
