//! What release 0.1.0 promised to scripts that run the command: options, exit statuses, JSON,
//! `--format answer`, and table files and certificates of version 1.
//!
//! These tests, their cases and their files stay for good, and are never edited to fit a change: if
//! one fails, the change breaks somebody's script. A later release adds cases of its own.
//!
//! Each file in `cases` runs from top to bottom, in a fresh folder that holds copies of `FILES`.
//!
//! | Line | Meaning |
//! |---|---|
//! | `$ ARGUMENTS` | runs the command; the lines up to the next `$` belong to it |
//! | `< TEXT` | a line of its standard input |
//! | `{...}` | a line of its output, as JSON that `fits` |
//! | `> TEXT` | a line of its output, exactly |
//! | `...` | there is output, which has those lines in any order and may have others |
//! | `has TEXT` | with `...`, the output contains this |
//! | `exit N` | its exit status, if that is not 0 |
//! | `same A B` | afterwards these two files have the same bytes |
//! | `file A TEXT` | afterwards this file contains the text |

use std::fs;
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");
const FILES: [&str; 4] = [
    "tests/released/files",
    "tests/fixtures",
    "../forcedwin/tests/released/games",
    "../forcedwin-check/tests/fixtures",
];

/// An object may have further fields. `"<string>"`, `"<integer>"`, `"<number>"` and `"<boolean>"`
/// stand for any value of that type, and `"<absent>"` for no field. A list that ends in `"..."` has
/// its other items in any order, and may have more.
fn fits(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Object(expected), Value::Object(found)) => expected.iter().all(|(name, value)| {
            found.get(name).map_or(value == "<absent>", |found| fits(value, found))
        }),
        (Value::Array(expected), Value::Array(found)) => match expected.split_last() {
            Some((last, some)) if last == "..." => lists_fit(some, found, true),
            _ => lists_fit(expected, found, false),
        },
        _ => match expected.as_str() {
            Some("<string>") => found.is_string(),
            Some("<integer>") => found.is_i64(),
            Some("<number>") => found.is_number(),
            Some("<boolean>") => found.is_boolean(),
            _ => expected == found,
        },
    }
}

fn lists_fit(expected: &[Value], found: &[Value], is_open: bool) -> bool {
    if is_open {
        expected.iter().all(|item| found.iter().any(|found| fits(item, found)))
    } else {
        expected.len() == found.len() && expected.iter().zip(found).all(|(a, b)| fits(a, b))
    }
}

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let files = FILES.iter().flat_map(|files| Path::new(CRATE).join(files).read_dir().unwrap());
    for file in files.map(Result::unwrap).filter(|file| file.path().is_file()) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

fn command(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_forcedwin"));
    command.args(shlex::split(arguments).unwrap()).current_dir(folder).env_remove("CLICOLOR_FORCE");
    command
}

/// Runs the command on the first line of `case`, and checks it against the other lines.
fn check(case: &str, folder: &Path) {
    let (arguments, rest) = case.split_once('\n').unwrap_or((case, ""));
    let lines = rest.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut input = tempfile::tempfile().unwrap();
    for line in lines.clone().filter_map(|line| line.strip_prefix("< ")) {
        writeln!(input, "{line}").unwrap();
    }
    input.rewind().unwrap();
    let ran = command(arguments, folder).stdin(input).output().unwrap();
    let (out, errors) =
        (String::from_utf8_lossy(&ran.stdout), String::from_utf8_lossy(&ran.stderr));
    let story = format!("\n$ {case}\n--- {}, and it printed:\n{out}{errors}", ran.status);

    let read = |file: &str| fs::read(folder.join(file)).expect(&story);
    let (mut expected, mut is_open, mut status) = (Vec::new(), false, 0);
    for line in lines {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (file, other) = rest.split_once(' ').unwrap_or_default();
        match word {
            "<" => {}
            ">" => expected.push(Value::from(rest)),
            "..." => is_open = true,
            "has" => assert!(out.contains(rest), "{story}"),
            "exit" => status = rest.parse().unwrap(),
            "same" => assert!(read(file) == read(other), "{story}"),
            "file" => assert!(String::from_utf8_lossy(&read(file)).contains(other), "{story}"),
            _ => expected.push(serde_json::from_str(line).expect(line)),
        }
    }
    let found = Vec::from_iter(out.lines().map(|line| {
        serde_json::from_str(line).ok().filter(Value::is_object).unwrap_or_else(|| line.into())
    }));
    assert_eq!(ran.status.code(), Some(status), "{story}");
    assert!(lists_fit(&expected, &found, is_open) && !(is_open && found.is_empty()), "{story}");
}

macro_rules! cases {
    ($($(#[$condition:meta])? $name:ident),+) => {$(
        #[test]
        $(#[$condition])?
        fn $name() {
            let (text, folder) = (include_str!(concat!("cases/", stringify!($name), ".txt")), folder());
            let cases = Vec::from_iter(text.split("\n$ ").skip(1));
            assert!(text.starts_with('#') && !cases.is_empty());
            cases.iter().for_each(|case| check(case, folder.path()));
        }
    )+};
}

cases!(solve, explain, play, games, table, certificates, options, test_file);
cases!(
    #[cfg(unix)]
    test_command
);

#[test]
fn serve_takes_its_options_and_prints_its_address() {
    let folder = folder();
    let arguments = "serve race.lua --port 0 --no-open --time 5s --memory 1GiB --threads 1";
    let mut server = command(arguments, folder.path()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let has_address = lines.map_while(Result::ok).any(|line| line.contains("http://127.0.0.1:"));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(has_address);
}
