//! Builds a solution, runs cases from small to large, and looks into the first failure.

use std::collections::HashSet;

use forcedwin::Params;
use forcedwin::testing::{CaseGenerator, Problem, Stage, StageKind, TestCase};

use super::program::Program;
use super::run::{Mode, Runner};
use super::shrink::shrink;
use super::submission::Subject;
use crate::halt::Halt;
use crate::report::{Cause, Covered, Finding, Report, Tally, Verdict};
use crate::settings::Settings;

const WITHOUT_SANITIZER: &str = "Some or all cases ran without AddressSanitizer, which is missing \
    here or made the solution pass a limit. The judge may see a memory fault that this test cannot.";

/// Fails with the reason if there is no verdict. Every process and file is gone when it returns.
/// `on_wait` is often told the values of the case that is running.
pub fn test(
    subject: Subject,
    problem: &Problem,
    settings: &Settings,
    on_wait: &dyn Fn(&Params),
) -> Result<Report, String> {
    let entry = subject.entry(problem)?;
    let mut report = Report {
        problem: problem.clone(),
        subject: subject.shown().to_owned(),
        is_command: subject.file().is_none(),
        function: entry.as_ref().map(|entry| entry.name.clone()),
        verdict: Verdict::Pass,
        tally: Tally::default(),
        missed: None,
        notes: Vec::new(),
    };
    let tested = Program::build(subject, entry.as_ref(), problem, settings)
        .and_then(|program| fill_in(&mut report, &Runner { program: &program, settings, on_wait }));
    match tested {
        Ok(()) => Ok(report),
        Err(Halt::CompileError(text)) => {
            Ok(Report { verdict: Verdict::CompileError(text), ..report })
        }
        Err(Halt::Unusable(reason)) => Err(reason),
        Err(Halt::Interrupted) => Err("interrupted".to_owned()),
    }
}

fn fill_in(report: &mut Report, runner: &Runner) -> Result<(), Halt> {
    let (Runner { program, settings, .. }, mut trial) = (runner, Trial::new(runner));
    let failure =
        if settings.only_own { trial.run(&own_stage(settings))? } else { trial.search()? };
    if failure.is_none() && settings.only_own && settings.is_compared {
        report.missed = Trial::new(runner).search()?;
    }
    let caution = program.caution().filter(|_| failure.is_some());
    let lost = (program.has_lost_sanitizer.get() && failure.is_none()).then_some(WITHOUT_SANITIZER);
    report.notes.extend(caution.or(lost).map(str::to_owned));
    report.tally = Tally { unknown: trial.generator.unknown(), ..trial.tally };
    report.verdict = failure.map_or(Verdict::Pass, Verdict::Failed);
    Ok(())
}

fn own_stage(settings: &Settings) -> Stage {
    let mut cases = Vec::from_iter(settings.own_cases.iter().map(|(case, _)| case.clone()));
    cases.sort_by_key(TestCase::size);
    Stage::new(StageKind::Own, cases, "your own, from --file")
}

struct Trial<'a> {
    runner: &'a Runner<'a>,
    generator: CaseGenerator,
    passed: HashSet<TestCase>,
    /// The cases that the tally counts as random.
    random: Vec<TestCase>,
    tally: Tally,
}

