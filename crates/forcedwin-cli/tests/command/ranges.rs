//! `table` for any game: its cells, its file, shards and plots.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::table::run_in;
use crate::{run, run_with};

/// Take 1 to `most` from `n`, for a point each. It refuses an `n` of 5, and its answers are awkward.
const SCORED: &str = r#"return {
  params = { { name = "n", min = -3 }, { name = "most", default = 2 }, { name = "tag", default = "a, b" } },
  start = function(p) if p.n == 5 then return nil, "not five" end return p.n end,
  moves = function(n, p) local all = {} for take = 1, math.min(n, p.most) do all[take] = take end return all end,
  play = function(n, take) return n - take end,
  points = function(_, take) return take end,
  answer = function(_, margin, p) return ({ "true", '=1,"2"', "", "12", 12, false })[p.n] or margin end,
}"#;

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.lua"), SCORED).unwrap();
    folder
}

#[test]
fn every_cell_is_what_solve_says() {
    let folder = folder();
    let file = folder.path().join("my.lua").display().to_string();
    for (game, ranges, fixed, count) in [
        ("kayles", "n=0..90", "", 91),
        ("subtraction", "n=3..40", "take=[2,5]", 38),
        ("octal", "n=0..30", "code=0.07", 31),
        ("mnk", "height=1..3 width=2..3", "k=3", 6),
        ("chomp", "width=1..4 height=1..3", "", 12),
        ("can-i-win", "total=0..16", "pool=[2,3,9]", 17),
        ("can-i-win", "copies=1..3 total=1..12", "max=3", 36),
        ("coloring", "x=1..7", "root=[1,2,3,4,5,6,7]", 7),
        (&file, "n=-3..30 most=1..4", "", 33 * 4),
        (&file, "most=1..4 n=-3..30", "", 33 * 4),
    ] {
        let rows = run(&format!("table {game} {ranges} {fixed} --format json")).json();
        assert_eq!(rows.len(), count, "{game} {ranges}");
        let names = Vec::from_iter(ranges.split(' ').map(|range| range.split('=').next().unwrap()));
        let values = |row: &serde_json::Value| -> Vec<i64> {
            names.iter().map(|name| row[name].as_i64().unwrap()).collect()
        };
        assert!(rows.is_sorted_by_key(values), "the first range changes slowest");
        // Backwards, so that the batch shares other work than the table did.
        let cases = String::from_iter(rows.iter().rev().map(|row| {
            let ranged = names.iter().map(|name| format!("{name}={} ", row[name]));
            format!("{}{fixed}\n", String::from_iter(ranged))
        }));
        let solved = run_with(&format!("solve {game} --format json"), &cases).json();
        assert_eq!(solved.len(), count);
        for (row, solved) in rows.iter().rev().zip(solved) {
            for field in ["winner", "answer", "margin", "grundy"] {
                assert_eq!(row[field], solved[field], "{game} {row}");
            }
        }
    }
}

#[test]
fn ranges_may_stand_wherever_numbers_do() {
    let wanted = run("table subtraction take=[1,3] n=0..5 --format csv");
    assert!(wanted.out.starts_with("n,winner,answer,grundy\n0,second,false,0\n1,first,true,1\n"));
    for words in ["[1,3] 0-5", "n = 0..=5 take = 1,3", "'take=[1, 3], n=0..5'", "N=0–5 take=[1,3]"]
    {
        let ran = run(&format!("table subtraction {words} --format csv"));
        assert_eq!(ran.out, wanted.out, "{words}: {}", ran.errors);
    }
    assert_eq!(run("table lc1510 1..3 --format answer").out, "true\nfalse\ntrue\n");
}

