//! The rows for the general engine.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use super::row::Row;

/// Game files, with a position of each.
const FILES: [(&str, &str); 7] = [
    ("can-i-win.lua", "max=20 total=152"),
    ("four-in-a-row.lua", "gravity=0"),
    ("stone-game-iv.lua", "n=30000"),
    ("connect-four.lua", "width=5 height=4"),
    ("connect-four.lua", "width=4 height=6"),
    ("mnk.lua", "width=5 height=3 k=4"),
    ("chomp.lua", "width=9 height=9"),
];

/// Puts the game files in `folder`, where the rows are run.
pub fn write_files(folder: &Path) -> io::Result<()> {
    FILES.iter().try_for_each(|(file, _)| std::fs::write(folder.join(file), source_of(file)?))
}

fn source_of(file: &str) -> io::Result<String> {
    let own = Path::new("../../benchmarks/easyai").join(file);
    if own.exists() {
        std::fs::read_to_string(own)
    } else if super::other_build().is_some() {
        // An older build may refuse today's bundled files, but every build takes the first release's.
        let released = format!("3bd6848:crates/forcedwin/src/script/games/{file}");
        Ok(super::run(Command::new("git").args(["show", &released]))?.output)
    } else {
        std::fs::read_to_string(Path::new("../forcedwin/src/games/lua/bundled").join(file))
    }
}

pub fn rows() -> Vec<Row> {
    let case = |name: String, position: &'static str, arguments: String| Row {
        arguments,
        ..Row::new(&name, move |out| writeln!(out, "{position}")).runs(5)
    };
    let native = |position| {
        case(
            format!("native {position}"),
            position,
            "solve --format json --time none --file".into(),
        )
    };
    let mut rows = vec![
        native("kayles 20000").against("grundy-loop").runs(15),
        native("grundys-game 20000").against("grundy-loop").runs(15),
    ];
    rows.extend(["connect-four 6 4", "mnk 5 5 4", "mnk 6 5 4", "chomp 12 11"].map(native));
    rows.extend(FILES.map(|(file, position)| {
        case(
            format!("Lua {file} {position}"),
            position,
            format!("solve {file} --format answer --time none --file"),
        )
    }));
    let values = |count: usize, name: &'static str| {
        move |out: &mut dyn Write| {
            let mut random = fastrand::Rng::with_seed(2);
            writeln!(out, "{name}={:?}", Vec::from_iter((0..count).map(|_| random.i64(0..1000))))
        }
    };
    rows.extend([
        Row::new("Lua stone-game-iii, 50,000 values", values(50_000, "stone-game-iii stoneValue"))
            .runs(5),
        Row::new("Lua predict-the-winner, 1,000 values", values(1000, "predict-the-winner nums"))
            .runs(5),
    ]);
    rows
}
