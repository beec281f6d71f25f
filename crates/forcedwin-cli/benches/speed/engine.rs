//! The rows for the general engine.

use std::io::Write;

use super::row::Row;

/// Game files, with a position of each.
const FILES: [(&str, &str); 7] = [
    ("../../benchmarks/easyai/can-i-win.lua", "max=20 total=152"),
    ("../../benchmarks/easyai/four-in-a-row.lua", "gravity=0"),
    ("../forcedwin/src/games/lua/bundled/stone-game-iv.lua", "n=30000"),
    ("../forcedwin/src/games/lua/bundled/connect-four.lua", "width=5 height=4"),
    ("../forcedwin/src/games/lua/bundled/connect-four.lua", "width=4 height=6"),
    ("../forcedwin/src/games/lua/bundled/mnk.lua", "width=5 height=3 k=4"),
    ("../forcedwin/src/games/lua/bundled/chomp.lua", "width=9 height=9"),
];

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
    rows.extend(FILES.map(|(path, position)| {
        let file = path.rsplit('/').next().unwrap_or(path);
        case(
            format!("Lua {file} {position}"),
            position,
            format!("solve {path} --format answer --time none --file"),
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
