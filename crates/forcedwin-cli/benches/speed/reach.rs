//! The hardest positions of Can I Win whose total is at most 300, each with a limit on its time.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use bytesize::ByteSize;
use serde_json::Value;

use crate::{Run, median, other_build, run_to_any_end, shown};

const SAMPLE: usize = 100;
/// Positions that were picked for being hard.
const NAMED: [(u32, u32); 3] = [(43, 290), (44, 289), (46, 278)];

pub fn measure() -> io::Result<()> {
    let mut region =
        Vec::from_iter((40..=62).flat_map(|max| (255..=300).map(move |total| (max, total))));
    region.retain(|position| !NAMED.contains(position));
    fastrand::Rng::with_seed(21).shuffle(&mut region);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for &(max, total) in NAMED.iter().chain(&region[..SAMPLE]) {
        let solve = |program: &OsStr| {
            let question = format!("solve {max} {total} --time 20s --format json");
            run_to_any_end(Command::new(program).args(question.split(' ')))
        };
        let run = solve(env!("CARGO_BIN_EXE_forcedwin").as_ref())?;
        eprintln!("{max} {total}: {}", shown(run.time.as_secs_f64()));
        if let Some(other) = other_build().map(|program| solve(&program)).transpose()? {
            if let (Some(ours), Some(theirs)) = (verdict(&run), verdict(&other)) {
                assert_eq!(ours, theirs, "{max} {total}: the answers differ");
            }
            theirs.push(other);
        }
        ours.push(run);
    }
    println!(
        "\n| Build | Solved in 20 s | Median | Slowest | In all | Peak memory |\n|---|---|---|---|---|---|"
    );
    for (build, mut runs) in [("forcedwin", ours), ("the other build", theirs)] {
        let Some(peak) = runs.iter().map(|run| ByteSize(run.peak_bytes)).max() else { continue };
        let solved = runs.iter().filter_map(verdict).count();
        let seconds = || runs.iter().map(|run| run.time.as_secs_f64());
        let (slowest, all) = (shown(seconds().fold(0.0, f64::max)), shown(seconds().sum()));
        let middle = shown(median(&mut runs));
        println!(
            "| {build} | {solved} of {} | {middle} | {slowest} | {all} | {peak} |",
            runs.len()
        );
    }
    Ok(())
}

/// The winner and the best move, if they were found.
fn verdict(run: &Run) -> Option<[Value; 2]> {
    let json: Value = serde_json::from_str(&run.output).ok()?;
    (json["status"] == "solved").then(|| [json["winner"].clone(), json["best_move"].clone()])
}
