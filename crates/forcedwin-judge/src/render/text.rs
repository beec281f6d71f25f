//! The report for people. Inputs stand unindented, one value a line, as the judge's test box takes them.

use std::io::{self, Write};

use forcedwin::Budget;
use forcedwin::testing::{Problem, TestCase};
use forcedwin_report::layout::{STRONG, row};
use forcedwin_report::{Output, escaped, explanation};

use crate::report::{Cause, Fault, Finding, Report, Verdict, what_happened};
use crate::settings::Settings;

const MOST_EARLIER_CASES: usize = 10;
const MOST_PRINTED_LINES: usize = 40;
const INDENT: &str = "             ";

fn paragraph(out: &mut Output, label: &str, text: &str) -> io::Result<()> {
    let lines = textwrap::wrap(text, out.width() - INDENT.len());
    row(out, label, lines.join(&format!("\n{INDENT}")))
}

fn verbatim(out: &mut Output, label: &str, text: &str) -> io::Result<()> {
    row(out, label, escaped(text).replace('\n', &format!("\n{INDENT}")))
}

pub fn text(out: &mut Output, report: &Report, settings: &Settings) -> io::Result<()> {
    let (word, subject) = (report.verdict.word(), escaped(&report.subject));
    let mut headline = |rest: &str| writeln!(out, "{STRONG}{word}: {subject} {rest}{STRONG:#}");
    match &report.verdict {
        Verdict::Pass => {
            let (cases, game) = (report.tally.cases, report.problem.game().name());
            headline(&format!("is right on all {cases} {game} cases that were run"))?;
            pass(out, report, settings)
        }
        Verdict::CompileError(message) => {
            headline("does not compile")?;
            writeln!(out, "\n{}", escaped(message))
        }
        Verdict::Failed(failed) => {
            headline(summary(failed))?;
            failure(out, failed, report, settings)
        }
    }
}

fn pass(out: &mut Output, report: &Report, settings: &Settings) -> io::Result<()> {
    let Report { problem, tally, .. } = report;
    for (index, (cases, what)) in tally.coverage.iter().enumerate() {
        let noun = if *cases == 1 { "case" } else { "cases" };
        paragraph(
            out,
            if index == 0 { "covered" } else { "" },
            &format!("{cases} {noun}: {what}"),
        )?;
    }
    paragraph(out, "", "some small cases again, from large to small, to look for leaked state")?;
    if let Some((time, case)) = &tally.slowest {
        row(out, "slowest", format_args!("{time:.1?} on {}", problem.params(case)))?;
    }
    if tally.restarts > 0 {
        let note = format!(
            "{} of the cases kept within --time and --memory only in a fresh process. The solution \
             may be close to a limit, or hold on to memory from earlier cases.",
            tally.restarts
        );
        paragraph(out, "note", &note)?;
    }
    let more = if settings.exhaustive { "" } else { "; --exhaustive runs more cases" };
    row(out, "seed", format_args!("{}{more}", settings.seed))
}

fn summary(failure: &Finding) -> &'static str {
    match (&failure.cause, &failure.fault, &failure.case) {
        (_, Fault::Timeout, None) => "did not finish loading",
        (_, _, None) => "failed while it loaded, before any case",
        (Cause::Leak(_), ..) => "fails because state leaks from an earlier case",
        (Cause::Flaky, ..) => "fails some of the time",
        (_, Fault::Wrong(_), _) => "gives the wrong answer",
        (_, Fault::NotBoolean(_), _) => "returns something other than true or false",
        (_, Fault::Crash(_), _) => "stops without an answer",
        (_, Fault::OutOfMemory, _) => "takes too much memory",
        (_, Fault::Timeout, _) => "is too slow, or never ends",
    }
}

