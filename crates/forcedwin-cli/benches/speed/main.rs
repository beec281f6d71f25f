//! Times the `forcedwin` binary against baselines: whole processes, in alternation.
//!
//! `cargo bench` runs everything, and `cargo bench -- WORD` the rows whose name holds WORD. With
//! `AGAINST` set to the path of another `forcedwin`, that is the baseline of every row.

mod baselines;
mod certificates;
mod engine;
mod inputs;
mod reach;
mod row;
mod tables;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use wait4::Wait4;

use self::inputs::{NODES, Shape};
use self::row::Row;

fn rows() -> Vec<Row> {
    let pool = |position| Row::case("can-i-win", position);
    let table =
        Row::new("table 28", |out| (1..=406).try_for_each(|total| writeln!(out, "28 {total}")));
    let mut rows = vec![
        pool("26 250").against("flat-memo"),
        Row::new("can-i-win, all 6,020 original cases", inputs::domain)
            .against("flat-memo")
            .runs(5),
        pool("32 440").against("scalar-sweep").runs(5),
        pool("32 440").against("fill-512-MiB"),
        pool("32 440").one_thread(),
        Row { arguments: "table 28 --format csv".to_owned(), ..table }
            .against("scalar-sweep")
            .runs(1),
    ];
    rows.extend(["28 250", "30 300", "34 461"].map(|position| pool(position).runs(5)));
    rows.extend(
        [("36 500", 9), ("38 500", 5), ("40 500", 3)]
            .map(|(position, runs)| pool(position).runs(runs)),
    );
    rows.extend(
        ["38 400", "38 401", "38 600", "43 291", "54 300"].map(|position| pool(position).runs(1)),
    );
    rows.extend(
        ["40 190", "62 290", "1000 3500", "100 5020"].map(|position| pool(position).runs(5)),
    );
    rows.extend(
        ["grid=5x5", "grid=7x7", "grid=8x8"]
            .map(|position| Row::case("coloring", position).runs(3)),
    );
    rows.extend(engine::rows());
    let tree = |name, shape| Row::new(name, move |out| inputs::tree(out, shape));
    rows.extend([
        tree("tree, complete", Shape::Complete).against("boxed-tree"),
        tree("tree, random", Shape::Random).against("boxed-tree"),
        // Recursion overflows the stack on this one.
        tree("tree, chain", Shape::Chain),
    ]);
    rows
}

struct Run {
    time: Duration,
    peak_bytes: u64,
    output: String,
    succeeded: bool,
}

fn other_build() -> Option<OsString> {
    std::path::absolute(std::env::var_os("AGAINST")?).ok().map(OsString::from)
}

fn run(command: &mut Command) -> io::Result<Run> {
    let run = run_to_any_end(command)?;
    assert!(run.succeeded, "{command:?} failed");
    Ok(run)
}

fn run_to_any_end(command: &mut Command) -> io::Result<Run> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut output = String::new();
    child.stdout.take().expect("the output is piped").read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let (peak_bytes, succeeded) = (ended.rusage.maxrss, ended.status.success());
    Ok(Run { time: started.elapsed(), peak_bytes, output, succeeded })
}

/// From bare answers, a table's rows or JSON: each Grundy value, or else 1 for true.
fn answers(output: &str) -> impl Iterator<Item = u64> {
    output.lines().filter(|line| !line.ends_with("winner")).map(|line| {
        let json: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        let is_true = json == true || json["answer"] == true || line.ends_with("first");
        json["grundy"].as_u64().unwrap_or(is_true.into())
    })
}

fn median(runs: &mut [Run]) -> f64 {
    runs.sort_by_key(|run| run.time);
    runs[runs.len() / 2].time.as_secs_f64()
}

fn shown(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

fn measure(row: &Row, folder: &Path) -> io::Result<String> {
    let path = &folder.join("input.txt");
    let mut file = BufWriter::new(File::create(path)?);
    (row.input)(&mut file)?;
    file.into_inner()?.sync_all()?;

    let run_forcedwin = |program: &OsStr| {
        let input = row.arguments.ends_with("--file").then_some(path);
        run(Command::new(program).current_dir(folder).args(row.arguments.split(' ')).args(input))
    };
    let other_build = other_build();
    let baseline = if other_build.is_some() { Some("the other build") } else { row.baseline };
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..row.runs {
        ours.push(run_forcedwin(env!("CARGO_BIN_EXE_forcedwin").as_ref())?);
        if let Some(baseline) = baseline {
            theirs.push(match &other_build {
                Some(program) => run_forcedwin(program)?,
                None => run(Command::new(std::env::current_exe()?).arg(baseline).arg(path))?,
            });
            let agree = answers(&ours[0].output).eq(answers(&theirs[0].output));
            assert!(agree || baseline.starts_with("fill"), "{}: the answers differ", row.name);
        }
    }
    let time = median(&mut ours);
    let peak_of = |runs: &[Run]| runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0);
    let peak = peak_of(&ours);
    let mut memory = ByteSize(peak).to_string();
    if other_build.is_some() {
        memory += &format!(", against {}", ByteSize(peak_of(&theirs)));
    }
    if row.name.starts_with("tree") {
        memory += &format!(", {:.1} bytes a node", peak as f64 / f64::from(NODES));
    }
    let comparison = baseline.map_or("| |".to_owned(), |name| {
        let baseline = median(&mut theirs);
        format!("| {name}, {} | {:.2}", shown(baseline), baseline / time)
    });
    Ok(format!("| {} | {} | {} {comparison} | {memory} |", row.name, row.runs, shown(time)))
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if baselines::run(&arguments) {
        return Ok(());
    }
    let wanted =
        |name: &str| arguments.iter().all(|word| word.starts_with('-') || name.contains(word));
    let folder = tempfile::tempdir()?;
    engine::write_files(folder.path())?;
    println!(
        "| Work | Runs | forcedwin | Baseline | Times faster | Peak memory |\n|---|---|---|---|---|---|"
    );
    for row in rows().iter().filter(|row| wanted(&row.name)) {
        println!("{}", measure(row, folder.path())?);
    }
    if wanted("reach") {
        reach::measure()?;
    }
    tables::measure(folder.path(), wanted)?;
    certificates::measure(folder.path(), wanted)
}
