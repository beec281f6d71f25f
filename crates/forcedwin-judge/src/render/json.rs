//! Scripts rely on these fields: add to them, and never change one.

use std::io::{self, Write};

use forcedwin::testing::{Problem, TestCase};
use forcedwin_report::json::params;
use serde::Serialize;
use serde_json::{Value, json};

use crate::report::{Cause, Fault, Finding, Report, Verdict, what_happened};
use crate::settings::Settings;

#[derive(Serialize)]
struct Line<'a> {
    verdict: &'a str,
    game: &'a str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    details: Value,
}

fn input(problem: &Problem, case: &TestCase) -> Value {
    params(&problem.params(case))
}

fn failure(problem: &Problem, failure: &Finding, settings: &Settings) -> Value {
    let input = |case| input(problem, case);
    let (cause, earlier) = match &failure.cause {
        Cause::Alone => ("input", &[][..]),
        Cause::Leak(earlier) => ("leaked-state", &earlier[..]),
        Cause::Flaky => ("flaky", &[][..]),
    };
    json!({
        "input": failure.case.as_ref().map(input),
        "expected": failure.case.as_ref().and_then(|case| problem.expected(case).ok()),
        "got": match &failure.fault {
            Fault::Wrong(got) => json!(got),
            Fault::NotBoolean(value) => json!(value),
            _ => Value::Null,
        },
        "message": what_happened(&failure.fault, settings),
        "smallest": failure.is_smallest,
        "cause": cause,
        "earlier": earlier.iter().map(input).collect::<Vec<_>>(),
        "printed": failure.printed,
    })
}

pub fn json(out: &mut impl Write, report: &Report, settings: &Settings) -> io::Result<()> {
    let Report { problem, tally, verdict, .. } = report;
    let details = match verdict {
        Verdict::Pass => json!({
            "covered": Vec::from_iter(
                tally.coverage.iter().map(|(cases, what)| json!({"cases": cases, "what": what}))
            ),
            "slowest": tally.slowest.as_ref().map(|(time, case)| {
                json!({"input": input(problem, case), "seconds": time.as_secs_f64()})
            }),
        }),
        Verdict::Failed(failed) => failure(problem, failed, settings),
        Verdict::CompileError(message) => json!({ "message": message }),
    };
    let (game, seed) = (report.problem.game().name(), settings.seed);
    let line = Line { verdict: verdict.word(), game, cases: tally.cases, seed, details };
    forcedwin_report::json::line(out, &line)
}
