//! Whole programs, test sets, and several solutions at once. The programs here are commands.

use std::fs;

use serde_json::json;

use super::{Trial, assert_has};
use crate::{finish, run, run_with};

/// A script that answers each case of Nim with these statements, given `n` and the piles as `$@`.
fn nim(body: &str) -> Trial {
    Trial::new("sh", format!("read t; while read n && read piles; do set -- $piles; {body}; done"))
}

const NIM: &str = "nim --command 'sh *.sh' --layout 't: #piles / piles' --where '#piles=1..3'";
const XOR: &str =
    "for pile; do sum=$((sum ^ pile)); done; [ $sum != 0 ] && echo First || echo second";

fn report(body: &str) -> serde_json::Value {
    nim(body).report(&format!("{NIM} --answers first/second"))
}

#[test]
fn a_program_is_judged_by_what_it_prints() {
    let right = report(&format!("sum=0; {XOR}"));
    assert_has(&right, json!({"verdict": "pass", "cases": 7 + 49 + 343}));
    let wanted = json!({"stdin": "1\n2\n1 1\n", "got": true, "expected": false, "smallest": true});
    assert_has(&report("echo first"), wanted);
    let crash = report(&format!("[ $1 = 3 ] && exit 1; sum=0; {XOR}"));
    assert_has(&crash, json!({"verdict": "crash", "input": {"piles": [3]}, "cause": "input"}));
    let chatty = report("echo $n; echo first");
    assert_has(&chatty, json!({"message": "printed 1\nfirst, which is not first or second"}));
}

#[test]
fn every_input_counts_once_though_chance_drew_it_first() {
    let script = "read t; while read n; do [ $((n % 4)) != 0 ] && echo true || echo false; done";
    let options = "nim-game --command 'sh *.sh' --layout 't: n' --where n=1..600 --exhaustive";
    let covered = json!([{"cases": 600, "what": "every input within the limits"}]);
    assert_has(
        &Trial::new("sh", script).report(options),
        json!({"cases": 600, "covered": covered}),
    );
    let options = NIM.replace("#piles=1..3", "#piles=2 piles=1..25");
    let report = nim(&format!("sum=0; {XOR}"))
        .report(&format!("{options} --answers first/second --exhaustive"));
    let covered = json!([{"cases": 625, "what": "every input within the limits"}]);
    assert_has(&report, json!({"cases": 625, "covered": covered}));
}

#[test]
fn state_that_outlives_a_case_is_shown_in_one_input() {
    let leak = report(XOR);
    assert_has(&leak, json!({"cause": "leaked-state"}));
    let stdin = leak["stdin"].as_str().unwrap();
    assert_eq!(
        stdin.lines().count(),
        1 + 2 * stdin.lines().next().unwrap().parse::<usize>().unwrap()
    );
}

#[test]
fn a_missing_option_is_named() {
    nim("echo first").assert_untested(NIM, "--answers");
    let one_case = Trial::new("sh", "read n; [ $((n % 4)) != 0 ] && echo true || echo false");
    let redirected = "nim-game --command 'sh *.sh <\"$FORCEDWIN_CASES\" >\"$FORCEDWIN_ANSWERS\"'";
    one_case.assert_untested(redirected, "--layout");
    let report = one_case.report("nim-game --command 'sh *.sh' --layout n --where n=1..20");
    assert_has(&report, json!({"verdict": "pass", "cases": 20}));
}

#[test]
fn an_ignored_sigchld_does_no_harm() {
    let mut shell = std::process::Command::new("bash");
    let line =
        "trap '' CHLD; exec \"$0\" test nim-game --layout n --command 'echo true' --format answer";
    shell.args(["-c", line, env!("CARGO_BIN_EXE_forcedwin")]).stdout(std::process::Stdio::piped());
    assert_eq!(finish(shell.spawn().unwrap()).out, "wrong\n");
}

