//! `table --pattern`: periods, proved and observed, and rules for the losing positions.

use std::fs;

use serde_json::{Value, json};

use crate::run;
use crate::table::run_in;

fn period(pattern: &Value) -> Value {
    json!([pattern["period"], pattern["preperiod"], pattern["saltus"], pattern["proved"]])
}

/// The pattern of a game that is over at once, with these fields.
fn of_formula(fields: &str, ranges: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let source = format!(
        "return {{
          params = {{ {{ name = 'a' }}, {{ name = 'b', default = 0 }}, {{ name = 'c', default = 0 }} }},
          start = function(p) return {{ p.a, p.b, p.c }} end,
          moves = function() return {{}} end, play = function() end, {fields}
        }}"
    );
    fs::write(folder.path().join("my.lua"), source).unwrap();
    let ran = run_in(folder.path(), &format!("my.lua {ranges} --pattern --format json"));
    assert_eq!(ran.status, 0, "{}", ran.errors);
    ran.json().remove(0)
}

#[test]
fn a_period_is_proved_only_once_the_theorem_has_its_values() {
    for (request, wanted) in [
        ("kayles n=0..200", json!([12, 71, 0, true])),
        ("kayles n=1000..1003", json!([12, 71, 0, true])),
        ("kayles n=0..168", json!([12, 71, 0, true])),
        ("kayles n=0..167", json!([12, 71, 0, false])),
        ("kayles n=0..70", json!([null, null, null, false])),
        ("octal code=0.137 n=0..300", json!([34, 52, 0, true])),
        ("subtraction take=[1,3,4] n=0..10", json!([7, 0, 0, true])),
        ("subtraction take=[1,3,4] n=0..9", json!([null, null, null, false])),
        // The amount 50 ends the period that the first values show.
        ("subtraction take=[1,50] n=0..40", json!([2, 0, 0, false])),
        ("grundys-game n=0..500", json!([null, null, null, false])),
        ("can-i-win max=2 copies=30 total=1..40", json!([3, 1, 0, false])),
    ] {
        let ran = run(&format!("table {request} --pattern --format json"));
        assert_eq!((period(&ran.json()[0]), ran.status), (wanted, 0), "{request}");
    }
}

#[test]
fn a_merged_table_has_the_pattern_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let request = "octal code=0.77 n=0..200";
    for index in 1..=2 {
        run_in(folder.path(), &format!("{request} --shard {index}/2 --output {index}"));
    }
    let whole = run(&format!("table {request} --pattern")).out;
    assert!(whole.contains("proved for every larger n, by Guy and Smith"), "{whole}");
    assert_eq!(run_in(folder.path(), "--merge 1 2 --pattern").out, whole);
    let half = run_in(folder.path(), "--merge 1 --pattern --format json");
    assert_eq!((half.status, &half.json()[0]["unknown"]), (3, &json!(100)));
}

/// The least period of the longest tail that has one, by trying each.
fn plain_period(numbers: &[i64]) -> Value {
    let count = numbers.len();
    for start in (0..count).filter(|start| 2 * (count - start) > count) {
        for length in (1..).take_while(|&length| start + length + length.max(3) <= count) {
            let saltus = numbers[start + length] - numbers[start];
            if (start..count - length).all(|at| numbers[at + length] - numbers[at] == saltus) {
                return json!([length, start, saltus, false]);
            }
        }
    }
    json!([null, null, null, false])
}

#[test]
fn an_observed_period_is_the_one_that_trying_each_finds() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(17), 0);
    for _ in 0..60 {
        let (start, length, saltus) = (random.usize(..9), random.usize(1..7), random.i64(-1..2));
        let mut numbers = Vec::from_iter((0..start + length).map(|_| random.i64(0..3)));
        for _ in 0..random.usize(..25) {
            numbers.push(numbers[numbers.len() - length] + saltus);
        }
        let list = format!("{numbers:?}").replace('[', "{").replace(']', "}");
        let answer = format!("answer = function(_, _, p) return ({list})[p.a + 1] end");
        let pattern = of_formula(&answer, &format!("a=0..{}", numbers.len() - 1));
        assert_eq!(period(&pattern), plain_period(&numbers), "{numbers:?}");
        found += usize::from(!pattern["period"].is_null());
    }
    assert!((20..60).contains(&found));
}

#[test]
fn a_rule_is_named_only_if_it_fits_every_cell() {
    let (line, square) = ("a=0..130", "a=0..15 b=0..15");
    for (loses, ranges, wanted) in [
        ("a % 4 == 0", line, "a is a multiple of 4"),
        ("a % 2 == 1", line, "a is odd"),
        ("a % 7 == 0 or a % 7 == 2", line, "a mod 7 is 0 or 2"),
        ("a % 9 ~= 4", line, "a mod 9 is not 4"),
        ("a % 4 == 0 and a ~= 128", line, ""),
        ("a & a - 1 == 0", line, "a is a power of two, or a is 0"),
        ("a & a - 1 == 0", "a=1..130", "a is a power of two"),
        ("a & a + 1 == 0", line, "a + 1 is a power of two"),
        ("a == 3 or a == 50", line, ""),
        ("a ~ b ~ c == 0", "a=0..15 b=0..15 c=5", "the exclusive or of a, b and c is 0"),
        ("a == b", square, "a equals b, so that their exclusive or is 0"),
        ("a - b == 2", square, "a - b is 2"),
        ("(a - b) % 3 == 0", square, "a - b is a multiple of 3"),
        ("(a + b) % 5 == 1", square, "(a + b) mod 5 is 1"),
        ("b % 2 == 0", square, "b is even"),
        ("a % (b + 1) == 0", square, "a is a multiple of b + 1"),
        ("a % (b + 1) == 1", "a=0..30 b=1..6", "a mod (b + 1) is 1"),
        ("a < 0", line, "never"),
        ("a == b and a ~= 15", square, ""),
        ("a * b == 12", square, ""),
    ] {
        let winner = format!(
            "winner = function(s) local a, b, c = table.unpack(s) return ({loses}) and 2 or 1 end"
        );
        let pattern = of_formula(&winner, ranges);
        assert_eq!(pattern["rule"].as_str().unwrap_or(""), wanted, "{loses}");
        if loses == "a * b == 12" {
            assert_eq!(
                pattern["losing"],
                json!([[1, 12], [2, 6], [3, 4], [4, 3], [6, 2], [12, 1]])
            );
        }
    }
}

#[test]
fn a_rule_need_not_cover_what_the_rules_refuse() {
    let fields = "start = function(p) if p.a % 2 == 0 then return p.a end return nil, 'odd' end,
                  winner = function(a) return a % 4 == 0 and 2 or 1 end";
    assert_eq!(of_formula(fields, "a=1..40")["rule"], "a is a multiple of 4");
}

#[test]
fn text_says_what_is_proved_and_what_is_not() {
    let requests = [
        "kayles 0..200",
        "subtraction [2,3] 1..30",
        "stone-game-iv 0..300",
        "chomp 1..3 1..3",
        "2 copies=20",
    ];
    let shown = requests.map(|request| run(&format!("table {request} --pattern")).out);
    insta::assert_snapshot!(shown.join("\n"));
}
