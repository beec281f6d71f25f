//! The size of certificates, and the time to write and to check them within the default budgets.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use bytesize::ByteSize;
use serde_json::Value;

use crate::{Run, median, other_build, run, run_to_any_end, shown};

const RUNS: usize = 3;

pub fn measure(folder: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<()> {
    let labels: Vec<String> = (1..=1_000_000).map(|label| label.to_string()).collect();
    let tree = format!("root=[{}] x=3", labels.join(","));
    let built_in = ["20 152", "23 202", "26 250", "28 288", "40 190", "grid=5x5"];
    let with_files = ["connect-four 6 4", "mnk 4 4 4", "chomp 10 8", "kayles 300"];
    let short = built_in.into_iter().chain(with_files).map(|text| (text, text));
    let (input, certificate) = (folder.join("position.txt"), folder.join("certificate"));
    let forcedwin = || Command::new(env!("CARGO_BIN_EXE_forcedwin"));

    println!(
        "\n| Certificate | Steps | Size | To prove | To verify | To verify a step |\n|---|---|---|---|---|---|"
    );
    for (name, text) in short.chain([("a tree of 1,000,000 nodes", &tree[..])]) {
        if !wanted(&format!("certificate {name}")) {
            continue;
        }
        fs::write(&input, text)?;
        let (mut proving, mut verifying, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
        let prove = |mut program: Command| {
            program.args(["prove", "--format", "json", "--file"]).arg(&input);
            program.arg("--output").arg(&certificate);
            program
        };
        for _ in 0..RUNS {
            // One failure says enough, as it may take the whole budget.
            if let Some(other) =
                other_build().filter(|_| theirs.iter().all(|run: &Run| run.succeeded))
            {
                theirs.push(run_to_any_end(&mut prove(Command::new(other)))?);
            }
            proving.push(run(&mut prove(forcedwin()))?);
            verifying.push(run(forcedwin().arg("verify").arg(&certificate))?);
        }
        let proof: Value = serde_json::from_str(&proving[0].output)?;
        let (steps, size) =
            (proof["steps"].as_u64().unwrap_or(0), ByteSize(fs::metadata(&certificate)?.len()));
        let (proving, verifying) = (median(&mut proving), median(&mut verifying));
        let against = match theirs.last().map(|run| run.succeeded) {
            None => String::new(),
            Some(false) => ", where the other build fails".to_owned(),
            Some(true) => format!(", {:.1} times faster", median(&mut theirs) / proving),
        };
        // With few steps, the time is that of starting the program.
        let each = if steps > 100_000 {
            format!("{:.0} ns", verifying * 1e9 / steps as f64)
        } else {
            String::new()
        };
        println!(
            "| {name} | {steps} | {size} | {}{against} | {} | {each} |",
            shown(proving),
            shown(verifying)
        );
    }
    Ok(())
}
