//! Work under `ulimit -v`.
#![cfg(target_os = "linux")]

use crate::writing::shell;

#[test]
fn a_budget_above_what_the_system_gives_ends_as_unknown() {
    let folder = tempfile::tempdir().unwrap();
    for work in [
        "solve 34 400 --time 100ms",
        "solve grid=1x2000000 --all-moves",
        "solve 1000000 5 --all-moves",
        "table 1 copies=5000000",
    ] {
        for budget in ["", "--memory 8GiB"] {
            let ran =
                shell(folder.path(), &format!("ulimit -v 80000; exec \"$0\" {work} {budget}"));
            assert!(ran.status == 3 && ran.errors.contains("memory"), "{work}: {}", ran.errors);
        }
    }
}
