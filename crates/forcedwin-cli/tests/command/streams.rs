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
        (r#"{"max": 10, "total": 11}"#, "false"),
        ("canIWin(4, 6)", "true"),
    ] {
        writeln!(input, "{case}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(finish(child).status, 2);
}

#[test]
fn json_lines_are_answered_one_by_one() {
    let mut child = command("solve --format answer").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in
        [("{\"max\": 4, \"total\": 6}", "true"), ("{\n\"max\": 10,\n\"total\": 11\n}", "false")]
    {
        writeln!(input, "{case}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(finish(child).status, 0);
}

#[test]
fn a_game_chosen_by_a_shared_name_gets_a_note() {
    let (guessed, named) = (run("solve piles=[2,1]"), run("solve lc1908 piles=[2,1]"));
    assert_eq!((guessed.status, &guessed.out), (0, &named.out));
    assert!(guessed.errors.contains("name the game") && named.errors.is_empty());
}

#[test]
fn moves_after_the_option_may_be_run_together() {
    assert_eq!(run("solve 9 30 --after 371").out, run("solve 9 30 --after 3,7,1").out);
    assert_eq!(run("solve 15 30 --after 123").status, 2);
    assert_eq!(run("solve 20 150 --after 21").status, 2);
    assert_eq!(run("solve 9 30 --after [21]").status, 2);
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
