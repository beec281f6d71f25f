//! The tables of forms in docs/input.md are read, so that they stay true.

use crate::run_with;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn document(path: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap().replace('\r', "")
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