#[test]
fn text_shows_a_sequence_or_a_grid() {
    let folder = folder();
    let shown = ["kayles 7..31", "mnk width=1..4 height=1..3 k=3", "my.lua most=1..2 n=-2..30"]
        .map(|arguments| run_in(folder.path(), arguments).out);
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn refused_cells_have_no_row_and_broken_rules_stop_the_table() {
    let folder = folder();
    let ran = run_in(folder.path(), "my.lua n=4..6 --format answer");
    assert_eq!((&ran.out[..], ran.status), ("12\nerror\n2\n", 0));
    assert!(ran.errors.contains("refuse 1 of the cells, such as n=5: not five"), "{}", ran.errors);
    let ran = run_in(folder.path(), "my.lua n=5..5");
    assert!(ran.status == 2 && ran.errors.contains("n=5: not five"), "{}", ran.errors);

    let broken = SCORED.replace("return n - take", "assert(n ~= 8, 'eight') return n - take");
    fs::write(folder.path().join("my.lua"), broken).unwrap();
    let ran = run_in(folder.path(), "my.lua n=6..20 --format csv --output t");
    assert!(
        ran.status == 2 && ran.errors.contains("n=8: ") && ran.errors.contains("my.lua:5: eight")
    );
    assert!(fs::read_to_string(folder.path().join("t")).unwrap().ends_with("7,first,1,1\n"));
}

#[test]
fn shards_merge_into_the_very_table_of_one_run_with_no_rules_at_hand() {
    let folder = folder();
    let (folder, request) = (folder.path(), "my.lua n=-1..12 most=1..3");
    let whole = run_in(folder, &format!("{request} --output whole --format json --plot whole.svg"));
    for index in 1..=3 {
        run_in(folder, &format!("{request} --shard {index}/3 --output {index}"));
    }
    let gaps = run_in(folder, "--merge 1 3 --output gaps");
    assert!(gaps.status == 3 && gaps.errors.contains("shard 2 of 3"), "{}", gaps.errors);
    assert_eq!(run_in(folder, &format!("{request} --output gaps --format json")).out, whole.out);

    fs::remove_file(folder.join("my.lua")).unwrap();
    let merged = run_in(folder, "--merge 3 1 2 --output merged --format json --plot merged.svg");
    assert_eq!((merged.out, merged.status), (whole.out, 0));
    for (one, other) in [("whole", "merged"), ("whole", "gaps"), ("whole.svg", "merged.svg")] {
        assert_eq!(fs::read(folder.join(one)).unwrap(), fs::read(folder.join(other)).unwrap());
    }
}

#[test]
fn a_file_cut_at_any_byte_of_its_rows_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, request) = (folder.path().join("t"), "stone-game-iv n=2000..2002 --output t");
    run_in(folder.path(), request);
    let whole = fs::read_to_string(&path).unwrap();
    assert!(
        whole.lines().any(|row| row.rsplit(',').next().unwrap().parse::<u8>().is_ok_and(|n| n > 9))
    );
    for length in whole.find("2000,").unwrap()..whole.len() {
        fs::write(&path, whole[..length].to_owned() + &"\0".repeat(length % 2 * 50)).unwrap();
        assert_eq!(run_in(folder.path(), request).status, 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    }
}

#[test]
fn a_file_is_resumed_only_by_the_same_rules_and_values() {
    let folder = folder();
    let (folder, path) = (folder.path(), folder.path().join("t"));
    run_in(folder, "my.lua n=0..9 --output t");
    let written = fs::read_to_string(&path).unwrap();
    fs::create_dir(folder.join("later")).unwrap();
    fs::write(folder.join("later/my.lua"), SCORED.replace("return take", "return -take")).unwrap();
    for (arguments, cause) in [
        ("later/my.lua n=0..9", "the rules of my have changed"),
        ("kayles n=0..9", "a table of my, not of kayles"),
        ("1-4", "a table of my, not of can-i-win"),
        ("my.lua n=0..9 most=3", "most=2"),
        ("my.lua most=0..9 n=2", "other ranges"),
        ("my.lua n=0..8", "cells that this table has not"),
    ] {
        let ran = run_in(folder, &format!("{arguments} --output t"));
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
        assert_eq!(fs::read_to_string(&path).unwrap(), written);
    }
    for (old, new, cause) in [
        ("7,first,1,1", "7,second,1,1", "line 15: `7,second,1,1` is not a row"),
        ("7,first,1,1", "70,first,1,1", "n=70 is outside"),
        ("# end", "7,first,3,3", "n=7 has the winner first, the answer 3"),
        ("# range", "# rang", "line 4"),
        ("answer,margin", "margin,answer", "not the header"),
    ] {
        fs::write(folder.join("edited"), written.replace(old, new)).unwrap();
        let ran = run_in(folder, "--merge edited");
        assert!(ran.status == 2 && ran.errors.contains(cause), "{new}: {}", ran.errors);
    }
    // What the file holds is not solved again, whatever the game's file is now called.
    fs::write(&path, written.replace("7,first,1,1", "7,first,77,77")).unwrap();
    fs::rename(folder.join("my.lua"), folder.join("renamed.lua")).unwrap();
    let rows = run_in(folder, "renamed.lua n=0..11 --output t --format json").json();
    assert_eq!((rows.len(), &rows[6]["margin"]), (11, &json!(77)));
}

