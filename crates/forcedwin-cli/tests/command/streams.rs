//! Pipes and files.

use std::io::{BufRead, BufReader, Write};

use crate::{command, finish, run, run_with};

#[test]
fn a_program_that_writes_one_case_and_waits_gets_its_answer() {
    let mut child = command("solve --format answer").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in [
        ("10 11", "false"),
        ("10 eleven", "error"),
        ("max=4 total=6", "true"),
        ("[1,2,3] 2", "true"),
    ] {
        writeln!(input, "{case}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(finish(child).status, 2);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for format in ["text", "json"] {
        let mut child =
            command(&format!("solve 1000000 5 --all-moves --format {format}")).spawn().unwrap();
        drop(child.stdout.take());
        let ran = finish(child);
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    }
}

#[test]
fn text_that_was_passed_over_is_named() {
    let text = "Input: 10 11\nOutput: false\nAlso try:\n4\n6\n";
    let ran = run_with("solve --format answer", text);
    assert_eq!((ran.status, ran.out.as_str()), (0, "false\n"));
    assert!(ran.errors.starts_with("note: passed over text on lines 4-5"), "{}", ran.errors);
}

#[test]
fn files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my cases.csv");
    std::fs::write(&path, "total;max\r\n11;10\r\n6;4\r\n").unwrap();
    let (path, folder) = (path.display(), folder.path().display());
    assert_eq!(run(&format!("solve --file '{path}' --format answer")).out, "false\ntrue\n");
    for (arguments, cause) in [
        (format!("'{path}'"), "write --file"),
        (format!("4 6 --file '{path}'"), "not both"),
        (format!("--file '{path}.old'"), "cannot read"),
        (format!("--file '{folder}'"), "cannot read"),
    ] {
        let ran = run(&format!("solve {arguments}"));
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}
