//! Times the `forcedwin` binary against the published methods: whole processes, in alternation.
//!
//! `cargo bench` runs everything, and `cargo bench -- WORD` the rows whose name holds WORD.

mod baselines;
mod inputs;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use wait4::Wait4;

use self::inputs::{NODES, Shape};

const RUNS: usize = 15;

struct Row {
    name: &'static str,
    input: fn(&mut dyn Write) -> io::Result<()>,
    options: &'static [&'static str],
    baseline: Option<&'static str>,
}

const fn row(
    name: &'static str,
    baseline: Option<&'static str>,
    input: fn(&mut dyn Write) -> io::Result<()>,
) -> Row {
    Row { name, input, options: &[], baseline }
}

const ROWS: [Row; 9] = [
    row("can-i-win 26 250", Some("flat-memo"), |out| writeln!(out, "26 250")),
    row("can-i-win, all 6,020 original cases", Some("flat-memo"), inputs::domain),
    row("can-i-win 32 440", None, |out| writeln!(out, "32 440")),
    Row {
        options: &["--threads", "1"],
        ..row("can-i-win 32 440, one thread", None, |out| writeln!(out, "32 440"))
    },
    row("can-i-win 34 460", None, |out| writeln!(out, "34 460")),
    row("can-i-win 36 500", None, |out| writeln!(out, "36 500")),
    row("tree, complete", Some("boxed-tree"), |out| inputs::tree(out, Shape::Complete)),
    row("tree, random", Some("boxed-tree"), |out| inputs::tree(out, Shape::Random)),
    // Recursion overflows the stack on this one.
    row("tree, chain", None, |out| inputs::tree(out, Shape::Chain)),
];

struct Run {
    time: Duration,
    peak_bytes: u64,
    answers: String,
}

fn run(command: &mut Command) -> io::Result<Run> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut answers = String::new();
    child.stdout.take().expect("the output is piped").read_to_string(&mut answers)?;
    let ended = child.wait4()?;
    assert!(ended.status.success(), "{command:?} failed");
    Ok(Run { time: started.elapsed(), peak_bytes: ended.rusage.maxrss, answers })
}

fn median(runs: &mut [Run]) -> f64 {
    runs.sort_by_key(|run| run.time);
    runs[runs.len() / 2].time.as_secs_f64()
}

fn measure(row: &Row, path: &Path) -> io::Result<String> {
    let mut file = BufWriter::new(File::create(path)?);
    (row.input)(&mut file)?;
    file.into_inner()?.sync_all()?;

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let mut solve = Command::new(env!("CARGO_BIN_EXE_forcedwin"));
        ours.push(run(solve
            .args(["solve", "--format", "answer"])
            .args(row.options)
            .arg("--file")
            .arg(path))?);
        if let Some(baseline) = row.baseline {
            theirs.push(run(Command::new(std::env::current_exe()?).arg(baseline).arg(path))?);
            assert!(ours[0].answers == theirs[0].answers, "{}: the answers differ", row.name);
        }
    }
    let time = median(&mut ours);
    let peak = ours.iter().map(|run| run.peak_bytes).max().unwrap_or(0);
    let mut memory = ByteSize(peak).to_string();
    if row.name.starts_with("tree") {
        memory += &format!(", {:.1} bytes a node", peak as f64 / f64::from(NODES));
    }
    let comparison = row.baseline.map_or("| |".to_owned(), |name| {
        let baseline = median(&mut theirs);
        format!("| {name}, {:.0} ms | {:.1}", baseline * 1e3, baseline / time)
    });
    Ok(format!("| {} | {:.1} ms {comparison} | {memory} |", row.name, time * 1e3))
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if baselines::run(&arguments) {
        return Ok(());
    }
    let wanted =
        |row: &&Row| arguments.iter().all(|word| word.starts_with('-') || row.name.contains(word));
    let folder = tempfile::tempdir()?;
    println!("| Work | forcedwin | Baseline | Times faster | Peak memory |\n|---|---|---|---|---|");
    for row in ROWS.iter().filter(wanted) {
        println!("{}", measure(row, &folder.path().join("input.txt"))?);
    }
    Ok(())
}