#[test]
fn a_test_set_is_seeded_fair_and_read_back() {
    let home = tempfile::tempdir().unwrap();
    let write = |name: &str, seed| {
        let folder = home.path().join(name);
        let options = format!("--layout '#piles / piles' --answers 1/0 --seed {seed}");
        let ran = run(&format!("cases nim --count 30 --output {} {options}", folder.display()));
        let read =
            |number, ending| fs::read_to_string(folder.join(format!("{number}.{ending}"))).unwrap();
        (
            ran.status,
            Vec::from_iter((1..=30).map(|number| (read(number, "in"), read(number, "out")))),
        )
    };
    let (status, cases) = write("a", 1);
    assert!(status == 0 && cases == write("b", 1).1 && cases != write("c", 2).1);
    assert_eq!(write("a", 2), (2, cases.clone()), "an earlier set is kept");
    assert!((10..=20).contains(&cases.iter().filter(|(_, answer)| answer == "1\n").count()));
    assert!(cases[0].0 == "1\n1\n" && cases.iter().any(|(input, _)| input.starts_with("7\n")));
    for (input, answer) in cases {
        let solved = run_with("solve nim --layout '#piles / piles' --format answer", &input);
        assert_eq!(solved.out == "true\n", answer == "1\n", "{input}");
    }
}

#[test]
fn a_weak_set_is_told_what_it_misses() {
    let function = |body| format!("fn can_win_nim(n: i32) -> bool {{ {body} }}");
    let trial =
        Trial::new("rs", function("n % 4 > 0")).with("weak.rs", &function("n % 4 > 0 && n != 9"));
    let trial = trial.with("bad.rs", &function("true"));
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    assert_eq!(
        run(&format!("cases nim-game --count 8 --where n=1..8 --output {folder}")).status,
        0
    );
    let ran = trial.run(&format!("FILE weak.rs bad.rs --file {folder} --only --format json"), "");
    let [right, weak, bad] = &ran.json()[..] else { panic!("{}", ran.errors) };
    assert_has(right, json!({"verdict": "pass", "cases": 8, "missed": null}));
    assert_has(weak, json!({"verdict": "pass", "file": "weak.rs"}));
    assert_has(&weak["missed"], json!({"input": {"n": 9}, "smallest": true}));
    assert_has(bad, json!({"verdict": "wrong", "input": {"n": 4}}));
    assert_eq!(ran.status, 1);
}

#[test]
fn a_large_failure_is_shrunk() {
    let script = "read n; read piles; for pile in $piles; do [ $pile -gt 70000 ] && large=1; \
                  sum=$((sum ^ pile)); done; [ $sum != 0 -a \"$large$n\" != 12 ] && echo true || echo false";
    let options = "--layout '#piles / piles' --where '#piles=1..2 piles=1..1e5'";
    let report = Trial::new("sh", script).report(&format!("nim --command 'sh *.sh' {options}"));
    let mut piles: Vec<i64> = serde_json::from_value(report["input"]["piles"].clone()).unwrap();
    piles.sort_unstable();
    assert!(piles[0] == 1 && (70_001..80_000).contains(&piles[1]), "{report}");
}

#[test]
fn a_sum_past_32_bits_is_found_within_small_lengths() {
    let script = "read a b c d e f; sum=$((a ^ b ^ c ^ d ^ e ^ f)); \
                  [ $sum != 0 -a $((a - b + c - d + e - f)) -lt 2900000000 ] && echo true || echo false";
    let options = "--layout piles --where '#piles=6 piles=1..1e9' --seed 1";
    let report = Trial::new("sh", script).report(&format!("nim --command 'sh *.sh' {options}"));
    assert_has(&report, json!({"verdict": "wrong", "expected": true}));
}

#[test]
fn a_file_of_answers_is_compared_in_any_encoding_and_a_typo_is_named() {
    let (trial, folder) = (nim(&format!("sum=0; {XOR}")), tempfile::tempdir().unwrap());
    let in_utf_16 = "\u{feff}second\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    for (name, answer) in [("1", Vec::from_iter(in_utf_16)), ("2", b"frist".to_vec())] {
        fs::write(folder.path().join(name).with_extension("in"), "1\n1\n3\n").unwrap();
        fs::write(folder.path().join(name).with_extension("out"), answer).unwrap();
    }
    let own = format!("--answers first/second --only --file '{}'", folder.path().display());
    let notes = trial.run(&format!("{NIM} {own}"), "").errors;
    assert!(notes.contains("1.out expects second, but the answer is first"), "{notes}");
    assert!(notes.contains("2.out expects frist, but the answer is first"), "{notes}");
}
