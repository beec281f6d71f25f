//! What becomes of a solution's processes.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::commands::{RUN, script};

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let came = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_so()
    });
    assert!(came, "it never came about that {what}");
}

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
