//! `table` in Can I Win's own layout: its formats, its file, shards and plots.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::{Ran, command, finish, run, run_with};

pub fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(command(&format!("table {arguments}")).current_dir(folder).spawn().unwrap())
}

#[test]
fn every_cell_is_what_solve_says() {
    for (variant, rows) in [("", 165), ("copies=3 goal=avoid", 495)] {
        let ran = run(&format!("table 1-9 {variant} --format csv"));
        let cells: Vec<Vec<&str>> =
            ran.out.lines().skip(1).map(|line| line.split(',').collect()).collect();
        assert_eq!(
            (ran.out.lines().next(), cells.len(), ran.status),
            (Some("max,total,winner"), rows, 0)
        );
        let cases: String = cells
            .iter()
            .map(|cell| format!("max={} total={} {variant}\n", cell[0], cell[1]))
            .collect();
        let solved = run_with("solve --format json", &cases).json();
        let listed = run(&format!("table 1-9 {variant} --format json")).json();
        for ((cell, solved), listed) in cells.iter().zip(solved).zip(listed) {
            assert_eq!(
                (&solved["winner"], &listed["winner"]),
                (&cell[2].into(), &cell[2].into()),
                "{cell:?}"
            );
        }
    }
}

#[test]
fn a_range_of_totals_ends_at_each_pools_sum() {
    let ran = run("table can-i-win max = 2..4 --totals 5-7 --format csv");
    assert_eq!(
        ran.out,
        "max,total,winner\n3,5,first\n3,6,first\n4,5,second\n4,6,first\n4,7,first\n"
    );
}

#[test]
fn shards_merge_into_the_very_table_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let whole = run_in(folder, "3-12 goal=avoid --output whole --format csv --plot whole.png");
    let mut sizes = Vec::new();
    for index in 1..=5 {
        let part = run_in(
            folder,
            &format!("3-12 goal=avoid --shard {index}/5 --output {index} --format json"),
        );
        sizes.push(part.json().len());
    }
    assert_eq!(sizes, [72; 5]);
    let merged =
        run_in(folder, "--merge 4 2 5 1 3 2 --output merged --format csv --plot merged.png");
    assert_eq!((merged.out, merged.status), (whole.out, 0));
    for (one, other) in [("whole", "merged"), ("whole.png", "merged.png")] {
        assert_eq!(fs::read(folder.join(one)).unwrap(), fs::read(folder.join(other)).unwrap());
    }

    let gaps = run_in(folder, "--merge 1 2 5 --format csv --output gaps");
    assert!(gaps.status == 3 && gaps.errors.contains("shard 3-4 of 5"), "{}", gaps.errors);
    assert!(gaps.errors.contains("max=3 totals 3-4") && gaps.out.contains("3,3,unknown"));
    assert_eq!(run_in(folder, "3-12 goal=avoid --output gaps").status, 0);
    assert_eq!(fs::read(folder.join("gaps")).unwrap(), fs::read(folder.join("whole")).unwrap());

    let flipped = fs::read_to_string(folder.join("1")).unwrap().replacen("second", "first", 1);
    fs::write(folder.join("flipped"), flipped).unwrap();
    run_in(folder, "3-12 --output other");
    for (files, cause) in
        [("1 flipped", "max=3 total=1 has the winner first"), ("1 other", "goal=reach")]
    {
        let ran = run_in(folder, &format!("--merge {files} --output never"));
        assert!(
            ran.status == 2 && ran.errors.contains(cause) && ran.out.is_empty(),
            "{}",
            ran.errors
        );
    }
    assert!(!folder.join("never").exists());
}

#[test]
fn a_killed_run_resumes_with_all_that_it_had_printed() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, arguments) = (folder.path(), "27 --totals 200-260 --format csv --output t");
    let mut child = command(&format!("table {arguments}")).current_dir(folder).spawn().unwrap();
    let printed: Vec<String> = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .take(4)
        .map(Result::unwrap)
        .collect();
    child.kill().unwrap();
    child.wait().unwrap();
    // With no time, only what the file holds can have a winner.
    let resumed = run_in(folder, &format!("{arguments} --time 0"));
    assert!(resumed.out.starts_with(&printed.join("\n")) && !printed[3].contains("unknown"));
    assert_eq!(run_in(folder, arguments).out, run("table 27 --totals 200-260 --format csv").out);
}

#[test]
fn a_file_cut_at_any_byte_of_its_rows_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t");
    run_in(folder.path(), "3 --output t");
    let whole = fs::read_to_string(&path).unwrap();
    for length in whole.find("3,1,").unwrap()..whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(run_in(folder.path(), "3 --output t").status, 0);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    }
}

#[test]
fn zeros_left_by_a_loss_of_power_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t");
    run_in(folder.path(), "3 --output t");
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, whole[..whole.len() - 4].to_owned() + &"\0".repeat(20_000)).unwrap();
    assert_eq!(run_in(folder.path(), "3 --output t").status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);
}

