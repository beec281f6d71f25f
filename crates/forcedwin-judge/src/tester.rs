//! Builds a solution, runs cases from small to large, and looks into the first failure.

use std::collections::HashSet;

use forcedwin::Params;
use forcedwin::testing::{Stage, TestCase};

use super::program::{Program, Subject};
use super::run::{Mode, Runner};
use super::shrink;
use crate::halt::Halt;
use crate::report::{Cause, Finding, Report, Tally, Verdict};
use crate::settings::Settings;

/// Fails with the reason if there is no verdict. Every process and file is gone when it returns.
/// `on_wait` is often told the values of the case that is running.
pub fn test(
    subject: Subject,
    settings: &Settings,
    on_wait: &dyn Fn(&Params),
) -> Result<Report, String> {
    let (problem, shown, mut tally) =
        (subject.problem().clone(), subject.shown().to_owned(), Tally::default());
    let is_command = matches!(subject, Subject::Command(..));
    let found = Program::build(subject, settings).and_then(|program| {
        first_failure(&Runner { program: &program, settings, on_wait }, &mut tally)
    });
    let verdict = match found {
        Ok(failure) => failure.map_or(Verdict::Pass, Verdict::Failed),
        Err(Halt::CompileError(message)) => Verdict::CompileError(message),
        Err(Halt::Unusable(reason)) => return Err(reason),
        Err(Halt::Interrupted) => return Err("interrupted".to_owned()),
    };
    Ok(Report { problem, subject: shown, is_command, verdict, tally })
}

fn first_failure(runner: &Runner, tally: &mut Tally) -> Result<Option<Finding>, Halt> {
    let Settings { exhaustive, seed, ref own_cases, .. } = *runner.settings;
    let mut generator = runner.program.subject.problem().generator(seed, exhaustive);
    let small = generator.small();
    if let Some(failure) = run_stage(runner, &small, tally)? {
        // The stage has no gaps, but leaks and chance can hide a smaller failure.
        return Ok(Some(Finding { is_smallest: failure.cause == Cause::Alone, ..failure }));
    }

    let mut own = Stage { cases: own_cases.clone(), coverage: "your own, from --file".to_owned() };
    own.cases.sort_by_key(TestCase::size);
    let mut passed = HashSet::new();
    for stage in [own, generator.large()?] {
        let before = tally.cases;
        if let Some(failure) = run_stage(runner, &stage, tally)? {
            passed.extend(stage.cases.into_iter().take(tally.cases - before - 1));
            return shrink::shrink(runner, &mut generator, failure, passed).map(Some);
        }
        passed.extend(stage.cases);
    }
    // These have been counted once already.
    run_stage(runner, &backwards(&small), &mut Tally::default())
}

/// The first few cases of each quick size, largest first. State that only grows from case to case,
/// such as a shared pool of numbers, does no harm while the cases grow too.
fn backwards(stage: &Stage) -> Stage {
    const LARGEST: u8 = 10;
    const OF_EACH_SIZE: usize = 60;
    let sizes = stage.cases.chunk_by(|one, next| one.size().0 == next.size().0);
    let quick = sizes.filter(|cases| cases[0].size().0 <= LARGEST);
    let cases = quick.flat_map(|cases| cases.iter().take(OF_EACH_SIZE)).rev();
    Stage { cases: cases.cloned().collect(), coverage: String::new() }
}

fn run_stage(runner: &Runner, stage: &Stage, tally: &mut Tally) -> Result<Option<Finding>, Halt> {
    let mut rest = &stage.cases[..];
    while !rest.is_empty() {
        let run = runner.run(rest, Mode::default())?;
        if let Some((time, index)) = run.slowest
            && tally.slowest.as_ref().is_none_or(|(longest, _)| time > *longest)
        {
            tally.slowest = Some((time, rest[index].clone()));
        }
        let tried = run.passed + usize::from(run.fault.is_some());
        tally.cases += tried;
        if let Some(failure) = runner.confirm(rest, &run)? {
            return Ok(Some(failure));
        }
        tally.restarts += tried - run.passed;
        rest = &rest[tried..];
    }
    if !stage.cases.is_empty() {
        tally.coverage.push((stage.cases.len(), stage.coverage.clone()));
    }
    Ok(None)
}
