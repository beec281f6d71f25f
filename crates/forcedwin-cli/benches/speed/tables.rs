//! The time of a whole table, against that of its last cell alone.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::{median, run, shown};

const RUNS: usize = 5;
const BUNDLED: &str = "../forcedwin/src/games/lua/bundled";

const STICKS: &str = "return {
  params = { { name = 'n' } },
  start = function(p) return p.n end,
  moves = function(n) return n > 2 and { 1, 2, 3 } or n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
  play = function(n, take) return n - take end,
}";

pub fn measure(folder: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<()> {
    let sticks = folder.join("sticks.lua");
    fs::write(&sticks, STICKS)?;
    let file = |name| Path::new(BUNDLED).join(name);
    let tables = [
        (file("kayles.lua"), "", 1000),
        (file("stone-game-iv.lua"), "", 30_000),
        (sticks, "", 100_000),
        ("octal".into(), " code=0.127", 100_000),
        ("octal".into(), " code=0.56", 700_000),
    ];
    println!("\n| Table | Its last cell alone | The table | Times as long |\n|---|---|---|---|");
    for (game, fixed, last) in tables {
        let name = format!("{}{fixed} n=0..{last}", game.file_name().unwrap_or_default().display());
        if !wanted(&format!("table {name}")) {
            continue;
        }
        let timed = |verb: &str, values: String| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_forcedwin"));
            command.arg(verb).arg(&game).args(values.split_whitespace());
            run(command.args(["--format", "answer"]))
        };
        let (mut alone, mut whole) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            alone.push(timed("solve", format!("{fixed} n={last}"))?);
            whole.push(timed("table", format!("{fixed} n=0..{last}"))?);
        }
        assert!(whole[0].output.ends_with(&alone[0].output), "{name}: the answers differ");
        let (alone, whole) = (median(&mut alone), median(&mut whole));
        println!("| {name} | {} | {} | {:.2} |", shown(alone), shown(whole), whole / alone);
    }
    Ok(())
}
