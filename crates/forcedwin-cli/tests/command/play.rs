//! `play`, with its moves piped in.

use crate::{run, run_with};

#[test]
fn a_game_with_a_hint_a_refusal_an_undo_and_passes() {
    let ran = run_with("play [1,2,3,4,5] 5 3", "undo\nhint\n3 1\n4\nundo\n1\r\n2,4,5\n");
    assert_eq!(ran.status, 0);
    assert!(ran.errors.contains("no move to undo") && ran.errors.contains("already coloured"));
    insta::assert_snapshot!(ran.out);
}

#[test]
fn either_side_and_every_way_to_stop() {
    for (arguments, input, replies) in [
        ("10 11", "3\n", "10\n"),
        ("10 11 --as first", "", ""),
        ("10 5 --as second", "", "10\n"),
        ("10 40", "quit\n1\n", ""),
        ("10 40 --after 1 --as first", "3 q 4", "2\n10\n"),
        ("", "\ncan-i-win 10 11\n3\n", "10\n"),
        ("10 0", "1\n", ""),
        // No table fits this pool, so the opponent keeps to the pairing.
        ("1000000 3000003", "5 999999", "999996\n2\n"),
    ] {
        let ran = run_with(&format!("play {arguments} --format answer"), input);
        assert_eq!((ran.out.as_str(), ran.status), (replies, 0), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn json_has_one_event_a_line() {
    let events = run_with("play 10 11 --format json", "0 hint\nhint 3").json();
    let names = events.iter().map(|line| line["event"].as_str().unwrap());
    assert!(names.eq(["start", "turn", "illegal", "hint", "move", "move", "end"]), "{events:?}");
    assert_eq!(events[6]["winner"], "second");
}

#[test]
fn an_opponent_out_of_budget_says_so_and_does_not_guess() {
    let ran = run_with("play 30 300 --time 0", "hint\n7\n");
    assert_eq!(ran.status, 3);
    assert!(
        !ran.out.contains("solver plays") && ran.errors.contains("after=[7]"),
        "{}",
        ran.errors
    );
}

#[test]
fn a_request_that_cannot_be_met_still_gets_its_event() {
    let events = run_with("play 30 300 --time 0 --format json", "undo\nhint\n").json();
    let names = events.iter().map(|line| line["event"].as_str().unwrap());
    assert!(names.eq(["start", "turn", "illegal", "hint", "quit"]), "{events:?}");
    assert!(events[3]["move"].is_null() && events[3]["error"].is_string());
}

#[test]
fn a_pasted_panel_is_pointed_to_a_file() {
    let ran = run_with("play", "Wrong Answer\nInput\nmax = 4\ntotal = 6\n");
    assert!(ran.status == 2 && ran.errors.contains("--file"), "{}", ran.errors);
}

#[test]
fn bad_usage() {
    for (arguments, cause) in [
        ("play", "no position found"),
        ("play '4 6\\n5 7'", "exactly one position"),
        ("play 4 6 --after 9", "the move 9 is illegal"),
        ("play 4 6 --as third", "first, second"),
    ] {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}
