//! Tests a user's solution: builds it, runs cases from small to large, and looks into the first
//! failure. Expected answers come from the library.

mod adapt;
mod case;
mod cases;
mod confirm;
mod language;
mod program;
mod protocol;
mod report;
mod run;
mod shrink;
mod source;
mod system;

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use fastrand::Rng;

pub use self::case::{Case, Problem};
use self::cases::{Generator, Stage};
use self::program::Program;
pub use self::program::{Subject, Submission};
pub use self::report::{Cause, Failure, Fault, Report, Tally, Verdict};
use self::run::{Mode, Runner};
use crate::interrupt;

pub struct Settings {
    /// For each case.
    pub time: Option<Duration>,
    pub memory: u64,
    pub exhaustive: bool,
    pub seed: u64,
    pub own_cases: Vec<Case>,
}

/// Why a test stops with no case to blame.
pub enum Halt {
    CompileError(String),
    /// The solution cannot be tested, for this reason.
    Unusable(String),
    Interrupted,
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Unusable(format!("cannot run the solution: {error}"))
    }
}

impl From<forcedwin::Error> for Halt {
    fn from(error: forcedwin::Error) -> Self {
        Self::Unusable(format!("cannot work out an expected answer: {error}"))
    }
}

fn check_interrupt() -> Result<(), Halt> {
    if interrupt::requested() { Err(Halt::Interrupted) } else { Ok(()) }
}

/// Waits a moment for a child process.
fn pause() -> Result<(), Halt> {
    std::thread::sleep(Duration::from_millis(2));
    check_interrupt()
}

/// Fails with the reason if there is no verdict. Every process and file is gone when it returns.
/// `on_wait` is often told which case is running.
pub fn test(
    subject: Subject,
    settings: &Settings,
    on_wait: &dyn Fn(&Case),
) -> Result<Report, String> {
    let (problem, shown, mut tally) =
        (subject.problem(), subject.shown().to_owned(), Tally::default());
    let is_command = matches!(subject, Subject::Command(..));
    let found = Program::build(subject, settings.memory).and_then(|program| {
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

fn first_failure(runner: &Runner, tally: &mut Tally) -> Result<Option<Failure>, Halt> {
    let Settings { exhaustive, seed, ref own_cases, .. } = *runner.settings;
    let problem = runner.program.subject.problem();
    let mut generator = Generator { problem, exhaustive, rng: Rng::with_seed(seed) };
    let small = generator.small();
    if let Some(failure) = run_stage(runner, &small, tally)? {
        // The stage has no gaps, but leaks and chance can hide a smaller failure.
        return Ok(Some(Failure { is_smallest: failure.cause == Cause::Alone, ..failure }));
    }

    let mut own = Stage { cases: own_cases.clone(), coverage: "your own, from --file".to_owned() };
    own.cases.sort_by_key(Case::size);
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
    run_stage(runner, &small.backwards(), &mut Tally::default())
}

fn run_stage(runner: &Runner, stage: &Stage, tally: &mut Tally) -> Result<Option<Failure>, Halt> {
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
