//! Many cases in one text, and how they stream.

use std::collections::VecDeque;
use std::io::{self, Read};

use forcedwin::{Cases, ErrorKind};

use crate::{check, check_all, summary};

#[test]
fn test_case_boxes() {
    for game in ["", "can-i-win"] {
        check_all(
            game,
            "10 11 | 4 6",
            &[
                "10\n11\n4\n6",
                "10\n11\n\n4\n6\n",
                "10\n\n11\n\n4\n\n6",
                "10 11\n4\n6",
                "10, 11\n4;6",
                "10\t\t11\n4 | 6",
                "My cases\n10 11\n4 6",
                "10\\n11\\n4\\n6",
                "max=10 total=11 max=4 total=6",
                "max=10\ntotal=11\ntotal=6\nmax=4",
                "10 11\ntotal=6 max=4",
            ],
        );
    }
    for game in ["", "coloring"] {
        check_all(
            game,
            "root=[1,2,3] n=3 x=1 | root=[1,null,2] n=2 x=2",
            &[
                "[1,2,3]\n3\n1\n[1,null,2]\n2\n2",
                "[1,2,3]\n1\n[1,null,2]\n2",
                "[1,2,3] 3 1 [1,null,2] 2 2",
                "1 2 3\n3 1\n1 N 2\n2",
                "1,2,3 3 1\n1,null,2 2",
            ],
        );
    }
    check(
        "",
        &[
            (
                "[1,2,3]\n3\n1\n10\n11\nroot=[1] x=1\n4\n6",
                "root=[1,2,3] n=3 x=1 | 10 11 | root=[1] n=1 x=1 | 4 6",
            ),
            ("max=10 total=11\ngoal=avoid max=4 total=6", "10 11 | 4 6 goal=avoid"),
            ("max=10\ntotal=11\n\ngoal=avoid\nmax=4\ntotal=6", "10 11 | 4 6 goal=avoid"),
            ("root=[1]\nroot=[2]", "root=[1] n=1 | root=[2] n=1"),
        ],
    );
    check("coloring", &[("1\n1\n1", "root=[1] n=1 x=1"), ("[1,2]", "root=[1,2] n=2")]);
}

#[test]
fn a_bad_case_shifts_no_other() {
    for game in ["", "can-i-win"] {
        let lines = [
            "10 eleven",
            "10 x",
            "10 11 none",
            "ten 11",
            "ten eleven",
            "junk",
            "this is no case",
            "10",
            "10 11 12",
            "10 1.5",
            "0 5",
            "10 1,000",
            "max=10",
            "max=10 totl=11",
            "foo=1 bar=2",
        ];
        let batches = lines.map(|line| format!("10 11\n{line}\n4 6\n"));
        check_all(game, "10 11 | error 2 | 4 6", &batches.each_ref().map(String::as_str));
        check(
            game,
            &[
                ("10\neleven\n4\n6", "error 2 | 4 6"),
                ("10\n11\nfour\n6\n5\n50", "10 11 | error 3 | 5 50"),
                ("10\n11\n\n4\n\n5\n50", "10 11 | error 4 | 5 50"),
                ("10\n11\n4", "10 11 | error 3"),
                ("ten 11\n4 6", "error 1 | 4 6"),
                ("input:\nten\noutput:\nfalse\ninput:\n4\n6", "error 1 | 4 6"),
                ("max=10 total=11\nmx=4 totl=6\nmax=4 total=6", "10 11 | error 2 | 4 6"),
            ],
        );
    }
    for game in ["", "coloring"] {
        let lists = [
            "[1,2,3",
            "[1,two,3]",
            "[one,2,3]",
            "[1,2,2]",
            "[1,2,3] oops",
            "[1,2,...]",
            "[1,2.5,3]",
            "[]",
        ];
        let batches = lists.map(|list| format!("{list}\n3\n1\n[1]\n1\n1\n"));
        check_all(game, "error 1 | root=[1] n=1 x=1", &batches.each_ref().map(String::as_str));
        check(
            game,
            &[
                ("[1,2,3]\nthree\n1\n[1]\n1\n1", "error 2 | root=[1] n=1 x=1"),
                ("[1,2,3]\n3\none\n[1]\n1", "error 3 | root=[1] n=1 x=1"),
            ],
        );
    }
}

