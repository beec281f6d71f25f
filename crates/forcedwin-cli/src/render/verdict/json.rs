//! Scripts rely on these fields: add to them, and never change one.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::what_happened;
use crate::judge::{Case, Cause, Failure, Fault, Report, Settings, Verdict};

#[derive(Serialize)]
struct Line<'a> {
    verdict: &'a str,
    game: &'a str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    details: Value,
}

fn input(case: &Case) -> Map<String, Value> {
    let named = case.arguments().into_iter();
    named.map(|(name, json)| (name.to_owned(), json.parse().unwrap_or_default())).collect()
}

fn failure(failure: &Failure, settings: &Settings) -> Value {
    let (cause, earlier) = match &failure.cause {
        Cause::Alone => ("input", &[][..]),
        Cause::Leak(earlier) => ("leaked-state", &earlier[..]),
        Cause::Flaky => ("flaky", &[][..]),
    };
    json!({
        "input": failure.case.as_ref().map(input),
        "expected": failure.case.as_ref().and_then(|case| case.expected().ok()),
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
    let Report { tally, verdict, .. } = report;
    let details = match verdict {
        Verdict::Pass => json!({
            "covered": Vec::from_iter(
                tally.coverage.iter().map(|(cases, what)| json!({"cases": cases, "what": what}))
            ),
            "slowest": tally.slowest.as_ref().map(|(time, case)| {
                json!({"input": input(case), "seconds": time.as_secs_f64()})
            }),
        }),
        Verdict::Failed(failed) => failure(failed, settings),
        Verdict::CompileError(message) => json!({ "message": message }),
    };
    let (game, seed) = (report.problem.game_name(), settings.seed);
    let line = Line { verdict: verdict.word(), game, cases: tally.cases, seed, details };
    crate::render::json::line(out, &line)
}
