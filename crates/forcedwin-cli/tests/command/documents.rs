//! The examples in the README and the manual are run, so that they stay true.

use std::path::Path;

use crate::{command, finish, run_with};

pub fn document(path: &str) -> String {
    let path = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace('\r', "")
}

/// In a `console` block, each `$ forcedwin` command is followed by all that it prints.
pub fn assert_examples(path: &str, folder: &Path) {
    let text = document(path);
    let blocks = text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty(), "{path}");
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        let arguments =
            line.strip_prefix("forcedwin ").or(line.strip_prefix("cargo run --release -- "));
        let ran = finish(command(arguments.unwrap()).current_dir(folder).spawn().unwrap());
        let on_screen = if ran.status == 0 { ran.out } else { ran.errors };
        assert_eq!(on_screen.trim_end(), shown.trim_end(), "{path}: {line}");
    }
}

#[test]
fn console_examples_show_the_real_output() {
    for path in [
        "README.md",
        "docs/commands.md",
        "docs/explain.md",
        "docs/input.md",
        "docs/table.md",
        "docs/games.md",
    ] {
        assert_examples(path, Path::new("."));
    }
}

/// The rows of the table under `heading`, each as the code in its last two cells.
fn examples_under(heading: &str) -> Vec<[String; 2]> {
    let text = document("docs/input.md");
    let section = text.split(heading).nth(1).unwrap().split("\n## ").next().unwrap();
    let code = |cell: &str| {
        let lines =
            cell.split("<br>").map(|line| line.trim().trim_matches('`').replace("\\|", "|"));
        lines.collect::<Vec<_>>().join("\n")
    };
    let rows = section.lines().filter(|line| line.starts_with("| ")).skip(1);
    let cells = |row: &str| {
        let mut cells = row.trim_end_matches(" |").rsplit(" | ").map(code);
        let last = cells.next().unwrap();
        [cells.next().unwrap(), last]
    };
    rows.map(cells).collect()
}

#[test]
fn each_accepted_form_reads_as_documented() {
    let forms = examples_under("## Accepted forms");
    assert!(forms.len() > 20);
    for [text, clean] in forms {
        let (pasted, typed) = (run_with("solve", &text), run_with("solve", &clean));
        assert_eq!((pasted.status, &pasted.out), (0, &typed.out), "{text}\n{}", pasted.errors);
    }
}

#[test]
fn each_refused_form_gets_its_documented_message() {
    let forms = examples_under("## What is refused");
    assert!(forms.len() > 5);
    for [text, message] in forms {
        let ran = run_with("solve", &text);
        assert!(ran.status == 2 && ran.errors.contains(&message), "{text}\n{}", ran.errors);
    }
}
