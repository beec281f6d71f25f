//! Text that gives no case and no error, and yet may have been meant to.

use forcedwin::Cases;

#[track_caller]
fn check(texts: &[(&str, &[u64])]) {
    for &(text, lines) in texts {
        let mut cases = Cases::new(text.as_bytes());
        assert_eq!(cases.by_ref().map(Result::unwrap).count(), 1, "{text:?}");
        assert_eq!(cases.doubtful_lines(), lines, "{text:?}");
    }
}

#[test]
fn a_garbled_case_above_a_header_or_a_call() {
    check(&[
        ("10 eleven\nmax,total\n4,6", &[1]),
        ("10 eleven\ncanIWin(4, 6)", &[1]),
        ("canIWn(10, 11)\ncanIWin(4, 6)", &[1]),
        ("My cases\nmax=10 total=eleven\ncanIWin(4, 6)", &[2]),
    ]);
}

#[test]
fn values_after_an_example() {
    check(&[
        ("Input: 10 11\nOutput: false\nAlso try this\n4 6", &[4]),
        ("Input: 10 11\nOutput: false\nAlso try:\n4\n6", &[4, 5]),
        ("Input: 10 11\nOutput: false\nIt is odd.\nAlso try max=4 total=6", &[4]),
        ("Input: 10 11\nOutput: false\nExplanation: none\nmax=4 total=6", &[4]),
        ("Input: 10 11\nOutput: false\n4 six", &[3]),
        ("Input: 10 11\nOutput: false\ngoal=avoid", &[3]),
    ]);
}

#[test]
fn an_answer_or_a_column_that_is_left_out() {
    check(&[
        ("Input: 10 11\nOutput: flase", &[2]),
        ("Input\n10\n11\nOutput\ntrue\nExpected\nflase", &[7]),
        ("max,total,expected\n10,11,flase", &[2]),
        ("{\"max\": 10, \"total\": 11, \"expected\": \"second\"}", &[1]),
        ("max,total,mode\n4,6,avoid", &[2]),
    ]);
}

#[test]
fn ordinary_text_raises_none() {
    check(&[
        ("Week 3\nmax,total,expected,note\n10,11,,hard", &[]),
        ("Medium\n2741\nExample 1:\nInput: 10 11\nOutput: false\nExplanation:\n  1\n 2 3", &[]),
        ("Wrong Answer\n55 / 57 testcases passed\nInput\n4 6\nOutput\nNone\nExpected\ntrue", &[]),
        ("def canIWin(max, total):\n    total = 0\n    return f(0, 0)\n\ncanIWin(4, 6)", &[]),
        ("Input: nums = [1,5,2]\nOutput: false", &[]),
    ]);
}

#[test]
fn a_test_in_source_code_that_is_not_read() {
    let after_call = |test: &str| format!("def test():\n    assert canIWin(4, 6)\n    {test}");
    for test in [
        "for m, t in rows: assert self.solution.canIWin(m, t)",
        "if canIWin(row.m, row.t) != row.want: fail()",
        "return canIWin(m, t) == want",
        "assert canIWin(m as i32, t as i32)",
        "assert canIWin(m * t, t)",
        "assert solve(10, 11) == False",
        "check(10, 11, False)",
    ] {
        check(&[(&after_call(test), &[3])]);
    }
    check(&[
        ("void canIWin(int m, int t) {\n  assertTrue(s.canIWin(m, t));\n}\ncanIWin(4, 6);", &[2]),
        ("def canIWin(m, t):\n    return canIWin(m - 1, t)\n\nprint(canIWin(4, 6))", &[]),
        ("Input: 4 6\nOutput: true\n\n{max: 10, total: 11}", &[4]),
    ]);
}
