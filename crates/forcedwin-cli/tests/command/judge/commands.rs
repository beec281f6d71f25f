//! The line protocol, spoken by shell scripts.

use serde_json::json;

use super::{Trial, assert_has};

pub const RUN: &str = "can-i-win --command 'sh my*.sh'";

pub fn script(for_each_case: &str) -> Trial {
    Trial::new(
        "sh",
        format!("while read -r max total; do {for_each_case}; done <\"$FORCEDWIN_CASES\""),
    )
}

#[test]
fn prints_are_never_answers() {
    let trial = script(r#"echo false; echo "at $total" >&2; echo true >>"$FORCEDWIN_ANSWERS""#);
    assert_has(
        &trial.report(RUN),
        json!({"input": {"max": 1, "total": 2}, "got": true, "printed": "false\nat 2\n"}),
    );
    assert_has(&script("echo true").report(RUN), json!({"verdict": "crash", "cases": 1}));
}

#[test]
fn a_filter_needs_only_redirection() {
    let solver = env!("CARGO_BIN_EXE_forcedwin");
    let filter =
        format!("'{solver}' solve --format answer <\"$FORCEDWIN_CASES\" >\"$FORCEDWIN_ANSWERS\"");
    let trial = Trial::new("sh", filter);
    for (arguments, cases) in [("coloring", 81_052), ("can-i-win --exhaustive", 6020)] {
        let report = trial.report(&format!("{arguments} --command 'sh my*.sh'"));
        assert_has(&report, json!({"verdict": "pass", "cases": cases}));
    }
}

#[test]
fn answers_lost_in_a_buffer_blame_no_case() {
    let solver = env!("CARGO_BIN_EXE_forcedwin");
    for fault in ["exit 1", "sleep 100"] {
        let filter = format!(
            "if grep -qx '2 3' \"$FORCEDWIN_CASES\"; then echo ready >\"$FORCEDWIN_ANSWERS\"; {fault}; fi
             '{solver}' solve --format answer <\"$FORCEDWIN_CASES\" >\"$FORCEDWIN_ANSWERS\""
        );
        let ran = Trial::new("sh", filter).run(&format!("{RUN} --time 1s"), "");
        assert!(ran.status == 2 && ran.errors.contains("flush each answer"), "{}", ran.out);
    }
}

#[test]
fn a_command_that_is_not_there_is_bad_usage() {
    let ran = script(":").run("can-i-win --command ./absent", "");
    assert!(ran.status == 2 && ran.errors.contains("cannot find or run"), "{}", ran.errors);
}
