//! Times `forcedwin test` on Python solutions: whole processes, against the two targets.
//!
//! `cargo bench --bench judge` runs every row, and with `-- WORD` those whose name holds WORD. It
//! needs Python.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{fs, io};

const RUNS: usize = 5;

struct Row {
    game: &'static str,
    name: &'static str,
    /// The edits that make the textbook solution wrong.
    edits: &'static [(&'static str, &'static str)],
}

const ROWS: [Row; 5] = [
    Row { game: "can-i-win", name: "textbook", edits: &[] },
    Row { game: "can-i-win", name: "unreachable totals", edits: &[("< desiredTotal", "< 0")] },
    Row {
        game: "can-i-win",
        name: "memo keyed on the total",
        edits: &[("used in memo", "remaining in memo"), ("memo[used]", "memo[remaining]")],
    },
    Row { game: "coloring", name: "textbook", edits: &[] },
    Row {
        game: "coloring",
        name: "children only at the root",
        edits: &[("max(left, right, parent)", "(parent or max(left, right))")],
    },
];

fn measure(row: &Row, folder: &Path) -> io::Result<String> {
    let textbook = format!(
        "{}/../forcedwin/src/games/{}/solutions/solution.py",
        env!("CARGO_MANIFEST_DIR"),
        row.game.replace('-', "_")
    );
    let mut text = fs::read_to_string(textbook)?;
    for (right, wrong) in row.edits {
        text = text.replace(right, wrong);
    }
    let path = folder.join("solution.py");
    fs::write(&path, text)?;

    let (verdict, target) = if row.edits.is_empty() { ("pass", 20.0) } else { ("wrong", 1.0) };
    let mut seconds = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let output =
            Command::new(env!("CARGO_BIN_EXE_forcedwin")).arg("test").arg(&path).output()?;
        seconds.push(started.elapsed().as_secs_f64());
        assert!(output.stdout.starts_with(verdict.as_bytes()), "{}: {output:?}", row.name);
    }
    seconds.sort_by(f64::total_cmp);
    let (Row { name, game, .. }, median) = (row, seconds[RUNS / 2]);
    Ok(format!(
        "| {game}, {name} | {verdict} | {median:.2} s | {target} s | {:.2} |",
        median / target
    ))
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    println!(
        "| Python solution | Verdict | Time | Target | Share of target |\n|---|---|---|---|---|"
    );
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for row in ROWS.iter().filter(|row| words.iter().all(|word| row.name.contains(word))) {
        println!("{}", measure(row, folder.path())?);
    }
    Ok(())
}
