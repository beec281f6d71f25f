//! `forcedwin solve`.

use std::io::{self, Write};

use forcedwin::{Budget, Case, Error};

use crate::arguments::{Format, Solve};
use crate::input;
use crate::render::{self, Failure, Solved, message};
use crate::status::Status;

pub fn run(options: &Solve, status: &mut Status) -> io::Result<()> {
    let mut out = render::stdout();
    let budget = options.limits.budget();
    let moves = options.input.moves();
    let results: Box<dyn Iterator<Item = Result<Solved, Failure>>> =
        match input::cases(&options.input, &budget) {
            Ok(cases) => {
                Box::new(cases.map(|case| solve(case, &moves, options.all_moves, &budget)))
            }
            Err(usage) => Box::new([Err(Failure::usage(usage))].into_iter()),
        };
    let mut any_shown = false;
    for result in results {
        match &result {
            Ok(solved) if solved.analysis.unfinished.is_some() => status.worsen(Status::Unknown),
            Ok(_) => {}
            Err(failure) => status.worsen(failure.status),
        }
        match (options.format, &result) {
            (Format::Json, Ok(solved)) => {
                render::json::solved(&mut out, solved, options.all_moves)?
            }
            (Format::Json, Err(failure)) => render::json::failure(&mut out, failure)?,
            (Format::Answer, Ok(solved)) => writeln!(out, "{}", solved.analysis.answer)?,
            (Format::Answer, Err(failure)) => writeln!(out, "{}", failure.word())?,
            (Format::Text, _) => {
                if std::mem::replace(&mut any_shown, true) {
                    writeln!(out)?;
                }
                match &result {
                    Ok(solved) => render::text::solved(&mut out, solved)?,
                    Err(failure) => render::text::failure(&mut out, failure)?,
                }
            }
        }
        // Whoever feeds the next case may be waiting for this result.
        out.flush()?;
        match &result {
            Ok(solved) => message::notes_on(solved, options.format),
            Err(failure) => message::failure(failure),
        }
    }
    Ok(())
}

fn solve(
    case: Result<Case, Error>,
    moves: &[&str],
    all_moves: bool,
    budget: &Budget,
) -> Result<Solved, Failure> {
    let Case { position, expected, line, .. } = case.map_err(|error| Failure::new(&error, 1))?;
    let failed = |error| Failure::new(&error, line);
    let position = position.after(moves).map_err(failed)?;
    let analysis =
        if all_moves { position.analyze_moves(budget) } else { position.analyze(budget) };
    // The text's answer is for the position that it gives, not for one some moves later.
    let expected = expected.filter(|_| moves.is_empty());
    Ok(Solved { analysis: analysis.map_err(failed)?, position, expected, line })
}