#[test]
fn a_file_that_a_spreadsheet_has_saved_again_is_read() {
    let folder = folder();
    let whole = run_in(folder.path(), "my.lua n=0..9 --output t --format json").out;
    let text = fs::read_to_string(folder.path().join("t")).unwrap();
    let resaved = |delimiter: &str| {
        let mut reader = csv::ReaderBuilder::new();
        let rows = reader.has_headers(false).flexible(true).from_reader(text.as_bytes());
        String::from_iter(rows.into_records().map(|row| {
            let row = row.unwrap();
            let cells = (0..4).map(|at| row.get(at).unwrap_or("").replace('"', "\"\""));
            let cells = cells.map(|cell| format!("\"{}\"", cell.replace("false", "FALSE")));
            Vec::from_iter(cells).join(delimiter) + "\r\n"
        }))
    };
    let wide = format!("\u{feff}{}", resaved("\t"));
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    let unquoted = text.replace(r#""tag=""a, b""""#, r#"tag="a, b""#);
    let plain = [
        unquoted,
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        resaved(";"),
        resaved(","),
    ];
    for saved in plain.map(String::into_bytes).into_iter().chain([wide]) {
        fs::write(folder.path().join("saved"), saved).unwrap();
        let ran = run_in(folder.path(), "--merge saved --format json");
        assert_eq!((&ran.out, ran.status), (&whole, 0), "{}", ran.errors);
    }
}

/// These files must open in every later release, so they are never changed.
#[test]
fn version_2_files_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let ran = run_in(&fixtures, "--merge table-v2-shard-1.csv table-v2-shard-2.csv --format json");
    let fresh = run_in(folder().path(), "my.lua n=-1..7 most=1..2 --format json");
    assert_eq!((ran.out, ran.status), (fresh.out, 0));
    let ran = run_in(&fixtures, "--merge table-v2-grundy.csv --format csv");
    assert_eq!(ran.out, run("table octal code=0.07 n=0..12 --format csv").out);
}

#[test]
fn a_long_answer_in_a_file_is_cut_as_a_solved_one_is() {
    let (folder, kept) = (folder(), "=".repeat(399));
    let heading = "# forcedwin table version 2\n# game,name=my\n# rules,sha256=0\n# range,n=1..2\n";
    let rows = format!("n,winner,answer\n1,first,'{kept} x\n2,first,'{kept}xy\n# end\n");
    fs::write(folder.path().join("long.csv"), heading.to_owned() + &rows).unwrap();
    let ran = run_in(folder.path(), "--merge long.csv --format csv");
    assert_eq!(ran.out, format!("n,winner,answer\n1,first,'{kept}\n2,first,'{kept}x\n"));
}

#[test]
fn plots_show_numbers_and_draws() {
    let folder = folder();
    let drawn = ["kayles n=0..4", "my.lua most=1..2 n=0..2"].map(|arguments| {
        assert_eq!(run_in(folder.path(), &format!("{arguments} --plot p.svg")).status, 0);
        fs::read_to_string(folder.path().join("p.svg")).unwrap()
    });
    insta::assert_snapshot!(drawn.join("\n"));
    for arguments in [
        "kayles n=0..0",
        "kayles n=0..20000",
        "kayles n=9223372036854775800..9223372036854775807",
        "mnk width=1..3 3 3",
        "my.lua n=-3..90 most=1..70",
        "coloring root=[1,2,3] x=1..5",
    ] {
        let ran = run_in(folder.path(), &format!("{arguments} --plot p.png"));
        assert_eq!(ran.status, 0, "{arguments}: {}", ran.errors);
        assert!(fs::read(folder.path().join("p.png")).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn bad_usage() {
    for (arguments, cause) in [
        ("kayles", "as ranges, such as n=1..20"),
        ("kayles 10", "as ranges"),
        ("kayels 1..9", "kayles"),
        ("kayles m=1..9", "`m`"),
        ("kayles n=9..1", "write 1..9"),
        ("kayles n=-1..9", "at least 0"),
        ("kayles n=0..1e5", "`0..1e5` is not a range"),
        ("kayles n=0..5000000", "at most 5000000 cells"),
        ("kayles 5 0..9", "`n` is not one whole number"),
        ("kayles n=0..9 --totals 1-2", "--totals is not for this table"),
        ("kayles n=0..9 after=[1]", "one opening"),
        ("kayles n=0..9 --pattern --shard 1/2", "--shard"),
        ("subtraction take=1..3 n=5", "`take`"),
        ("mnk 1..2 1..2 1..2", "at most two ranges"),
        ("mnk width=1..3", "height"),
        ("octal code=0.9 n=0..3", "n=0: "),
        ("width=1..3 height=1..3", "name of a game"),
        ("my.lua n=0..2001 most=1..1 --plot p.svg", "at most 2000 values of n"),
    ] {
        let ran = run_in(folder().path(), arguments);
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
        assert!(ran.out.is_empty() && !ran.errors.contains("7310014"), "{arguments}");
    }
}