#[test]
fn line_numbers_survive_a_long_text() {
    let text = "10 11\n".repeat(50_000) + "10 eleven\n4 6";
    let cases: Vec<_> = Cases::new(text.as_bytes()).collect();
    assert_eq!(cases.len(), 50_002);
    assert_eq!(cases[50_000].as_ref().unwrap_err().line(), Some(50_001));
    assert_eq!(cases[50_001].as_ref().unwrap().line, 50_002);
}

/// Gives its parts one by one, and fails the test if it is read past them.
struct Script(VecDeque<io::Result<&'static str>>);

impl Read for Script {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.pop_front().expect("the reader waited for more")?.as_bytes().read(buffer)
    }
}

fn pause() -> io::Result<&'static str> {
    Err(io::ErrorKind::TimedOut.into())
}

#[test]
fn a_whole_case_is_given_out_when_the_input_pauses() {
    for text in [
        "10 11\n",
        "10\n11\n",
        "max=10 total=11\n",
        "{\"max\":10,\"total\":11}\n",
        "max,total\n10,11\n",
        "canIWin(10, 11)\n",
        "# mine\n10 11\n",
    ] {
        let case = Cases::new(Script([Ok(text), pause()].into())).next().unwrap().unwrap();
        assert_eq!(case.position.to_string(), "can-i-win max=10 total=11", "{text}");
    }
}

#[test]
fn a_pause_never_cuts_a_case_short() {
    let first = |parts: [&'static str; 2]| {
        let script = Script([Ok(parts[0]), pause(), Ok(parts[1]), Ok("")].into());
        let case = Cases::new(script).next().unwrap().unwrap();
        format!("{} {:?}", case.position, case.expected)
    };
    assert_eq!(first(["10 1", "1\n"]), "can-i-win max=10 total=11 None");
    assert_eq!(
        first(["max=4\ntotal=6\n", "goal=avoid\n"]),
        "can-i-win max=4 total=6 goal=avoid None"
    );
    assert_eq!(first(["[1,2,3]\n3\n", "1\n"]), "coloring root=[1,2,3] n=3 x=1 None");
    assert_eq!(
        first(["Input: 4 6\nOutput: false\n", "Expected: true\n"]),
        "can-i-win max=4 total=6 Some(Bool(true))"
    );
}

#[test]
fn a_failing_source_is_an_error_and_half_a_line_is_no_case() {
    let script = Script([Ok("4 6\n5 50\n10 1"), Err(io::Error::other("unplugged"))].into());
    let results: Vec<_> = Cases::new(script).collect();
    assert_eq!(results[0].as_ref().unwrap().position.to_string(), "can-i-win max=4 total=6");
    assert!(matches!(results.last().unwrap().as_ref().unwrap_err().kind(), ErrorKind::Io { .. }));
    assert!(results.iter().flatten().all(|case| case.line < 3));
}

#[test]
fn a_bad_case_takes_no_later_case_with_it() {
    for bad in ["1.5 2", "1 2x", "[1,2,a]"] {
        for (next, read) in [
            ("max=10 total=40", "10 40"),
            ("max=10\ntotal=40", "10 40"),
            ("root=[1,2,3] x=1", "root=[1,2,3] n=3 x=1"),
        ] {
            assert_eq!(summary("", format!("{bad}\n{next}")), format!("error 1 | {read}"), "{bad}");
        }
    }
}

#[test]
fn a_value_too_many_after_a_name_does_not_start_another_case() {
    check(
        "can-i-win",
        &[
            ("max = 13\ntotal = 5 6\ncopies = 1", "error 2 | error 3"),
            ("max=13\nmax=5 6", "error 1 | 5 6"),
        ],
    );
}
