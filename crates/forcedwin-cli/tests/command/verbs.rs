//! What every verb has in common: each row of a table here is tried on each verb that it fits.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{PANEL, Ran, command, feed, run};

/// The verbs that take a position, each with what else it needs.
const WITH_POSITION: [&str; 4] = ["solve", "explain", "play", "prove --output out.cert"];

/// For each verb, arguments that work and arguments that are bad input.
const ALL: [[&str; 3]; 8] = [
    ["solve", "4 6", "chess"],
    ["explain", "4 6", "chess"],
    ["play", "4 6 --as second", "chess"],
    ["prove", "4 6 --output out.cert", "chess --output out.cert"],
    ["verify", "proof.cert", "absent.cert"],
    ["table", "1", "chess"],
    ["games", "nim", "chess"],
    ["test", "464 --command 'echo false >>\"$FORCEDWIN_ANSWERS\"'", "absent.py"],
];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("panel.txt"), PANEL).unwrap();
        fs::write(folder.0.path().join("nim.lua"), run("games nim --source").out).unwrap();
        fs::write(folder.0.path().join("piles.txt"), "piles = [1,2]").unwrap();
        assert_eq!(folder.run("prove 4 6 --output proof.cert", "").status, 0);
        folder
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        feed(command(arguments).current_dir(self.0.path()), input)
    }

    /// Each form prints what the first does.
    fn assert_alike(&self, verb: &str, forms: &[(&str, &str)]) {
        let ran =
            |&(arguments, input): &(&str, &str)| self.run(&format!("{verb} {arguments}"), input);
        let plain = ran(&forms[0]);
        for form in forms {
            let other = ran(form);
            assert_eq!(
                (other.status, &other.out),
                (0, &plain.out),
                "{verb} {form:?}: {}",
                other.errors
            );
        }
    }
}

#[test]
fn a_position_comes_in_the_same_forms() {
    let folder = Folder::new();
    for verb in WITH_POSITION {
        folder.assert_alike(
            verb,
            &[
                ("can-i-win 10 40", ""),
                ("464 10 40", ""),
                ("10 40", ""),
                ("total=40 max=10", ""),
                (r#"'{"maxChoosableInteger": 10, "desiredTotal": 40}'"#, ""),
                ("--file panel.txt", ""),
                ("--file -", "10 40\n"),
                ("can-i-win", "10 40\n"),
                ("", "max=10 total=40\n"),
            ],
        );
        folder.assert_alike(
            verb,
            &[
                ("coloring [1,2,3,4,5] 5 3 --after 1,2", ""),
                ("colouring [1,2,3,4,5] --after 3 --after 1,2", ""),
                ("1145 --after '[1, 2]'", "root=[1,2,3,4,5] x=3\n"),
            ],
        );
    }
    folder.assert_alike(
        "table",
        &[("3-4", ""), ("can-i-win 3-4", ""), ("464 3-4", ""), ("464 max=3-4 goal=reach", "")],
    );
}

#[test]
fn a_game_file_stands_for_a_name() {
    let folder = Folder::new();
    // The text of the first two differs, since a file's hooks are taken on trust.
    for verb in ["solve --format json", "explain --format answer", "play", "games --check"] {
        folder.assert_alike(
            verb,
            &[
                ("nim 1 2", ""),
                ("nim.lua piles=[1,2]", ""),
                ("nim.lua --file piles.txt", ""),
                ("nim --file -", "1 2\n"),
            ],
        );
    }
}

#[test]
fn budgets_and_formats_are_the_same_options() {
    let folder = Folder::new();
    for [verb, good, _] in ALL {
        let ran = |options| folder.run(&format!("{verb} {good} {options}"), "");
        let wanted = i32::from(verb == "test");
        for options in ["--time 1m --memory 1GiB --threads 1", "--time none --format TEXT"] {
            assert_eq!(ran(options).status, wanted, "{verb} {options}");
        }
        assert!(
            ran("--format json").json().iter().map(Value::is_object).min() == Some(true),
            "{verb}"
        );
        assert_eq!(ran("--format answer").out.split_whitespace().count(), 1, "{verb}");
    }
    for [verb, good, _] in ALL.into_iter().chain([["serve", "--no-open --port 0", ""]]) {
        for (option, advice) in [
            ("--time soon", "such as 30s"),
            ("--memory lots", "such as 512MiB"),
            ("--threads 0", "from 1 up"),
        ] {
            let ran = folder.run(&format!("{verb} {good} {option}"), "");
            assert!(
                ran.status == 2 && ran.errors.contains(advice),
                "{verb} {option}: {}",
                ran.errors
            );
        }
    }
}

#[test]
fn bad_input_is_status_2_with_a_message_and_one_line_for_scripts() {
    let folder = Folder::new();
    for [verb, _, bad] in ALL {
        let [text, answer, json] = ["text", "answer", "json"].map(|format| {
            let ran = folder.run(&format!("{verb} {bad} --format {format}"), "");
            assert!(ran.status == 2 && ran.errors.starts_with("error: "), "{verb}: {}", ran.errors);
            ran
        });
        assert_eq!((text.out.as_str(), answer.out.as_str()), ("", "error\n"), "{verb}");
        assert!(matches!(&json.json()[..], [line] if line["error"].is_string()), "{verb}");
    }
}

#[test]
fn a_spent_budget_is_status_3_and_unknown() {
    let folder = Folder::new();
    for arguments in [
        "solve 30 300",
        "explain 30 300",
        "play 30 300 --as second",
        "prove 30 300 --output out.cert",
        "table 30 --totals 300",
        "games mnk --check 5 5 4",
        "verify -",
    ] {
        let mut command = command(&format!("{arguments} --time 0 --format answer"));
        let mut child = command.current_dir(folder.0.path()).spawn().unwrap();
        // `verify` is left waiting for its certificate.
        let _open = child.stdin.take();
        let ran = crate::finish(child);
        assert_eq!((ran.status, ran.out.as_str()), (3, "unknown\n"), "{arguments}");
        assert!(
            ran.errors.starts_with("unknown: ") && ran.errors.contains("--time"),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn help_has_examples_and_exit_statuses() {
    for verb in ALL.map(|[verb, ..]| verb).into_iter().chain(["serve"]) {
        let help = run(&format!("{verb} --help")).out;
        assert!(
            help.contains(&format!("\n  forcedwin {verb} ")) && help.contains("Exit status"),
            "{verb}"
        );
    }
}