impl<'a> Trial<'a> {
    fn new(runner: &'a Runner<'a>) -> Self {
        let Settings { seed, exhaustive, is_interrupted, .. } = *runner.settings;
        let generator = runner.program.problem.generator(seed, exhaustive, is_interrupted);
        Self {
            runner,
            generator,
            passed: HashSet::new(),
            random: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// The own cases come after the first stage.
    fn search(&mut self) -> Result<Option<Finding>, Halt> {
        let (mut own, mut again) = (None, None);
        while let Some(stage) = self.next_stage(own.take())? {
            match self.run(&stage)? {
                // Such a stage has no gaps, but leaks and chance can hide a smaller failure.
                Some(failure) if stage.kind == StageKind::Smallest => {
                    return Ok(Some(Finding {
                        is_smallest: failure.cause == Cause::Alone,
                        ..failure
                    }));
                }
                Some(failure) => {
                    let passed = std::mem::take(&mut self.passed);
                    return shrink(self.runner, &mut self.generator, failure, passed).map(Some);
                }
                None if again.is_none() => {
                    (own, again) =
                        (Some(own_stage(self.runner.settings)), Some(self.backwards(&stage)));
                }
                None => {}
            }
        }
        if self.tally.cases == 0 {
            return Err(Halt::Unusable(format!(
                "there is no case to test: {}",
                self.generator.why_none()
            )));
        }
        // These have been counted once already.
        let tally = std::mem::take(&mut self.tally);
        let failure = again.map_or(Ok(None), |stage| self.run(&stage));
        self.tally = tally;
        failure
    }

    fn next_stage(&mut self, waiting: Option<Stage>) -> Result<Option<Stage>, Halt> {
        let stage =
            if waiting.is_some() { waiting } else { self.generator.next_stage(&self.passed)? };
        self.runner.settings.check_interrupt().map(|()| stage)
    }

    /// The first few cases of each quick size, largest first. State that only grows from case to case,
    /// such as a shared pool of numbers, does no harm while the cases grow too. A program that gets
    /// a process for each case has no such state.
    fn backwards(&self, stage: &Stage) -> Stage {
        const SIZES: usize = 10;
        const OF_EACH_SIZE: usize = 60;
        let problem = self.runner.program.problem;
        let sizes = stage.cases.chunk_by(|one, next| one.size().0 == next.size().0);
        let quick =
            sizes.take(if problem.has_layout() && !problem.has_count() { 0 } else { SIZES });
        let cases = quick.flat_map(|cases| cases.iter().take(OF_EACH_SIZE));
        let mut cases = Vec::from_iter(cases.filter(|case| self.passed.contains(case)).cloned());
        cases.reverse();
        Stage::new(stage.kind, cases, "")
    }

    fn run(&mut self, stage: &Stage) -> Result<Option<Finding>, Halt> {
        let (mut rest, tally) = (&stage.cases[..], &mut self.tally);
        while !rest.is_empty() {
            let run =
                self.runner.run(rest, Mode { allowance: stage.allowance, ..Mode::default() })?;
            if let Some((time, index)) = run.slowest
                && tally.slowest.as_ref().is_none_or(|(longest, _)| time > *longest)
            {
                tally.slowest = Some((time, rest[index].clone()));
            }
            let tried = run.passed + usize::from(run.fault.is_some());
            tally.cases += tried;
            self.passed.extend(rest[..run.passed].iter().cloned());
            if let Some(failure) = self.runner.confirm(rest, &run)? {
                return Ok(Some(failure));
            }
            tally.restarts += tried - run.passed;
            rest = &rest[tried..];
            if run.fault.is_none() {
                break;
            }
        }
        self.count(stage, stage.cases.len() - rest.len());
        Ok(None)
    }

    fn count(&mut self, stage: &Stage, cases: usize) {
        let what =
            if cases == stage.cases.len() { &stage.coverage } else { &stage.partial_coverage };
        let (kind, coverage) = (stage.kind, &mut self.tally.coverage);
        let place = coverage.iter().position(|earlier| earlier.kind == kind).unwrap_or_else(|| {
            coverage.push(Covered { kind, cases: 0, what: String::new() });
            coverage.len() - 1
        });
        coverage[place] =
            Covered { kind, cases: coverage[place].cases + cases, what: what.clone() };
        if kind == StageKind::Random {
            self.random.extend_from_slice(&stage.cases[..cases]);
        }
        // Random cases that the listing has reached since are among the smallest, and count there.
        if let Some(listing) = &stage.listing {
            let reached = listing.iter().take_while(|&case| Some(case) != stage.cases.get(cases));
            let reached = HashSet::<&TestCase>::from_iter(reached);
            self.random.retain(|case| !reached.contains(case));
            coverage[place].cases = reached.len();
            for random in coverage.iter_mut().filter(|own| own.kind == StageKind::Random) {
                random.cases = self.random.len();
            }
        }
        coverage.retain(|own| own.cases > 0);
    }
}
