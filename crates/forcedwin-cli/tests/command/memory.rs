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

/// Freed blocks and copies take room that the budget cannot see, so the system may refuse first.
#[test]
fn a_game_file_that_allocates_without_end_is_unknown_under_any_limit() {
    let folder = tempfile::tempdir().unwrap();
    let hoarder = "return { start = function() return 0 end, play = function() return 1 end,
      moves = function() local all = {} for n = 1, 1e12 do all[n] = 'a hoard of many strings' .. n end end }";
    std::fs::write(folder.path().join("hoarder.lua"), hoarder).unwrap();
    for kib in [120_000, 160_000, 200_000, 210_000] {
        let ran = shell(folder.path(), &format!("ulimit -v {kib}; exec \"$0\" solve hoarder.lua"));
        assert!(ran.status == 3 && ran.errors.contains("memory"), "{kib}: {}", ran.errors);
    }
}

/// Each thread would take addresses that the limit does not leave.
#[test]
fn many_threads_do_not_exhaust_a_tight_limit() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cases.txt"), "4 4\n4 3\n".repeat(6)).unwrap();
    let solve = "solve four.lua --file cases.txt --threads 8 --format answer";
    let script = format!(
        "\"$0\" games connect-four --source >four.lua; ulimit -v 200000; exec \"$0\" {solve}"
    );
    let ran = shell(folder.path(), &script);
    assert_eq!((ran.status, ran.out), (0, "false\n".repeat(12)), "{}", ran.errors);
}
