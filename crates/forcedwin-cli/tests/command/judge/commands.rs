//! The line protocol, spoken by shell scripts, and what becomes of a solution's processes.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::{Trial, assert_has};

const RUN: &str = "can-i-win --command 'sh my*.sh'";

fn script(for_each_case: &str) -> Trial {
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

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let came = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_so()
    });
    assert!(came, "it never came about that {what}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_or_file_outlives_the_test_however_it_ends() {
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::KILL)] {
        let list = tempfile::NamedTempFile::new().unwrap();
        // Once we are killed outright, only the process group can be reached.
        let escape = if signal == Some(Signal::KILL) { "" } else { "setsid" };
        let trial = script(&format!(
            "echo ready >>\"$FORCEDWIN_ANSWERS\"; sleep 100 & first=$!; {escape} sleep 100 &\n\
             echo $$ $first $! >>'{}'; wait",
            list.path().display()
        ));
        let time = if signal.is_some() { "none" } else { "300ms" };
        let mut child = trial.command(&format!("{RUN} --time {time}")).spawn().unwrap();
        let ids = || fs::read_to_string(list.path()).unwrap();
        wait_until("the script started", || ids().ends_with('\n'));
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        let status = child.wait().unwrap();
        assert_eq!(status.signal(), signal.map(Signal::as_raw));

        let lives = |id| {
            fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
        };
        let all_gone =
            || !ids().split_whitespace().any(|id| lives(id.to_owned())) && trial.is_tidy();
        if signal == Some(Signal::KILL) {
            wait_until("the guardian cleaned up", all_gone);
        }
        assert!(all_gone(), "{signal:?}");
    }
}