fn inputs(
    out: &mut Output,
    problem: &Problem,
    failure: &Finding,
    case: &TestCase,
) -> io::Result<()> {
    let arguments = problem.params(case);
    let names = Vec::from_iter(arguments.iter().map(|(name, _)| name));
    let (heading, earlier) = match &failure.cause {
        Cause::Leak(earlier) if earlier.len() <= MOST_EARLIER_CASES => {
            ("Run in this order, the last case fails", &earlier[..])
        }
        _ if failure.is_smallest => ("The smallest failing input", &[][..]),
        _ => ("A failing input", &[][..]),
    };
    writeln!(out, "\n{heading} ({}), for the judge's test box:\n", names.join(", "))?;
    for case in earlier.iter().chain([case]) {
        problem.params(case).iter().try_for_each(|(_, value)| writeln!(out, "{value}"))?;
    }
    writeln!(out)
}

fn advice(problem: &Problem, failure: &Finding, passed: usize) -> String {
    match &failure.cause {
        Cause::Leak(earlier) => {
            let after = match &earlier[..] {
                [only] => problem.params(only).to_string(),
                _ if earlier.len() <= MOST_EARLIER_CASES => "the ones before it".to_owned(),
                _ => format!("{} others, which --format json lists", earlier.len()),
            };
            format!(
                "This case passes in a fresh process, and fails after {after}. Each case gets a \
                 new Solution object, but static and global variables, class attributes, default \
                 arguments and caches outside the function live on. Reset them in each call."
            )
        }
        Cause::Flaky => "This happened once, but not every time the same cases were run again. \
                         Look for random numbers, the clock, threads or uninitialised memory."
            .to_owned(),
        Cause::Alone if failure.is_smallest && passed == 0 => {
            "It fails in a fresh process too. No input is smaller.".to_owned()
        }
        Cause::Alone if failure.is_smallest => {
            format!("It fails in a fresh process too. {}", problem.facts().all_smaller_passed)
        }
        Cause::Alone => "It fails in a fresh process too. This is the smallest failure found, but \
                         not every smaller input could be tried."
            .to_owned(),
    }
}

fn printed(out: &mut Output, text: &str) -> io::Result<()> {
    let mut lines: Vec<&str> = text.lines().skip_while(|line| line.is_empty()).collect();
    if lines.len() > MOST_PRINTED_LINES {
        let half = MOST_PRINTED_LINES / 2;
        lines.splice(half..lines.len() - half, ["[...]"]);
    }
    if text.trim().is_empty() { Ok(()) } else { verbatim(out, "printed", &lines.join("\n")) }
}

fn failure(
    out: &mut Output,
    failure: &Finding,
    report: &Report,
    settings: &Settings,
) -> io::Result<()> {
    let happened = what_happened(&failure.fault, settings);
    let Some(case) = &failure.case else {
        verbatim(out, "cause", &happened)?;
        return printed(out, &failure.printed);
    };
    let problem = &report.problem;
    inputs(out, problem, failure, case)?;
    let expected = problem.expected(case).map_err(io::Error::other)?;
    row(out, "expected", expected)?;
    verbatim(out, "got", happened.strip_prefix("returned ").unwrap_or(&happened))?;
    printed(out, &failure.printed)?;
    paragraph(out, "checked", &advice(problem, failure, report.tally.cases - 1))?;
    if report.is_command && matches!(failure.fault, Fault::Timeout | Fault::Crash(_)) {
        let hint = "A command reads the file $FORCEDWIN_CASES, and appends each answer at once to \
                    the file $FORCEDWIN_ANSWERS. Its standard output never counts as an answer.";
        paragraph(out, "protocol", hint)?;
    }
    let position = problem.position(case).map_err(io::Error::other)?;
    let why = position.explain(&Budget::default()).map_err(io::Error::other)?;
    explanation::argument(out, &position, &why)?;
    writeln!(out)?;
    let values = problem.params(case);
    row(out, "see more", format_args!("forcedwin explain '{values}' --trace"))?;
    row(out, "play it", format_args!("forcedwin play '{values}'"))
}