#[test]
fn unknown_cells_are_marked_and_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let hurried = run_in(folder.path(), "10 --time 0 --output t");
    assert!(
        hurried.status == 3 && hurried.out.contains("unknown") && hurried.errors.contains("--time")
    );
    assert!(fs::read_to_string(folder.path().join("t")).unwrap().contains("10,40,unknown"));
    // A wider range keeps what the file holds.
    let again = run_in(folder.path(), "9-10 --output t");
    assert_eq!((again.status, again.out), (0, run("table 9-10").out));
}

#[test]
fn a_file_that_is_not_this_tables_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t");
    let head =
        "# forcedwin table version 1 max=4 totals=1-10 copies=1 goal=reach\nmax,total,winner\n";
    for (content, cause) in [
        ("my notes\n".to_owned(), "not a file that"),
        ("max,total,winner\n4,1,first\n".to_owned(), "not a file that"),
        (head.replace("version 1", "version 3"), "version 3"),
        ("# forcedwin table version 3\n".to_owned(), "use a later release"),
        (format!("{head}{}4,1,first\n", " ".repeat(1024)), "line 3: it is too long"),
        (head.replace("reach", "avoid"), "goal=avoid"),
        (head.replace("max=4", "max=4-5") + "5,1,first\n", "cells that this table has not"),
        (format!("{head}4,1,firts\n4,2,first\n"), "line 3: `4,1,firts`"),
        (format!("{head}4,1,first\n4,1,second\n"), "line 4"),
        (format!("{head}4,11,first\n"), "outside the table"),
    ] {
        fs::write(&path, &content).unwrap();
        let ran = run_in(folder.path(), "4 --output t");
        assert!(ran.status == 2 && ran.errors.contains(cause), "{content}: {}", ran.errors);
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    fs::write(&path, head).unwrap();
    let held = fs::File::open(&path).unwrap();
    held.lock().unwrap();
    assert!(run_in(folder.path(), "4 --output t").errors.contains("another run"));
}

#[test]
fn a_file_that_a_spreadsheet_has_saved_again_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let whole = run_in(folder.path(), "3-4 --output t --format csv").out;
    let text = fs::read_to_string(folder.path().join("t")).unwrap();
    let quoted = format!("\u{feff}\"{}", text.replace(',', "\";\"").replace('\n', "\"\r\n\""));
    let wide = format!("\u{feff}{}", text.replace(',', "\t").replace('\n', "\r\n"));
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [text.replace('\n', "\r").into_bytes(), quoted.into_bytes(), wide] {
        fs::write(folder.path().join("saved"), saved).unwrap();
        let ran = run_in(folder.path(), "--merge saved --format csv");
        assert_eq!((&ran.out, ran.status), (&whole, 0), "{}", ran.errors);
    }
}

/// These files must open in every later release, so they are never changed.
#[test]
fn version_1_files_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let ran = run_in(&fixtures, "--merge table-v1-shard-1.csv table-v1-shard-2.csv --format csv");
    assert_eq!(
        (ran.out, ran.status),
        (run("table 3-5 copies=2 goal=avoid --totals 2-14 --format csv").out, 0)
    );
}

#[test]
fn a_plot_has_axes_a_legend_and_a_mark_for_each_run() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "3-4 --plot m.svg").status, 0);
    insta::assert_snapshot!(fs::read_to_string(folder.path().join("m.svg")).unwrap());
    for range in [
        "1",
        "1000000 --totals 1000001",
        "1-2000 --totals 1",
        "1 copies=8000",
        "1 copies=9223372036854775807 --totals 9223372036854775807",
    ] {
        assert_eq!(run_in(folder.path(), &format!("{range} --plot m.PNG")).status, 0, "{range}");
        assert!(fs::read(folder.path().join("m.PNG")).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn bad_usage() {
    for (arguments, cause) in [
        ("0", "from 1 up"),
        ("9-3", "write 3-9"),
        ("10 40", "--totals"),
        ("copies=2", "give the pool size"),
        ("5 copies=0", "at least 1"),
        ("5 goal=win", "`goal` takes reach or avoid, not win"),
        ("5 pool=[1]", "only max, copies and goal"),
        ("1000001", "at most 1,000,000"),
        ("1-400", "at most 5000000 cells"),
        ("1 copies=5000001", "at most 5000000 cells"),
        // This one has its most cells, and gets as far as the plot.
        ("1 copies=5000000 --plot m.svg", "at most 8000 totals"),
        ("1 copies=8001 --plot m.svg", "at most 8000 totals"),
        ("1-2001 --totals 1 --plot m.svg", "2000 pool sizes"),
        ("5 --totals 16-20", "past the last"),
        ("5 --shard 0/2", "from 1 to N"),
        ("5 --plot m.pdf", ".svg or .png"),
        ("5 --plot t.svg --output t.svg", "already uses"),
        ("5 --output .", "not a regular file"),
        ("--merge absent", "absent"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let ran = run_in(folder.path(), arguments);
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}
