//! Runs cases in one fresh process, up to the first that fails.
//!
//! Cases and answers travel in files, so no print can reach or block them, and the solution never
//! waits for us.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use forcedwin::Params;
use forcedwin::testing::TestCase;

use super::program::{self, Program};
use super::protocol::{AnswerFile, AnswerLine, write_case};
use super::system::{self, Process};
use crate::halt::Halt;
use crate::report::Fault;
use crate::settings::Settings;

/// What starting an interpreter may take, on top of the time for a case.
const START_TIME: Duration = Duration::from_secs(5);
/// How long a command may take after its last answer to write out what it printed.
const FLUSH_TIME: Duration = Duration::from_millis(200);
/// However busy the machine is, a case ends after this many times its limit.
const MOST_STRETCH: u32 = 10;

/// Whether a case that `took` so long is over its limit, even without the `delay` of a busy machine.
fn is_over(limit: Option<Duration>, took: Duration, delay: Duration) -> bool {
    limit.is_some_and(|limit| took.saturating_sub(delay).max(took / MOST_STRETCH) > limit)
}

pub struct Runner<'a> {
    pub program: &'a Program,
    pub settings: &'a Settings,
    pub on_wait: &'a dyn Fn(&Params),
}

#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// Keeps the last case's prints. Otherwise they are skipped, so that they take no time.
    pub captures: bool,
    /// When to stop with no verdict on the case in hand.
    pub until: Option<Instant>,
}

#[derive(Default)]
pub struct Run {
    /// The count of cases, from the first, that passed.
    pub passed: usize,
    /// What went wrong with the next.
    pub fault: Option<Fault>,
    /// False if the fault came while the file loaded, before any case.
    pub loaded: bool,
    /// The longest time that a passing case took, and its index.
    pub slowest: Option<(Duration, usize)>,
    pub printed: String,
}

impl Runner<'_> {
    pub fn run(&self, cases: &[TestCase], mode: Mode) -> Result<Run, Halt> {
        if cases.is_empty() {
            return Ok(Run::default());
        }
        // New files each time, which no survivor of an earlier run can have open.
        let new_file = || tempfile::NamedTempFile::new_in(self.program.workspace.path());
        let (input, answers) = (new_file()?, new_file()?);
        let mut writer = BufWriter::new(input.as_file());
        let problem = self.program.subject.problem();
        cases.iter().try_for_each(|case| write_case(&mut writer, &problem.params(case)))?;
        writer.flush()?;

        let mut variables = vec![
            ("FORCEDWIN_CASES", input.path().into()),
            ("FORCEDWIN_ANSWERS", answers.path().into()),
            // The order of a Python set must not differ from run to run.
            ("PYTHONHASHSEED", "0".into()),
        ];
        variables.extend(mode.captures.then(|| ("FORCEDWIN_PRINTS", "1".into())));
        let mut process = self.program.start(&variables, mode.captures)?;
        let mut run =
            self.watch(&mut process, AnswerFile::new(File::open(answers.path())?), cases, mode)?;

        let answered = Instant::now();
        let may_flush = mode.captures && self.program.language().is_none();
        while may_flush && answered.elapsed() < FLUSH_TIME && process.ended()?.is_none() {
            self.settings.pause()?;
        }
        run.printed = process.finish().text();
        Ok(run)
    }

    fn watch(
        &self,
        process: &mut Process,
        mut replies: AnswerFile,
        cases: &[TestCase],
        mode: Mode,
    ) -> Result<Run, Halt> {
        // A command need not say that it is ready.
        let mut run = Run { loaded: self.program.language().is_none(), ..Run::default() };
        let (mut since, mut grace, mut ended) = (Instant::now(), START_TIME, None);
        let (problem, mut earlier_delay) = (self.program.subject.problem(), Duration::ZERO);
        while run.passed < cases.len() && run.fault.is_none() {
            self.settings.check_interrupt()?;
            let delay = process.delay() - earlier_delay;
            let Some(reply) = replies.next(ended.is_some())? else {
                let limit = self.settings.time.map(|time| time.saturating_add(grace));
                if let Some(status) = ended {
                    run.fault = Some(self.early_end(status, &run)?);
                } else if is_over(limit, since.elapsed(), delay) {
                    run.fault = Some(Fault::Timeout);
                } else if process.holds_more_than(self.settings.memory) {
                    run.fault = Some(Fault::OutOfMemory);
                } else if mode.until.is_some_and(|until| Instant::now() > until) {
                    break;
                } else {
                    (self.on_wait)(&problem.params(&cases[run.passed]));
                    self.settings.pause()?;
                    ended = process.ended()?;
                }
                continue;
            };
            run.fault = match reply {
                AnswerLine::Ready if grace.is_zero() => Some(Fault::NotBoolean("ready".to_owned())),
                AnswerLine::Ready => None,
                AnswerLine::Answer(got, _) if got != problem.expected(&cases[run.passed])? => {
                    Some(Fault::Wrong(got))
                }
                AnswerLine::Answer(_, Some(time)) if is_over(self.settings.time, time, delay) => {
                    Some(Fault::Timeout)
                }
                AnswerLine::Answer(_, time) => {
                    let time = time.unwrap_or_else(|| since.elapsed());
                    run.slowest = run.slowest.max(Some((time, run.passed)));
                    run.passed += 1;
                    None
                }
                AnswerLine::Value(text) => Some(Fault::NotBoolean(text)),
                AnswerLine::Error(text) => Some(Fault::Crash(self.program.in_users_terms(&text))),
                AnswerLine::OutOfMemory => Some(Fault::OutOfMemory),
                AnswerLine::CompileError(text) => {
                    return Err(Halt::CompileError(self.program.in_users_terms(&text)));
                }
                AnswerLine::Missing => {
                    let subject = &self.program.subject;
                    return Err(Halt::Unusable(program::no_function(
                        subject.shown(),
                        std::slice::from_ref(problem),
                    )));
                }
            };
            run.loaded |= run.fault.is_none();
            (since, grace) = (Instant::now(), Duration::ZERO);
            earlier_delay += delay;
        }
        Ok(run)
    }

    fn early_end(&self, status: ExitStatus, run: &Run) -> Result<Fault, Halt> {
        if self.program.language().is_none() && run.passed == 0 && system::is_unrunnable(status) {
            let line = self.program.subject.shown();
            return Err(Halt::Unusable(format!(
                "the shell cannot find or run the command `{line}`"
            )));
        }
        Ok(Fault::Crash(format!("the process {}", system::ending(status))))
    }
}
